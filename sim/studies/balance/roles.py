"""Roles: what each unit is known for, which a patch must neither take away nor give to another."""

from collections.abc import Mapping, Set
from functools import cache, cached_property
from itertools import permutations

from sim.commands.game_studies import Balancing
from sim.inputs.settings import normal_key
from sim.kit.contract import Setup
from sim.kit.parameters import Parameter
from sim.studies.balance.knobs import UNSET, is_number, words_in

COST, LIMIT, CURRENCY_KEY = "points", "limit", "currency"
Edits = tuple[tuple[str, object], ...]
"""Some of one unit's keys, each with a new value."""


class Roles:
    """The units' figures, as parameters."""

    def __init__(self, setup: Setup, balancing: Balancing) -> None:
        self.balancing = balancing
        self.parameters = {parameter.key: parameter for parameter in setup.parameters}
        figures = [*self.parameters.values()][len(setup.rules) :]
        self.prefixes = list(dict.fromkeys(each.key.rpartition(".")[0] for each in figures))
        """By unit, such as ship.bomber."""
        self._figures = [
            {each.key.rpartition(".")[2]: each for each in figures if _is_of(each.key, prefix)}
            for prefix in self.prefixes
        ]
        self._abilities = {normal_key(each.name): each.units for each in setup.abilities}
        self._crowds_out = cache(self._crowds_out_now)

    def units_of(self, key: str) -> tuple[int, ...]:
        """Those whose figure it is, or who have the ability that it is a number of."""
        if (prefix := key.rpartition(".")[0]) in self.prefixes:
            return (self.prefixes.index(prefix),)
        return self._abilities.get(key.split(".")[1], ()) if "." in key else ()

    def only_sells(self, key: str) -> bool:
        """Whether it changes what can be bought, and nothing in how a fleet plays."""
        prefix, _, column = key.rpartition(".")
        return key == CURRENCY_KEY or (prefix in self.prefixes and column in (COST, LIMIT))

    def in_force(self, parameter: Parameter) -> object:
        """Its value, or that of the figure which it follows while it is not set."""
        prefix, _, column = parameter.key.rpartition(".")
        followed = self.parameters.get(f"{prefix}.{self.balancing.follows.get(column)}")
        return followed.value if followed and parameter.value == UNSET else parameter.value

    def keeps_role(self, parameter: Parameter, value: object) -> bool:
        """A printed strength stays a strength, and a printed weakness does not become one."""
        printed, now = parameter.default, parameter.value
        if not self.units_of(parameter.key):
            return True
        if parameter.domain.item:
            known_for = words_in(printed) & words_in(now)
            return not known_for or bool(known_for & words_in(value))
        if parameter.domain.kind == "switch":
            return bool(value) or not (printed and now)
        is_figure = parameter.key.rpartition(".")[0] in self.prefixes
        plain = self.balancing.plain.get(parameter.key.rpartition(".")[2]) if is_figure else 0
        if plain is None or not all(map(is_number, (printed, now, value))):
            return True
        printed, now, value = (float(str(each)) - plain for each in (printed, now, value))
        if not is_figure:  # an ability goes on doing what it did
            return now * value > 0 or now == 0
        if min(printed, now) > 0:
            return value > 0 or (value == 0 and self._has_stand_in(parameter.key))
        return value <= 0 or max(printed, now) >= 0

    def _has_stand_in(self, key: str) -> bool:
        prefix, _, column = key.rpartition(".")
        stand_in = self.parameters.get(f"{prefix}.{self.balancing.stand_in}")
        return bool(stand_in and stand_in.domain.item and column in stand_in.domain.item.choices)

    def are_kept(self, settings: Mapping[str, object], named: Set[str]) -> bool:
        """Whether each strength that these take away is given back in the other way.

        A unit may trade its extra die for a reroll, say, and must then keep one or the other. An
        edit to a figure whose values were `named` may do what it likes.
        """
        return all(
            self._is_strong(key, *self._after(settings, key, stand_in))
            for key, stand_in in self._strengths.items()
            if (key not in named if key in settings else stand_in in settings)
        )

    @cached_property
    def _strengths(self) -> dict[str, str]:
        """The figures at which a unit is strong, both as printed and now, with their stand-ins."""
        strengths = {}
        for key in filter(self._has_stand_in, self.parameters):
            prefix, _, column = key.rpartition(".")
            own = self.parameters[key]
            stand_in = self.parameters[f"{prefix}.{self.balancing.stand_in}"]
            # `keeps_role` guards a list that is as printed: it may lose a word, but not its last.
            is_as_printed = column in words_in(stand_in.default) & words_in(stand_in.value)
            if self._is_strong(
                key, own.default, UNSET if is_as_printed else stand_in.default
            ) and self._is_strong(key, own.value, stand_in.value):
                strengths[key] = stand_in.key
        return strengths

    def _is_strong(self, key: str, figure: object, listed: object) -> bool:
        """To be listed stands in for a better figure, but does not make up for a worse one."""
        column = key.rpartition(".")[2]
        lead = float(str(figure)) - self.balancing.plain[column]
        return lead > 0 or (lead == 0 and column in words_in(listed))

    def _after(self, settings: Mapping[str, object], *keys: str) -> list[object]:
        return [settings.get(key, self.parameters[key].value) for key in keys]

    def stay_apart(self, settings: Mapping[str, object]) -> bool:
        """Whether these leave no unit the same as another, or plainly better, that was not so."""
        edits: dict[int, Edits] = {}
        for key, value in settings.items():
            if (prefix := key.rpartition(".")[0]) in self.prefixes:
                unit = self.prefixes.index(prefix)
                edits[unit] = (*edits.get(unit, ()), (key.rpartition(".")[2], value))
        return not any(
            self._crowds_out(one, edits.get(one, ()), other, edits.get(other, ()))
            and not self._crowds_out(one, (), other, ())
            for one, other in permutations(range(len(self.prefixes)), 2)
            if one in edits or other in edits
        )

    def _crowds_out_now(self, one: int, its_edits: Edits, other: int, others_edits: Edits) -> bool:
        """Whether the one is the same as the other, or as good in all and no dearer."""
        ours, theirs = self._edited(one, its_edits), self._edited(other, others_edits)
        costs = ours.pop(COST, 0), theirs.pop(COST, 0)
        if ours == theirs:
            return True
        is_no_dearer = all(map(is_number, costs)) and _is_at_least(costs[1], costs[0])
        is_as_good = all(_is_at_least(ours[column], theirs[column]) for column in ours)
        return bool(self.balancing.plain) and is_no_dearer and is_as_good

    def _edited(self, unit: int, edits: Edits) -> dict[str, object]:
        parameters = self._figures[unit]
        figures = {column: each.value for column, each in parameters.items()} | dict(edits)
        figures.pop(LIMIT, None)
        for column, followed in self.balancing.follows.items():
            if figures.get(column) == UNSET:
                figures[column] = figures[followed]
        is_words = {c for c, each in parameters.items() if each.domain.kind in ("list", "text")}
        return {c: words_in(value) if c in is_words else value for c, value in figures.items()}


def _is_of(key: str, prefix: str) -> bool:
    return key.rpartition(".")[0] == prefix


def _is_at_least(ours: object, theirs: object) -> bool:
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return ours >= theirs
    if isinstance(ours, frozenset) and isinstance(theirs, frozenset):
        return ours >= theirs
    return ours == theirs
