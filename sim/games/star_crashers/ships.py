"""The ship table: the rulebook's eight, and a designer's own on top."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cache
from pathlib import Path

from sim.core.errors import InputError, unknown
from sim.core.settings import name_meant, normal_key
from sim.core.sheets import Row, read_rows
from sim.core.text import fold
from sim.games.star_crashers.rules.pieces import Rerolls, Ship
from sim.games.star_crashers.rules.state import MAX_FLEET, MAX_MODELS

STOCK_FILE = Path(__file__).with_name("ships.csv")
BONUSES = ("shoot", "defend", "ram", "repair", "escape")
REQUIRED = ("type",)
OPTIONAL = ("points", "dice", "trans", *BONUSES, "rerolls", "scan")
OTHER_WORDS = {
    word: column
    for column, words in {
        "points": "cost costs price prices pts pt point",
        "dice": "die hull hp",
        "trans": "transport transports berths capacity cargo carries",
        "shoot": "shooting attack atk guns firepower",
        "defend": "defending defence defense def armour armor shields",
        "ram": "ramming",
        "repair": "repairing rep",
        "escape": "escaping esc",
        "rerolls": "reroll",
        "scan": "scans scanning scanner sensors",
    }.items()
    for word in words.split()
}
MAX_NAME = 80
MAX_DICE = 12
MAX_COST = 1000
YES = ("yes", "y", "true", "x", "1", "✓", "✔")
NO = ("no", "n", "false", "", "-", "0")
REROLL_WORDS = {
    **{name: name for name in BONUSES},
    "shooting": "shoot",
    "attack": "shoot",
    "attacking": "shoot",
    "defending": "defend",
    "ramming": "ram",
    "repairing": "repair",
    "escaping": "escape",
}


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
    return tuple(replace(ship, rulebook_cost=ship.cost) for ship in _read(STOCK_FILE, {}).values())


def load_ships(path: Path | None) -> tuple[ShipType, ...]:
    """The stock ships, with the file's rows added, or replacing those of the same name."""
    ships = {fold(ship.name): ship for ship in stock_ships()}
    if path is not None:
        ships |= _read(Path(path), ships)
    return tuple(ships.values())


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
        if column not in OPTIONAL:
            raise unknown("column of the ship table", column, OPTIONAL)
        cells[name][column] = str(settings[key]).strip()
    return [
        _ship_type(Row(f"The setting of {ship.name}'s", cells[ship.name]), ship) for ship in ships
    ]


def _read(path: Path, stock: Mapping[str, ShipType]) -> dict[str, ShipType]:
    ships: dict[str, ShipType] = {}
    for row in read_rows(path, REQUIRED, OPTIONAL, OTHER_WORDS):
        if row.cells.keys().isdisjoint(OPTIONAL):
            raise InputError(
                f"{path} has no column of figures. Head one with any of: {', '.join(OPTIONAL)}."
            )
        name = row.name("type", MAX_NAME)
        if (key := fold(name)) in ships:
            raise row.error("type", f"'{name}' is in the table twice. Keep one row.")
        if key not in stock and "dice" not in row.cells:
            problem = unknown("ship", name, (ship.name for ship in stock.values()))
            raise row.error("type", f"{problem} A new ship needs a column 'dice'.")
        ships[key] = _ship_type(row, stock.get(key))
        if len(stock.keys() | ships.keys()) > MAX_MODELS:
            limit = f"The limit is {MAX_MODELS} types of ship, with the rulebook's {len(stock)}"
            raise row.error("type", f"'{name}' is one too many. {limit}. Take some out.")
    if not ships:
        raise InputError(f"{path} has a header but no ships. Add a row for each.")
    return ships


def _ship_type(row: Row, stock: ShipType | None) -> ShipType:
    if stock is None:
        return ShipType(row.text("type"), _cost(row), _figures(row))
    # Columns that the file leaves out keep the stock figures, so a price list changes only prices.
    row = replace(row, cells=stock.as_row() | row.cells)
    return replace(stock, cost=_cost(row), figures=_figures(row))


def _cost(row: Row) -> Fraction | None:
    if fold(row.text("points")) in ("", "-"):
        return None
    wanted = f"a cost above 0 and up to {MAX_COST}, with two decimals at most"
    cost = row.fraction("points", wanted)
    if not 0 < cost <= MAX_COST or (cost * 100).denominator != 1:
        raise row.bad("points", wanted)
    return cost


def _figures(row: Row) -> Ship:
    dice = row.whole("dice", 1, MAX_DICE)
    small = row.text("trans") == "*"
    ship = Ship(dice=dice, hull=dice, small=small, rerolls=_rerolls(row), scans=_scans(row))
    ship.berths = 0 if small else row.whole("trans", 0, MAX_FLEET, blank=0)
    for name in BONUSES:
        # A ship may have no guns, but it rolls at least one die for everything else.
        least = -dice if name == "shoot" else 1 - dice
        setattr(ship, name, row.whole(name, least, MAX_DICE, blank=0))
    return ship


def _rerolls(row: Row) -> Rerolls:
    words = set(re.split(r"[\s,;/+&]+", fold(row.text("rerolls")))) - {"and", "none", *NO}
    if not words <= REROLL_WORDS.keys():
        raise row.bad("rerolls", f"any of {', '.join(BONUSES)}")
    return Rerolls(**{REROLL_WORDS[word]: True for word in words})


def _scans(row: Row) -> bool:
    if fold(row.text("scan")) not in YES + NO:
        raise row.bad("scan", "yes, no or nothing")
    return fold(row.text("scan")) in YES
