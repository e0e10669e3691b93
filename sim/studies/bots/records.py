"""Records: each bot in turn takes every seat against an opponent, on the same deals.

Bots never meet. One beats another on a deal by finishing further ahead of the opponent.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

import numpy as np
import pandas as pd

from sim.experiment.context import StudyContext, Tables
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Counts, Measure, Totals
from sim.experiment.results import Results
from sim.experiment.teams import EVEN
from sim.kit.bots.bot import Bot
from sim.kit.fleets import Fleet
from sim.kit.parts import Ability
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import ANY, SHARES, Estimate, Share
from sim.stats.tally import Tally
from sim.studies.bots.ability_worth import EVERY_SQUAD, without, worth_row
from sim.studies.bots.ladder import ladder_row
from sim.studies.simulate.plays import simulated

WINS, CREDITS, MARGIN = "win_share", "credits", "margin"
DEALS, BETTER = "deals", "better"


def records(
    context: StudyContext,
    abilities: Sequence[Ability],
    margin: Measure,
    squads: Sequence[Fleet],
    label: str = "",
) -> Experiment:
    """Each bot, and then the first without each ability. With no label, on `simulate`'s deals."""
    bots = [*context.bots, *(without(context.bots[0], ability) for ability in abilities)]
    conditions = {
        place: replace(
            simulated(replace(context, bots=[bot]), squads, label),
            name=label or f"bots: {bot.name}",
        )
        for place, bot in enumerate(bots)
    }
    meetings = list(combinations(range(len(context.bots)), 2))
    shares = [partial(better_share, *meeting) for meeting in meetings]
    worths = [partial(_gain, WINS, 0, place) for place in range(len(context.bots), len(bots))]
    counts = Counts(partial(_means, margin), partial(_totals, meetings))
    return Experiment(conditions, [counts], [*shares, *worths])


def record_tables(
    context: StudyContext,
    abilities: Sequence[Ability],
    margin: Measure,
    squads: Sequence[Fleet],
    plays: int,
) -> Tables:
    results, bots = records(context, abilities, margin, squads).run(context, plays), context.bots
    tables = {
        "records": pd.DataFrame(_record(results.tally(), *each) for each in enumerate(bots)),
        "ladder": pd.DataFrame(_ladder(results, bots)),
    }
    worths = [
        worth_row(
            ability,
            EVERY_SQUAD,
            _gain(WINS, 0, place, results),
            len(abilities),
            _gain(MARGIN, 0, place, results).columns(MARGIN),
        )
        for place, ability in enumerate(abilities, len(bots))
    ]
    return tables | ({"abilities": pd.DataFrame(worths)} if worths else {})


def _means(margin: Measure, batch: Batch, outcomes: Outcomes, teams: Teams) -> Totals:
    wins, scores = outcomes.seats["win_share"], outcomes.seats["score"]
    figures = {WINS: wins.sum(axis=1), CREDITS: scores.mean(axis=1), MARGIN: margin(outcomes)}
    games = batch.by_deal(np.ones(len(wins)))
    return {name: batch.by_deal(each) / games for name, each in figures.items()}


def _totals(meetings: Sequence[tuple[int, int]], means: Sequence[Totals]) -> Totals:
    totals: Totals = {DEALS: np.ones(len(means[0][WINS]))}
    totals |= {(name, place): own[name] for place, own in enumerate(means) for name in own}
    for bot, other in meetings:
        better = (1 + np.sign(totals[MARGIN, bot] - totals[MARGIN, other])) / 2
        totals[BETTER, bot, other], totals[BETTER, other, bot] = better, 1 - better
    return totals


def better_share(bot: int, other: int, results: Results) -> Share:
    return results.tally().share((BETTER, bot, other), DEALS)


def _gain(column: str, bot: int, other: int, results: Results) -> Estimate:
    within = SHARES if column == WINS else ANY
    return results.tally().difference(((column, bot), DEALS), ((column, other), DEALS), within)


def _record(tally: Tally, place: int, bot: Bot) -> dict[str, object]:
    return {
        "bot": bot.name,
        **tally.share((WINS, place), DEALS).columns(WINS),
        **tally.mean((CREDITS, place), DEALS, ANY).columns(CREDITS),
        **tally.mean((MARGIN, place), DEALS, ANY).columns(MARGIN),
    }


def _ladder(results: Results, bots: Sequence[Bot]) -> Iterator[dict[str, object]]:
    meetings = list(combinations(range(len(bots)), 2))
    for bot, other in (pair for meeting in meetings for pair in (meeting, meeting[::-1])):
        share, lead = better_share(bot, other, results), _gain(MARGIN, bot, other, results)
        names = bots[bot].name, bots[other].name
        row = ladder_row(names, share, EVEN, len(meetings), lead.columns("margin_lead"))
        yield row | {"leads_pair": (share.value, other) > (EVEN, bot)}
