"""The events of a game, each with the names of the details that are logged with it."""

from sim.kit.events import EventKind


class Event(EventKind):
    SET_UP = ()
    TURN = ("seat",)
    ALIEN_TURN = ()
    STEP = ("figure", "square")  # logged as one move, with a path
    DOOR = ("figure", "door", "opens")
    DOORS_SHUT = ()
    SCAN = ("figure", "board")
    TILE = ("area",)
    WAKE = ("card",)
    REVEAL = ("figure", "card", "target", "under")  # a card, or else one blip
    IDENTIFY = ("card", "target")
    FIND = ("figure", "gear")
    ORDER = ("seat", "order", "target")
    USE = ("seat", "gear", "target")
    OVERWATCH = ("figure", "heading")
    REACT = ("figure", "target")
    SHOOT = ("figure", "square", "gun", "faces")
    MELEE = ("figure", "target", "dice", "faces", "defence", "defence_faces")
    BLAST = ("figure", "square", "dice", "faces")  # of an event, if it has no figure
    WOUND = ("target", "wounds")
    KILL = ("target", "seat")  # the squad that scores, if any
    MISSION = ("seat", "mission", "points")
    LEAVE = ("figure",)
    STRANDED = ("target",)
    DRAW = ("event_card", "reserved", "turned")
    PICK = ("target", "event_card")
    LURE = ("target", "face", "defector")
    SQUAD_EVENT = ("seat", "event_card", "item")
    APPEAR = ("target",)
    SHUFFLE = ("moved",)
    LURK = ("figure", "face")
    REINFORCE = ("card", "target")
    END = ()
    CAREER = ("seat", "earned", "spent")  # of the aliens, if it has no seat
    CAMPAIGN_END = ()
