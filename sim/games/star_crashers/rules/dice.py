"""Dice: how many a ship rolls for each purpose."""

from math import ceil

from sim.engine.geometry import Point, at, distance, in_sight

from .pieces import A_STICK, Ability, Role, Ship, is_crippled, may
from .ranges import ROUNDING
from .state import Rules, Table


def gun_dice(rules: Rules, ship: Ship) -> int:
    """The dice of a shot at short range."""
    undamaged = (ship.dice + ship.shoot) * (ship.no_shots <= 0)
    # An enemy given more hits than dice fights on with one.
    keeps_one = rules.one_die_floor or (ship.role != Role.FLEET and ship.role != Role.TAKEN)
    extra = ship.extra_dice * (undamaged > 0)
    return max(undamaged + extra - ship.damage, 1 if keeps_one and undamaged > 0 else 0)


def shot_dice(table: Table, ship: Ship, target: Point) -> int:
    """The dice of a shot at this target, after range. 0 if there is no shot."""
    return shot_dice_between(table, ship, at(ship), target)


def shot_dice_between(table: Table, ship: Ship, muzzle: Point, target: Point) -> int:
    return boosted_shot_dice(table, ship, muzzle, target, 0, 0)


def boosted_shot_dice(
    table: Table, ship: Ship, muzzle: Point, target: Point, more_dice: int, more_range: int
) -> int:
    sticks = (distance(muzzle, target) - ROUNDING) / table.rules.stick
    further_sticks = max(0, ceil(sticks - max(0, ship.range + more_range) / A_STICK))
    dice = gun_dice(table.rules, ship) + more_dice - further_sticks
    allowed = further_sticks == 0 or may(ship, Ability.LONG_SHOTS)
    return dice if dice > 0 and allowed and in_sight(table.space, muzzle, target) else 0


def shot_defence_dice(ship: Ship) -> int:
    return (
        1 if is_crippled(ship) else max(1, ship.dice + ship.defend + ship.extra_dice - ship.damage)
    )


def ram_dice(rules: Rules, ship: Ship) -> int:
    bombs = max(0, ship.shoot) if rules.bomber_rams else 0
    return max(1, ship.dice + ship.ram + ship.extra_dice + bombs)


def ram_defence_dice(rules: Rules, ship: Ship) -> int:
    if ship.role == Role.DERELICT and is_crippled(ship):
        return 1
    return max(1, ship.dice + ship.extra_dice + (ship.defend if rules.bonus_against_rams else 0))


def rerolls(ship: Ship, as_printed: bool) -> bool:
    """Whether it has a reroll in some roll, given whether its own figures say so."""
    return as_printed or ship.lucky > 0


def rerolls_against_rams(rules: Rules, ship: Ship) -> bool:
    return rerolls(ship, rules.bonus_against_rams and ship.rerolls.defend)


def repair_dice(ship: Ship) -> int:
    return max(1, ship.dice + ship.repair + ship.extra_dice)


def escape_dice(ship: Ship) -> int:
    return max(1, ship.dice + ship.escape + ship.extra_dice)


def boarding_dice(ship: Ship, party: int) -> int:
    return max(1, party + max(0, ship.repair) + ship.extra_dice)
