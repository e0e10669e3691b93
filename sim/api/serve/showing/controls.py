"""Controls: a version's parameters, as the fields in which they are edited."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from sim.api.serve.editing.rewriting import unit_kind, with_settings
from sim.api.serve.editing.rules import effects_held, holder_keys, new_effect, players_of
from sim.api.serve.jobs import counts_in
from sim.api.serve.showing.terms import in_the_pages_terms
from sim.api.serve.versions import Version
from sim.commands.effect_form import EffectForm
from sim.commands.game_studies import game_studies
from sim.inputs.errors import InputError
from sim.kit.contract import BLIP_COUNT
from sim.kit.fleets import cost
from sim.kit.parameters import Parameter
from sim.page.cells import as_typed
from sim.page.wording import opening


class Control(NamedTuple):
    """One rule."""

    rule: Parameter
    label: str
    text: str
    is_set: bool
    pinned: str | None
    """Its value in the pinned version, if that is another."""


class Cell(NamedTuple):
    column: str
    text: str
    usual: str
    """What it stands for while it is empty."""
    pinned: str | None


class UnitRow(NamedTuple):
    name: str
    is_own: bool
    is_new: bool
    """Whether the pinned version lacks it."""
    cells: list[Cell]


class Column(NamedTuple):
    name: str
    heading: str
    meaning: str
    letters: int


class Effect(NamedTuple):
    prefix: str
    in_words: str
    typed: dict[str, str]
    holders: list[str]


class Reading(NamedTuple):
    """What is made of a form as it stands."""

    text: str
    is_fault: bool = False


@dataclass
class Controls:
    version: Version
    pinned: Version | None

    @property
    def players(self) -> list[str]:
        return list(dict.fromkeys([*players_of(self.version), self.bot]))

    @property
    def bot(self) -> str:
        return str(self.version.options.get("bot", self.version.setup.default_bot))

    @cached_property
    def _rules(self) -> dict[str, Control]:
        settings, before = self.version.setup.settings, (self.pinned or self.version).values
        return {
            rule.key: Control(
                rule,
                opening(rule.key.rpartition(".")[2].replace("_", " ")),
                text := as_typed(rule.value),
                rule.key in settings,
                was if (was := as_typed(before.get(rule.key, rule.value))) != text else None,
            )
            for rule in self.version.setup.rules
        }

    @cached_property
    def mix(self) -> list[Control]:
        """Those that a new mix would change: a game may have several decks, with one in use."""
        setup = self.version.setup
        other = setup.remixed({kind: copies + 1 for kind, copies in setup.mix.items()})
        moved = (r.key for r in other.rules if as_typed(r.value) != self._rules[r.key].text)
        return [self._rules[key] for key in moved if key.partition(".")[2] in setup.mix]

    @property
    def dealt(self) -> Control | None:
        return self._rules.get(BLIP_COUNT)

    @property
    def groups(self) -> dict[str, dict[str, list[Control]]]:
        """By group, and then by what its keys begin with. The mix and the effects have own tabs."""
        decks = {each.rule.group for each in self.mix}
        effects = tuple(f"{each.prefix}." for each in self.effects)
        groups: dict[str, dict[str, list[Control]]] = {}
        for key, control in self._rules.items():
            domain, is_effect = control.rule.domain, control.rule.group == "effect"
            is_fixed = domain.kind == "whole number" and domain.low == domain.high
            is_elsewhere = control.rule.group in decks or (is_effect and key.startswith(effects))
            if not (is_fixed or is_elsewhere):
                whose = opening(key.rpartition(".")[0].rpartition(".")[2].replace("_", " "))
                groups.setdefault(control.rule.group, {}).setdefault(whose, []).append(control)
        return groups

    @cached_property
    def columns(self) -> list[Column]:
        if (kind := unit_kind(self.version.game)) is None:
            return []
        table = self.version.setup.unit_table
        return [
            Column(
                name,
                "Name" if name == kind.columns.label else opening(kind.plain_name(name)),
                kind.figures[name].meaning,
                min(28, max(len(row[name]) for row in table)),
            )
            for name in table[0]
        ]

    @property
    def units(self) -> list[UnitRow]:
        if (kind := unit_kind(self.version.game)) is None:
            return []
        label, stock = kind.columns.label, self.version.game.load_units({}, None).stock
        before = {row[label]: row for row in (self.pinned or self.version).setup.unit_table}

        def cell(row: Mapping[str, str], column: str) -> Cell:
            was, blank = before.get(row[label], row)[column], kind.figures[column].blank
            usual = "" if blank is None else str(blank)
            return Cell(column, row[column], usual, None if was == row[column] else was or usual)

        return [
            UnitRow(
                row[label],
                all(row[label] != u.name for u in stock),
                row[label] not in before,
                [cell(row, c) for c in row],
            )
            for row in self.version.setup.unit_table
        ]

    @cached_property
    def form(self) -> EffectForm | None:
        return game_studies(self.version.game).effects

    @cached_property
    def effects(self) -> list[Effect]:
        setup, found = self.version.setup, {}
        for key, sentence in setup.described.items():
            heading, name, *_ = key.split(".")
            if self.form and heading in self.form.headings:
                found[f"{heading}.{name}"] = sentence
        return [
            Effect(prefix, words, self._typed(prefix), self._holders_of(prefix))
            for prefix, words in found.items()
        ]

    def _holders_of(self, prefix: str) -> list[str]:
        heading, _, name = prefix.partition(".")
        if not self.form or heading != self.form.held:
            return []
        held = effects_held(self.version, self.form)
        return [unit for unit, key in self.holders.items() if name in held[key]]

    def _typed(self, prefix: str) -> dict[str, str]:
        settings = self.version.setup.settings
        own = {key.removeprefix(f"{prefix}."): x for key, x in settings.items()}
        return {key: as_typed(value) for key, value in own.items() if value != "none"}

    @property
    def holders(self) -> dict[str, str]:
        return holder_keys(self.version, self.form) if self.form else {}

    def read_back(self, fields: Mapping[str, str]) -> Reading:
        """A new effect in plain English, or what is wrong with it so far."""
        if not (self.form and fields.get(self.form.steps)):
            return Reading("")
        try:
            prefix, changes = new_effect(
                self.version, {**fields, "name": fields.get("name") or "new"}
            )
            with_settings(self.version, changes)
            told = self.version.setup.changed(changes).described
        except InputError as error:
            return Reading(in_the_pages_terms(str(error), self.form), True)
        return Reading(next(words for key, words in told.items() if key.startswith(f"{prefix}.")))

    def spending(self, fields: Mapping[str, str], fleet: str, place: int) -> Reading:
        setup = self.version.setup
        try:
            counts = counts_in(fields, fleet, setup)
        except InputError as error:
            return Reading(str(error), True)
        spent, budget = cost(counts, setup.units), _budget(setup.budgets, place)
        return Reading(f"{float(spent):g} of {float(budget):g}", spent > budget)


def _budget(budgets: Sequence[Fraction], place: int) -> Fraction:
    return budgets[min(place, len(budgets) - 1)]
