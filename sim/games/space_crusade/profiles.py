"""The table of profiles: the game's own figures, and a designer's changes on top."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sim.inputs.errors import unknown
from sim.inputs.numbers import NOTHING
from sim.inputs.rows import POINTS, Row
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.tables import read_table
from sim.inputs.text import fold
from sim.inputs.unit_tables import Loaded, read_units
from sim.kit.currency import median_ratio
from sim.kit.domains import choice, list_of, text, whole
from sim.kit.parts import Unit
from sim.kit.unit_figures import Figure, FigureTable, columns_of

from .dice import WANTED, read_handful, written
from .kinds import (
    ALIEN_KINDS,
    MAX_ARMOUR,
    MAX_GUNS,
    MAX_KINDS,
    MAX_MOVE,
    MAX_POINTS,
    Kind,
    Weapon,
    word,
)

STOCK_FILE = Path(__file__).with_name("profiles.csv")
VEHICLE = "vehicle"
TRAITS = (VEHICLE, "droid", "fearless", "stormtrooper", "sniper", "hides")
"""A vehicle fills four squares. The rest count only in a skirmish."""
KINDS = {word(kind): kind for kind in Kind}
MAX_NAME = 40
_GUNS = text(
    f"none, or up to {MAX_GUNS} guns such as '2W; 2R missile'. A gun is {WANTED}, then one of "
    f"{', '.join(word(weapon) for weapon in Weapon if weapon)} or nothing"
)
FIGURES = {
    "name": Figure("Its name", headings=("figure", "unit", "unit name")),
    "like": Figure("The figure whose part it plays in the rules"),
    "move": Figure(
        "Squares in a move", whole(1, MAX_MOVE), ("movement",), ("speed",), unit='"|in|squares?'
    ),
    "armour": Figure("What a roll must beat to harm it", whole(0, MAX_ARMOUR), ("armor",)),
    "life": Figure("Life points", whole(1, 20), ("lives",), hints=("wounds", "hp")),
    "shoot": Figure(
        "Its guns", _GUNS, hints=("weapon", "weapons", "guns", "ranged", "firing", "shooting")
    ),
    "melee": Figure("Its dice in a melee", text(WANTED)),
    "points": Figure(
        "What it costs, and what killing it scores",
        whole(0, MAX_POINTS),
        ("cost", "pts", "price"),
        hints=("value",),
        unit=POINTS,
    ),
    "places": Figure("Places that it takes in the assault vessel", whole(1, 12)),
    "traits": Figure("The special rules that apply to it", list_of(choice(*TRAITS))),
}
PROFILE_TABLE: "FigureTable[Profile]" = FigureTable(
    "figure",
    columns_of(FIGURES, "points"),
    MAX_NAME,
    figures=FIGURES,
    example_setting="figure.ork.armour=2",
    source="assumed",
)
_AS_THEY_ARE = ("move", "armour", "life", "points", "places", "traits")
_GUN = re.compile(r"(?P<dice>.*?) ?(?P<weapon>bolter|heavy|cannon|missile|plasma)?")


class Gun(NamedTuple):
    """A weapon, with the handful of dice that it rolls."""

    weapon: Weapon
    dice: int

    def __str__(self) -> str:
        dice = written(self.dice)
        return dice if self.weapon == Weapon.BOLTER else f"{dice} {word(self.weapon)}"


@dataclass(frozen=True)
class Profile:
    """One row of the table of profiles."""

    name: str
    like: Kind
    """The figure whose part it plays in the rules."""
    move: int
    armour: int
    life: int
    guns: tuple[Gun, ...]
    melee: int
    points: int
    places: int
    """In the assault vessel."""
    traits: tuple[str, ...]

    @property
    def is_alien(self) -> bool:
        return self.like < ALIEN_KINDS

    def as_unit(self, size: int = 1) -> Unit:
        printed = (Fraction(each.points) for each in stock_profiles() if each.name == self.name)
        return Unit(self.name, Fraction(self.points), next(printed, None), size)

    def as_row(self) -> dict[str, str]:
        return {
            "name": self.name,
            "like": "" if fold(self.name) == word(self.like) else word(self.like).capitalize(),
            **{column: str(getattr(self, column)) for column in ("move", "armour", "life")},
            "shoot": "; ".join(map(str, self.guns)) or "none",
            "melee": written(self.melee),
            "points": str(self.points),
            "places": str(self.places),
            "traits": " ".join(self.traits) or "none",
        }


@cache
def stock_profiles() -> tuple[Profile, ...]:
    return tuple(map(_profile, read_table(STOCK_FILE, PROFILE_TABLE.columns).rows))


def currency_of(profiles: Sequence[Profile]) -> Fraction:
    """How many of this table's points make one of the rulebook's, by the game's own figures."""
    pairs = zip(profiles, stock_profiles(), strict=False)
    return median_ratio((own.points, stock.points) for own, stock in pairs) or Fraction(1)


