"""Checks of the best fleet and of the units' values, by the methods of `fleets` and `values`."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.experiment.context import StudyContext
from sim.inputs.settings import normal_key
from sim.kit.contract import Setup
from sim.kit.fleets import namer, prices
from sim.kit.full_fleets import FullFleets
from sim.optimize.gauge import Measurement
from sim.optimize.targets import BEST_FLEET, MISPRICING, Target, Yardstick
from sim.stats.estimates import Estimate, Share, largest
from sim.studies.fleets.elimination_search import EliminationSearch, Entrant, counts_of
from sim.studies.fleets.strength_model import StrengthModel
from sim.studies.fleets.tournament_round import play_round
from sim.studies.values.regression import ValueRegression, fielded_units, play_for_values

VALUE = "value"
SEARCH, CHECK, VALUES = 1, 1, 3
"""Games to find the best fleet, to check it and to value the units, as multiples of `plays`."""
BLIND_SEARCH = 3
"""Likewise, to find the best fleet with no model of that bot to say where to look."""
VALUE_ROOM = 0.03


class Checked(NamedTuple):
    """The strongest fleet that a search found, on games that the search never saw."""

    fleet: Entrant
    share: Share
    pool: FullFleets


def value_yardsticks(setup: Setup) -> dict[Yardstick, int]:
    """`value.NAME`, with its unit."""
    return {
        Yardstick(
            f"{VALUE}.{normal_key(unit.name)}",
            "What it is worth",
            f"the worth of {unit.name}",
            VALUE_ROOM * float(setup.currency),
            "points",
            "amount",
        ): number
        for number, unit in enumerate(setup.units)
    }


def unit_valued(target: Target, setup: Setup) -> int:
    return next(n for each, n in value_yardsticks(setup).items() if each.name == target.name)


def check_fleet(
    context: StudyContext, study: str, pool: FullFleets, fleet: Entrant, plays: int
) -> Checked:
    played = play_round(context, study, counts_of([fleet]), pool.field, plays, main=True)
    return Checked(fleet, played.shares()[0], pool)


def check_fleets(
    context: StudyContext,
    targets: Sequence[Target],
    study: str,
    plays: int,
    model: StrengthModel | None,
    *,
    is_blind: bool,
) -> Measurement:
    measured = Measurement({})
    if best := [target for target in targets if target.metric == BEST_FLEET]:
        pool = context.full_fleets()
        search = EliminationSearch(context, f"{study}: fleets", pool, model=model)
        fleet = search.strongest((BLIND_SEARCH if is_blind else SEARCH) * plays)
        share = check_fleet(context, f"{study}: best fleet", pool, fleet, CHECK * plays).share
        name = namer(context.setup.units)(fleet.counts)
        measured |= Measurement(dict.fromkeys(best, share), {(BEST_FLEET.name, name): share})
    if others := [target for target in targets if target not in best]:
        measured |= _check_values(context, others, f"{study}: values", VALUES * plays)
    return measured


def _check_values(
    context: StudyContext, targets: Sequence[Target], study: str, plays: int
) -> Measurement:
    setup = context.setup
    games = play_for_values(context, plays, study, study, main=True)
    values = dict.fromkeys(range(len(setup.units)), Estimate())
    values |= games.estimates(ValueRegression.values)
    costs = {u: cost for u in fielded_units(setup) if (cost := prices(setup.units)[u])}
    errors = {u: values[u].scaled(1 / float(cost), -1) for u, cost in costs.items()}
    worst = largest([*errors.values()], either_way=True)
    figures = {
        target: worst if target.metric == MISPRICING else values[unit_valued(target, setup)]
        for target in targets
    }
    parts = {(MISPRICING.name, setup.units[u].name): error for u, error in errors.items()}
    return Measurement(figures, parts)
