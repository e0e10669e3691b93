"""What the tactician thinks of a square, for the unit that it has in hand."""

from typing import NamedTuple

from ..rules.grid import MIDDLE, NOWHERE, as_seen_by, distance
from ..rules.queries import armour_of, is_exposed, is_vehicle, overlooks
from ..rules.state import FORTIFIED, NOBODY, OPEN, Table, Unit
from .appraisal import fire_worth, nearest_enemy
from .mind import Mind

STAYING = FORTIFIED + 1
HUNT, ODDS_TO_HUNT = 2.0, 2
"""A force that is not ahead, but has so many times the points left, gains this for each square of
advance: it wins by wiping the enemy out. The tuned weights are for equal forces, which wait."""


class Prospect(NamedTuple):
    fire: float
    """The best volley from there."""
    danger: float
    """It falls away if the unit is hidden."""
    ground: float


def list_foes(table: Table, mind: Mind, index: int) -> None:
    """List the foes, and settle how keen the unit is to close."""
    rules, weights, unit = table.rules, mind.style.weights, table.units[index]
    enemy, own = table.armies[1 - unit.seat], mind.summaries[index]
    victim = table.figures[own.victim]
    mind.foe_count, mind.restless = 0, 0.0
    for other in range(enemy.first, enemy.end):
        if not is_exposed(table.units[other]):
            continue
        foe, summary = mind.foes[mind.foe_count], mind.summaries[other]
        mind.foe_count += 1
        foe.unit = other
        foe.small, foe.heavy = fire_worth(table, mind, index, other)
        worth = own.worth + mind.stakes[unit.seat]
        worth *= 1.0 if table.units[other].ready else weights.skirmish_spent_threat
        for shelter in range(STAYING + 1):
            armour = rules.models[victim.model].armour
            if shelter == STAYING:
                armour = armour_of(table, victim, table.units[other].square, unit.dug_in)
            elif not victim.bulk:
                armour += rules.shelter_armour[shelter]
            hits = summary.heavy[armour] + (0.0 if victim.bulk else summary.small[armour])
            foe.threats[shelter] = worth * min(hits, unit.alive * victim.life)
    nearest = nearest_enemy(table, unit)
    mind.advance_on = as_seen_by(unit.seat, MIDDLE)
    mind.advance_gain = weights.skirmish_advance + weights.skirmish_heavy_advance * unit.heavy_arms
    if table.armies[unit.seat].score <= enemy.score:
        mind.advance_gain += weights.skirmish_behind_advance
        if _points_left(table, unit.seat) >= ODDS_TO_HUNT * _points_left(table, 1 - unit.seat):
            mind.advance_gain += HUNT
    if nearest != NOBODY:
        mind.advance_on = table.units[nearest].square
        duel = rules.models[victim.model].duels[table.figures[mind.summaries[nearest].victim].model]
        mind.advance_gain += weights.skirmish_fighter_advance * max(0.0, duel) * unit.alive


def _points_left(table: Table, seat: int) -> int:
    army, points = table.armies[seat], 0
    for index in range(table.units[army.first].first, table.units[army.end - 1].end):
        figure = table.figures[index]
        points += table.rules.models[figure.model].points * (figure.life > 0)
    return points


def prospect(table: Table, mind: Mind, unit: Unit, square: int) -> Prospect:
    weights, spot = mind.style.weights, table.ground.spots[square]
    staying, inside = square == unit.square, spot.sheltered if unit.alive > 1 else 1.0
    small = heavy = total = worst = watched = 0.0
    for number in range(mind.foe_count):
        foe = mind.foes[number]
        other = table.units[foe.unit]
        if other.watching and not staying and overlooks(other, unit.square):
            watched += foe.threats[STAYING]
        elif other.watching and not staying and overlooks(other, square):
            watched += foe.threats[OPEN]
        # Products, because the processor could not guess which foes see the square.
        seen = 1.0 * overlooks(other, square)
        threat = inside * foe.threats[spot.shelter] + (1 - inside) * foe.threats[OPEN]
        threat = seen * (foe.threats[STAYING] if staying else threat)
        small, heavy = max(small, seen * foe.small), max(heavy, seen * foe.heavy)
        total, worst = total + threat, max(worst, threat)
    danger = weights.skirmish_threat * total + weights.skirmish_worst_threat * worst
    outlook = weights.skirmish_heavy_outlook if unit.heavy_arms else weights.skirmish_outlook
    ground = outlook * spot.outlook + weights.skirmish_next_shot * (small + heavy)
    if not is_vehicle(table, unit):
        bunker = weights.skirmish_bunker * (spot.shelter == FORTIFIED)
        share = 1.0 if small + heavy > 0 else 1 - mind.restless
        ground += (weights.skirmish_cover + bunker) * spot.sheltered * share
        ground += weights.skirmish_upstairs * spot.level
    if unit.square != NOWHERE:
        advance = distance(unit.square, mind.advance_on) - distance(square, mind.advance_on)
        ground += mind.advance_gain * advance
        ground += weights.skirmish_stay * staying
        ground -= 0.0 if unit.hidden else weights.skirmish_watched * watched
    return Prospect(small + heavy, danger, ground)
