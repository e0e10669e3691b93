"""The ship table: the rulebook's eight, and a designer's own on top."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cache, partial
from pathlib import Path

from sim.games.star_crashers import ability_words
from sim.games.star_crashers.options import Options
from sim.games.star_crashers.rules.pieces import Rerolls, Ship
from sim.games.star_crashers.rules.state import MAX_FLEET, MAX_MODELS
from sim.inputs.columns import Columns
from sim.inputs.errors import InputError, unknown
from sim.inputs.numbers import NOTHING
from sim.inputs.rows import POINTS, Row
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.tables import read_table
from sim.inputs.text import fold
from sim.inputs.unit_tables import Cells, Loaded, UnitTable, read_units

STOCK_FILE = Path(__file__).with_name("ships.csv")
BONUSES = tuple(ability_words.ROLLS)
FIGURES = ("points", "dice", "trans", *BONUSES, "rerolls", "scan")
MAX_NAME = 80
MAX_DICE = 12
MAX_COST = 1000
YES = ("yes", "y", "true", "x", "1", "✓", "✔")
NO = ("no", "n", "false", "", "0", *NOTHING)
DICE, BERTHS = "d6?|die|dice", "berths?|(?:small )?ships?"
"""The units that a figure may have after it."""
COLUMNS = Columns(
    {
        "type": ("name", "ship", "unit", "ship type", "ship name", "unit type", "unit name"),
        "points": ("cost", "pts", "price", "point cost", "points cost", "points value"),
        "dice": ("die", "base dice", "d6"),
        "trans": ("transport", "berths"),
        **dict.fromkeys((*BONUSES, "rerolls", "scan"), ()),
        ability_words.COLUMN: (
            "ability",
            "special",
            "special abilities",
            "special ability",
            "special rules",
        ),
    },
    label="type",
    example="type,points,dice,trans,abilities",
    hints={
        "points": ("value", "pv"),
        "dice": ("hull", "hp"),
        "trans": ("transports", "capacity", "cargo", "carries"),
        "shoot": ("shooting", "attack", "atk", "guns", "firepower"),
        "defend": ("defending", "defence", "defense", "def", "armour", "armor", "shields"),
        "ram": ("ramming",),
        "repair": ("repairing", "rep"),
        "escape": ("escaping", "esc"),
        "rerolls": ("reroll",),
        "scan": ("scans", "scanning", "scanner", "sensors"),
    },
    main_figure="points",
)


def _plain_cell(column: str, cell: str) -> str:
    if column in BONUSES:
        return f"{int(cell):+}".replace("-", "−") if cell else "0"
    return {"*": "0 and small", "": "no" if column == "scan" else "none"}.get(cell, cell)


SHIP_TABLE = UnitTable(
    "ship",
    COLUMNS,
    MAX_NAME,
    blank_is_none=[column for column in FIGURES if column != "dice"],
    plain_names={"trans": "berths"},
    plain_cell=_plain_cell,
)


@dataclass(frozen=True)
class ShipType:
    name: str
    cost: Fraction | None
    figures: Ship
    rulebook_cost: Fraction | None = None

    def as_row(self) -> dict[str, str]:
        ship = self.figures
        rerolls = [field.name for field in fields(Rerolls) if getattr(ship.rerolls, field.name)]
        return {
            "type": self.name,
            "points": "" if self.cost is None else f"{float(self.cost):g}",
            "dice": str(ship.dice),
            "trans": "*" if ship.small else str(ship.berths),
            **{name: str(getattr(ship, name) or "") for name in BONUSES},
            "rerolls": " ".join(rerolls),
            "scan": "yes" if ship.scans else "",
        }


@cache
def stock_ships() -> tuple[ShipType, ...]:
    ships = map(_ship_type, read_table(STOCK_FILE, COLUMNS).rows)
    return tuple(replace(ship, rulebook_cost=ship.cost) for ship in ships)


def load_ships(path: Path | None, options: Options) -> Loaded[ShipType]:
    """The stock ships, with the file's rows added, or replacing those of the same name."""
    ships = {ship.name: ship for ship in stock_ships()}
    if path is None:
        return Loaded(SHIP_TABLE, stock_ships(), stock_ships())
    stock = {name: ship.as_row() for name, ship in ships.items()}
    rows, unread = read_units(Path(path), SHIP_TABLE, stock, partial(_spelt_out, options))
    for row, before in rows:
        ship = _ship_type(row, ships[before].rulebook_cost if before else None)
        ships[ship.name] = ship
        if len(ships) > MAX_MODELS:
            limit = f"The limit is {MAX_MODELS} types of ship, with the rulebook's {len(stock)}"
            raise row.error("type", f"'{ship.name}' is one too many. {limit}. Take some out.")
    return Loaded(SHIP_TABLE, stock_ships(), tuple(ships.values()), unread)


