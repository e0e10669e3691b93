"""The games behind ship values: fleets of unequal size, and two ways to price them."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from statistics import mean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.blocks import Blocks, Method, block_player
from sim.experiment.context import StudyContext
from sim.experiment.luck import WIN_SHARE, less_luck
from sim.experiment.standings import Sides, by_side, joined, team_fleets
from sim.experiment.teams import of_first_partner, pooled
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.fleets import full_fleets
from sim.kit.plays import Outcomes
from sim.runner.batches import Reducer
from sim.runner.designs import Batch, Design, Ints
from sim.runner.precision import Settling
from sim.stats.estimates import Estimate, widest
from sim.stats.fits import Fit, Floats, NoFit
from sim.stats.linear import Regression, centred
from sim.stats.logit import Contests, fit_logit
from sim.studies.values.telling_deals import TellingDeals

BUDGET_SPREAD = Fraction(2, 7)
"""Among fleets of one budget, a ship's worth cannot be told from its cost."""
TO_A_PRECISION = ": to a precision"
"""Such games have other fleets, so they need a name of their own to be replayed by."""

Uses = dict[str, dict[Hashable, Floats]]
"""By ability, and then by deal: its `uses`, and the `units` that had it."""
Weights = Callable[[Ints], Floats]
"""What each of some deals counts for in a fit."""
Batches = list[tuple[Contests, Sides, Uses]]


@dataclass(frozen=True)
class ValueRegression:
    """One block of games. Each fit raises `NoFit` if they are not enough for it."""

    setup: Setup
    bot_terms: Ints
    batches: Batches

    @cached_property
    def fielded(self) -> list[int]:
        return fielded_units(self.setup)

    @cached_property
    def sides(self) -> Sides:
        return joined([sides for _, sides, _ in self.batches])

    @cached_property
    def uses(self) -> Uses:
        parts = [uses for _, _, uses in self.batches]
        return {
            name: {total: np.concatenate([part[name][total] for part in parts]) for total in totals}
            for name, totals in parts[0].items()
        }

    @cached_property
    def _logit(self) -> Fit:
        return fit_logit([contests for contests, _, _ in self.batches])

    def by_wins(self, units: Sequence[int] | None = None, total: float | None = None) -> Fit:
        """The values of these units, on the scale that the rulebook's among them set.

        Those add up to `total`, or else to their costs in the currency of the games' own rules.
        """
        units = self.fielded if units is None else units
        return self._in_points(self._logit, units, total)

    @cached_property
    def _least_squares(self) -> Fit:
        return Regression(self.features()).fit(self.within_deals(self.sides.scores))

    def by_credits(self) -> Fit:
        return self._in_points(self._least_squares, self.fielded)

    def features(self) -> Floats:
        """(deals, sides, terms). Every side has sat everywhere, so the seats need none."""
        ships = self.sides.fleets[..., self.fielded]
        bots = np.broadcast_to(self.bot_terms, (len(ships), *self.bot_terms.shape))
        return self.within_deals(np.concatenate([ships, bots], axis=2))

    def within_deals(self, by_side: NDArray[Any]) -> Floats:
        """(deals, sides, …), centred, and scaled so that least squares weighs each deal."""
        return np.asarray((centred(by_side).T * self._root_weights).T)

    @cached_property
    def _root_weights(self) -> Floats:
        weights: Floats = np.concatenate([contests.weights for contests, _, _ in self.batches])
        return np.sqrt(weights)

    def values(self) -> dict[int, Estimate]:
        return self._by_unit(self.by_wins)

    def values_by_credits(self) -> dict[int, Estimate]:
        return self._by_unit(self.by_credits)

    def gaps_between_methods(self) -> dict[int, Estimate]:
        return self._by_unit(lambda: self.by_credits() - self.by_wins())

    def why_no_values(self) -> str:
        try:
            self.by_wins()
        except NoFit as error:
            return str(error)
        return ""

    def _by_unit(self, fit: Callable[[], Fit]) -> dict[int, Estimate]:
        try:
            return dict(zip(self.fielded, fit().estimates(), strict=True))
        except NoFit:
            return {}

    def _in_points(self, fit: Fit, units: Sequence[int], total: float | None = None) -> Fit:
        terms = [self.fielded.index(unit) for unit in units]
        places, own_total = anchors(self.setup, units)
        return fit.only(terms).scaled(places, own_total if total is None else total)


ValueGames = Blocks[ValueRegression]


def play_for_values(
    context: StudyContext,
    plays: int,
    study: str = "values",
    label: str = "values",
    *,
    main: bool = False,
    also: Sequence[Method[ValueRegression]] = (),
    until: Settling[ValueGames] | None = None,
) -> ValueGames:
    """Runs with one label share their deals. A `main` one plays to the context's precision."""
    is_telling = main and bool(context.precision)
    play, cycle = value_player(context, study, label, also, is_telling=is_telling)
    return context.in_stages(play, plays, cycle, _half_width if main else until)


def value_player(
    context: StudyContext,
    study: str,
    label: str,
    also: Sequence[Method[ValueRegression]],
    *,
    is_telling: bool,
) -> tuple[Callable[[range], ValueGames], int]:
    """What plays any whole cycles of such games, and the length of a cycle."""
    design = values_design(context, label)
    weights_of: Weights = _even
    if is_telling:
        telling, study = telling_deals(context, label), study + TO_A_PRECISION
        design, weights_of = telling.design, telling.weights
    reducer, join = _reducer_and_join(context.setup, design, weights_of)
    methods = (ValueRegression.values, *also)
    return block_player(context, study, design, reducer, join, methods), design.cycle


