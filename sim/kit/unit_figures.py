"""Units' figures as parameters: a column declared once serves files, settings and the list."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sim.inputs.columns import Columns
from sim.inputs.errors import InputError, blamed_on, unknown
from sim.inputs.numbers import NOTHING
from sim.inputs.rows import Row
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.text import fold
from sim.inputs.unit_tables import Tabled, UnitTable
from sim.kit.domains import Domain
from sim.kit.parameters import Origin, Parameter

YES = ("yes", "y", "true", "x", "1", "✓", "✔")
NO = ("no", "n", "false", "", "0", *NOTHING)
U = TypeVar("U", bound=Tabled)


@dataclass(frozen=True)
class Figure:
    """One column of a table of units. With a domain, each unit's cell in it is a parameter."""

    meaning: str
    domain: Domain | Callable[[Row], Domain] | None = None
    """A function, if its bounds follow from the unit's other figures."""
    headings: Sequence[str] = ()
    hints: Sequence[str] = ()
    """Other headings that surely mean it, and words that may."""
    unit: str = ""
    """A pattern for what may follow the number, such as "dice"."""
    blank: int | None = None
    """The whole number that an empty cell stands for, if any."""


def columns_of(figures: Mapping[str, Figure], main_figure: str, example: str = "") -> Columns:
    """The first holds the units' names."""
    return Columns(
        {name: figure.headings for name, figure in figures.items()},
        label=next(iter(figures)),
        example=example or ",".join(figures),
        hints={name: figure.hints for name, figure in figures.items()},
        main_figure=main_figure,
    )


@dataclass(frozen=True, kw_only=True)
class FigureTable(UnitTable, Generic[U]):
    """A table of units whose figures are declared, and can be set as `NOUN.NAME.COLUMN`."""

    figures: Mapping[str, Figure]
    example_setting: str
    source: Origin = "text"
    """Of the stock units' figures."""
    short_name: Callable[[str], str] = str
    """Another name that a unit goes by."""

    def is_key(self, key: str) -> bool:
        """`ship` is the word that studies use for a unit of any game."""
        return key.partition(".")[0] in (self.noun, "ship")

    def domain(self, row: Row, column: str) -> Domain:
        domain = self.figures[column].domain
        assert domain is not None
        return domain(row) if callable(domain) else domain

    def bad(self, row: Row, column: str) -> InputError:
        return row.bad(column, self.domain(row, column).allowed)

    def read(self, row: Row, column: str) -> Any:
        """The checked value of a cell that holds a number, a switch or a list of choices."""
        figure, domain, cell = self.figures[column], self.domain(row, column), row.text(column)
        if row.is_none(column) and (domain.may_be_unset or figure.blank is not None):
            return figure.blank
        value: Any
        if domain.kind == "switch":
            value, fits = fold(cell) in YES, fold(cell) in YES + NO
        elif domain.item:
            words = (
                word for word in re.split(r"[\s,;]+", fold(cell)) if word not in ("", *NOTHING)
            )
            value = tuple(dict.fromkeys(words))
            fits = set(value) <= set(domain.item.choices)
        else:
            amount = row.fraction(column, domain.allowed, int(domain.high or 0), figure.unit)
            is_round = (amount * 10 ** (domain.decimals or 0)).denominator == 1
            value = amount if domain.decimals else int(amount)
            fits = is_round and domain.is_within(float(amount))
        if not fits:
            raise self.bad(row, column)
        return value

    def by_name(self, units: Sequence[U]) -> dict[str, U]:
        """Full names come last, so that they win over another unit's short one."""
        short = {self.short_name(unit.name): unit for unit in reversed(units)}
        full = {unit.name: unit for unit in units}
        return {name: unit for name, unit in short.items() if name not in full} | full

    def edited(
        self, units: Sequence[U], settings: Mapping[str, object], build: Callable[[Row], U]
    ) -> list[U]:
        """The units with each `NOUN.NAME.COLUMN` setting in place of that cell."""
        cells: dict[str, dict[str, str]] = {}
        for key in filter(self.is_key, settings):
            with blamed_on(key, named=False):
                name, column = self._cell_meant(key, units)
            cells.setdefault(name, {})[column] = _as_cell(settings[key])
        return [
            build(Row(f"The setting of {unit.name}'s", unit.as_row() | cells[unit.name]))
            if unit.name in cells
            else unit
            for unit in units
        ]

    def parameters(self, units: Sequence[U], stock: Sequence[U]) -> Iterator[Parameter]:
        """Each figure of each unit. Those of a designer's own unit are their own defaults."""
        keys = {normal_key(name): unit.name for name, unit in self.by_name(units).items()}
        printed = {unit.name: unit for unit in stock}
        for unit in units:
            key = next((k for k in keys if keys[k] == unit.name), normal_key(unit.name))
            row, usual = Row(unit.name, unit.as_row()), printed.get(unit.name, unit).as_row()
            for column in self._settable:
                domain, blank = self.domain(row, column), str(self.figures[column].blank or "")
                yield Parameter(
                    f"{self.noun}.{key}.{column}",
                    _as_setting(row.text(column) or blank, domain),
                    _as_setting(usual[column] or blank, domain),
                    domain,
                    self.figures[column].meaning,
                    self.source if unit.name in printed else "assumed",
                    self.noun,
                )

    @property
    def _settable(self) -> list[str]:
        return [column for column, figure in self.figures.items() if figure.domain]

    def _cell_meant(self, key: str, units: Sequence[U]) -> tuple[str, str]:
        word, _, column = key.partition(".")[2].rpartition(".")
        if not word:
            example = self.example_setting
            raise InputError(f"'{key}' needs a {self.noun} and a column, as in {example}.")
        names = self.by_name(units)
        if (name := name_meant(word, names)) is None:
            raise unknown(self.noun, word.replace("_", " "), names)
        if len(alike := [u.name for u in units if normal_key(u.name) == normal_key(name)]) > 1:
            raise InputError(f"'{key}' could mean {' or '.join(alike)}. Rename one of them.")
        if column not in self._settable:
            raise unknown(
                f"column of the {self.noun} table that can be set", column, self._settable
            )
        return names[name].name, column


def _as_cell(typed: object) -> str:
    return ", ".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed).strip()


def _as_setting(cell: str, domain: Domain) -> object:
    """A cell of our own spelling, as the value that a rules file would give for it."""
    if domain.kind == "switch":
        return cell in YES
    if not domain.step or cell in domain.choices or (not cell and domain.may_be_unset):
        return cell or "none"
    amount = float(cell or 0)
    return int(amount) if amount.is_integer() else amount
