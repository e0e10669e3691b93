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
        """Its spot."""
        return self._piece.x, self._piece.y


class Ship(Piece[engine.Ship]):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{self.type}{f' of seat {self.seat}' if self.seat else ''} at {written(self.at)}>"

    in_play = shown(
        "_piece.in_play", "Whether it is in play. False once it is destroyed or has left."
    )
    dice = shown("_piece.dice", "Its base dice.")
    hull = shown("_piece.hull", "The hits that cripple or destroy it.")
    damage = shown("_piece.damage", "The hits that it has.")
    small = shown("_piece.small", "Whether it can be carried.")
    berths = shown("_piece.berths", "How many ships it can carry.")
    emissaries = shown("_piece.emissaries", "How many Emissaries it carries.")
    loot = shown("_piece.loot", "The credits that a pirate holds.")
    actions = shown("_piece.actions", "Its actions in a turn.")
    shield = shown("_piece.shield", "The hits that it will ignore.")

    @property
    def speed(self) -> float:
        """The sticks in one of its moves."""
        return max(SLOWEST, self._piece.speed) / A_STICK

    @property
    def range(self) -> float:
        """Its short range, in sticks."""
        return max(0, self._piece.range) / A_STICK

    @property
    def tokens(self) -> dict[str, int]:
        """Its tokens, by kind."""
        table, ship = self._scene.table, self._piece
        kinds = enumerate(self._scene.tokens)
        return {name: tokens_of(table, ship, seat_of(ship), kind) for kind, name in kinds}

    @property
    def marked(self) -> "Ship | None":
        """The ship that it has marked, or `None`."""
        return self._scene.ship_or_none(self._piece.marked)

    @property
    def hidden(self) -> bool:
        """Whether it is hidden."""
        return self._piece.cloaks > 0

    @property
    def abilities(self) -> list[str]:
        """The names of its effects, whose settings are in `view.rules`."""
        return [name for bit, name in enumerate(self._scene.effects) if bears(self._piece, bit)]

    @property
    def type(self) -> str:
        """Its name in the ship table, such as `"scout"`.

        Otherwise `"pirate"`, `"galleon"`, `"station"` or the kind of its blip.
        """
        ship, scene = self._piece, self._scene
        if ship.model != NOBODY:
            return scene.ship_types[ship.model].lower()
        if ship.id == scene.table.now.galleon:
            return "galleon"
        kind = scene.blip_kinds[ship.blip_type]
        return "pirate" if kind == "ambush" else kind

    @property
    def role(self) -> str:
        """Its part in the game: `"fleet"` for a player's.

        Enemies: `"pirate"`, `"leviathan"`, `"mines"`, `"comet"`, `"derelict"`, `"creature"`,
        `"taken"`, `"held_station"`. Others: `"station"`, `"disabled_station"`, `"wreck"`,
        `"probe"`, and `"feature"` for a designer's own blip.
        """
        return Role(self._piece.role).name.lower()

    @property
    def seat(self) -> int | None:
        """Its player's seat, or `None`."""
        return self._piece.seat + 1 if self._piece.role == Role.FLEET else None

    @property
    def crippled(self) -> bool:
        """Whether its `damage` is enough to cripple it."""
        return is_crippled(self._piece)

    @property
    def actions_left(self) -> int:
        """The actions that it has left this turn. 0 for a ship that is not yours."""
        mine = self.seat == self._scene.seat + 1
        return actions_left(self._piece) if mine else 0

    @property
    def can_scan(self) -> bool:
        """Whether it can scan."""
        return can_scan(self._piece)

    @property
    def cargo(self) -> list["Ship"]:
        """The ships that it carries."""
        return [ship for ship in self._scene.ships_in_play() if ship.aboard is self]

    @property
    def aboard(self) -> "Ship | None":
        """The ship that carries it, or `None`."""
        return self._scene.ship_or_none(self._piece.carrier)

    @property
    def trapped_in(self) -> "Blip | None":
        """The blip that traps it, or `None`."""
        return None if self._piece.trap == NOBODY else self._scene.blips[self._piece.trap]


class Blip(Piece[engine.Blip]):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"<blip {self._piece.id + 1}, {self.kind or 'face down'}, at {written(self.at)}>"

    markers = shown("_piece.markers", "The credits that Survivors have added to it.")

    @property
    def kind(self) -> str | None:
        """Its kind, or `None` unless it is face up or your seat has scanned it.

        Kinds are as in the `deck.<kind>` options, such as `"black_hole"`, or a scenario's
        `"prisoners"`, `"wreck"` or `"exit"`.
        """
        blip = self._piece
        known = self._scene.scans.types[blip.id] if self.face_down else blip.type
        return None if known == NOBODY else self._scene.blip_kinds[known]

    @property
    def face_down(self) -> bool:
        """Whether it is face down. Still true after a scan."""
        return self._piece.status == Status.FACE_DOWN

    @property
    def in_play(self) -> bool:
        """Whether it is in play. False once it is dealt with, carried or set aside."""
        return self._piece.status <= Status.OPEN

    @property
    def ship(self) -> Ship | None:
        """The enemy or wreck that it has brought, or `None`. Attack that, not the blip."""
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
    """The inches between two places in a straight line. The starbase is measured to its rim."""
    between = dist(spot_of(a), spot_of(b))
    return max(0.0, between - STARBASE_RADIUS) if is_starbase(a) or is_starbase(b) else between


def written(spot: Spot) -> str:
    return f"({spot[0]:.1f}, {spot[1]:.1f})"
