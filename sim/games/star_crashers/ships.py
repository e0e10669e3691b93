"""The ship table: the rulebook's eight, and a designer's own on top."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cache, partial
from pathlib import Path

from sim.inputs.errors import InputError, blamed_on, unknown
from sim.inputs.rows import POINTS, Row
from sim.inputs.settings import name_meant
from sim.inputs.tables import read_table
from sim.inputs.text import fold
from sim.inputs.unit_tables import Cells, Loaded, is_one_typo_away, read_units
from sim.kit.domains import SWITCH, choice, list_of, number, text, whole
from sim.kit.unit_figures import NO, Figure, FigureTable, columns_of

from . import ability_words
from .effect_language.names import entries, named
from .options import Options
from .rules.pieces import A_STICK, ACTIONS_PER_TURN, Rerolls, Ship
from .rules.state import MAX_FLEET, MAX_MODELS

STOCK_FILE = Path(__file__).with_name("ships.csv")
BONUSES = tuple(ability_words.ROLLS)
MAX_NAME, MAX_DICE, MAX_COST = 80, 12, 1000
DICE, BERTHS = "d6?|die|dice", "berths?|(?:small )?ships?"
"""The units that a figure may have after it."""
STICKS = "sticks?"
LATER_COLUMNS = ("speed", "range", "actions", "hull", "limit", ability_words.COLUMN)
"""The rulebook's table has none of these, so a table without them is still whole."""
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
        "The dice that it rolls",
        whole(1, MAX_DICE),
        ("die", "base dice", "d6"),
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
    "speed": Figure(
        "Sticks in a move",
        number(0.25, 8, step=0.25, decimals=2),
        hints=("move", "movement"),
        unit=STICKS,
        blank=1,
    ),
    "range": Figure(
        "Sticks of short range. Each further stick costs a die",
        number(0.25, 8, step=0.25, decimals=2),
        hints=("reach",),
        unit=STICKS,
        blank=1,
    ),
    "actions": Figure("Actions in a turn", whole(1, 6), unit="actions?", blank=ACTIONS_PER_TURN),
    "hull": Figure(
        "Hits that cripple it. With none, its dice",
        whole(1, 100, may_be_unset=True),
        hints=("hp", "hits", "health"),
        unit="hits?",
    ),
    "limit": Figure(
        "The most in one fleet", whole(0, MAX_FLEET, may_be_unset=True), hints=("max", "maximum")
    ),
    ability_words.COLUMN: Figure(
        "The abilities of your own that it has. In a ships file, also any other figure in words",
        text("names of abilities"),
        headings=("ability", "special", "special abilities", "special ability", "special rules"),
    ),
}
_AS_THEY_ARE = [
    name
    for name in FIGURES
    if name in Ship.__slots__ and name not in ("dice", "rerolls", *LATER_COLUMNS)
]
"""The whole numbers that the engine's `Ship` holds under the name of their column."""


def _plain_cell(column: str, cell: str) -> str:
    if column in BONUSES:
        return f"{int(cell):+}".replace("-", "−") if cell else "0"
    if not cell and column in ("speed", "range", "actions", "hull"):
        return str(FIGURES[column].blank or "as its dice")
    return {"*": "0 and small", "": "no" if column == "scan" else "none"}.get(cell, cell)


SHIP_TABLE: "FigureTable[ShipType]" = FigureTable(
    "ship",
    columns_of(FIGURES, "points", example="type,points,dice,trans,abilities"),
    MAX_NAME,
    blank_is_none=("points", "trans", *ability_words.REPLACED, *LATER_COLUMNS),
    optional=LATER_COLUMNS,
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
    hull: int | None = None
    """If it is set, and so does not follow the dice."""
    limit: int | None = None
    abilities: tuple[str, ...] = ()
    """The names of the designer's own."""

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
            "speed": "" if ship.speed == A_STICK else f"{ship.speed / A_STICK:g}",
            "range": "" if ship.range == A_STICK else f"{ship.range / A_STICK:g}",
            "actions": "" if ship.actions == ACTIONS_PER_TURN else str(ship.actions),
            "hull": str(self.hull or ""),
            "limit": "" if self.limit is None else str(self.limit),
            ability_words.COLUMN: ", ".join(self.abilities),
        }


@cache
def stock_ships() -> tuple[ShipType, ...]:
    return tuple(map(_ship_type, read_table(STOCK_FILE, SHIP_TABLE.columns).rows))


def load_ships(path: Path | None, options: Options, own: Collection[str] = ()) -> Loaded[ShipType]:
    """The stock ships, with the file's rows added, or replacing those of the same name.

    `own` has the names of the designer's abilities.
    """
    ships = {ship.name: ship for ship in stock_ships()}
    if path is None:
        return Loaded(SHIP_TABLE, stock_ships(), stock_ships())
    stock = {name: ship.as_row() for name, ship in ships.items()}
    rows, unread = read_units(Path(path), SHIP_TABLE, stock, partial(_with_abilities, options, own))
    for row, _ in rows:
        ship = _ship_type(row, own)
        ships[ship.name] = ship
        if len(ships) > MAX_MODELS:
            limit = f"The limit is {MAX_MODELS} types of ship, with the rulebook's {len(stock)}"
            raise row.error("type", f"'{ship.name}' is one too many. {limit}. Take some out.")
    return Loaded(SHIP_TABLE, stock_ships(), tuple(ships.values()), unread)


