"""Exploring: what `tactician` does at a face-down blip besides flip it: scan, wait or mark."""

from math import inf

from sim.engine.geometry import distance, distance_squared, within

from ..rules.action import Action, Verb, act_fully
from ..rules.pieces import ACTIONS_PER_TURN, NOBODY, Blip, Ship, Status
from ..rules.queries import actions_left, can_scan
from ..rules.state import ADJACENT, Scans, Table
from .chart import closeness, up_to
from .mind import Mind, Sort
from .survey import is_able, is_backed_up
from .worth import game_left

OUT_OF_THE_RACE = 5.0
"""Sticks from which a rival is no likelier to get a marker than from further off."""


def should_scan(table: Table, scans: Scans, mind: Mind, ship: Ship, blip: Blip) -> bool:
    """A blip flipped with the last action is left open to the rivals who move next."""
    able = can_scan(ship) and actions_left(ship) > 0
    unseen = blip.status == Status.FACE_DOWN and scans.types[blip.id] == NOBODY
    if not (able and unseen and within(ship, blip, table.rules.stick)):
        return False
    weights, row = mind.style.weights, mind.notes[blip.id].row
    worth = weights.scan + weights.scan_last_action * (actions_left(ship) == 1)
    worth += weights.scan_danger * mind.deck_odds[Sort.ENEMY.value]
    worth += weights.scan_rival * closeness(mind.chart.rival_sticks[row])
    return worth > weights.scan_backed_up * is_backed_up(mind.chart, row, table.rules.stick)


def should_wait(table: Table, scans: Scans, mind: Mind, ship: Ship, blip: Blip) -> bool:
    """Next turn the ship can flip with its first action, and still has one for what it finds."""
    if blip.status != Status.FACE_DOWN or actions_left(ship) != 1 or ship.allowance == 1:
        return False
    weights, seen = mind.style.weights, scans.types[blip.id]
    if seen != NOBODY and mind.sorts[seen] == Sort.WINDFALL:
        return False
    danger = mind.deck_odds[Sort.ENEMY.value]
    if seen != NOBODY:
        danger = 1.0 * (mind.sorts[seen] == Sort.ENEMY)
    # One hit would cripple it, and a pirate could then loot it.
    fragile = ship.hull - ship.damage == 1
    worth = weights.wait + weights.wait_fragile * fragile + weights.wait_danger * danger
    worth += weights.wait_marker * blip.markers + weights.wait_late * (1.0 - game_left(table))
    return worth > weights.wait_helpers * helpers(table, ship, blip)


def helpers(table: Table, ship: Ship, blip: Blip) -> float:
    """The other own ships that can still get there this turn, the nearer counting for more."""
    player, reach = table.players[ship.seat], ACTIONS_PER_TURN * table.rules.stick + ADJACENT
    count = 0.0
    for index in range(player.ship_count):
        friend = table.ships[player.ships[index]]
        if friend.id != ship.id and is_able(friend) and not friend.finished:
            count += up_to(1.0 - distance_squared(friend, blip) / (reach * reach), 1.0)
    return count


def with_best_mark(table: Table, scans: Scans, mind: Mind, ship: Ship, action: Action) -> Action:
    """The same action, but if it picks up a Survivor, with its marker well placed."""
    if action.verb != Verb.PICK_UP or action.extra == NOBODY:
        return action
    mark = best_to_mark(table, scans, mind, ship)
    return act_fully(Verb.PICK_UP, ship, action.target, mark, action.spot)


def best_to_mark(table: Table, scans: Scans, mind: Mind, ship: Ship) -> int:
    """The blip for a Survivor's marker: unseen if any is, near the ship and far from rivals."""
    best, least = NOBODY, inf
    whole_table = (table.space.length + table.space.width) / table.rules.stick
    for index in range(table.hidden_count):
        blip = table.blips[table.live[index]]
        rival = up_to(mind.chart.rival_sticks[mind.notes[blip.id].row], OUT_OF_THE_RACE)
        cost = distance(ship, blip) / table.rules.stick - mind.style.weights.tip_off_rival * rival
        cost += whole_table * (scans.types[blip.id] != NOBODY)
        if cost < least:
            best, least = blip.id, cost
    return best
