"""The table of profiles: the game's own figures, and a designer's changes on top."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sim.games.space_crusade.handfuls import WANTED, read_handful, written
from sim.games.space_crusade.kinds import (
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
from sim.inputs.columns import Columns
from sim.inputs.errors import InputError, unknown
from sim.inputs.numbers import NOTHING
from sim.inputs.rows import POINTS, Row
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.tables import read_table
from sim.inputs.text import fold
from sim.inputs.unit_tables import Loaded, UnitTable, read_units
from sim.kit.currency import median_ratio

STOCK_FILE = Path(__file__).with_name("profiles.csv")
COLUMNS = ("like", "move", "armour", "life", "shoot", "melee", "points", "places", "traits")
VEHICLE = "vehicle"
TRAITS = (VEHICLE, "droid", "fearless", "stormtrooper", "sniper", "hides")
"""A vehicle fills four squares. The rest count only in a skirmish."""
KINDS = {word(kind): kind for kind in Kind}
MAX_NAME = 40
PROFILE_TABLE = UnitTable(
    "figure",
    Columns(
        {"name": ("figure", "unit", "unit name"), **dict.fromkeys(COLUMNS, ())}
        | {"move": ("movement",), "armour": ("armor",), "life": ("lives",)}
        | {"points": ("cost", "pts", "price")},
        label="name",
        example=",".join(("name", *COLUMNS)),
        hints={
            "move": ("speed",),
            "life": ("wounds", "hp"),
            "points": ("value",),
            "shoot": ("weapon", "weapons", "guns", "ranged", "firing", "shooting"),
        },
        main_figure="points",
    ),
    MAX_NAME,
)
_NONE = ("", *NOTHING)
_GUN = re.compile(r"(?P<dice>.*?) ?(?P<weapon>bolter|heavy|cannon|missile|plasma)?")


class Gun(NamedTuple):
    weapon: Weapon
    dice: int

    def __str__(self) -> str:
        return written(self.dice) + (
            f" {word(self.weapon)}" if self.weapon != Weapon.BOLTER else ""
        )


@dataclass(frozen=True)
class Profile:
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

    def as_row(self) -> dict[str, str]:
        return {
            "name": self.name,
            "like": word(self.like).capitalize() * (fold(self.name) != word(self.like)),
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


def is_profile_key(key: str) -> bool:
    """`ship` is the word that studies use for a unit of any game."""
    return key.partition(".")[0] in ("figure", "ship")


def edited(profiles: Sequence[Profile], settings: Mapping[str, object]) -> list[Profile]:
    """With each `figure.NAME.COLUMN` setting in place of that cell."""
    cells: dict[str, dict[str, str]] = {profile.name: {} for profile in profiles}
    for key in filter(is_profile_key, settings):
        typed, _, column = key.partition(".")[2].rpartition(".")
        if not typed:
            raise InputError(f"'{key}' needs a figure and a column, as in figure.ork.armour=2.")
        if (name := name_meant(typed, cells)) is None:
            raise unknown("figure", typed.replace("_", " "), cells)
        if column not in COLUMNS[1:]:
            raise unknown("column that can be set", column, COLUMNS[1:])
        cells[name][column] = str(settings[key]).strip()
    return [
        _profile(Row(f"The setting of {p.name}'s", p.as_row() | cells[p.name]))
        if cells[p.name]
        else p
        for p in profiles
    ]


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
    if (melee := read_handful(row.text("melee"))) is None:
        raise row.bad("melee", WANTED)
    return Profile(
        row.text("name"),
        _like(row),
        row.whole("move", 1, MAX_MOVE, unit='"|in|squares?'),
        row.whole("armour", 0, MAX_ARMOUR, blank=0 if row.text("armour") else None),
        row.whole("life", 1, 20),
        _guns(row),
        melee,
        row.whole("points", 0, MAX_POINTS, unit=POINTS),
        row.whole("places", 1, 12),
        _traits(row),
    )


def _guns(row: Row) -> tuple[Gun, ...]:
    if (text := fold(row.text("shoot"))) in _NONE:
        return ()
    guns: list[Gun] = []
    for part in re.split("[;,]", text):
        found = _GUN.fullmatch(part.strip())
        dice = read_handful(found["dice"]) if found else None
        if not found or not dice or len(guns) == MAX_GUNS:
            weapons = ", ".join(word(weapon) for weapon in Weapon if weapon)
            wanted = f"none, or up to {MAX_GUNS} guns such as '2W; 2R missile'"
            raise row.bad("shoot", f"{wanted}. A gun is {WANTED}, then one of {weapons} or nothing")
        guns.append(Gun(Weapon[(found["weapon"] or "bolter").upper()], dice))
    return tuple(guns)


def _traits(row: Row) -> tuple[str, ...]:
    words = [w for w in re.split(r"[\s,;]+", fold(row.text("traits"))) if w not in _NONE]
    if not set(words) <= set(TRAITS):
        raise row.bad("traits", f"any of {', '.join(TRAITS)}")
    return tuple(dict.fromkeys(words))


def find_alien(typed: str, profiles: Sequence[Profile]) -> Kind | None:
    """By its name in the table, or by that of the alien which it replaces."""
    names = alien_names(profiles)
    return names[name] if (name := name_meant(normal_key(typed), names)) else None


def alien_names(profiles: Sequence[Profile]) -> dict[str, Kind]:
    aliens = (*stock_profiles()[:ALIEN_KINDS], *profiles[:ALIEN_KINDS])
    return {profile.name: profile.like for profile in aliens}
