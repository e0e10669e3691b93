"""The events of a game, each with the names of the details that are logged with it."""

from sim.kit.events import EventKind

_SHIP = ("seat", "ship")


class Event(EventKind):
    SET_UP = ()
    ROUND = ("seat",)  # which goes first
    ORDERS = ("seat",)
    MOVE = (*_SHIP, "start", "space")
    WAIT = (*_SHIP, "space")
    LAND = (*_SHIP, "slot", "points")
    LAY = (*_SHIP, "space")
    DISARM = (*_SHIP, "found")
    SELF_REPAIR = _SHIP
    CLOAK = (*_SHIP, "space")
    FLIP = (*_SHIP, "won")
    SPRING = (*_SHIP, "space")  # it sets off the enemy's mine
    RECOVER = _SHIP
    ATTACK = (*_SHIP, "space")
    AMBUSH = (*_SHIP, "space")
    DEFEND = (*_SHIP, "space", "borrowed")
    AID = (*_SHIP, "ally", "space")
    MINE_THROW = (*_SHIP, "won")
    FIGHT = ("space",)
    HIT = _SHIP  # its team has lost a throw
    FIGHT_WON = ("seat", "space")
    DAMAGED = _SHIP
    DISABLED = _SHIP
    RETREAT = (*_SHIP, "space")
    END = ()
