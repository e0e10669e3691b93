"""Which costs would be fair? Those that leave the strongest fleet the smallest edge."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

import pandas as pd

from sim.core.contract import Setup
from sim.core.errors import InputError
from sim.core.fleets import namer, prices, team_size
from sim.core.full_fleets import FullFleets
from sim.core.streams import random_for
from sim.stats.estimates import NOTHING, Estimate, Share, apart
from sim.stats.fits import NoFit
from sim.studies.bench import Bench, Tables
from sim.studies.fleets.form import Form
from sim.studies.fleets.heats import play_heat
from sim.studies.fleets.prices import PriceSearch
from sim.studies.fleets.race import Entrant, Race, counts_of
from sim.studies.fleets.ranking import finalists
from sim.studies.teams import even_share
from sim.studies.trial import Trial, Trials, fielded_units, play_trial

Prices = Sequence[Fraction | None]
PRINTED, PROPOSED = "printed", "proposed"
ROUNDS = 3
WORTH_A_ROUND = 2000
"""With fewer `plays` for each round than this, it teaches too little for what solving costs."""
VALUES, ROUND, SEARCH = 3, 1.5, 3
"""Games for the values, a round of changes and a last search, as multiples of a check's."""
GAMES_AFTER_VALUES = ROUNDS * ROUND + SEARCH + 2
"""Likewise, the most that `reprice_from` plays when it is given a ranking."""
STEP = 0.1
"""In the rulebook's points."""
ROUND_STEPS = [Fraction(digit * 10**power, 100) for power in range(5) for digit in (1, 2, 5)]


@dataclass(frozen=True)
class Checked:
    """The strongest fleet that a search found, on games that the search never saw."""

    fleet: Entrant
    share: Share
    pool: FullFleets


def usual_step(setup: Setup) -> Fraction:
    """The round number, in the designer's currency, that is nearest to the rulebook's step."""
    wanted = STEP * setup.currency
    return min(ROUND_STEPS, key=lambda step: abs(math.log(step / wanted)))


def reprice_tables(bench: Bench, plays: int, step: Fraction) -> Tables:
    """Raises `NoFit` if the games give no values to keep the prices near."""
    check_all_can_be_valued(bench.setup)
    return reprice_from(bench, play_trial(bench, VALUES * plays), plays, step)


def reprice_from(
    bench: Bench, trial: Trials, plays: int, step: Fraction, ranked: Race | None = None
) -> Tables:
    """From values already measured, and perhaps the fleets as `ranked` at the printed prices."""
    if not (values := trial.estimates(Trial.values)):
        raise NoFit(trial.latest.why_no_values())
    form = _first_form(bench, trial.latest, plays, ranked)
    proposed, form = _propose(bench, form, values, step, plays)
    strongest = finalists(ranked)[0] if ranked else None
    printed = prices(bench.setup.units)
    before = _check(bench, PRINTED, printed, form, plays, strongest)
    # Played twice, the same prices would now and then seem to beat themselves.
    after = before if proposed == printed else _check(bench, PROPOSED, proposed, form, plays)
    checks = {PRINTED: before, PROPOSED: after}
    gain = NOTHING if after is before else apart(before.share, after.share)
    better = bool(gain.interval().low > 0)
    return {
        "prices": _prices_table(bench.setup, values, proposed, better),
        "check": pd.DataFrame(_check_row(bench.setup, *each) for each in checks.items()),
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
    bench: Bench, form: Form, values: dict[int, Estimate], step: Fraction, plays: int
) -> tuple[Prices, Form]:
    """Each round's search for the strongest fleet teaches form what the prices overlooked."""
    setup = bench.setup
    worth = {unit: value.value for unit, value in values.items()}
    random = random_for(bench.seed, "reprice")
    search = PriceSearch(worth, len(setup.units), step, setup.budgets[0], setup.fleet_limit, random)
    tried: list[Prices] = []
    rounds = min(ROUNDS, 1 + plays // WORTH_A_ROUND)
    while (proposed := search.best(form, tried)) not in tried and len(tried) < rounds:
        tried.append(proposed)
        race = Race(bench, f"prices, round {len(tried)}", _pool(setup, proposed), form=form)
        race.strongest(ROUND * plays)
        search.beware(counts_of(race.best(20)))
        form = race.form or form
    return proposed, form


def _first_form(bench: Bench, trial: Trial, plays: int, ranked: Race | None) -> Form:
    """A trial gives partners different fleets, and here both fly the same, so teams skip it."""
    known = [Form.of(trial.sides)] if team_size(bench.setup) == 1 else []
    if known := known + ([ranked.form] if ranked and ranked.form else []):
        return reduce(operator.add, known)
    pool = bench.full_fleets()
    some = pool.at(random_for(bench.seed, "form").integers(pool.count, size=plays // 10 + 1))
    games_each = VALUES * plays / len(some)
    return play_heat(bench, "prices: first look", some, pool.field, games_each).form


def _check(
    bench: Bench, name: str, costs: Prices, form: Form, plays: int, best: Entrant | None = None
) -> Checked:
    pool = _pool(bench.setup, costs)
    best = best or Race(bench, f"{name} prices", pool, form=form).strongest(SEARCH * plays)
    study = f"{name} prices: check"
    heat = play_heat(bench, study, counts_of([best]), pool.field, plays, main=True)
    return Checked(best, heat.shares()[0], pool)


def _pool(setup: Setup, costs: Prices) -> FullFleets:
    return FullFleets(costs, setup.budgets[0], setup.fleet_limit)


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
