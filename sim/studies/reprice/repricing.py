"""Which costs would be fair? Those that leave the strongest fleet the smallest edge."""

import math
from collections.abc import Sequence
from fractions import Fraction

import pandas as pd

from sim.engine.streams import random_for
from sim.experiment.context import StudyContext, Tables
from sim.experiment.teams import even_share
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.fleets import full_fleets, namer, prices, team_size
from sim.kit.full_fleets import FullFleets
from sim.optimize.search import Plan, Search
from sim.optimize.targets import BEST_FLEET, Target
from sim.stats.estimates import NOTHING, Estimate, apart
from sim.stats.fits import NoFit
from sim.studies.balance.fleet_checks import Checked, check_fleet
from sim.studies.balance.fleet_gauge import FleetGauge
from sim.studies.fleets.elimination_search import EliminationSearch
from sim.studies.fleets.strength_model import StrengthModel
from sim.studies.fleets.tournament_round import play_round
from sim.studies.reprice.price_lists import PriceLists
from sim.studies.values.regression import ValueRegression, fielded_units, play_for_values

Prices = Sequence[Fraction | None]
PRINTED, PROPOSED = "printed", "proposed"
ROUNDS, CONTENDERS = 3, 3
TETHER = 0.004
"""Of two price lists that do equally well, this prefers the one nearer to the values."""
WORTH_A_ROUND = 2000
"""With fewer `plays` for each round than this, it teaches too little for what solving costs."""
VALUES, ROUND, SEARCH = 3, 1, 2
"""Games for the values, a round of changes and a last search, as multiples of a check's."""
STEP = 0.1
"""In the rulebook's points."""
ROUND_STEPS = [Fraction(digit * 10**power, 100) for power in range(5) for digit in (1, 2, 5)]


def usual_step(setup: Setup) -> Fraction:
    """The round number, in the designer's currency, that is nearest to the rulebook's step."""
    wanted = STEP * setup.currency
    return min(ROUND_STEPS, key=lambda step: abs(math.log(step / wanted)))


def reprice_tables(context: StudyContext, plays: int, step: Fraction) -> Tables:
    """Raises `NoFit` if the games give no values to keep the prices near."""
    check_all_can_be_valued(context.setup)
    games = play_for_values(context, VALUES * plays)
    if not (values := games.estimates(ValueRegression.values)):
        raise NoFit(games.latest.why_no_values())
    model = _first_model(context, games.latest, plays)
    proposed, model = _propose(context, model, values, step, plays)
    printed = prices(context.setup.units)
    before = _check(context, PRINTED, printed, model, plays)
    # Played twice, the same prices would now and then seem to beat themselves.
    after = before if proposed == printed else _check(context, PROPOSED, proposed, model, plays)
    checks = {PRINTED: before, PROPOSED: after}
    gain = NOTHING if after is before else apart(before.share, after.share)
    better = bool(gain.interval().low > 0)
    return {
        "prices": _prices_table(context.setup, values, proposed, better),
        "check": pd.DataFrame(_check_row(context.setup, *each) for each in checks.items()),
        "gain": pd.DataFrame([gain.columns("difference") | {"recommended": better}]),
    }


def check_all_can_be_valued(setup: Setup) -> None:
    """Or the new prices would be checked without a ship that players could buy under them."""
    fielded = fielded_units(setup)
    for unit, cost in enumerate(prices(setup.units)):
        if unit not in fielded and cost is not None and cost <= setup.budgets[0]:
            raise InputError(
                f"{setup.units[unit].name} can be bought, but is too big to be valued at these "
                "points, so it cannot be repriced. Raise 'points', or its cost above the budget."
            )


def _propose(
    context: StudyContext,
    model: StrengthModel,
    values: dict[int, Estimate],
    step: Fraction,
    plays: int,
) -> tuple[Prices, StrengthModel]:
    """Each round's games teach the model what the prices overlooked."""
    worth = {unit: value.value for unit, value in values.items()}
    lists = PriceLists(context.setup, worth, step)
    least_edge = Target(BEST_FLEET, None, "<=", even_share(context.setup))
    gauge = FleetGauge(context, [least_edge], lists)
    rounds = min(ROUNDS, 1 + plays // WORTH_A_ROUND)
    plan = Plan("prices", rounds, CONTENDERS, ROUND * plays / CONTENDERS, thrift=TETHER)
    search = Search(context, lists, [gauge], plan)
    search.recall(gauge, model)
    return lists.market(search.run()[0]).prices, gauge.pooled


def _first_model(context: StudyContext, games: ValueRegression, plays: int) -> StrengthModel:
    """The values' games give partners different fleets, and these do not, so teams skip them."""
    if team_size(context.setup) == 1:
        return StrengthModel.of(context.setup, games.sides)
    pool = context.full_fleets()
    some = pool.at(random_for(context.seed, "form").integers(pool.count, size=plays // 10 + 1))
    games_each = VALUES * plays / len(some)
    return play_round(context, "prices: first look", some, pool.field, games_each).model


def _check(
    context: StudyContext, name: str, costs: Prices, model: StrengthModel, plays: int
) -> Checked:
    pool = _pool(context.setup, costs)
    best = EliminationSearch(context, f"{name} prices", pool, model=model).strongest(SEARCH * plays)
    return check_fleet(context, f"{name} prices: check", pool, best, plays)


def _pool(setup: Setup, costs: Prices) -> FullFleets:
    return full_fleets(setup, setup.budgets[0], costs)


def _prices_table(
    setup: Setup, values: dict[int, Estimate], proposed: Prices, better: bool
) -> pd.DataFrame:
    """A ship that was not measured keeps its cost."""
    return pd.DataFrame(
        {"name": unit.name, PRINTED: _number(unit.cost)}
        | values.get(u, Estimate()).columns("value")
        | {PROPOSED: _number(proposed[u] or unit.cost)}
        | {"recommended": _number((better and proposed[u]) or unit.cost)}
        for u, unit in enumerate(setup.units)
    )


def _check_row(setup: Setup, name: str, checked: Checked) -> dict[str, object]:
    share = checked.share.columns("win_share")
    edge = {key.replace("win_share", "edge"): x - even_share(setup) for key, x in share.items()}
    fleet = namer(setup.units)(checked.fleet.counts)
    sizes = {"fleets": checked.pool.count, "field": checked.pool.field.count}
    return {"prices": name, "best_fleet": fleet, **share, **edge, **sizes}


def _number(cost: Fraction | None) -> float:
    return math.nan if cost is None else float(cost)
