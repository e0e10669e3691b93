"""The ship table: the rulebook's eight, and a designer's own on top."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cache, partial
from pathlib import Path

from sim.inputs.errors import unknown
from sim.inputs.rows import POINTS, Row
from sim.inputs.tables import read_table
from sim.inputs.text import fold
from sim.inputs.unit_tables import Cells, Loaded, read_units
from sim.kit.domains import SWITCH, choice, list_of, number, whole
from sim.kit.unit_figures import NO, Figure, FigureTable, columns_of

from . import ability_words
from .options import Options
from .rules.pieces import Rerolls, Ship
from .rules.state import MAX_FLEET, MAX_MODELS

STOCK_FILE = Path(__file__).with_name("ships.csv")
BONUSES = tuple(ability_words.ROLLS)
MAX_NAME, MAX_DICE, MAX_COST = 80, 12, 1000
DICE, BERTHS = "d6?|die|dice", "berths?|(?:small )?ships?"
"""The units that a figure may have after it."""
_COST = f"a cost above 0 and up to {MAX_COST}, with two decimals at most"


def _bonus(doing: str, *hints: str, fewest: int = 1) -> Figure:
    """`fewest` is how few dice it may leave for that roll."""
    return Figure(
        f"Dice added to its own when {doing}",
        lambda row: whole(fewest - _dice(row), MAX_DICE),
        hints=(doing, *hints),
        unit=DICE,
        blank=0,
    )


FIGURES = {
    "type": Figure(
        "Its name",
        headings=("name", "ship", "unit", "ship type", "ship name", "unit type", "unit name"),
    ),
    "points": Figure(
        "What it costs. With none, it cannot be bought",
        number(0.01, MAX_COST, step=1, decimals=2, may_be_unset=True, wording=_COST),
        ("cost", "pts", "price", "point cost", "points cost", "points value"),
        hints=("value", "pv"),
        unit=POINTS,
    ),
    "dice": Figure(
        "The dice that it rolls, and the hits that cripple it",
        whole(1, MAX_DICE),
        ("die", "base dice", "d6"),
        hints=("hull", "hp"),
        unit=DICE,
    ),
    "trans": Figure(
        "The small ships that it can carry, or * if it is small itself",
        whole(0, MAX_FLEET, choices=("*",)),
        ("transport", "berths"),
        hints=("transports", "capacity", "cargo", "carries"),
        unit=BERTHS,
        blank=0,
    ),
    "shoot": _bonus("shooting", "attack", "atk", "guns", "firepower", fewest=0),
    "defend": _bonus("defending", "defence", "defense", "def", "armour", "armor", "shields"),
    "ram": _bonus("ramming"),
    "repair": _bonus("repairing", "rep"),
    "escape": _bonus("escaping", "esc"),
    "rerolls": Figure(
        "The rolls in which it may reroll a die", list_of(choice(*BONUSES)), hints=("reroll",)
    ),
    "scan": Figure(
        "Whether it may look at a face-down blip within a stick",
        replace(SWITCH, wording="yes, no or nothing"),
        hints=("scans", "scanning", "scanner", "sensors"),
    ),
    ability_words.COLUMN: Figure(
        "Its other figures, in words",
        headings=("ability", "special", "special abilities", "special ability", "special rules"),
    ),
}
_AS_THEY_ARE = [
    name for name in FIGURES if name in Ship.__slots__ and name not in ("dice", "rerolls")
]
"""The whole numbers that the engine's `Ship` holds under the name of their column."""


def _plain_cell(column: str, cell: str) -> str:
    if column in BONUSES:
        return f"{int(cell):+}".replace("-", "−") if cell else "0"
    return {"*": "0 and small", "": "no" if column == "scan" else "none"}.get(cell, cell)


SHIP_TABLE: "FigureTable[ShipType]" = FigureTable(
    "ship",
    columns_of(FIGURES, "points", example="type,points,dice,trans,abilities"),
    MAX_NAME,
    blank_is_none=("points", "trans", *ability_words.REPLACED),
    plain_names={"trans": "berths"},
    plain_cell=_plain_cell,
    figures=FIGURES,
    example_setting="ship.fighter.shoot=1",
)


@dataclass(frozen=True)
class ShipType:
    """One row of the ship table."""

    name: str
    cost: Fraction | None
    figures: Ship

    @property
    def rulebook_cost(self) -> Fraction | None:
        return next((ship.cost for ship in stock_ships() if ship.name == self.name), None)

    def as_row(self) -> dict[str, str]:
        ship = self.figures
        rerolls = [field.name for field in fields(Rerolls) if getattr(ship.rerolls, field.name)]
        return {
            "type": self.name,
            "points": "" if self.cost is None else f"{float(self.cost):g}",
            "dice": str(ship.dice),
            "trans": "*" if ship.small else str(ship.berths),
            **{name: str(getattr(ship, name) or "") for name in _AS_THEY_ARE},
            "rerolls": " ".join(rerolls),
            "scan": "yes" if ship.scans else "",
        }


