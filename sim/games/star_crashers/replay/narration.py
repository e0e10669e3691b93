"""From the event log to the `events` table and the scenes, a row and a scene for each line."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sim.page.story import (
    ACTION,
    RESULT,
    TURN,
    Event,
    Line,
    Story,
    breakdown_of,
    line_ups,
    score_columns,
    story_of,
)

from .beats import Beat, beats
from .credits import heading
from .scenes import SceneRecorder
from .sentences import sentence
from .turns import line_up

HEADINGS = ("set-up", "turn", "enemy-turn", "end")
ENEMY_ACTIONS = ("leg", "shot", "ram", "loot", "avast", "hide", "curse", "strike", "push-scenery")
SCRIPTS = ("tokens.js", "layout.js", "table.js")


def narrate(log: Sequence[Event]) -> Story:
    recorder, lines, standings = SceneRecorder(), [], []
    for beat in beats(log):
        standings.append((heading(beat.event.get("source", "")), [*beat.board.scores]))
        for line in _lines(beat):
            lines.append(line)
            recorder.record(beat)
    story = story_of(__package__, lines, recorder.for_page(beat.board), SCRIPTS)
    return replace(story, breakdown=breakdown_of("credits", standings))


def _lines(beat: Beat) -> Iterator[Line]:
    if details := sentence(beat):
        yield (line := _line(beat, details))
        if beat.event["event"] == "set-up":
            seats = range(len(beat.board.scores))
            yield from line_ups(line, (line_up(beat.board, seat) for seat in seats))


def _line(beat: Beat, details: str) -> Line:
    event, board = beat.event, beat.board
    is_used = beat.chosen and event["event"] == "effect"
    piece = board.pieces.get(event.get("doer" if is_used else "ship", -1))
    seat = piece.seat if piece and piece.role == "fleet" else None if piece else event.get("seat")
    x, y = piece.at if piece else (math.nan, math.nan)
    return {
        "round": event["round"],
        "turn": _turn(beat),
        "seat": None if seat is None else seat + 1,
        "actor": board.action["actor"] if is_used else event["actor"],
        "event": _kind(beat),
        "details": details,
        "level": _level(beat),
        "x": x,
        "y": y,
        "moved": beat.length,
        "credits": event["amount"] if event["event"] == "credits" else 0,
        "source": event.get("source", ""),
        **score_columns(board.scores),
    }


def _kind(beat: Beat) -> str:
    """Every move is a `move`, whatever it was for, and a roll is named for its purpose."""
    kind = beat.event["event"]
    if kind in ("action", "leg") and beat.path:
        return "move"
    return str(beat.board.action["verb"] if kind in ("action", "roll") else kind)


def _turn(beat: Beat) -> str:
    if beat.event["round"] == 0:
        return "set-up"
    if beat.event["event"] == "end" or beat.event.get("source") == "derelicts_kept":
        return "end"
    return "enemies" if beat.board.seat is None else f"seat {beat.board.seat + 1}"


def _level(beat: Beat) -> str:
    kind = beat.event["event"]
    if kind in HEADINGS:
        return TURN
    of_enemy = kind in ENEMY_ACTIONS or beat.event.get("purpose") == "probe"
    on_reveal = beat.event.get("ship") == beat.cause.get("ship") and beat.cause["event"] == "appear"
    unprompted = of_enemy and beat.board.seat is None and not on_reveal
    unprompted = (unprompted and not beat.board.effect) or (
        kind == "effect" and not beat.board.action
    )
    return ACTION if beat.chosen or unprompted or _turn(beat) == "end" else RESULT
