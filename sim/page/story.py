"""One game, told line by line, and the page that steps through it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import zip_longest
from typing import Any

import pandas as pd

from sim.page.templating import TEMPLATES
from sim.page.wording import rows

TURN, ACTION, RESULT = "turn", "action", "result"
"""The levels of a line: it opens a turn, is something done in it, or follows from that."""

Event = Mapping[str, Any]
"""One entry of a game's log, as `Setup.watch` returns it."""
Line = dict[str, object]
"""A row of the `events` table, but for its `step`."""
Standing = tuple[str, Sequence[int]]
"""A source of score, in words, and every side's score once it has paid."""


@dataclass(frozen=True)
class Opponent:
    """A side that the rules play. It has no seat, and yet scores and can win."""

    name: str
    column: str
    """Of its score, in the events."""
    won: bool


@dataclass(frozen=True)
class Breakdown:
    """Where the final scores came from."""

    unit: str
    """What a score counts, in the plural."""
    sources: Mapping[str, Sequence[int]]
    """What each gave to each side, or took from it. An opponent comes after the seats."""
    totals: Sequence[int]


def breakdown_of(unit: str, standings: Iterable[Standing]) -> Breakdown:
    """Each change in the scores is put down to its source. The greatest gains come first."""
    sources: dict[str, list[int]] = {}
    totals: Sequence[int] = ()
    for source, scores in standings:
        amounts = sources.setdefault(source, [0] * len(scores))
        for side, (score, before) in enumerate(zip_longest(scores, totals, fillvalue=0)):
            amounts[side] += score - before
        totals = scores
    ranked = sorted(sources.items(), key=lambda each: -sum(each[1]))
    return Breakdown(unit, {source: amounts for source, amounts in ranked if any(amounts)}, totals)


@dataclass(frozen=True)
class Story:
    """One game's events in words and pictures, as its replay shows them."""

    events: pd.DataFrame
    """A row a line, with at least `step`, `round`, `seat`, `actor`, `event`, `details`, `level`
    and each seat's `score_<seat>`. Dice in `details` are written `[6 3]`."""
    scenes: object
    """Plain data, from which `script` draws the table at any step."""
    script: str
    """JavaScript that defines `createTable`, as templates/player.js describes."""
    style: str
    opponent: Opponent | None = None
    breakdown: Breakdown | None = None
    """For the last step, unless its table already explains the scores."""
    shares_turns: bool = False
    """Whether every seat acts under one heading, which then cannot say who is acting."""
    times: Sequence[str] = ()
    """When each line happens, in a game that does not simply count "Round 1" onwards."""


def story_of(
    package: str,
    lines: Sequence[Line],
    scenes: object,
    scripts: Sequence[str] = ("table.js",),
    with_gaps: Sequence[str] = ("seat",),
) -> Story:
    """The scripts and table.css are read from the package's `templates` folder.

    Columns `with_gaps` are kept as whole numbers: as floats they would read "seat 1.0".
    """
    events = pd.DataFrame({"step": step} | line for step, line in enumerate(lines))
    for column in with_gaps:
        events[column] = pd.Series([line[column] for line in lines], dtype=object)
    folder = files(package) / "templates"
    *code, style = ((folder / name).read_text("utf-8") for name in (*scripts, "table.css"))
    return Story(events, scenes, "\n".join(code), style)


def line_of(event: Event, details: str, level: str, scores: Iterable[int], **more: object) -> Line:
    return {
        "round": event["round"],
        "seat": event["seat"] + 1 if "seat" in event else None,
        "actor": event["actor"],
        "event": event["event"],
        "details": details,
        **more,
        "level": level,
        **score_columns(scores),
    }


def score_columns(scores: Iterable[int]) -> Line:
    return {f"score_{seat}": score for seat, score in enumerate(scores, 1)}


def line_ups(set_up: Line, sentences: Iterable[str]) -> list[Line]:
    """After the line for setting up, one for what each seat brings."""
    return [
        set_up
        | {"seat": seat, "actor": f"Seat {seat}", "event": "line-up"}
        | {"details": details, "level": ACTION}
        for seat, details in enumerate(sentences, 1)
    ]


def dice(faces: Iterable[int]) -> str:
    """As the page finds them in a sentence, to draw them."""
    return f"[{' '.join(map(str, faces))}]"


def replay_page(meta: Mapping[str, Any], story: Story, plays: pd.DataFrame) -> str:
    seats = rows(plays)
    scores = [f"score_{seat['seat']}" for seat in seats]
    scores += [story.opponent.column] if story.opponent else []
    times = story.times or [f"Round {number}" for number in story.events["round"]]
    lines = [
        {name: row[name] for name in ("round", "level", "details")}
        | {"time": time if row["round"] else "Set-up"}
        | {"seat": None if pd.isna(row["seat"]) else row["seat"]}
        | {"scores": [row[column] for column in scores]}
        for row, time in zip(rows(story.events), times, strict=True)
    ]
    data = {"lines": lines, "scenes": story.scenes, "sharesTurns": story.shares_turns}
    page = TEMPLATES.get_template("replay.html")
    return page.render(
        meta=meta, seats=seats, story=story, data=data, in_teams=not plays["team"].is_unique
    )
