"""Actions: what a player can choose to do."""

from enum import IntEnum
from typing import NamedTuple

from sim.engine.geometry import Point

from .pieces import NOBODY, Ship


class Verb(IntEnum):
    # These cost no action.
    END_TURN = 0
    PASS = 1
    """The ship gives up the actions that it has left."""
    DEPLOY = 2

    # Moves. Each goes up to a stick towards its goal, round obstacles, and does the rest only if
    # it gets there.
    MOVE = 3
    """To `spot`."""
    APPROACH = 4
    """Until adjacent to `spot`."""
    FLIP = 5
    ENTER = 6
    """Into a black hole."""
    BOARD = 7
    COLLECT = 8
    """Pick up a small ship. The next move is the rest of this one, and costs nothing."""
    DROP_OFF = 9
    """Deploy a small ship at `spot`. The move goes on as after `COLLECT`."""
    SELL = 10
    """To the station, to turn in a derelict."""
    LEAVE = 11
    """By an escape route."""
    RAM = 12
    """Legal only if it gets there. `extra` is as for `SHOOT`."""

    # On a ship.
    SHOOT = 13
    """`extra` is the most salvaged ammunition to spend, if the roll turns out to need it."""
    REPAIR = 14
    SEND_BOARDERS = 15
    """`extra` is the size of the party."""
    ACTIVATE = 16
    LOOT = 17

    REPAIR_CARGO = 18
    ESCAPE = 19
    """From a black hole, the ship comes out at `spot`."""

    USE = 20
    """A designer's effect, which `extra` names, on the ship chosen if it lets the player choose."""

    # On a blip.
    SCAN = 21
    USE_ON_BLIP = 22
    RESCUE = 23
    SALVAGE = 24
    PICK_UP = 25
    """An Emissary, or a Survivor, whose marker goes under the blip `extra`."""


class Action(NamedTuple):
    verb: int
    ship: int
    target: int
    """A ship or a blip, as the verb needs."""
    extra: int
    spot: Point


NOWHERE = Point(0.0, 0.0)
END_TURN = Action(Verb.END_TURN.value, NOBODY, NOBODY, NOBODY, NOWHERE)


def act_fully(verb: Verb, ship: Ship, target: int, extra: int, spot: Point) -> Action:
    # Adding 0 turns the enum into the plain number that every action must hold alike.
    return Action(verb + 0, ship.id, target, extra, spot)


def act(verb: Verb, ship: Ship) -> Action:
    return act_fully(verb, ship, NOBODY, NOBODY, NOWHERE)


def act_on(verb: Verb, ship: Ship, target: int) -> Action:
    return act_fully(verb, ship, target, NOBODY, NOWHERE)


def act_at(verb: Verb, ship: Ship, spot: Point) -> Action:
    return act_fully(verb, ship, NOBODY, NOBODY, spot)


def is_move(verb: int) -> bool:
    return Verb.MOVE <= verb <= Verb.RAM


def is_use(verb: int) -> bool:
    return verb == Verb.USE or verb == Verb.USE_ON_BLIP


def targets_a_blip(verb: int) -> bool:
    return verb == Verb.FLIP or verb == Verb.ENTER or verb == Verb.LEAVE or verb >= Verb.SCAN
