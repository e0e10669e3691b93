"""Ships and blips as a user's bot sees them: read-only, in plain words, and always up to date."""

from collections.abc import Sequence
from math import dist
from numbers import Real
from typing import Generic, TypeVar

from sim.kit.bots.views import shown

from ...rules import pieces as engine
from ...rules.effects.allowed import bears
from ...rules.effects.filters import seat_of
from ...rules.effects.tokens import tokens_of
from ...rules.pieces import A_STICK, NOBODY, Role, Status, is_crippled
from ...rules.queries import actions_left, can_scan
from ...rules.ranges import SLOWEST
from ...rules.state import STARBASE_RADIUS, Scans, Table

Spot = tuple[float, float]
Words = Sequence[str]
"""The words for the engine's numbers."""
Slot = TypeVar("Slot", engine.Ship, engine.Blip)


class Scene:
    """All that one seat may know, with one object for each piece for the whole game."""

    def __init__(
        self,
        table: Table,
        scans: Scans,
        seat: int,
        ship_types: Words,
        blip_kinds: Words,
        effects: Words,
        tokens: Words,
    ):
        self.table, self.scans, self.seat = table, scans, seat
        self.ship_types, self.blip_kinds, self.effects = ship_types, blip_kinds, effects
        self.tokens = tokens
        self.ships = [Ship(self, slot) for slot in table.ships]
        self.blips = [Blip(self, slot) for slot in table.blips]

    def ship_or_none(self, index: int) -> "Ship | None":
        return None if index == NOBODY else self.ships[index]

    def ships_in_play(self) -> list["Ship"]:
        return [ship for ship in self.ships[: self.table.ship_count] if ship.in_play]


class Piece(Generic[Slot]):
    """A ship or a blip, read from its slot in the engine's table."""

    __slots__ = ("_piece", "_scene")

    def __init__(self, scene: Scene, piece: Slot) -> None:
        self._scene = scene
        self._piece: Slot = piece

    def __hash__(self) -> int:
        # Not its address, or a set of pieces would come in another order on each run.
        return self._piece.id

    @property
    def at(self) -> Spot:
        return self._piece.x, self._piece.y


class Ship(Piece[engine.Ship]):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{self.type}{f' of seat {self.seat}' if self.seat else ''} at {written(self.at)}>"

    in_play = shown("_piece.in_play")
    dice = shown("_piece.dice")
    hull = shown("_piece.hull")
    damage = shown("_piece.damage")
    small = shown("_piece.small")
    berths = shown("_piece.berths")
    emissaries = shown("_piece.emissaries")
    loot = shown("_piece.loot")
    actions = shown("_piece.actions")
    shield = shown("_piece.shield")

    @property
    def speed(self) -> float:
        return max(SLOWEST, self._piece.speed) / A_STICK

    @property
    def range(self) -> float:
        return max(0, self._piece.range) / A_STICK

    @property
    def tokens(self) -> dict[str, int]:
        table, ship = self._scene.table, self._piece
        kinds = enumerate(self._scene.tokens)
        return {name: tokens_of(table, ship, seat_of(ship), kind) for kind, name in kinds}

    @property
    def marked(self) -> "Ship | None":
        return self._scene.ship_or_none(self._piece.marked)

    @property
    def hidden(self) -> bool:
        return self._piece.cloaks > 0

    @property
    def abilities(self) -> list[str]:
        return [name for bit, name in enumerate(self._scene.effects) if bears(self._piece, bit)]

    @property
    def type(self) -> str:
        ship, scene = self._piece, self._scene
        if ship.model != NOBODY:
            return scene.ship_types[ship.model].lower()
        if ship.id == scene.table.now.galleon:
            return "galleon"
        kind = scene.blip_kinds[ship.blip_type]
        return "pirate" if kind == "ambush" else kind

    @property
    def role(self) -> str:
        return Role(self._piece.role).name.lower()

    @property
    def seat(self) -> int | None:
        return self._piece.seat + 1 if self._piece.role == Role.FLEET else None

    @property
    def crippled(self) -> bool:
        return is_crippled(self._piece)

    @property
    def actions_left(self) -> int:
        mine = self.seat == self._scene.seat + 1
        return actions_left(self._piece) if mine else 0

    @property
    def can_scan(self) -> bool:
        return can_scan(self._piece)

    @property
    def cargo(self) -> list["Ship"]:
        return [ship for ship in self._scene.ships_in_play() if ship.aboard is self]

    @property
    def aboard(self) -> "Ship | None":
        return self._scene.ship_or_none(self._piece.carrier)

    @property
    def trapped_in(self) -> "Blip | None":
        return None if self._piece.trap == NOBODY else self._scene.blips[self._piece.trap]


class Blip(Piece[engine.Blip]):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"<blip {self._piece.id + 1}, {self.kind or 'face down'}, at {written(self.at)}>"

    markers = shown("_piece.markers")

    @property
    def kind(self) -> str | None:
        blip = self._piece
        known = self._scene.scans.types[blip.id] if self.face_down else blip.type
        return None if known == NOBODY else self._scene.blip_kinds[known]

    @property
    def face_down(self) -> bool:
        return self._piece.status == Status.FACE_DOWN

    @property
    def in_play(self) -> bool:
        return self._piece.status <= Status.OPEN

    @property
    def ship(self) -> Ship | None:
        return self._scene.ship_or_none(self._piece.ship) if self.in_play else None


Place = Ship | Blip | Spot


def spot_of(place: object) -> Spot:
    if isinstance(place, Ship | Blip):
        return place.at
    match place.tolist() if hasattr(place, "tolist") else place:
        case [Real() as x, Real() as y]:
            return float(x), float(y)
    raise TypeError(f"a place is a ship, a blip or (x, y), not {place!r}")


def is_starbase(place: object) -> bool:
    return isinstance(place, Ship) and place._piece.id == place._scene.table.station


def distance(a: Place, b: Place) -> float:
    """In a straight line. The starbase is measured to its rim, as the rules measure it."""
    between = dist(spot_of(a), spot_of(b))
    return max(0.0, between - STARBASE_RADIUS) if is_starbase(a) or is_starbase(b) else between


def written(spot: Spot) -> str:
    return f"({spot[0]:.1f}, {spot[1]:.1f})"