def load_profiles(path: Path | None) -> Loaded[Profile]:
    """A row replaces the profile of its name, or the alien that it is like; or else is added."""
    profiles = list(stock_profiles())
    if path is None:
        return Loaded(PROFILE_TABLE, stock_profiles(), stock_profiles())
    stock = {profile.name: profile.as_row() for profile in profiles}
    rows, unread = read_units(Path(path), PROFILE_TABLE, stock)
    taken: dict[int, str] = {}
    for row, before in rows:
        place, profile = _changed(row, before) if before else _added(row, len(profiles))
        if place in taken:
            raise row.error("name", f"it stands for the same figure as '{taken[place]}'. Keep one.")
        if place == MAX_KINDS:
            raise row.error("name", f"the limit is {MAX_KINDS} figures, with the game's own.")
        profiles[place : place + 1], taken[place] = [profile], profile.name
    return Loaded(PROFILE_TABLE, stock_profiles(), tuple(profiles), unread)


def edited(profiles: Sequence[Profile], settings: Mapping[str, object]) -> list[Profile]:
    return PROFILE_TABLE.edited(profiles, settings, _profile)


def _changed(row: Row, name: str) -> tuple[int, Profile]:
    place = [profile.name for profile in stock_profiles()].index(name)
    if _like(row) != stock_profiles()[place].like:
        raise row.error("like", f"{name} cannot be like another. Give the row a new name.")
    return place, _profile(row)


def _added(row: Row, next_place: int) -> tuple[int, Profile]:
    """A cell that is empty or missing takes the figure of its model."""
    if not row.text("like"):
        problem = unknown("figure", row.text("name"), (p.name for p in stock_profiles()))
        raise row.error("name", f"{problem} A new figure needs a column like, naming its model.")
    model = stock_profiles()[_like(row)]
    cells = model.as_row() | {column: cell for column, cell in row.cells.items() if cell}
    return model.like if model.is_alien else next_place, _profile(replace(row, cells=cells))


def _like(row: Row) -> Kind:
    if (name := name_meant(row.text("like") or row.text("name"), KINDS)) is None:
        raise row.bad("like", f"one of {', '.join(KINDS)}")
    return KINDS[name]


def _profile(row: Row) -> Profile:
    if (melee := read_handful(fold(row.text("melee")))) is None:
        raise PROFILE_TABLE.bad(row, "melee")
    if fold(row.text("armour")) in NOTHING:
        row = replace(row, cells=row.cells | {"armour": "0"})
    figures = {column: PROFILE_TABLE.read(row, column) for column in _AS_THEY_ARE}
    return Profile(row.text("name"), _like(row), guns=_guns(row), melee=melee, **figures)


def _guns(row: Row) -> tuple[Gun, ...]:
    if row.is_none("shoot"):
        return ()
    guns: list[Gun] = []
    for part in re.split("[;,]", fold(row.text("shoot"))):
        found = _GUN.fullmatch(part.strip())
        dice = read_handful(found["dice"]) if found else None
        if not found or not dice or len(guns) == MAX_GUNS:
            raise PROFILE_TABLE.bad(row, "shoot")
        guns.append(Gun(Weapon[(found["weapon"] or "bolter").upper()], dice))
    return tuple(guns)


def find_alien(typed: str, profiles: Sequence[Profile]) -> Kind | None:
    """By its name in the table, or by that of the alien which it replaces."""
    names = alien_names(profiles)
    return names[name] if (name := name_meant(normal_key(typed), names)) else None


def alien_names(profiles: Sequence[Profile]) -> dict[str, Kind]:
    aliens = (*stock_profiles()[:ALIEN_KINDS], *profiles[:ALIEN_KINDS])
    return {profile.name: profile.like for profile in aliens}
