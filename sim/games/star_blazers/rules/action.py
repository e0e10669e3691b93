"""Actions: what a player can do."""

from enum import IntEnum
from typing import NamedTuple

AIM_BITS = 4
NO_TARGET = -1


class Verb(IntEnum):
    PASS = 0
    USE = 1  # discard a card for its ability
    SHED = 2
    WARP = 3
    REPAIR = 4  # by the die
    ATTACK = 5
    DEFEND = 6


class Action(NamedTuple):
    verb: int
    slot: int
    """Of the card in the hand that is used or shed."""
    cards: int
    """A bit for each slot of the hand that attacks or defends."""
    place: int
    aims: int
    """For each slot of the hand, the slot of the attack that it negates: see `aimed`."""


PASS = Action(Verb.PASS.value, 0, 0, 0, 0)
WARP = Action(Verb.WARP.value, 0, 0, 0, 0)
REPAIR = Action(Verb.REPAIR.value, 0, 0, 0, 0)


def use(slot: int) -> Action:
    return Action(Verb.USE + 0, slot, 0, 0, 0)


def shed(slot: int) -> Action:
    return Action(Verb.SHED + 0, slot, 0, 0, 0)


def attack(cards: int, place: int) -> Action:
    return Action(Verb.ATTACK + 0, 0, cards, place, 0)


def defend(cards: int, aims: int) -> Action:
    return Action(Verb.DEFEND + 0, 0, cards, 0, aims)


def aimed(slot: int, target: int) -> int:
    """One card's part of `aims`."""
    return (target + 1) << (AIM_BITS * slot)


def target_of(aims: int, slot: int) -> int:
    return ((aims >> (AIM_BITS * slot)) & ((1 << AIM_BITS) - 1)) - 1
