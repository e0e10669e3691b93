"""Wording for attacks, and for the wounds and points that follow."""

from sim.page.wording import counted

from .battle import Battle
from .phrases import dice, squad, who

FIRING = {
    "bolter": "shoots",
    "heavy": "fires a heavy gun",
    "cannon": "fires a cannon",
    "missile": "fires a missile",
    "plasma": "fires plasma",
}
COMPASS = (
    "north-west",
    "north",
    "north-east",
    "west",
    "",
    "east",
    "south-west",
    "south",
    "south-east",
)


def shoot(battle: Battle) -> str:
    event, target = battle.event, battle.event["target"]
    aim = f"a square of {battle.where(event['square'])}"
    if target and not target["is_blip"]:
        aim = f"{battle.name(target)} (armour {target['armour']})"
    return f"{who(battle)} {FIRING[event['gun']]} at {aim}: {_roll(battle)}.{_miss(battle)}"


def melee(battle: Battle) -> str:
    defence = dice(battle.event["defence"], battle.event["defence_faces"])
    rolls = f"{_roll(battle)} against {defence}"
    return f"{who(battle)} fights {who(battle, 'target')}: {rolls}.{_miss(battle)}"


def blast(battle: Battle) -> str:
    if battle.event["figure"]:
        return f"{who(battle)} explodes: {_roll(battle)}."
    target = battle.last["target"]
    aim = f"{battle.name(target)} (armour {target['armour']})"
    deed = "It shoots at" if battle.last["event_card"] == "auto_defence" else "It goes off under"
    return f"{deed} {aim}: {_roll(battle)}.{_miss(battle)}"


def overwatch(battle: Battle) -> str:
    return f"{who(battle)} goes on overwatch, facing {COMPASS[battle.event['heading']]}."


def react(battle: Battle) -> str:
    return f"{who(battle)}, on overwatch, spots {who(battle, 'target')}."


def wound(battle: Battle) -> str:
    lost, left = battle.event["wounds"], battle.event["target"]["life"]
    lives = "1 life" if lost == 1 else f"{lost} lives"
    return f"{who(battle, 'target')} loses {lives}, and has {left} left."


def kill(battle: Battle) -> str:
    target = battle.event["target"]
    if target["seat"] is not None:
        return f"{who(battle, 'target')} is killed: {loss(battle)}."
    if battle.event["seat"] is None:
        return f"{who(battle, 'target')} dies, and nobody scores."
    gain = f": {counted(target['points'], 'point')} to {squad(battle)}" if target["points"] else ""
    return f"{who(battle, 'target')} is killed{gain}."


def stranded(battle: Battle) -> str:
    return f"{who(battle, 'target')} is not back in dock, and is lost: {loss(battle)}."


def loss(battle: Battle) -> str:
    """Of a marine. An extra trooper may cost its squad nothing."""
    marine = battle.event["target"]
    seat, gain = marine["seat"], counted(marine["points"], "point")
    pays = battle.table["scores"][seat] < battle.last["table"]["scores"][seat]
    return f"{gain}{f' from {battle.squad(seat)}' if pays else ''} to the aliens"


def mission(battle: Battle) -> str:
    event = battle.event
    is_quest = battle.is_dungeon and event["mission"] == "primary"
    deed = "take the quest room" if is_quest else f"achieve the {event['mission']} mission"
    return f"{squad(battle)} {deed}: {counted(event['points'], 'point')}."


def _roll(battle: Battle) -> str:
    return dice(battle.event["dice"], battle.event["faces"])


def _miss(battle: Battle) -> str:
    return "" if battle.following["event"] in ("wound", "kill") else " No harm."
