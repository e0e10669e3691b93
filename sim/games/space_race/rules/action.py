"""Actions: what a team can choose."""

from enum import IntEnum
from typing import NamedTuple

from .pieces import MOTHER, NOWHERE, SUPPORT, SWEEPER


class Verb(IntEnum):
    ORDERS = 0
    MOVE_MOTHER = 1
    ATTACK = 2
    """On an asteroid field, where it takes a flip."""
    AMBUSH = 3
    DEFEND = 4
    AID = 5
    TAKE_HIT = 6
    PASS = 7


class Action(NamedTuple):
    verb: int
    ship: int
    """The attacker, the ally to aid or the ship to hit. In orders, the drone that moves first."""
    space: int
    """Where the mother ship goes. In orders, where a mine is laid."""
    uses: int
    """The abilities in orders. Each drone's goal follows; one that stays gives its own space."""
    sweeper: int
    support: int
    scout: int


PASS = Action(Verb.PASS.value, MOTHER, NOWHERE, 0, NOWHERE, NOWHERE, NOWHERE)


def act(verb: int, ship: int, space: int) -> Action:
    return Action(verb, ship, space, 0, NOWHERE, NOWHERE, NOWHERE)


def orders(sweeper: int, support: int, scout: int, uses: int, mine: int, leader: int) -> Action:
    return Action(Verb.ORDERS + 0, leader, mine, uses, sweeper, support, scout)


def goal_of(action: Action, kind: int) -> int:
    if kind == SWEEPER:
        return action.sweeper
    return action.support if kind == SUPPORT else action.scout
