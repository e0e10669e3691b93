"""The patches that `balance` may make: printable edits that keep the units apart."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import product

import numpy as np

from sim.experiment.context import StudyContext, rule_value
from sim.kit.contract import BLIP_COUNT, Setup
from sim.optimize.space import Knob, Patch, Space
from sim.runner.designs import Ints
from sim.studies.balance.freeing import BUDGET, CURRENCY
from sim.studies.balance.knobs import UNSET, entries_of
from sim.studies.balance.markets import CENTS, Market
from sim.studies.balance.roles import COST, LIMIT, Roles


class Patches(Space):
    """In a larger currency, an edit to a cost moves it by so many of the new points."""

    def __init__(self, context: StudyContext, knobs: Sequence[Knob], roles: Roles) -> None:
        super().__init__(context.setup, knobs)
        self.context, self.roles = context, roles
        self._selling = [
            n for n, knob in enumerate(knobs) if self.only_sells(knob) or knob.key == BUDGET
        ]
        named = {knob.key for knob in knobs if knob.is_named}
        self._are_kept = partial(roles.are_kept, named=named)
        self._allows, self._market = cache(self._keeps_roles), cache(self._market_of)

    def seeds(self) -> list[Patch]:
        return [self.start, *self._with_each(CURRENCY.key, self.start)]

    def edits(self, patch: Patch) -> dict[str, object]:
        """One for each change. Unlike the `settings`, a larger currency is one entry."""
        edits, settings = super().settings(patch), self.settings(patch)
        return {key: settings.get(key, value) for key, value in edits.items()}

    def settings(self, patch: Patch) -> dict[str, object]:
        settings = super().settings(patch)
        if (times := int(str(settings.pop(CURRENCY.key, 1)))) == 1:
            return settings
        for prefix, unit in zip(self.roles.prefixes, self.setup.units, strict=True):
            if unit.cost is not None:
                cost = Fraction(str(settings.get(f"{prefix}.{COST}", unit.cost)))
                settings[f"{prefix}.{COST}"] = _plain(cost + (times - 1) * unit.cost)
        budgets = [*map(Fraction, entries_of(settings.get(BUDGET, rule_value(self.setup, BUDGET))))]
        scaled = [_plain(times * budget) for budget in budgets]
        settings[BUDGET] = ",".join(map(str, scaled)) if scaled[1:] else scaled[0]
        # Left unset, the number of blips would follow the budget.
        count = rule_value(self.setup, BLIP_COUNT)
        return settings | ({} if count is None or BLIP_COUNT in settings else {BLIP_COUNT: count})

    def apply(self, patch: Patch) -> Setup:
        setup = super().apply(patch)
        self.context.check_seating(setup)
        return setup

    def allows(self, patch: Patch) -> bool:
        return self._allows(patch)

    def moves(self, patch: Patch) -> Ints:
        """A trade of one strength for another is one move, since half of it is barred."""
        traded = np.tile(patch, (len(self._trades), 1))
        for row, trade in zip(traded, self._trades, strict=True):
            row[list(trade)] = list(trade.values())
        return np.vstack([super().moves(patch), traded])

    @cached_property
    def _trades(self) -> list[dict[int, int]]:
        """By knob, the places of two edits of which the first needs the second."""
        edits = {
            (n, place): {knob.key: value}
            for n, knob in enumerate(self.knobs)
            for place, value in enumerate(knob.values)
            if place and knob.units
        }
        barred = [edit for edit, setting in edits.items() if not self._are_kept(setting)]
        return [
            dict([first, second])
            for first, second in product(barred, edits)
            if first[0] != second[0] and self._are_kept(edits[first] | edits[second])
        ]

    def only_sells(self, knob: Knob) -> bool:
        return self.roles.only_sells(knob.key)

    def market(self, patch: Patch) -> Market:
        return self._market(tuple(patch[n] for n in self._selling))

    def widest_markets(self) -> list[Market]:
        cheapest = list(self.start)
        for n in self._selling:
            values = [float("inf") if v == UNSET else float(str(v)) for v in self.knobs[n].values]
            if self.knobs[n].key != CURRENCY.key:
                is_cost = self.knobs[n].key.endswith(f".{COST}")
                cheapest[n] = values.index(min(values) if is_cost else max(values))
        others = (patch for n in self._selling for patch in self._with_each(n, self.start))
        return [*map(self.market, (self.start, tuple(cheapest), *others))]

    def _with_each(self, knob: int | str, patch: Patch) -> list[Patch]:
        """That patch with each value of the knob, given by its place or key."""
        return [
            (*patch[:n], value, *patch[n + 1 :])
            for n, each in enumerate(self.knobs)
            if knob in (n, each.key)
            for value in range(len(each.values))
        ]

    def _keeps_roles(self, patch: Patch) -> bool:
        settings = self.settings(patch)
        return self._are_kept(settings) and self.roles.stay_apart(settings)

    def _market_of(self, places: tuple[int, ...]) -> Market:
        chosen = dict(zip(self._selling, places, strict=True))
        settings = self.settings(tuple(chosen.get(n, at) for n, at in enumerate(self.start)))
        costs, limits, budget = Market.of(self.setup)
        costs_now, limits_now = list(costs), list(limits)
        for unit, prefix in enumerate(self.roles.prefixes):
            if (cost := settings.get(f"{prefix}.{COST}")) is not None:
                costs_now[unit] = round(CENTS * float(str(cost)))
            if limits[unit] and (limit := settings.get(f"{prefix}.{LIMIT}")) is not None:
                limits_now[unit] = int(str(limit))
        budget = round(CENTS * float(str(settings[BUDGET]))) if BUDGET in settings else budget
        return Market(tuple(costs_now), tuple(limits_now), budget)


def _plain(amount: Fraction) -> float:
    return int(amount) if amount.denominator == 1 else float(amount)
