"""Wording for moves and doors, and for what comes to light."""

from itertools import pairwise

from sim.page.wording import counted, listed

from .battle import Battle
from .phrases import card_laid, card_name, dice, tallied, who

TOKENS = {"dummy": "a dummy", "equipment": "equipment"}


def move(battle: Battle) -> str:
    path = battle.event["path"]
    steps = sum(max(abs(x - u), abs(y - v)) for (x, y), (u, v) in pairwise(path))
    start, end = battle.where(path[0]), battle.where(path[-1])
    return f"{who(battle)} moves {counted(steps, 'square')} {'in' if start == end else 'to'} {end}."


def door(battle: Battle) -> str:
    event = battle.event
    sides = [battle.where(square) for square in battle.set_up["doors"][event["door"]][0]]
    which = f"the door between {listed(sides)}"
    if not event["figure"]:
        if battle.last["event"] == "reveal" and not battle.last["figure"]:
            return f"They open {which}."
        return f"Master Controls {'opens' if event['opens'] else 'shuts'} {which}."
    beyond = [side for side in sides if side != battle.where(event["figure"]["square"])]
    return f"{who(battle)} opens {f'the door to {beyond[0]}' if len(beyond) == 1 else which}."


def doors_shut(battle: Battle) -> str:
    shut = len(battle.last["table"]["open_doors"]) - len(battle.table["open_doors"])
    return f"The aliens' turn ends with {counted(shut, 'door')} sliding shut." if shut else ""


def scan(battle: Battle) -> str:
    found = [card_laid(battle, card) for card in battle.new_cards]
    found += [counted(len(battle.arrived), "blip")] if battle.arrived else []
    return (
        f"{who(battle)} scans board {battle.event['board'] + 1}: {listed(found or ['no blips'])}."
    )


def tile(battle: Battle) -> str:
    area = battle.event["area"]
    cards = [f"{card_name(c)} ({counted(c['blips'], 'blip')})" for c in battle.new_cards]
    quest = " It is the quest room!" if battle.table["quest_room"] == area else ""
    return f"{battle.area(area)} is laid, with {listed(cards or ['no blips'])}.{quest}"


def wake(battle: Battle) -> str:
    card = battle.event["card"]
    return f"{card_name(card)} wakes in {battle.area(card['area'])}."


def reveal(battle: Battle) -> str:
    event, card = battle.event, battle.event["card"]
    found = [battle.name(figure) for figure in battle.arrived]
    if not card:
        token = TOKENS.get(event["under"], "an alien with no room to stand")
        return (
            f"{who(battle)} sees {battle.name(battle.gone[0])}: it is {listed(found or [token])}."
        )
    group = listed(found or ["nothing"])
    if not event["figure"]:
        return f"It holds {group}."
    return (
        f"{who(battle)} sees into {battle.area(card['area'])}. Its {card_name(card)} holds {group}."
    )


def identify(battle: Battle) -> str:
    if card := battle.event["card"]:
        return f"{card_laid(battle, card)} is identified: {tallied(card['hides'])}."
    hides = battle.event["target"]["hides"]
    return f"{who(battle, 'target')} is identified: {TOKENS.get(hides, hides)}."


def lurk(battle: Battle) -> str:
    face = battle.event["face"]
    choice = "attacks" if face else "lurks out of sight"
    return f"{who(battle)} is about to be seen: {dice('1R', [face])}. Its group {choice}."


def reinforce(battle: Battle) -> str:
    if card := battle.event["card"]:
        return f"Reinforcements: {card_laid(battle, card)}."
    where = battle.where(battle.event["target"]["square"])
    return f"Reinforcements: {who(battle, 'target')} in {where}."
