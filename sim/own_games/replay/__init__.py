"""The replay of a designer's game: its journal, beside the state at each step."""

from collections.abc import Sequence

from sim.page.story import ACTION, RESULT, TURN, Event, Story, line_of, story_of

LEVELS = {
    "set-up": TURN,
    "turn": TURN,
    "at-once": TURN,
    "end": TURN,
    "move": ACTION,
    "reveal": ACTION,
    "pass": ACTION,
}


def narrate(events: Sequence[Event]) -> Story:
    lines = [line_of(e, e["details"], LEVELS.get(e["event"], RESULT), e["scores"]) for e in events]
    return story_of(__name__, lines, [event["state"] for event in events])
