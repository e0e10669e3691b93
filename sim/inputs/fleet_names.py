"""Fleets as people type them, in a phrase or as an army list, and as we name them."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from fractions import Fraction
from itertools import groupby, pairwise

from sim.inputs.army_lists import Line, list_lines
from sim.inputs.errors import InputError, unknown
from sim.inputs.stated_costs import Prices, disagreement
from sim.inputs.text import fold, tidy
from sim.inputs.unit_words import Item, LineReader, forms_of
from sim.inputs.unit_words import Nouns as Nouns
from sim.inputs.unit_words import plural as plural

_USUAL, _NO_PRICES = Nouns(), Prices()
_TYPO_LIKENESS = 0.85
"""A heading that is this like a ship's name may be that ship."""


def read_fleet(
    text: str, names: Sequence[str], nouns: Nouns = _USUAL, prices: Prices = _NO_PRICES
) -> tuple[int, ...]:
    """How many of each named unit the text asks for."""
    (_, counts), *partners = read_partners(text, names, nouns, prices)
    if partners:
        raise InputError(
            f"Cannot read '&' in the {nouns.fleet} '{_quoted(text)}'. "
            f"Put commas between its {nouns.unit}s."
        )
    return counts


def read_partners(
    text: str, names: Sequence[str], nouns: Nouns = _USUAL, prices: Prices = _NO_PRICES
) -> list[tuple[str, tuple[int, ...]]]:
    """The words and the counts of each fleet in "FLEET & FLEET", or of a fleet on its own."""
    partners = _FleetReader(text, names, nouns, prices).partners()
    read = []
    for items in partners:
        counts = tuple(sum(i.many for i in items if i.unit == unit) for unit in range(len(names)))
        if not any(counts):
            whole = f"The {nouns.fleet}" if len(partners) == 1 else "A side of the '&' in"
            raise InputError(
                f"{whole} '{_quoted(text)}' has no {nouns.unit}s. "
                f"{nouns.example}: '2 {plural(names[0])}'."
            )
        read.append((", ".join(item.words for item in items), counts))
    return read


def list_title(text: str, names: Sequence[str], prices: Prices) -> str:
    """The heading on its first line, if it has one."""
    first, *_ = list_lines(text, LineReader(names, _USUAL, text).begins, prices)
    return first.text if first.kind == "heading" else ""


def _quoted(text: str) -> str:
    return " / ".join(filter(None, map(tidy, text.splitlines())))