def telling_deals(context: StudyContext, label: str) -> TellingDeals:
    return TellingDeals(values_design(context, label), sizes(context.setup))


def _even(deals: Ints) -> Floats:
    return np.ones(len(deals))


def regression_on(context: StudyContext, deals: range, study: str) -> ValueRegression:
    """For pairing one block with the same under other rules."""
    design = values_design(context, "values")
    reducer, join = _reducer_and_join(context.setup, design, _even)
    plays = range(deals.start * design.cycle, deals.stop * design.cycle)
    return join(context.runner.run(study, design, plays, [context.setup], reducer))


def _reducer_and_join(
    setup: Setup, design: Design, weights_of: Weights
) -> tuple[Reducer[Batches], Callable[[Batches], ValueRegression]]:
    terms = _bot_terms(design)
    reducer = partial(_reduce, setup, fielded_units(setup), terms, weights_of)
    return reducer, partial(ValueRegression, setup, terms)


def _half_width(games: ValueGames) -> float:
    values = games.estimates(ValueRegression.values)
    return widest(values.values()) if values else math.inf


def anchors(setup: Setup, units: Sequence[int]) -> tuple[list[int], float]:
    """The places of the rulebook's ships among these, and what their values add up to: their
    rulebook costs, in the designer's currency.
    """
    costs = [setup.units[unit].rulebook_cost for unit in units]
    places = [place for place, cost in enumerate(costs) if cost is not None]
    return places, float(setup.currency * sum(cost or 0 for cost in costs))


def budgets(setup: Setup) -> range:
    """The sizes of the fleets that are drawn, in the rulebook's points: 5 to 9 for a game of 7."""
    points = mean(setup.budgets) / setup.currency
    half_width = max(1, round(points * BUDGET_SPREAD))
    smallest = min((unit.size for unit in setup.units if not unit.banned), default=1)
    return range(max(smallest, round(points) - half_width), round(points) + half_width + 1)


def sizes(setup: Setup) -> dict[int, int]:
    """By unit, for those that drawn fleets hold. A designer's giant counts as an average fleet."""
    drawn, found = budgets(setup), {}
    for number, unit in enumerate(setup.units):
        if drawn and not unit.banned and (unit.rulebook_cost or 0) <= drawn[-1]:
            found[number] = unit.size if unit.size <= drawn[-1] else drawn[len(drawn) // 2]
    return found


def fielded_units(setup: Setup) -> list[int]:
    fielded = list(sizes(setup))
    if not any(setup.units[unit].rulebook_cost for unit in fielded):
        raise InputError(
            f"Values are measured against the rulebook's {setup.words.unit}s, and none of those "
            "fits in a fleet under these rules. Raise 'points'."
        )
    return fielded


def values_design(context: StudyContext, label: str) -> Design:
    """Fleets are bought by size, so that no typed cost can move a value."""
    setup, size = context.setup, sizes(context.setup)
    fielded = fielded_units(setup)
    costs = [Fraction(size[u]) if u in fielded else None for u in range(len(setup.units))]
    pools = [full_fleets(setup, Fraction(budget), costs) for budget in budgets(setup)]
    return context.drawn_fleets([pools] * setup.seats, label)


def _reduce(
    setup: Setup,
    fielded: Sequence[int],
    bot_terms: Ints,
    weights_of: Weights,
    batch: Batch,
    played: Sequence[Outcomes],
) -> Batches:
    """Each team's ship counts, then a term for each place at the table but the first, and bots."""
    teams = setup.teams
    games, places = len(batch.plays), len(teams)
    later_places = np.broadcast_to(np.eye(places)[:, 1:], (games, places, places - 1))
    bots = bot_terms[of_first_partner(batch.sides, teams)]
    features = np.concatenate([team_fleets(setup, batch)[..., fielded], later_places, bots], 2)
    outcomes = less_luck(batch, played[0], WIN_SHARE)
    wins = pooled(outcomes.seats[WIN_SHARE], teams).astype(np.float64)
    weights = weights_of(batch.schedule.deals[batch.starts])
    contests = Contests(features.astype(np.int8), wins, batch.starts, weights)
    return [(contests, by_side(setup, batch, outcomes), _uses(setup, batch, outcomes, weights))]


def _uses(setup: Setup, batch: Batch, outcomes: Outcomes, weights: Floats) -> Uses:
    if not outcomes.uses:
        return {}
    fleets = team_fleets(setup, batch)
    return {
        ability.name: {
            "uses": weights * batch.by_deal(outcomes.uses[ability.name]),
            "units": weights * batch.by_deal(fleets[..., ability.units].sum(axis=(1, 2))),
        }
        for ability in setup.abilities
        if ability.name in outcomes.uses
    }


def _bot_terms(design: Design) -> Ints:
    """(sides, terms): one for each bot but the first. Partners never part, so theirs are one."""
    bots = [" & ".join(sorted(names)) for names in design.bots_by_side()]
    _, kind = np.unique(bots, return_inverse=True)
    return np.eye(kind.max() + 1, dtype=np.int64)[kind, 1:]
