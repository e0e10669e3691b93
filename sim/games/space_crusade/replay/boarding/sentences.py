"""The sentence for each kind of event, and its level in the log."""

from collections.abc import Callable

from sim.page.story import ACTION, RESULT, TURN
from sim.page.wording import opening

from . import cards, exploring, fighting, turns
from .battle import Battle
from .phrases import who

WORDING: dict[str, tuple[str, Callable[[Battle], str]]] = {
    "set-up": (TURN, turns.set_up),
    "turn": (TURN, turns.turn),
    "alien-turn": (TURN, lambda battle: "Turn of the aliens"),
    "end": (TURN, turns.end),
    "career": (ACTION, turns.career),
    "campaign-end": (TURN, turns.campaign_end),
    "move": (ACTION, exploring.move),
    "door": (ACTION, exploring.door),
    "doors-shut": (ACTION, exploring.doors_shut),
    "scan": (RESULT, exploring.scan),
    "tile": (ACTION, exploring.tile),
    "wake": (ACTION, exploring.wake),
    "reveal": (RESULT, exploring.reveal),
    "identify": (RESULT, exploring.identify),
    "lurk": (ACTION, exploring.lurk),
    "reinforce": (ACTION, exploring.reinforce),
    "leave": (ACTION, lambda battle: f"{who(battle)} leaves the ship."),
    "shoot": (ACTION, fighting.shoot),
    "melee": (ACTION, fighting.melee),
    "blast": (RESULT, fighting.blast),
    "overwatch": (ACTION, fighting.overwatch),
    "react": (RESULT, fighting.react),
    "wound": (RESULT, fighting.wound),
    "kill": (RESULT, fighting.kill),
    "stranded": (ACTION, fighting.stranded),
    "mission": (RESULT, fighting.mission),
    "order": (ACTION, cards.order),
    "use": (ACTION, cards.use),
    "find": (RESULT, cards.find),
    "draw": (ACTION, cards.draw),
    "pick": (RESULT, cards.pick),
    "appear": (RESULT, cards.appear),
    "lure": (RESULT, cards.lure),
    "squad-event": (RESULT, cards.squad_event),
    "shuffle": (RESULT, cards.shuffle),
}


def told(battle: Battle) -> tuple[str, str]:
    """The level and the sentence, which is empty for an event that needs no line of its own."""
    level, wording = WORDING[battle.event["event"]]
    return level, opening(wording(battle))