def is_ship_key(key: str) -> bool:
    return key.partition(".")[0] == "ship"


def refitted(ships: Sequence[ShipType], settings: Mapping[str, object]) -> list[ShipType]:
    """The ships with each `ship.NAME.COLUMN` setting in place of that cell."""
    cells: dict[str, dict[str, str]] = {ship.name: {} for ship in ships}
    for key in filter(is_ship_key, settings):
        word, _, column = key.removeprefix("ship.").rpartition(".")
        if not word:
            raise InputError(f"'{key}' needs a ship and a column, as in ship.fighter.shoot=1.")
        if (name := name_meant(word, cells)) is None:
            raise unknown("ship", word, cells)
        if len(alike := [each for each in cells if normal_key(each) == normal_key(name)]) > 1:
            raise InputError(f"'{key}' could mean {' or '.join(alike)}. Rename one of them.")
        if column not in FIGURES:
            raise unknown("column of the ship table", column, FIGURES)
        cells[name][column] = str(settings[key]).strip()
    rows = (Row(f"The setting of {s.name}'s", s.as_row() | cells[s.name]) for s in ships)
    return [_ship_type(row, ship.rulebook_cost) for row, ship in zip(rows, ships, strict=True)]


def _spelt_out(options: Options, row: Row, stock: Cells) -> Row:
    """With its abilities in the columns that they stand for, in place of a stock ship's."""
    name, words = stock.get("type", row.text("type")), ability_words.COLUMN
    if not stock and "dice" not in row.cells:
        problem = unknown("ship", name, (ship.name for ship in stock_ships()))
        raise row.error("type", f"{problem} A new ship needs a column 'dice'.")
    if words not in row.cells:
        return row
    others = {column: cell for column, cell in row.cells.items() if cell or not row.text(words)}
    dice = _dice(replace(row, cells={"dice": row.text("dice") or stock.get("dice", "")}))
    told = ability_words.as_cells(ability_words.said_in(row, name, options), dice, row)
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


def _ship_type(row: Row, rulebook_cost: Fraction | None = None) -> ShipType:
    return ShipType(row.text("type"), _cost(row), _figures(row), rulebook_cost)


def _cost(row: Row) -> Fraction | None:
    if row.is_none("points"):
        return None
    wanted = f"a cost above 0 and up to {MAX_COST}, with two decimals at most"
    cost = row.fraction("points", wanted, MAX_COST, POINTS)
    if not 0 < cost <= MAX_COST or (cost * 100).denominator != 1:
        raise row.bad("points", wanted)
    return cost


def _dice(row: Row) -> int:
    return 1 if fold(row.text("dice")) == "d6" else row.whole("dice", 1, MAX_DICE, unit=DICE)


def _figures(row: Row) -> Ship:
    dice = _dice(row)
    small = fold(row.text("trans")) in ("*", "small")
    ship = Ship(dice=dice, hull=dice, small=small, rerolls=_rerolls(row), scans=_scans(row))
    ship.berths = 0 if small else row.whole("trans", 0, MAX_FLEET, blank=0, unit=BERTHS)
    for name in BONUSES:
        setattr(ship, name, _bonus(row, name, dice))
    return ship


def _bonus(row: Row, roll: str, dice: int) -> int:
    # A ship may have no guns, but it rolls at least one die for everything else.
    least, text = -dice if roll == "shoot" else 1 - dice, fold(row.text(roll))
    if re.fullmatch(rf"\d+ ?({DICE})", text):
        raise row.error(
            roll,
            f"'{text}' could be all of its dice for that roll, or extra ones. This column is for "
            "the extra ones: write them with a sign, as in +1.",
        )
    if row.headings and roll not in row.headings and int(text or 0) < least:
        raise row.error(
            "dice",
            f"{dice} is too few for a ship that has {text} to {roll}. Give it more dice, or add "
            f"a column '{roll}'.",
        )
    return row.whole(roll, least, MAX_DICE, blank=0, unit=DICE)


def _rerolls(row: Row) -> Rerolls:
    text = "" if row.is_none("rerolls") else fold(row.text("rerolls"))
    rolls = []
    for word in set(re.split(r"[\s,;/+&]+", text)) - {"and", *NO}:
        rolls.append(
            next((r for r, ways in ability_words.ROLLS.items() if re.fullmatch(ways, word)), "")
        )
    if "" in rolls:
        raise row.bad("rerolls", f"any of {', '.join(BONUSES)}")
    return Rerolls(**dict.fromkeys(rolls, True))


def _scans(row: Row) -> bool:
    if fold(row.text("scan")) not in YES + NO:
        raise row.bad("scan", "yes, no or nothing")
    return fold(row.text("scan")) in YES
