"""Odds: those of the dice, which a bot knows by heart, and those of the blips not yet seen."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from sim.engine.exact import Side, most_dice, opposed_odds, success_odds
from sim.engine.records import slots

from ..rules.dice import ram_defence_dice, ram_dice, rerolls_against_rams, shot_defence_dice
from ..rules.pieces import NOBODY, Ship
from ..rules.state import Rules, Scans, Table

KNOWN_DICE = 6
"""Bots judge larger pools as if they were this size."""
KNOWN_POOLS = 750
"""Where every die counts, they know fewer large dice: as many as make this many pools."""


@dataclass(slots=True)
class Chances:
    win: float = 0.0
    lose: float = 0.0


@dataclass(slots=True)
class OddsTables:
    """Exact odds under the rules in force."""

    contests: list[Chances] = slots(Chances, (2 * KNOWN_DICE) ** 2)
    repair: list[float] = slots(float, 2 * KNOWN_DICE)
    escape: list[float] = slots(float, 2 * KNOWN_DICE)


def pool_index(dice: int, reroll: bool) -> int:
    return 2 * (min(dice, KNOWN_DICE) - 1) + reroll


def contest(odds_tables: OddsTables, attack: int, defence: int) -> Chances:
    """The odds between two pools, each given by its `pool_index`."""
    return odds_tables.contests[attack * 2 * KNOWN_DICE + defence]


def shot_odds(odds_tables: OddsTables, ship: Ship, dice: int, target: Ship) -> Chances:
    defence = pool_index(shot_defence_dice(target), target.rerolls.defend)
    return contest(odds_tables, pool_index(dice, ship.rerolls.shoot), defence)


def ram_odds(odds_tables: OddsTables, rules: Rules, ship: Ship, target: Ship) -> Chances:
    defence = pool_index(ram_defence_dice(rules, target), rerolls_against_rams(rules, target))
    return contest(odds_tables, pool_index(ram_dice(rules, ship), ship.rerolls.ram), defence)


@cache
def learn_odds(reading: int, die_sides: int, repair_on: int, escape_on: int) -> OddsTables:
    odds_tables = OddsTables()
    pools = product(range(1, KNOWN_DICE + 1), (False, True))
    sides = {pool_index(*pool): Side(*pool, die_sides) for pool in pools}
    most = most_dice(die_sides, reading, most_pools=KNOWN_POOLS)
    known_as = {side: side._replace(dice=min(most, side.dice)) for side in sides.values()}
    for index, side in sides.items():
        odds_tables.repair[index] = float(1 - success_odds(side, repair_on)[0])
        odds_tables.escape[index] = float(1 - success_odds(side, escape_on)[0])
        for other_index, other in sides.items():
            odds = opposed_odds(known_as[side], known_as[other], reading)
            known = contest(odds_tables, index, other_index)
            known.win, known.lose = float(odds.win), float(odds.lose)
    return odds_tables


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