@cache
def stock_ships() -> tuple[ShipType, ...]:
    return tuple(map(_ship_type, read_table(STOCK_FILE, SHIP_TABLE.columns).rows))


def load_ships(path: Path | None, options: Options) -> Loaded[ShipType]:
    """The stock ships, with the file's rows added, or replacing those of the same name."""
    ships = {ship.name: ship for ship in stock_ships()}
    if path is None:
        return Loaded(SHIP_TABLE, stock_ships(), stock_ships())
    stock = {name: ship.as_row() for name, ship in ships.items()}
    rows, unread = read_units(Path(path), SHIP_TABLE, stock, partial(_with_abilities, options))
    for row, _ in rows:
        ship = _ship_type(row)
        ships[ship.name] = ship
        if len(ships) > MAX_MODELS:
            limit = f"The limit is {MAX_MODELS} types of ship, with the rulebook's {len(stock)}"
            raise row.error("type", f"'{ship.name}' is one too many. {limit}. Take some out.")
    return Loaded(SHIP_TABLE, stock_ships(), tuple(ships.values()), unread)


def refitted(ships: Sequence[ShipType], settings: Mapping[str, object]) -> list[ShipType]:
    return SHIP_TABLE.edited(ships, settings, _ship_type)


def _with_abilities(options: Options, row: Row, stock: Cells) -> Row:
    """With its abilities in the columns that they stand for, in place of a stock ship's."""
    name, words = stock.get("type", row.text("type")), ability_words.COLUMN
    if not stock and "dice" not in row.cells:
        problem = unknown("ship", name, (ship.name for ship in stock_ships()))
        raise row.error("type", f"{problem} A new ship needs a column 'dice'.")
    if words not in row.cells:
        return row
    others = {column: cell for column, cell in row.cells.items() if cell or not row.text(words)}
    dice = _dice(replace(row, cells={"dice": row.text("dice") or stock.get("dice", "")}))
    told = ability_words.as_cells(ability_words.statements_in(row, name, options), dice, row)
    unsaid = dict.fromkeys(ability_words.REPLACED, "none" if row.text(words) else "")
    by_words = {column: row.headings[words] for column in unsaid | told if column not in others}
    spelt = replace(
        row, cells=row.cells | unsaid | told | others, headings={**row.headings, **by_words}
    )
    for column in told.keys() & others.keys():
        _check_agree(row, column, told[column], dice)
    return spelt


def _check_agree(row: Row, column: str, told: str, dice: int) -> None:
    given, said = (
        _ship_type(replace(row, cells={"dice": str(dice), column: cell}))
        for cell in (row.text(column), told)
    )
    if given != said:
        raise row.error(
            column,
            f"found '{row.text(column)}', but the ship's abilities make it {told}. "
            "Change one, or empty this cell.",
        )


def _ship_type(row: Row) -> ShipType:
    return ShipType(row.text("type"), SHIP_TABLE.read(row, "points"), _figures(row))


def _dice(row: Row) -> int:
    return 1 if fold(row.text("dice")) == "d6" else int(SHIP_TABLE.read(row, "dice"))


def _figures(row: Row) -> Ship:
    dice, small = _dice(row), fold(row.text("trans")) in ("*", "small")
    for roll in BONUSES:
        _check_bonus(row, roll, dice)
    return Ship(
        dice=dice,
        hull=dice,
        small=small,
        berths=0 if small else SHIP_TABLE.read(row, "trans"),
        rerolls=_rerolls(row),
        scans=SHIP_TABLE.read(row, "scan"),
        **{name: SHIP_TABLE.read(row, name) for name in _AS_THEY_ARE},
    )


def _check_bonus(row: Row, roll: str, dice: int) -> None:
    text = fold(row.text(roll))
    if re.fullmatch(rf"\d+ ?({DICE})", text):
        raise row.error(
            roll,
            f"'{text}' could be all of its dice for that roll, or extra ones. This column is for "
            "the extra ones: write them with a sign, as in +1.",
        )
    is_inherited = row.headings and roll not in row.headings
    if is_inherited and not SHIP_TABLE.domain(row, roll).is_within(int(text or 0)):
        raise row.error(
            "dice",
            f"{dice} is too few for a ship that has {text} to {roll}. Give it more dice, or add "
            f"a column '{roll}'.",
        )


def _rerolls(row: Row) -> Rerolls:
    text = "" if row.is_none("rerolls") else fold(row.text("rerolls"))
    rolls = []
    for word in set(re.split(r"[\s,;/+&]+", text)) - {"and", *NO}:
        rolls.append(
            next((r for r, ways in ability_words.ROLLS.items() if re.fullmatch(ways, word)), "")
        )
    if "" in rolls:
        raise SHIP_TABLE.bad(row, "rerolls")
    return Rerolls(**dict.fromkeys(rolls, True))
