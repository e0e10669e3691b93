"""Standings: how each of some fleets does against the others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Condition, StudyContext, Tables
from sim.experiment.experiment import Experiment
from sim.experiment.luck import SCORE, WIN_SHARE, less_luck
from sim.experiment.metrics import Counts, Totals
from sim.experiment.needs import AN_OPPONENT, ANY_GAME, fitting
from sim.experiment.results import Results
from sim.experiment.side_wins import numbered_repeats, side_ratio, side_totals
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.kit.fleets import Fleet, team_cost
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import ANY, SHARES, Estimate, Interval, Share
from sim.stats.tally import Ratio, Tally
from sim.stats.verdicts import Verdicts
from sim.studies.seats.shares import SEAT, seat_totals, seats_table

FLEET = Verdicts(under="weak", within="even", over="strong")
GAP = Verdicts(under="behind", within="level", over="ahead")
_GAP_COLUMNS = [
    *("fleet", "rival", "difference", "difference_low", "difference_high"),
    *("verdict", "corrected_from", "corrected_to"),
]


def comparison(
    context: StudyContext, fleets: Sequence[Fleet], label: str = "", also: Sequence[Counts] = ()
) -> Experiment:
    """Without a label, the plays are those of `simulate`. It can `also` tally other counts."""
    name, counts = label or "compare", Counts(partial(_totals, len(fleets)))
    # Scores keep their luck, so that they are the sum of the sources that explain them.
    metrics = [replace(m, column="") if m.column == SCORE else m for m in context.metrics]
    return Experiment(
        {name: Condition(name, context.setup, context.named_fleets(fleets, label))},
        [*metrics, *also, counts],
        [partial(_win_share, side) for side in range(len(fleets))],
    )


def compare_fleets(
    context: StudyContext, fleets: Sequence[Fleet], plays: int, label: str = ""
) -> Tables:
    experiment = comparison(context, fleets, label)
    return standings_tables(experiment, experiment.run(context, plays), fleets)


def standings_tables(experiment: Experiment, results: Results, fleets: Sequence[Fleet]) -> Tables:
    """Of a `comparison`: a row for each fleet, or each team."""
    (condition,) = experiment.conditions.values()
    setup = condition.setup
    tally, bots = results.tally(), [" & ".join(each) for each in condition.design.bots_by_side()]
    names = _told_apart([fleet.name for fleet in fleets], bots)
    standing, seats = fitting(_JUDGING, setup)
    standings = (
        {"fleet": names[side], "bot": bots[side], "points": float(team_cost(fleet, setup))}
        | _win_share(side, results).columns("win_share")
        | standing(tally, side, len(fleets), setup)
        for side, fleet in enumerate(fleets)
    )
    return {
        "fleets": pd.DataFrame(standings),
        "gaps": gaps_table(tally, names),
        "seats": seats(tally, setup),
        "summary": results.summary(),
    }


def _totals(sides: int, batch: Batch, outcomes: Outcomes, teams: Teams) -> Totals:
    outcomes = less_luck(batch, outcomes, WIN_SHARE)
    lost = 1 - outcomes.seats["win_share"].sum(axis=1, keepdims=True)
    columns = {
        "win_share": outcomes.seats["win_share"],
        "score": outcomes.seats["score"],
        "lost": lost,
    }
    return seat_totals(batch, outcomes, teams) | side_totals(batch, columns, sides, teams)


def _win_share(side: int, results: Results) -> Share:
    return results.tally().share(*side_ratio("win_share", side))


def _against_even(tally: Tally, side: int, sides: int, setup: Setup) -> dict[str, object]:
    share = tally.share(*side_ratio("win_share", side))
    verdict = FLEET.columns(share, even_share(setup), WIN_SHARE_THAT_MATTERS, sides)
    return verdict | tally.mean(*side_ratio("score", side)).columns("credits")


def _against_others(tally: Tally, side: int, sides: int, setup: Setup) -> dict[str, object]:
    """Where an opponent takes some of the wins, no share is an even one."""
    wins, scores = (
        [side_ratio(name, each) for each in range(sides)] for name in ("win_share", "score")
    )
    return (
        tally.mean(*scores[side], ANY).columns("credits")
        | tally.share(*side_ratio("lost", side)).columns("opponent_share")
        | _judged(tally, wins, side, GAP)
        | (_lead(tally, scores, side, ANY).columns("credits_lead") if sides > 1 else {})
    )


def gaps_table(tally: Tally, names: Sequence[str]) -> pd.DataFrame:
    pairs = list(combinations(range(len(names)), 2))
    rows = []
    for pair in pairs:
        first, second = (side_ratio("win_share", side) for side in pair)
        gap = tally.difference(first, second, SHARES)
        rows.append(
            {"fleet": names[pair[0]], "rival": names[pair[1]], **gap.columns("difference")}
            | GAP.columns(gap, 0, WIN_SHARE_THAT_MATTERS, len(pairs))
        )
    return pd.DataFrame(rows, columns=_GAP_COLUMNS)


def _told_apart(typed: Sequence[str], bots: Sequence[str]) -> list[str]:
    """The names as typed, but a repeated one gains its bot, or failing that a number."""
    pairs = list(zip(typed, bots, strict=True))
    bots_of = Counter(name for name, _ in set(pairs))
    return numbered_repeats(f"{name} ({bot})" if bots_of[name] > 1 else name for name, bot in pairs)


def _seats_against_others(tally: Tally, setup: Setup) -> pd.DataFrame:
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


_JUDGING = {
    AN_OPPONENT: (_against_others, _seats_against_others),
    ANY_GAME: (_against_even, seats_table),
}