def refitted(
    ships: Sequence[ShipType], settings: Mapping[str, object], own: Collection[str]
) -> list[ShipType]:
    """With the settings' cells in place, and with the new ships that they define."""
    ships = [*ships, *(ShipType(name, None, Ship()) for name in _new_names(ships, settings))]
    if len(ships) > MAX_MODELS:
        raise InputError(f"There are {len(ships)} types of ship. The limit is {MAX_MODELS}.")
    for key in filter(SHIP_TABLE.is_key, settings):
        if key.endswith(f".{ability_words.COLUMN}"):
            with blamed_on(key):
                _own_abilities(settings[key], own)
    return SHIP_TABLE.edited(ships, settings, partial(_ship_type, own=own))


def _new_names(ships: Sequence[ShipType], settings: Mapping[str, object]) -> Iterator[str]:
    """It takes both points and dice to make one, so that a slip in a name makes none."""
    names = [ship.name for ship in ships]
    words = (key.partition(".")[2].rpartition(".")[0] for key in settings if SHIP_TABLE.is_key(key))
    for word in sorted(set(words)):
        is_defined = all(f"ship.{word}.{column}" in settings for column in ("points", "dice"))
        is_known = name_meant(word, names) or any(
            is_one_typo_away(word, name) for name in names if name in _stock_names()
        )
        if is_defined and not is_known and 0 < len(word) <= MAX_NAME:
            yield word.replace("_", " ").capitalize()


def _stock_names() -> list[str]:
    return [ship.name for ship in stock_ships()]


def _own_abilities(typed: object, own: Collection[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(named("ability", each, own) for each in entries(typed)))


def _with_abilities(options: Options, own: Collection[str], row: Row, stock: Cells) -> Row:
    """With its abilities in the columns that they stand for, in place of a stock ship's."""
    name, words = stock.get("type", row.text("type")), ability_words.COLUMN
    if not stock and "dice" not in row.cells:
        problem = unknown("ship", name, _stock_names())
        raise row.error("type", f"{problem} A new ship needs a column 'dice'.")
    if words not in row.cells:
        return row
    others = {column: cell for column, cell in row.cells.items() if cell or not row.text(words)}
    others.pop(words, None)
    dice = _dice(replace(row, cells={"dice": row.text("dice") or stock.get("dice", "")}))
    told = ability_words.as_cells(ability_words.statements_in(row, name, options, own), dice, row)
    unsaid = dict.fromkeys((*ability_words.REPLACED, words), "none" if row.text(words) else "")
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


def _ship_type(row: Row, own: Collection[str] = ()) -> ShipType:
    cost, hull, limit = (SHIP_TABLE.read(row, column) for column in ("points", "hull", "limit"))
    abilities = _own_abilities(row.text(ability_words.COLUMN), own)
    return ShipType(row.text("type"), cost, _figures(row), hull, limit, abilities)


def _dice(row: Row) -> int:
    return 1 if fold(row.text("dice")) == "d6" else int(SHIP_TABLE.read(row, "dice"))


def _figures(row: Row) -> Ship:
    dice, small = _dice(row), fold(row.text("trans")) in ("*", "small")
    for roll in BONUSES:
        _check_bonus(row, roll, dice)
    return Ship(
        dice=dice,
        hull=SHIP_TABLE.read(row, "hull") or dice,
        speed=int(SHIP_TABLE.read(row, "speed") * A_STICK),
        range=int(SHIP_TABLE.read(row, "range") * A_STICK),
        actions=SHIP_TABLE.read(row, "actions"),
        small=small,
        berths=0 if small else SHIP_TABLE.read(row, "trans"),
        rerolls=_rerolls(row),
        scans=SHIP_TABLE.read(row, "scan"),
        **{name: SHIP_TABLE.read(row, name) for name in _AS_THEY_ARE},
    )


def _check_bonus(row: Row, roll: str, dice: int) -> None:
    cell = fold(row.text(roll))
    if re.fullmatch(rf"\d+ ?({DICE})", cell):
        raise row.error(
            roll,
            f"'{cell}' could be all of its dice for that roll, or extra ones. This column is for "
            "the extra ones: write them with a sign, as in +1.",
        )
    is_inherited = row.headings and roll not in row.headings
    if is_inherited and not SHIP_TABLE.domain(row, roll).is_within(int(cell or 0)):
        raise row.error(
            "dice",
            f"{dice} is too few for a ship that has {cell} to {roll}. Give it more dice, or add "
            f"a column '{roll}'.",
        )


def _rerolls(row: Row) -> Rerolls:
    cell = "" if row.is_none("rerolls") else fold(row.text("rerolls"))
    rolls = []
    for word in set(re.split(r"[\s,;/+&]+", cell)) - {"and", *NO}:
        rolls.append(
            next((r for r, ways in ability_words.ROLLS.items() if re.fullmatch(ways, word)), "")
        )
    if "" in rolls:
        raise SHIP_TABLE.bad(row, "rerolls")
    return Rerolls(**dict.fromkeys(rolls, True))
