"""The events of a game, each with the names of the details that are logged with it."""

from sim.kit.events import EventKind

_OPPOSED = ("ship", "target", "attack", "defence", "result")


class Event(EventKind):
    SET_UP = ()
    TURN = ("seat",)  # play passes to this seat
    TURN_OVER = ("seat",)
    ENEMY_TURN = ()
    ACTION = ("action",)  # what a player chose; the events that follow are its results
    LEG = ("ship", "to")  # one straight part of a move
    PLACE = ("ship",)  # put somewhere without moving there
    FLIP = ("ship", "blip")
    APPEAR = ("ship", "blip")
    SHOT = _OPPOSED
    RAM = _OPPOSED
    BOARDING = _OPPOSED
    AMMUNITION = ("ship", "face", "lead")  # one more die for the attack just rolled
    ROLL = ("ship", "roll", "dice", "needed")  # to repair, salvage, rescue or escape
    DIE = ("blip", "purpose", "face")
    DAMAGE = ("ship", "hits")
    REPAIRED = ("ship", "hits")
    CREDITS = ("seat", "amount", "source")
    STATUS = ("blip",)
    LEAVE = ("ship",)  # no longer in play
    BOARD = ("ship", "transport")
    DEPLOY = ("ship", "transport")
    TRAPPED = ("ship", "blip")
    FREED = ("ship", "blip")
    SCAN = ("ship", "blip")
    MARK = ("ship", "blip")
    LOOT = ("ship", "target")
    GALLEON = ("ship",)  # the pirate that has just appeared is the Galleon
    ROLE = ("ship",)  # it changes hands
    GROW = ("ship", "blip")  # a comet, by another comet blip
    PUSH_SCENERY = ()
    STRIKE = ("ship",)  # a comet reaches the station
    AVAST = ("blip", "dice")
    HIDE = ("ship", "pirate", "dice")
    CURSE = ("ship", "dice")  # the roll, whether or not it strikes
    BANK = ("ship", "amount")
    SALVAGED_AMMUNITION = ("seat",)
    EFFECT = ("ship", "occasion")  # a designer's goes off; its steps follow
    EFFECT_ROLL = ("ship", "at", "attack", "defence", "result", "successes")
    ALTERED = ("ship", "step", "amount")  # its figures, actions, shield or abilities
    LAID = ("blip", "owner")
    EFFECT_OVER = ()
    TOKENS = ("ship", "holder", "token", "amount")  # the holder is a seat, for a player's
    GUARD = ("ship", "target")  # it takes the shot in the other's place
    SHIELDED = ("ship", "hits")
    REMEMBERS = ("ship", "target")  # an effect's mark; on itself, it forgets
    BLIP_MOVED = ("blip",)
    LAST_ROUND = ("number",)
    END = ()
