"""The events of a game, each with the names of the details that are logged with it."""

from sim.kit.events import EventKind


class Event(EventKind):
    SET_UP = ()
    TURN = ()
    DRAW = ("seat", "count")
    RESHUFFLE = ("seat",)
    USE = ("seat", "card")  # the events that follow are its results
    SHED = ("seat", "card")
    WARP = ("seat", "dice")
    EXTRA_MOVE = ("seat", "face")
    REPAIR_ROLL = ("seat", "face", "works")
    REPAIRED = ("seat",)
    NO_ATTACK = ("seat",)
    ATTACK = ("seat",)
    DEFENCE = ("seat", "defence", "attack", "lost", "defenders", "attackers")
    DAMAGE = ("seat", "face", "cards_face", "levels", "cards")
    CARD_LOST = ("seat", "card")
    END = ()
