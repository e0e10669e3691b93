"""From the event log to the `events` table and the scenes, a row and a scene for each line."""

from collections.abc import Sequence
from importlib.resources import files

import pandas as pd

from sim.games.space_crusade.replay.skirmish.names import Names
from sim.games.space_crusade.replay.skirmish.sentences import Event, dice, is_harmful, sentence
from sim.page.story import ACTION, RESULT, TURN, Story

Line = list[Event]
"""The events that one line tells. The first gives it its kind."""

HEADINGS = ("set-up", "round", "activate", "end")
RESULTS = ("shot", "melee", "damage", "morale", "steady", "hide")


def narrate(log: Sequence[Event]) -> Story:
    names, lines = Names(log[0]["roster"]), _lines(log)
    rows = [_row(step, line, names) for step, line in enumerate(lines)]
    events = pd.DataFrame(rows)
    # Whole numbers with gaps: as floats they would read "seat 1.0".
    events["seat"] = pd.Series([row["seat"] for row in rows], dtype=object)
    scenes = {key: log[0][key] for key in ("size", "terrain", "roster")} | {
        "tags": names.tags,
        "depth": log[0]["options"]["deployment_depth"],
        "frames": [_frame(line) for line in lines],
    }
    return Story(events, scenes, _template("table.js"), _template("table.css"))


def _lines(log: Sequence[Event]) -> list[Line]:
    """Hits join their roll, the end of a move joins its start, and misses join each other."""
    beats: list[Line] = []
    for event in log:
        arrives = event["event"] == "arrive" and beats[-1][0]["event"] == "move"
        if event["event"] == "hit" or arrives:
            beats[-1].append(event)
        elif event["event"] != "arrive" or event["figures"]:
            beats.append([event])
    lines: list[Line] = []
    for beat in beats:
        if lines and _is_miss(beat) and _is_miss(lines[-1]):
            lines[-1] += beat
        else:
            lines.append(beat)
    return lines


def _is_miss(line: Line) -> bool:
    return line[0]["event"] == "shot" and not any(map(is_harmful, line))


def _details(line: Line, names: Names) -> str:
    if _is_miss(line):
        rolls = (dice(event["dice"], event["roll"]) for event in line if event["event"] == "shot")
        aimed = {event["victim"] for event in line if "victim" in event}
        armours = sorted({e["armour"] for e in line if "armour" in e and e["figure"] in aimed})
        against = f" against armour {' or '.join(map(str, armours))}" if armours else ""
        return f"No harm{against}: {', '.join(rolls)}."
    return " ".join(sentence(event, names) for event in (line[0], *filter(is_harmful, line)))


def _row(step: int, line: Line, names: Names) -> dict[str, object]:
    event, kind = line[0], line[0]["event"]
    return {
        "step": step,
        "round": event["round"],
        "seat": event["seat"] + 1 if "seat" in event else None,
        "actor": event["actor"],
        "event": kind,
        "details": _details(line, names),
        "level": TURN if kind in HEADINGS else RESULT if kind in RESULTS else ACTION,
        **{f"score_{seat}": score for seat, score in enumerate(line[-1]["scores"], 1)},
    }


def _frame(line: Line) -> dict[str, object]:
    """Only what has changed, and who attacks whom."""
    return {
        **{
            part: {number: now for event in line for number, now in event[part].items()}
            for part in ("figures", "states")
        },
        "unit": line[0].get("unit"),
        "shots": [[event["figure"], event["victim"]] for event in line if "victim" in event],
        "harmed": [event["figure"] for event in line if is_harmful(event)],
    }


def _template(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")
