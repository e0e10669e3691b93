"""From the event log to the `events` table and the scenes, a row and a scene for each line."""

from collections.abc import Sequence
from dataclasses import replace

from sim.page.story import (
    ACTION,
    RESULT,
    TURN,
    Event,
    Line,
    Standing,
    Story,
    breakdown_of,
    line_of,
    story_of,
)
from sim.page.wording import opening

from .scenes import frames
from .sentences import secret, sentence

HEADINGS = ("set-up", "round", "end")
RESULTS = (
    *("land", "flip", "spring", "recover", "mine-throw", "hit", "fight-won", "damaged"),
    *("disabled", "retreat"),
)


def narrate(log: Sequence[Event]) -> Story:
    board = {key: log[0]["options"][key] for key in ("colony", "ports", "asteroids", "slots")}
    story = story_of(__package__, [*map(_line, log)], {"board": board, "frames": frames(log)})
    return replace(story, breakdown=breakdown_of("points", map(_standing, log)), shares_turns=True)


def _standing(event: Event) -> Standing:
    """Only a landing scores."""
    return opening(f"{event.get('ship')} landed"), _scores(event)


def _scores(event: Event) -> list[int]:
    return [team["score"] for team in event["teams"]]


def _line(event: Event) -> Line:
    level = TURN if event["event"] in HEADINGS else RESULT if event["event"] in RESULTS else ACTION
    return line_of(event, sentence(event), level, _scores(event), secret=secret(event))
