"""Wording for the cards: the squads' orders and equipment, and the aliens' events."""

from sim.page.wording import listed

from ...boarding.rules import cards
from .battle import Battle
from .fighting import loss
from .phrases import card_laid, dice, squad, who

ORDERS = {
    "Fire": "troopers may shoot twice",
    "Move It": "troopers may move twice",
    "By Sections": "troopers may move twice or attack twice",
    "Close Assault": "troopers with bolters gain a melee attack",
    "Photon Grenades": "aliens lose a die against a trooper's melee attack",
    "Heavy Weapon": "{target} may move twice and shoot twice",
}
GEAR = {
    "Blind grenade": "a blind grenade: the aliens cannot attack them this round",
    "Melta bomb": "a melta bomb, for more dice in melee",
    "Bio-scanner": "a bio-scanner on the nearest blips",
    "Medi-kit": "a medi-kit: their commander is healed",
    "Portable force field": "a portable force field: 1 more armour this round",
}
FINDS = {
    "Alarm": "sets off an alarm, which wakes the cards on its board",
    "Found equipment": "picks the equipment up",
    "Second life": "finds a medi-kit, and gains a life",
}
EVENTS = {
    "auto_defence": "the ship shoots at a marine",
    "booby_trap": "a missile goes off under a trooper",
    "genestealer": "one appears beside a marine",
    "lure_of_chaos": "a trooper may defect",
    "out_of_ammo": "a heavy weapon becomes a bolter",
    "suicide_android": "an android moves and explodes",
    "gretchin_grenade": "a gretchin's next shot is a missile",
    "ork_mekaniak": "an ork fires plasma, and dies of it",
    "frenzy": "a green alien fights twice",
    "alien_elite": "an alien acts twice",
    "equipment_malfunction": "a squad loses an equipment card",
    "weapons_jammed": "a squad's heavy weapons jam",
    "report_in": "a commander misses a turn",
    "master_controls": "a squad may work a door from afar",
    "new_orders": "a squad gains an order",
    "communications_malfunction": "no orders may be given next turn",
    "battle_plan": "every squad gains an order",
    "mechanical_assault": "androids and dreadnoughts act twice",
    "android_fault": "androids and dreadnoughts do nothing this turn",
    "psychic_attack": "orks and gretchin do nothing this turn",
    "redeploy": "blips change places",
    "teleporter": "two aliens change places",
    "task_force": "more reinforcements are called",
    "mothership_communication": "the secondary mission is announced",
    "mothership_scan": "the blips of one board are identified",
}
TURNED = {
    "auto_defence": "the ship shoots at an alien, since the marines turn the card",
    "booby_trap": "a missile goes off under an alien, since the marines turn the card",
}
RESULT_OF = dict.fromkeys(cards.EVENTS[: cards.ALIEN_ELITE + 1], "pick") | {
    "redeploy": "shuffle",
    "teleporter": "shuffle",
    "mothership_scan": "identify",
}
"""The event that follows a card, if it finds anything to act on."""
PICKS = {
    "out_of_ammo": "has only a bolter from now on",
    "suicide_android": "is primed",
    "gretchin_grenade": "has the grenade",
    "ork_mekaniak": "is the mekaniak",
    "frenzy": "is in a frenzy",
    "alien_elite": "is the elite",
}
SQUAD_EVENTS = {
    "weapons_jammed": "cannot fire heavy weapons next turn",
    "report_in": "are without their commander next turn",
    "master_controls": "may open or shut any one door next turn",
    "communications_malfunction": "can give no order next turn",
}


def title(event_card: str) -> str:
    return event_card.title().replace("_Of_", " of ").replace("o_D", "o-D").replace("_", " ")


def order(battle: Battle) -> str:
    event = battle.event
    effect = ORDERS[event["order"]].format(target=event["target"] and who(battle, "target"))
    return f"{squad(battle)} play the order {event['order']}: {effect}."


def use(battle: Battle) -> str:
    gear, target = battle.event["gear"], battle.event["target"]
    if gear in GEAR:
        return f"{squad(battle)} use {GEAR[gear]}."
    if battle.number(target):
        change = f"trooper {battle.number(target)} is now {battle.label(target)}"
        return f"{squad(battle)} use the equipment that they found: {change}."
    return f"{squad(battle)} use the equipment that they found: their commander is healed."


def find(battle: Battle) -> str:
    gear = battle.event["gear"]
    return f"{who(battle)} {FINDS.get(gear, f'finds a {gear.lower()}')}."


def draw(battle: Battle) -> str:
    event, card = battle.event, battle.event["event_card"]
    effect = (TURNED if event["turned"] else EVENTS)[card]
    opener = "Reserved event" if event["reserved"] else "Event"
    return f"{opener}, {title(card)}: {effect}.{_sequel(battle, card)}"


def _sequel(battle: Battle, card: str) -> str:
    if card == "mothership_communication":
        target = battle.set_up["missions"]["secondary"]
        return f" Its target is any {target}." if target else " There is none."
    is_idle = card in RESULT_OF and battle.following["event"] != RESULT_OF[card]
    return " It finds nothing to act on." if is_idle else ""


def pick(battle: Battle) -> str:
    """The other cards name their victim as they strike."""
    card = battle.event["event_card"]
    if card == "genestealer" and battle.following["event"] != "appear":
        return f"None can come for {who(battle, 'target')}."
    return f"{who(battle, 'target')} {PICKS[card]}." if card in PICKS else ""


def appear(battle: Battle) -> str:
    return f"{who(battle, 'target')} appears near {battle.name(battle.last['target'])}."


def lure(battle: Battle) -> str:
    event = battle.event
    roll = f"{who(battle, 'target')} is tempted: {dice('1R', [event['face']])}."
    if event["face"] < event["needed"]:
        return f"{roll} It stays loyal."
    turncoat = f" as {who(battle, 'defector')}" if event["defector"] else ""
    return f"{roll} It defects{turncoat}: {loss(battle)}."


def squad_event(battle: Battle) -> str:
    card, item = battle.event["event_card"], battle.event["item"]
    if card == "equipment_malfunction":
        return f"{squad(battle)} {f'lose the card {item}' if item else 'have none to lose'}."
    gain = f"gain the order {item}" if item else "have no order to gain"
    return f"{squad(battle)} {SQUAD_EVENTS.get(card, gain)}."


def shuffle(battle: Battle) -> str:
    before, now = battle.last["table"], battle.table
    moves = [card_laid(battle, card) for card in now["cards"] if card not in before["cards"]]
    moves += [
        f"{battle.name(figure)} in {battle.where(figure['square'])}"
        for figure in now["figures"]
        if figure not in before["figures"]
    ]
    return f"That leaves {listed(moves)}." if moves else "Nothing moves."