class _FleetReader:
    """A reader of one fleet's text, which refuses any part that may mean two things."""

    def __init__(self, text: str, names: Sequence[str], nouns: Nouns, prices: Prices) -> None:
        self._names, self._nouns, self._prices = names, nouns, prices
        self._where = f"in the {nouns.fleet} '{_quoted(text)}'"
        self._words = LineReader(names, nouns, _quoted(text))
        self._parts: list[Item | Line | None] = []
        lines: list[list[Item]] = []
        for line in list_lines(text, self._words.begins, prices):
            parts = [*self._words.read(line.text)] if line.kind == "ships" else [line]
            self._parts += parts
            lines += filter(None, [_items(parts)])
        for items in lines:
            self._check_run_on(items)
            self._check_costs(items)
        if len(lines) > 1:
            self._check_lines([items[0] for items in lines])
        for at, part in enumerate(self._parts):
            if isinstance(part, Line):
                (self._check_heading if part.kind == "heading" else self._check_total)(part, at)

    def partners(self) -> list[list[Item]]:
        cuts = [-1, *(at for at, part in enumerate(self._parts) if part is None), len(self._parts)]
        return [_items(self._parts[start + 1 : end]) for start, end in pairwise(cuts)]

    def _check_run_on(self, items: Sequence[Item]) -> None:
        """With no commas, only its plural shows that a figure goes with the ship after it."""
        in_doubt = False
        for item, after in pairwise(items):
            if not item.runs_on:
                in_doubt = False
                continue
            in_doubt |= not item.is_counted
            fits = after.is_plural == (after.many > 1)
            if not item.is_counted:
                fits = after.is_plural and after.many > 1 and not item.is_plural
            may_be_cost = after.is_bare and after.many == self._cost([item])
            if not fits and (in_doubt or may_be_cost):
                raise InputError(
                    f"The {after.many} after '{item.words}' {self._where} could go with the "
                    f"{self._nouns.unit} before it or the one after. {self._nouns.example}, each "
                    f"count first: '2 {plural(self._names[item.unit])}'."
                )

    def _check_costs(self, items: Sequence[Item]) -> None:
        """A cost is for one ship or for all of its kind, or if it ends a line, for the line."""
        for item in items:
            if not (stated := item.stated):
                continue
            cost = self._cost([item])
            agreeing = [cost, self._prices.of((item.unit, 1))]
            if not (stated.is_points or self._has_costs or stated.amount == cost == 1):
                name = self._names[item.unit]
                raise InputError(
                    f"The figure in '{item.words}' {self._where} could be a count or a cost. Write "
                    f"a count as '{float(stated.amount):g}x {name}', and a cost as "
                    f"'{name} [{float(stated.amount):g} pts]'."
                )
            if item is items[-1] and not any(each.stated for each in items[:-1]):
                agreeing.append(self._cost(items))
            if stated.amount not in agreeing:
                raise self._miscosted(item.words, cost)

    @property
    def _has_costs(self) -> bool:
        """A figure after a ship that has a count is its cost, and then so are the others."""
        return any(item.is_counted and item.stated for item in _items(self._parts))

    def _check_lines(self, firsts: Sequence[Item]) -> None:
        """A plural may head a section. Lines that begin 1, 2, 3 with none may be numbered."""
        if several := next((i for i in firsts if i.is_plural and not i.is_counted), None):
            raise InputError(
                f"'{several.words}' {self._where} does not say how many. Put a count before it, "
                "or end it with ':' if it is a heading."
            )
        bare = [item for item in firsts if item.is_bare]
        is_run = [item.many for item in bare] == list(range(1, len(firsts) + 1))
        if is_run and not any(item.is_plural for item in bare):
            name = self._names[bare[1].unit]
            raise InputError(
                f"The 2 in '{bare[1].words}' {self._where} could be a count or a place in a list. "
                f"Write '2x {name}' for the one, and '2. {name}' for the other."
            )

    def _check_heading(self, heading: Line, at: int) -> None:
        """No ship may be lost in it."""
        held = {item.unit for item in _items(self._parts)}
        mentioned = list(self._words.mentioned(heading.text))
        is_counted = re.match(r"\d(?!\d*(st|nd|rd|th)\b)", fold(heading.text))
        if is_counted or any(sure or unit not in held for unit, sure in mentioned):
            raise InputError(
                f"'{heading.text}' {self._where} could be a heading or some of its "
                f"{self._nouns.unit}s. Take it out, or write it like the others."
            )
        typo = get_close_matches(fold(heading.text), forms_of(*self._names), cutoff=_TYPO_LIKENESS)
        if typo and not mentioned:
            raise unknown(self._nouns.unit, heading.text, self._names)
        costs = [self._cost(items) for items in self._spans(self._parts[at + 1 :])]
        if heading.stated and heading.stated.amount not in (*costs, *self._prices.budgets):
            raise self._miscosted(f"{heading.text} [{float(heading.stated.amount):g}]", costs[-1])

    def _check_total(self, total: Line, at: int) -> None:
        spans = self._spans(self._parts[:at][::-1])
        costs = [self._cost(items) for items in spans]
        sizes = [sum(item.many for item in items) for items in spans]
        if total.pieces and total.pieces not in sizes:
            raise InputError(
                f"'{total.text}' {self._where} does not agree with its {sizes[-1]} "
                f"{self._nouns.unit}s. Check the counts, or take that out."
            )
        if (stated := total.stated) and stated.amount not in costs:
            is_budget = not _items(self._parts[:at]) and stated.amount in self._prices.budgets
            if not is_budget and (stated.is_points or stated.amount not in sizes):
                raise self._miscosted(total.text, costs[-1])

    def _spans(self, parts: Sequence[Item | Line | None]) -> list[list[Item]]:
        """What a figure beside these parts may be for: a section, a partner, or the whole list."""
        section = (run for is_item, run in groupby(parts, lambda p: isinstance(p, Item)) if is_item)
        partner = parts[: parts.index(None)] if None in parts else parts
        return [_items([*next(section, ())]), _items(partner), _items(self._parts)]

    def _cost(self, items: Sequence[Item]) -> Fraction | None:
        return self._prices.of(*((item.unit, item.many) for item in items))

    def _miscosted(self, words: str, cost: Fraction | None) -> InputError:
        return InputError(f"'{words}' {self._where} states a cost, but {disagreement(cost)}")


def _items(parts: Sequence[Item | Line | None]) -> list[Item]:
    return [part for part in parts if isinstance(part, Item)]


class Namer:
    """A function that gives each fleet one name, which `read_fleet` reads back."""

    def __init__(self, names: Sequence[str], order: Sequence[int]) -> None:
        forms = forms_of(*names)
        self._names = names
        self._order = order
        self._several = [
            f" {plural(name)}" if forms[fold(plural(name))] == unit else f" {name}"
            for unit, name in enumerate(names)
        ]

    def __call__(self, counts: Sequence[int]) -> str:
        return ", ".join(
            self._names[unit] if counts[unit] == 1 else f"{counts[unit]}{self._several[unit]}"
            for unit in self._order
            if counts[unit]
        )
