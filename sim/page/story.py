"""One game, told line by line, and the page that steps through it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from sim.page.templating import TEMPLATES
from sim.page.wording import rows

TURN, ACTION, RESULT = "turn", "action", "result"
"""The levels of a line: it opens a turn, is something done in it, or follows from that."""


@dataclass(frozen=True)
class Opponent:
    """A side that the rules play. It has no seat, and yet scores and can win."""

    name: str
    column: str
    """Of its score, in the events."""
    won: bool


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


def replay_page(meta: Mapping[str, Any], story: Story, plays: pd.DataFrame) -> str:
    seats = rows(plays)
    scores = [f"score_{seat['seat']}" for seat in seats]
    scores += [story.opponent.column] if story.opponent else []
    lines = [
        {name: row[name] for name in ("round", "level", "details")}
        | {"seat": None if pd.isna(row["seat"]) else row["seat"]}
        | {"scores": [row[column] for column in scores]}
        for row in rows(story.events)
    ]
    data = {"lines": lines, "scenes": story.scenes}
    page = TEMPLATES.get_template("replay.html")
    return page.render(
        meta=meta, seats=seats, story=story, data=data, in_teams=not plays["team"].is_unique
    )
