"""Which of these squads does best? No share is an even one, so each is held against the others."""

from collections.abc import Sequence
from functools import partial

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.summary import summarizing
from sim.kit.contract import Outcomes, Setup
from sim.kit.fleets import Fleet
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import ANY, SHARES, Estimate, Interval
from sim.stats.tally import Ratio, Tally
from sim.stats.verdicts import Verdicts
from sim.studies.compare.standings import GAP, gaps_table, labels, side_totals, widest_share
from sim.studies.seats.shares import SEAT


def compare_squads(context: StudyContext, squads: Sequence[Fleet], plays: int) -> Tables:
    """The plays are those of `simulate`."""
    setup, design, sides = context.setup, context.named_fleets(squads), range(len(squads))
    reducer = summarizing(context, partial(_tally, setup.teams, len(squads)))
    played = context.play("compare", design, plays, reducer, partial(widest_share, len(squads)))
    tally, named = played.reduced, labels(squads, design, setup)
    wins, scores, lost = (
        [((column, side), ("seated", side)) for side in sides]
        for column in ("win_share", "score", "opponent")
    )
    standings = (
        named[side]
        | tally.share(*wins[side]).columns("win_share")
        | tally.mean(*scores[side], ANY).columns("credits")
        | tally.share(*lost[side]).columns("opponent_share")
        | _judged(tally, wins, side, GAP)
        | (_lead(tally, scores, side, ANY).columns("credits_lead") if len(squads) > 1 else {})
        for side in sides
    )
    return {
        "fleets": pd.DataFrame(standings),
        "gaps": gaps_table(tally, [str(each["fleet"]) for each in named]),
        "seats": _seats_table(tally, setup),
        "summary": played.table(context.metrics),
    }


def _tally(teams: Teams, sides: int, batch: Batch, played: Sequence[Outcomes]) -> Tally:
    totals = side_totals(teams, sides, batch, played[0])
    left = 1 - played[0].seats["win_share"].sum(axis=1)
    for side in range(sides):
        totals["opponent", side] = batch.by_deal(left * (batch.sides == side).sum(axis=1))
    return Tally.of(totals, batch.lineup, batch.lineups)


def _seats_table(tally: Tally, setup: Setup) -> pd.DataFrame:
    wins = [(("seat", seat), "games") for seat in range(setup.seats)]
    return pd.DataFrame(
        {"seat": seat + 1, "side": side.name}
        | tally.share(*wins[seat]).columns("win_share")
        | _judged(tally, wins, seat, SEAT)
        for seat, side in enumerate(setup.sides)
    )


def _judged(tally: Tally, wins: Sequence[Ratio], own: int, words: Verdicts) -> dict[str, object]:
    """Nothing, for one that has no others. Of two, each one's lead is the same comparison."""
    if len(wins) == 1:
        return {}
    lead, comparisons = _lead(tally, wins, own, SHARES), len(wins) if len(wins) > 2 else 1
    return {**lead.columns("lead"), **words.columns(lead, 0, WIN_SHARE_THAT_MATTERS, comparisons)}


def _lead(tally: Tally, means: Sequence[Ratio], own: int, within: Interval) -> Estimate:
    """Over the average of the others."""
    others = len(means) - 1
    weights = [1 if each == own else -1 / others for each in range(others + 1)]
    return tally.combine(means, weights, within)
