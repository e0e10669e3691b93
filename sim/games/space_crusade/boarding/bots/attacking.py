"""The tactician's best attack from a square."""

from typing import NamedTuple

from sim.engine.compiling import kernel

from ...dice import WHITE
from ...kinds import Weapon
from ..rules import cards
from ..rules.action import Action, Verb, act, just
from ..rules.chart import NOWHERE, apart, has
from ..rules.combat import defence_of
from ..rules.figures import armour_of, dice_of, melee_of, rerolls_melee, weapon_of
from ..rules.legal import can_reach_with_blade, gun_for, holds, may_shoot, may_strike
from ..rules.rulebook import NOTHING
from ..rules.sight import aim, contact, muzzle
from ..rules.state import NOBODY, Table
from .appraisal import (
    dice_with_reroll,
    harm_to,
    lost_in_melee,
    marine_worth,
    plasma_gain,
    splash_gain,
)
from .mind import Mind, Near
from .odds import Odds, splash_share

ANY = 1e6


class Attack(NamedTuple):
    gain: float
    action: Action


@kernel
def bound_shots(table: Table, mind: Mind) -> None:
    """Sets the most that a shot at each near alien could gain, so most squares need no look."""
    gun = gun_for(table, NOTHING) if may_shoot(table) else NOTHING
    is_open = weapon_of(gun) == Weapon.PLASMA or (may_shoot(table) and _has_gun_cards(table))
    spill = _spill(mind, gun, -1)
    for place in range(mind.near_count):
        mind.near[place].most = ANY if is_open else mind.near[place].shot + max(0.0, spill)


@kernel
def _has_gun_cards(table: Table) -> bool:
    return holds(table, cards.COMBI_WEAPON) or holds(table, cards.SPARE_MISSILE)


@kernel
def _spill(mind: Mind, gun: int, in_sight: int) -> float:
    spill = 0.0
    for place in range(mind.near_count * (weapon_of(gun) == Weapon.CANNON)):
        spill += mind.style.weights.spill * mind.near[place].shot * has(in_sight, place)
    return spill


@kernel
def best_attack(
    table: Table, odds: Odds, mind: Mind, stand: int, in_sight: int, floor: float
) -> Attack:
    """On one of the near aliens in sight. It is `DONE` unless one gains more than the floor."""
    best, shoots = Attack(floor, just(Verb.DONE)), may_shoot(table)
    gun = gun_for(table, NOTHING) if shoots else NOTHING
    has_cards, spill = shoots and _has_gun_cards(table), _spill(mind, gun, in_sight)
    for place in range(mind.near_count):
        if not has(in_sight, place):
            continue
        near = mind.near[place]
        if apart(stand, table.figures[near.who].square) <= 2 and may_strike(table):
            best = _or_blow(table, odds, mind, stand, near, best)
        if gun != NOTHING and near.shot > 0:
            others = max(0.0, spill - mind.style.weights.spill * near.shot)
            best = _or_shot(table, odds, mind, stand, near, NOTHING, near.shot + others, best)
        if has_cards:
            best = _or_special_shot(table, odds, mind, stand, near, best)
    return best


@kernel
def _or_shot(
    table: Table,
    odds: Odds,
    mind: Mind,
    stand: int,
    near: Near,
    card: int,
    gain: float,
    best: Attack,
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
        gain = plasma_gain(table, odds, weights, start, goal, dice)
    elif weapon == Weapon.MISSILE and apart(stand, goal) == 1 and table.rules.friendly_fire:
        burnt = splash_share(odds, dice_of(gun), armour_of(table, figure), figure.life)
        gain -= burnt * marine_worth(table, weights, figure)
    return Attack(gain, act(Verb.SHOOT, NOBODY, goal, card)) if gain > best.gain else best


@kernel
def _or_special_shot(
    table: Table, odds: Odds, mind: Mind, stand: int, near: Near, best: Attack
) -> Attack:
    weights, square = mind.style.weights, table.figures[near.who].square
    if gun_for(table, cards.COMBI_WEAPON) != NOTHING:
        best = _or_shot(table, odds, mind, stand, near, cards.COMBI_WEAPON, 0.0, best)
    if gun_for(table, cards.SPARE_MISSILE) != NOTHING:
        dice = dice_of(gun_for(table, cards.SPARE_MISSILE))
        gain = harm_to(table, odds, weights, near.who, dice, False) - weights.missile_at
        gain += splash_gain(table, odds, weights, square, dice, table.now.figure)
        best = _or_shot(table, odds, mind, stand, near, cards.SPARE_MISSILE, gain, best)
    return best


@kernel
def _or_blow(table: Table, odds: Odds, mind: Mind, stand: int, near: Near, best: Attack) -> Attack:
    figure, alien, weights = (
        table.figures[table.now.figure],
        table.figures[near.who],
        mind.style.weights,
    )
    if not can_reach_with_blade(table, figure, stand, alien):
        return best
    defence = defence_of(table, figure, alien, contact(table, stand, figure.width, alien) == 2)
    dice = melee_of(table, figure) + WHITE * rerolls_melee(table, figure)
    risk = weights.melee_risk * marine_worth(table, weights, figure)
    for bombs in range(1 + holds(table, cards.MELTA_BOMB)):
        attack = dice + bombs * table.rules.effects.melta_dice
        gain = (
            near.worth * lost_in_melee(table, odds, alien, defence, attack)
            - bombs * weights.melta_at
        )
        gain -= risk * lost_in_melee(table, odds, figure, attack, defence)
        if gain > best.gain:
            card = cards.MELTA_BOMB if bombs else NOTHING
            best = Attack(gain, act(Verb.MELEE, near.who, NOWHERE, card))
    return best
