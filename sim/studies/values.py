"""What is each ship really worth?"""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from statistics import mean

import numpy as np
import pandas as pd

from sim.core.contract import Outcomes, Setup, Unit
from sim.core.errors import InputError
from sim.core.full_fleets import FullFleets
from sim.runner.designs import Batch, Design, Ints
from sim.stats.estimates import Estimate
from sim.stats.logit import Contests, NoFit, fit_logit
from sim.stats.verdicts import Verdicts
from sim.studies.bench import Bench, Tables
from sim.studies.teams import of_first_partner, pooled

PRICE = Verdicts(under="overpriced", within="fair", over="underpriced")
UNPRICED = "unpriced"
NOT_MEASURED = "not measured"
FAIR_WITHIN = 0.10
BUDGET_SPREAD = Fraction(2, 7)
"""Among fleets of one budget, a ship's worth cannot be told from its cost."""


def ship_values(bench: Bench, plays: int) -> Tables:
    units = bench.setup.units
    fielded = fielded_units(bench.setup)
    design = _design(bench, fielded)
    reducer = partial(_contests, bench.setup, fielded, _bot_terms(design))
    batches = bench.runner.run("values", design, design.whole_cycles(plays), [bench.setup], reducer)
    try:
        values = dict(zip(fielded, _fit(batches, [units[u] for u in fielded]), strict=True))
        failure = ""
    except NoFit as error:
        values, failure = {}, str(error)
    rows = (
        _row(unit, values[u], len(values))
        if u in values
        else _unmeasured(unit, failure if u in fielded else unit.banned or "too big for any fleet")
        for u, unit in enumerate(units)
    )
    return {"values": pd.DataFrame(rows)}


def budgets(setup: Setup) -> range:
    """The sizes of the fleets that are drawn: 5 to 9 for a game of 7 points."""
    points = mean(setup.budgets)
    reach = max(1, round(points * BUDGET_SPREAD))
    smallest = min((unit.size for unit in setup.units if not unit.banned), default=1)
    return range(max(smallest, round(points) - reach), round(points) + reach + 1)


def fielded_units(setup: Setup) -> list[int]:
    """The units that the drawn fleets hold."""
    largest = max(budgets(setup), default=0)
    fielded = [u for u, unit in enumerate(setup.units) if not unit.banned and unit.size <= largest]
    if not any(setup.units[unit].rulebook_cost for unit in fielded):
        raise InputError(
            "Values are measured against the rulebook's ships, and none of those fits in a fleet "
            "under these rules. Raise 'points'."
        )
    return fielded


def _design(bench: Bench, fielded: Sequence[int]) -> Design:
    """Fleets are bought by size, so that no typed cost can move a value."""
    setup = bench.setup
    sizes = [Fraction(unit.size) if u in fielded else None for u, unit in enumerate(setup.units)]
    pools = [FullFleets(sizes, Fraction(budget), setup.fleet_limit) for budget in budgets(setup)]
    return bench.drawn_fleets([pools] * setup.seats, "values")


def _contests(
    setup: Setup,
    fielded: Sequence[int],
    bot_terms: Ints,
    batch: Batch,
    played: Sequence[Outcomes],
) -> list[Contests]:
    """Each team's ship counts, then a term for each place at the table but the first, and bots."""
    teams = setup.teams
    games, places = len(batch.plays), len(teams)
    of_team = of_first_partner if setup.shared_fleets else pooled
    ships = of_team(batch.schedule.fleets[..., fielded], teams)
    later_places = np.broadcast_to(np.eye(places)[:, 1:], (games, places, places - 1))
    bots = bot_terms[of_first_partner(batch.sides, teams)]
    features = np.concatenate([ships, later_places, bots], 2)
    wins = pooled(played[0].seats["win_share"], teams).astype(np.float64)
    return [Contests(features.astype(np.int16), wins, batch.starts)]


def _bot_terms(design: Design) -> Ints:
    """(sides, terms): one for each bot but the first. Partners never part, so theirs are one."""
    bots = [" & ".join(sorted(names)) for names in design.bots_by_side()]
    _, kind = np.unique(bots, return_inverse=True)
    return np.eye(kind.max() + 1, dtype=np.int64)[kind, 1:]


def _fit(batches: Sequence[Contests], units: Sequence[Unit]) -> list[Estimate]:
    anchors = [term for term, unit in enumerate(units) if unit.rulebook_cost is not None]
    total = float(sum(unit.rulebook_cost or 0 for unit in units))
    return fit_logit(batches).scaled(anchors, total)[: len(units)]


def _row(unit: Unit, value: Estimate, comparisons: int) -> dict[str, object]:
    printed = math.nan if unit.cost is None else float(unit.cost)
    verdict = PRICE.columns(value, printed, FAIR_WITHIN * printed, comparisons)
    if unit.cost is None:
        verdict["verdict"] = UNPRICED
    return {"name": unit.name, "printed": printed, **value.columns("value"), **verdict, "note": ""}


def _unmeasured(unit: Unit, why: str) -> dict[str, object]:
    return _row(unit, Estimate(), 1) | {"verdict": NOT_MEASURED, "note": why}
