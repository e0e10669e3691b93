"""The tactician's best attack from a square."""

from typing import NamedTuple

from ...dice import WHITE
from ...kinds import Weapon
from ..rules import cards
from ..rules.action import Action, Verb, act
from ..rules.chart import NOWHERE, apart, has
from ..rules.combat import defence_of
from ..rules.figures import armour_of, melee_of, rerolls_melee
from ..rules.legal import can_reach_with_blade, gun_for, holds, may_shoot, may_strike, next_gun
from ..rules.odds import splash_share
from ..rules.rulebook import NOTHING, dice_of, weapon_of
from ..rules.sight import aim, contact, muzzle
from ..rules.state import Table
from .appraisal import (
    dice_with_reroll,
    harm_to,
    lost_in_melee,
    marine_worth,
    plasma_gain,
    splash_gain,
)
from .mind import Mind, Near

UNBOUNDED = 1e6


class Attack(NamedTuple):
    gain: float
    action: Action


def bound_shots(table: Table, mind: Mind) -> None:
    """Sets the most that a shot at each near alien could gain, so most squares need no look."""
    gun = next_gun(table)
    is_open = weapon_of(gun) == Weapon.PLASMA or _has_gun_cards(table)
    spill = _spill(mind, gun, -1)
    for place in range(mind.near_count):
        mind.near[place].most = UNBOUNDED if is_open else mind.near[place].shot + max(0.0, spill)


def _has_gun_cards(table: Table) -> bool:
    has_one = holds(table, cards.COMBI_WEAPON) or holds(table, cards.SPARE_MISSILE)
    return has_one and may_shoot(table)


def _spill(mind: Mind, gun: int, in_sight: int) -> float:
    spill = 0.0
    for place in range(mind.near_count if weapon_of(gun) == Weapon.CANNON else 0):
        spill += mind.style.weights.spill * mind.near[place].shot * has(in_sight, place)
    return spill


def best_attack(table: Table, mind: Mind, stand: int, in_sight: int, floor: float) -> Attack:
    """On one of the near aliens in sight. It is `DONE` unless one gains more than the floor."""
    best, gun = Attack(floor, act(Verb.DONE)), next_gun(table)
    has_cards, spill = _has_gun_cards(table), _spill(mind, gun, in_sight)
    for place in range(mind.near_count):
        if not has(in_sight, place):
            continue
        near = mind.near[place]
        if apart(stand, table.figures[near.who].square) <= 2 and may_strike(table):
            best = _or_blow(table, mind, stand, near, best)
        if gun != NOTHING and near.shot > 0:
            others = max(0.0, spill - mind.style.weights.spill * near.shot)
            best = _or_shot(table, mind, stand, near, NOTHING, near.shot + others, best)
        if has_cards:
            best = _or_special_shot(table, mind, stand, near, best)
    return best


def _or_shot(
    table: Table, mind: Mind, stand: int, near: Near, card: int, gain: float, best: Attack
) -> Attack:
    """`gain` leaves out what depends on where the firer stands."""
    who, gun, weights = table.now.figure, gun_for(table, card), mind.style.weights
    figure, weapon = table.figures[who], weapon_of(gun)
    if gain <= best.gain and weapon != Weapon.PLASMA:
        return best
    goal = aim(table, who, stand, near.who, weapon)
    if goal == NOWHERE:
        return best
    if weapon == Weapon.PLASMA:
        start, dice = muzzle(table, who, stand, goal, weapon), dice_with_reroll(table, figure, gun)
        gain = plasma_gain(table, weights, start, goal, dice)
    elif weapon == Weapon.MISSILE and apart(stand, goal) == 1 and table.rules.friendly_fire:
        burnt = splash_share(table.odds, dice_of(gun), armour_of(table, figure), figure.life)
        gain -= burnt * marine_worth(table, weights, figure)
    return Attack(gain, act(Verb.SHOOT, place=goal, card=card)) if gain > best.gain else best


def _or_special_shot(table: Table, mind: Mind, stand: int, near: Near, best: Attack) -> Attack:
    weights, square = mind.style.weights, table.figures[near.who].square
    if gun_for(table, cards.COMBI_WEAPON) != NOTHING:
        best = _or_shot(table, mind, stand, near, cards.COMBI_WEAPON, 0.0, best)
    if gun_for(table, cards.SPARE_MISSILE) != NOTHING:
        dice = dice_of(gun_for(table, cards.SPARE_MISSILE))
        gain = harm_to(table, weights, near.who, dice, False) - weights.missile_at
        gain += splash_gain(table, weights, square, dice, table.now.figure)
        best = _or_shot(table, mind, stand, near, cards.SPARE_MISSILE, gain, best)
    return best


def _or_blow(table: Table, mind: Mind, stand: int, near: Near, best: Attack) -> Attack:
    figure, alien = table.figures[table.now.figure], table.figures[near.who]
    weights = mind.style.weights
    if not can_reach_with_blade(table, figure, stand, alien):
        return best
    defence = defence_of(table, figure, alien, contact(table, stand, figure.width, alien) == 2)
    dice = melee_of(table, figure) + WHITE * rerolls_melee(table, figure)
    risk = weights.melee_risk * marine_worth(table, weights, figure)
    for bombs in range(1 + holds(table, cards.MELTA_BOMB)):
        attack = dice + bombs * table.rules.effects.melta_dice
        gain = near.worth * lost_in_melee(table, alien, defence, attack) - bombs * weights.melta_at
        gain -= risk * lost_in_melee(table, figure, attack, defence)
        if gain > best.gain:
            card = cards.MELTA_BOMB if bombs else NOTHING
            best = Attack(gain, act(Verb.MELEE, near.who, card=card))
    return best
