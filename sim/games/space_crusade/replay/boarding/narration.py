"""From the event log to the `events` table and the scenes, a row and a scene for each line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sim.page.story import (
    Event,
    Line,
    Opponent,
    Story,
    breakdown_of,
    line_ups,
    score_columns,
    story_of,
)

from .battle import Battle
from .scenes import SceneRecorder
from .sentences import told
from .standings import standings
from .turns import line_up

SCRIPTS = ("tokens.js", "ship.js", "marks.js", "table.js")
ALIEN_SCORE = "score_aliens"
WITH_GAPS = ("seat", "x", "y")


def narrate(log: Sequence[Event]) -> Story:
    battle, recorder, earlier_rounds = Battle(log[0]), SceneRecorder(), 0
    lines: list[Line] = []
    times: list[str] = []
    for event, following in zip(log, [*log[1:], log[-1]], strict=True):
        if event["event"] == "set-up":
            battle, earlier_rounds = Battle(event), earlier_rounds + battle.event["round"]
        battle.follow(event, following)
        for line in _lines(battle):
            lines.append({"round": earlier_rounds + event["round"], **line})
            times.append(_time(battle))
            recorder.record(battle)
    story = story_of(__package__, lines, recorder.for_page(battle), SCRIPTS, WITH_GAPS)
    aliens = Opponent("Aliens", ALIEN_SCORE, bool(log[-1]["aliens_win"]))
    breakdown = breakdown_of("points", standings(log))
    return replace(story, opponent=aliens, breakdown=breakdown, times=times)


def _time(battle: Battle) -> str:
    """The events count a campaign's rounds straight through, but each battle starts from 1."""
    number, round_number = battle.set_up["battle"], battle.event["round"]
    if not number:
        return f"Round {round_number}"
    return f"Battle {number}, {f'round {round_number}' if round_number else 'set-up'}"


def _lines(battle: Battle) -> Iterator[Line]:
    level, details = told(battle)
    if details:
        yield (line := _line(battle, level, details))
        if battle.event["event"] == "set-up":
            seats = range(len(battle.set_up["squads"]))
            yield from line_ups(line, (line_up(battle, seat) for seat in seats))


def _line(battle: Battle, level: str, details: str) -> Line:
    event, table = battle.event, battle.table
    figure = event.get("figure") or event.get("target")
    seat = figure["seat"] if figure else event.get("seat")
    x, y = (figure and figure["square"]) or (None, None)
    is_summed = event["event"] == "campaign-end"
    scores = event["totals"] if is_summed else table["scores"]
    return {
        "battle": battle.set_up["battle"] or 1,
        "seat": None if seat is None else seat + 1,
        "actor": battle.label(figure) if figure else event["actor"],
        "event": event["event"],
        "details": details,
        "level": level,
        "x": x,
        "y": y,
        "events_left": table["events_left"],
        **score_columns(scores),
        ALIEN_SCORE: event["alien_total"] if is_summed else table["alien_score"],
    }
