"""The events of a game, each with the names of the details that are logged with it."""

from sim.kit.events import EventKind


class Event(EventKind):
    SET_UP = ()
    ROUND = ()
    INITIATIVE = ("seat", "first_die", "second_die")  # 0 if the rules name the winner
    CHOICE = ("seat", "goes_first")
    DEPLOY = ("unit",)
    ACTIVATE = ("unit", "order")
    MOVE = ("unit", "target", "steps")
    ARRIVE = ("unit",)
    VOLLEY = ("unit", "target", "heavy_target", "overwatch")
    SHOT = ("figure", "victim", "weapon", "dice", "roll")
    HIT = ("figure", "strength", "armour", "lost")
    ASSAULT = ("unit", "target")
    MELEE = ("figure", "victim", "dice", "roll", "defence_dice", "defence_roll")
    DAMAGE = ("unit", "die", "result")
    MORALE = ("unit", "die", "left", "routs")
    STEADY = ("unit",)  # stormtroopers under command
    OVERWATCH = ("unit",)
    HIDE = ("unit",)
    END = ("ending", "loser")
