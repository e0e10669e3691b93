"""How `tactician` takes on an enemy, a derelict or a rival."""

from math import inf

from sim.engine.compiling import kernel
from sim.engine.geometry import at, within

from ..rules.action import Action, Verb, act, act_at
from ..rules.combat import has_backlash
from ..rules.pieces import Role, Ship
from ..rules.queries import actions_left, adjacent, aim_at, can_ram, gun_dice, shot_dice
from ..rules.state import Table
from .cover import cover_from_station
from .errands import attack, ram_odds, shot_odds, work_on
from .mind import Mind
from .worth import boarding_odds


@kernel
def engage(table: Table, mind: Mind, ship: Ship, enemy: Ship) -> Action:
    """Ram, shoot, board, take cover or close in, whichever promises most."""
    weights, rules, aim = mind.style.weights, table.rules, aim_at(table, ship, enemy)
    dice = shot_dice(table, ship, aim) if actions_left(ship) > 0 else 0
    shot = -inf
    if dice > 0:
        odds = shot_odds(mind.odds_tables, ship, dice, enemy)
        bites = enemy.role == Role.MINES and within(ship, enemy, rules.stick)
        shot = odds.win - weights.backlash * odds.lose * bites
    odds = ram_odds(mind.odds_tables, rules, ship, enemy)
    ram = odds.win - weights.backlash * odds.lose * has_backlash(ship, enemy) + weights.ram_bias

    if enemy.role == Role.DERELICT:
        party, capture = best_party(mind, ship, enemy.dice)
        if capture > weights.scuttle * (1 + enemy.damage) * max(shot, ram):
            return work_on(table, ship, enemy, party)
    elif enemy.role == Role.HELD_STATION and actions_left(ship) == 1 and shot < weights.take_cover:
        spot = cover_from_station(table, ship)
        if spot != at(ship):
            return act_at(Verb.MOVE, ship, spot)

    if ram > shot * rules.ram_actions and can_ram(table, ship, enemy):
        return attack(table, Verb.RAM, ship, enemy)
    at_best = gun_dice(rules, ship)
    if dice > 0 and (
        dice == at_best
        or shot_odds(mind.odds_tables, ship, at_best, enemy).win - shot < weights.close_in
    ):
        return attack(table, Verb.SHOOT, ship, enemy)
    return act(Verb.PASS, ship) if adjacent(ship, aim) else act_at(Verb.APPROACH, ship, aim)


@kernel
def best_party(mind: Mind, ship: Ship, resistance: int) -> tuple[int, float]:
    """How many boarders to send, and what that attempt is worth."""
    best, top = 1, -inf
    for party in range(1, ship.dice + 1):
        odds = boarding_odds(mind, ship, party, resistance)
        worth = odds.win - mind.style.weights.contamination * odds.lose * party
        if worth > top:
            best, top = party, worth
    return best, top
