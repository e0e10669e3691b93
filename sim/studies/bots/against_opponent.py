"""How much do skill and each ability matter? Each bot in turn takes every seat on the same deals.

Bots never meet. One beats another on a deal by finishing further ahead of the opponent.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

import numpy as np
import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.deals import Condition, play_same_deals
from sim.experiment.metrics import Measure
from sim.experiment.paired import Totals
from sim.kit.contract import Ability, Bot, Outcomes
from sim.kit.fleets import Fleet
from sim.stats.estimates import ANY, SHARES, Estimate, widest
from sim.stats.tally import Floats, Tally
from sim.studies.bots.ladder import SKILL
from sim.studies.bots.side_abilities import EVERY_SQUAD, judged_worth
from sim.studies.seats.sides import EVEN

COLUMNS = WINS, CREDITS, MARGIN = "win_share", "credits", "margin"
DEALS, BETTER = "deals", "better"


def skill_tables(
    context: StudyContext,
    bots: Sequence[Bot],
    abilities: Sequence[Ability],
    margin: Measure,
    plays: int,
    squads: Sequence[Fleet] = (),
) -> Tables:
    """On the deals of `simulate`. The abilities are forbidden to the first bot."""
    players = {bot.name: bot for bot in bots} | {
        f"{bots[0].name} without {ability.name}": replace(bots[0], forbidden=(ability.name,))
        for ability in abilities
    }
    conditions = {
        f"bots: {name}": _condition(context, bot, squads) for name, bot in players.items()
    }
    meetings, bans = list(combinations(range(len(bots)), 2)), range(len(bots), len(players))

    def half_width(tally: Tally) -> float:
        shares = (tally.share((BETTER, *meeting), DEALS) for meeting in meetings)
        return widest([*shares, *(_gain(tally, WINS, 0, ban) for ban in bans)])

    totals = partial(_totals, meetings)
    tally = play_same_deals(
        context, conditions, partial(_figures, margin), totals, plays, half_width
    )
    tables = {
        "records": pd.DataFrame(_record(tally, place, bot) for place, bot in enumerate(bots)),
        "ladder": pd.DataFrame(_ladder(tally, bots, meetings)),
    }
    worths = [_worth(tally, *each, len(bans)) for each in zip(abilities, bans, strict=True)]
    return tables | ({"abilities": pd.DataFrame(worths)} if worths else {})


def _condition(context: StudyContext, bot: Bot, squads: Sequence[Fleet]) -> Condition:
    own = replace(context, bots=[bot])
    return Condition(context.setup, own.named_fleets(squads) if squads else own.random_fleets())


def _figures(margin: Measure, outcomes: Outcomes) -> Floats:
    wins, scores = outcomes.seats["win_share"], outcomes.seats["score"]
    return np.column_stack([wins.sum(axis=1), scores.mean(axis=1), margin(outcomes)])


def _totals(meetings: Sequence[tuple[int, int]], played: Sequence[Floats]) -> Totals:
    totals: Totals = {DEALS: np.ones(len(played[0]))}
    for place, figures in enumerate(played):
        totals |= {(name, place): figures[:, column] for column, name in enumerate(COLUMNS)}
    for bot, other in meetings:
        better = (1 + np.sign(totals[MARGIN, bot] - totals[MARGIN, other])) / 2
        totals[BETTER, bot, other], totals[BETTER, other, bot] = better, 1 - better
    return totals


def _gain(tally: Tally, column: str, bot: int, other: int) -> Estimate:
    within = SHARES if column == WINS else ANY
    return tally.difference(((column, bot), DEALS), ((column, other), DEALS), within)


def _record(tally: Tally, place: int, bot: Bot) -> dict[str, object]:
    return {
        "bot": bot.name,
        **tally.share((WINS, place), DEALS).columns(WINS),
        **tally.mean((CREDITS, place), DEALS, ANY).columns(CREDITS),
        **tally.mean((MARGIN, place), DEALS, ANY).columns(MARGIN),
    }


def _ladder(
    tally: Tally, bots: Sequence[Bot], meetings: Sequence[tuple[int, int]]
) -> Iterator[dict[str, object]]:
    for meeting in meetings:
        for bot, other in (meeting, meeting[::-1]):
            share = tally.share((BETTER, bot, other), DEALS)
            yield {
                "bot": bots[bot].name,
                "opponent": bots[other].name,
                **share.columns("win_share"),
                **_gain(tally, MARGIN, bot, other).columns("margin_lead"),
                **SKILL.columns(share, EVEN, WIN_SHARE_THAT_MATTERS, len(meetings)),
                "leads_pair": (share.value, other) > (EVEN, bot),
            }


def _worth(tally: Tally, ability: Ability, ban: int, comparisons: int) -> dict[str, object]:
    return {
        "ability": ability.name,
        "side": EVERY_SQUAD,
        **judged_worth(_gain(tally, WINS, 0, ban), comparisons),
        **_gain(tally, MARGIN, 0, ban).columns(MARGIN),
        "meaning": ability.meaning,
    }
