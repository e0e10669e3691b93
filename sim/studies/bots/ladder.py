"""The ladder: how each bot does against each other one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.teams import even_share
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.kit.fleets import Fleet
from sim.stats.estimates import Share
from sim.stats.tally import Tally
from sim.stats.verdicts import Verdicts
from sim.studies.bots.duels import ALL, Duel, Group, Record

SKILL = Verdicts(under="weaker", within="level", over="stronger")


class Meeting(NamedTuple):
    duel: Duel
    tally: Tally


def ladder_row(
    pair: tuple[str, str],
    share: Share,
    even: float,
    comparisons: int,
    more: Mapping[str, object] | None = None,
) -> dict[str, object]:
    """One bot against another, however they were made to meet."""
    verdict = SKILL.columns(share, even, WIN_SHARE_THAT_MATTERS, comparisons)
    return {
        "bot": pair[0],
        "opponent": pair[1],
        **share.columns("win_share"),
        **verdict,
        **(more or {}),
    }


def ladder_duels(
    heading: str, pairs: Iterable[tuple[Bot, Bot]], fleets: Sequence[Fleet] = ()
) -> list[Duel]:
    """A pair has deals of its own, the same whichever other bots are named."""
    return [
        Duel(
            f"{heading}: {a.name} v {b.name}", (a, b), f"ladder {sorted([a.name, b.name])}", fleets
        )
        for a, b in pairs
    ]


def ladder_tables(meetings: Sequence[Meeting], setup: Setup) -> Tables:
    # With two sides, a pair's two rows are one measurement.
    comparisons = len(meetings) * (1 if len(setup.teams) == 2 else 2)
    rows = (row for meeting in meetings for row in _rows(meeting, ALL, setup, comparisons))
    tables = {"ladder": pd.DataFrame(rows)}
    if len(fleets := meetings[0].duel.fleets) > 1:
        tables["ladder_by_fleet"] = pd.DataFrame(
            {"fleet": fleet.name} | row
            for meeting in meetings
            for number, fleet in enumerate(fleets)
            for row in _rows(meeting, number, setup, comparisons * len(fleets))
        )
    return tables


def _rows(
    meeting: Meeting, group: Group, setup: Setup, comparisons: int
) -> list[dict[str, object]]:
    names = [bot.name for bot in meeting.duel.bots]
    leader = max((0, 1), key=lambda side: Record(meeting.tally, side).win_share().value)
    rows = []
    for side in (leader, 1 - leader):
        record = Record(meeting.tally, side, group)
        more = record.mean("score").columns("credits") | record.lead().columns("lead")
        pair = names[side], names[1 - side]
        rows.append(
            ladder_row(pair, record.win_share(), even_share(setup), comparisons, more)
            | {"pair": " v ".join(pair), "leads_pair": side == leader}
        )
    return rows
