"""Odds: those of a ship's attacks, and those of the blips not yet seen."""

from ..rules.dice import ram_defence_dice, ram_dice, rerolls_against_rams, shot_defence_dice
from ..rules.odds import Chances, OddsTables, contest, pool_index
from ..rules.pieces import NOBODY, Ship
from ..rules.state import Rules, Scans, Table


def shot_odds(odds_tables: OddsTables, ship: Ship, dice: int, target: Ship) -> Chances:
    defence = pool_index(shot_defence_dice(target), target.rerolls.defend)
    return contest(odds_tables, pool_index(dice, ship.rerolls.shoot), defence)


def ram_odds(odds_tables: OddsTables, rules: Rules, ship: Ship, target: Ship) -> Chances:
    defence = pool_index(ram_defence_dice(rules, target), rerolls_against_rams(rules, target))
    return contest(odds_tables, pool_index(ram_dice(rules, ship), ship.rerolls.ram), defence)


def type_seen(table: Table, scans: Scans, blip: int) -> int:
    """The type of a dealt blip, if it is face up or the player has scanned it; else `NOBODY`."""
    return max(table.blips[blip].type, scans.types[blip])


def count_unseen(table: Table, scans: Scans, unseen: list[int]) -> int:
    """Fill in how many of each type the deck holds beyond those seen, and return their sum."""
    rules = table.rules
    for kind in range(rules.blip_type_count):
        unseen[kind] = 0
    total = 0
    for kind in range(rules.blip_type_count):
        if rules.blip_types[kind].in_deck > 0:
            unseen[rules.blip_types[kind].treated_as] += rules.blip_types[kind].in_deck
            total += rules.blip_types[kind].in_deck
    for blip in range(rules.blip_count):
        kind = type_seen(table, scans, blip)
        # A scenario can deal a blip that the deck lacks.
        if kind != NOBODY and unseen[kind] > 0:
            unseen[kind] -= 1
            total -= 1
    return total
