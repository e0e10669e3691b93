"""Which of these fleets is best?"""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.paired import Totals
from sim.experiment.summary import Summarized, summarizing
from sim.experiment.teams import even_share
from sim.kit.contract import Outcomes, Setup
from sim.kit.fleets import Fleet, team_cost
from sim.runner.designs import Batch, Design, Teams
from sim.stats.estimates import SHARES, widest
from sim.stats.tally import Tally
from sim.stats.verdicts import Verdicts
from sim.studies.seats.shares import seat_totals, seats_table

FLEET = Verdicts(under="weak", within="even", over="strong")
GAP = Verdicts(under="behind", within="level", over="ahead")
_GAP_COLUMNS = [
    *("fleet", "rival", "difference", "difference_low", "difference_high"),
    *("verdict", "corrected_from", "corrected_to"),
]


def compare_fleets(
    context: StudyContext, fleets: Sequence[Fleet], plays: int, label: str = ""
) -> Tables:
    """A row for each fleet, or each team. Without a label, the plays are those of `simulate`."""
    setup, design = context.setup, context.named_fleets(fleets, label)
    reducer = summarizing(context, partial(tally_sides, setup.teams, len(fleets)))
    half_width = partial(widest_share, len(fleets))
    played = context.play(label or "compare", design, plays, reducer, half_width)
    tally, named = played.reduced, labels(fleets, design, setup)
    standings = (
        cells | _standing(tally, side, len(fleets), even_share(setup))
        for side, cells in enumerate(named)
    )
    return {
        "fleets": pd.DataFrame(standings),
        "gaps": gaps_table(tally, [str(cells["fleet"]) for cells in named]),
        "seats": seats_table(tally, setup.teams),
        "summary": played.table(context.metrics),
    }


def labels(fleets: Sequence[Fleet], design: Design, setup: Setup) -> list[dict[str, object]]:
    """The cells with which each fleet's row begins."""
    bots = [" & ".join(names) for names in design.bots_by_side()]
    names = _told_apart([fleet.name for fleet in fleets], bots)
    return [
        {"fleet": name, "bot": bot, "points": float(team_cost(fleet, setup))}
        for fleet, name, bot in zip(fleets, names, bots, strict=True)
    ]


def tally_sides(teams: Teams, sides: int, batch: Batch, played: Sequence[Outcomes]) -> Tally:
    return Tally.of(side_totals(teams, sides, batch, played[0]), batch.lineup, batch.lineups)


def side_totals(teams: Teams, sides: int, batch: Batch, outcomes: Outcomes) -> Totals:
    """Partners' wins and credits are added up, and their seats count as one."""
    totals = seat_totals(batch, outcomes, teams)
    for side in range(sides):
        seated = batch.sides == side
        totals["seated", side] = batch.by_deal(seated.sum(axis=1) // len(teams[0]))
        for column in ("win_share", "score"):
            totals[column, side] = batch.by_deal((outcomes.seats[column] * seated).sum(axis=1))
    return totals


def widest_share(sides: int, played: Summarized[Tally]) -> float:
    tally = played.reduced
    return widest(tally.share(("win_share", side), ("seated", side)) for side in range(sides))


def _standing(tally: Tally, side: int, sides: int, even: float) -> dict[str, object]:
    share = tally.share(("win_share", side), ("seated", side))
    return {
        **share.columns("win_share"),
        **tally.mean(("score", side), ("seated", side)).columns("credits"),
        **FLEET.columns(share, even, WIN_SHARE_THAT_MATTERS, sides),
    }


def gaps_table(tally: Tally, names: Sequence[str]) -> pd.DataFrame:
    pairs = list(combinations(range(len(names)), 2))
    rows = []
    for pair in pairs:
        first, second = ((("win_share", side), ("seated", side)) for side in pair)
        gap = tally.difference(first, second, SHARES)
        rows.append(
            {"fleet": names[pair[0]], "rival": names[pair[1]], **gap.columns("difference")}
            | GAP.columns(gap, 0, WIN_SHARE_THAT_MATTERS, len(pairs))
        )
    return pd.DataFrame(rows, columns=_GAP_COLUMNS)


def _told_apart(typed: Sequence[str], bots: Sequence[str]) -> list[str]:
    """The names as typed, but a repeated one gains its bot, or failing that a number."""
    names: list[str] = []
    for name, bot in zip(typed, bots, strict=True):
        its_bots = {each for other, each in zip(typed, bots, strict=True) if other == name}
        stem = distinct = f"{name} ({bot})" if len(its_bots) > 1 else name
        repeat = 1
        while distinct in names:
            repeat += 1
            distinct = f"{stem} #{repeat}"
        names.append(distinct)
    return names
