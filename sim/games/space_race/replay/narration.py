"""From the event log to the `events` table and the scenes, a row and a scene for each line."""

from collections.abc import Sequence
from importlib.resources import files

import pandas as pd

from sim.games.space_race.replay.sentences import Event, secret, sentence
from sim.page.story import ACTION, RESULT, TURN, Story

HEADINGS = ("set-up", "round", "end")
RESULTS = (
    *("land", "flip", "spring", "recover", "mine-throw", "hit", "fight-won", "damaged"),
    *("disabled", "retreat"),
)


def narrate(log: Sequence[Event]) -> Story:
    rows = [_row(step, event) for step, event in enumerate(log)]
    events = pd.DataFrame(rows)
    # Whole numbers with gaps: as floats they would read "seat 1.0".
    events["seat"] = pd.Series([row["seat"] for row in rows], dtype=object)
    board = {key: log[0]["options"][key] for key in ("colony", "ports", "asteroids", "slots")}
    scenes = {"board": board, "frames": _frames(log)}
    return Story(events, scenes, _template("table.js"), _template("table.css"))


def _row(step: int, event: Event) -> dict[str, object]:
    kind = event["event"]
    return {
        "step": step,
        "round": event["round"],
        "seat": event["seat"] + 1 if "seat" in event else None,
        "actor": event["actor"],
        "event": kind,
        "details": sentence(event),
        "secret": secret(event),
        "level": TURN if kind in HEADINGS else RESULT if kind in RESULTS else ACTION,
        **{f"score_{seat}": team["score"] for seat, team in enumerate(event["teams"], 1)},
    }


def _frames(log: Sequence[Event]) -> list[dict[str, object]]:
    frames: list[dict[str, object]] = []
    landed: list[tuple[int, str]] = []
    goals: dict[int, dict[str, int]] = {}
    fight = None
    for event in log:
        kind = event["event"]
        if kind == "orders":
            goals = goals | {event["seat"]: event["goals"]}
        elif kind == "round" or event.get("ship") == "mother ship" or kind == "fight":
            goals = {}
        elif kind == "move":
            waiting = goals.get(event["seat"], {})
            goals = goals | {
                event["seat"]: {s: g for s, g in waiting.items() if s != event["ship"]}
            }
        if kind == "land":
            landed = [*landed, (event["seat"], event["ship"])]
        fight = (
            event["space"] if kind == "fight" else fight if kind in ("hit", "fight-won") else None
        )
        frames.append({"teams": event["teams"], "landed": landed, "goals": goals, "fight": fight})
    return frames


def _template(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")
