"""`tactician` as the Gamilons: every legal attack, against a guess at the defence."""

import math

from sim.engine.rolls import FACES

from ..rules.action import PASS, Action, attack, use
from ..rules.encounter import count_bits
from ..rules.legal import NO_CARD, can_attack_at
from ..rules.state import GAMILONS, PLANET, STAR_FORCE, Pile, Secrets, Table, Use
from ..rules.warp import parsecs_left, warp_dice
from .mind import MEAN_FACE, Mind, cheapest_usable, overflow
from .reckoning import allows, lead, lowest_slot, next_subset, read_hand, strongest

LEAST_DOUBT = 0.25
USUAL_ROOM = 4
"""The cards that can be kept without shedding any next turn. With less room, saving pays less."""


def choose_attack(table: Table, secrets: Secrets, mind: Mind) -> Action:
    weights, hand = mind.style.weights, secrets.hand
    pace = MEAN_FACE * warp_dice(table)
    nearly_there = parsecs_left(table) <= weights.last_chance * pace
    last_chance = nearly_there or table.turn >= table.rules.turn_limit - 1
    best, most, odds = PASS, 0.0, 0.0
    if hand.count < min(weights.wait_for_cards, table.rules.hand_limit) and not last_chance:
        return best
    for place in range(2):
        if can_attack_at(table, place):
            cards, score, chance = _best_at(table, secrets, mind, place, last_chance)
            if score > most:
                best, most, odds = attack(cards, place), score, chance
    slot = cheapest_usable(table, hand, mind, Use.SABOTAGE)
    if slot == NO_CARD or table.hand_sizes[STAR_FORCE] == 0:
        return best
    return use(slot) if last_chance or odds >= weights.sabotage_from_odds else best


def guess_defence(table: Table, seen: Pile, mind: Mind, place: int) -> tuple[float, float]:
    """The most that the Star Force can answer with, and how far out that may be."""
    weights, unseen = mind.style.weights, table.hand_sizes[STAR_FORCE] - seen.count
    factor = weights.planet_cover if place == PLANET else weights.space_cover
    cover = factor * unseen * table.rules.usual_cover[place]
    if seen.count:
        read_hand(mind.masks, table, STAR_FORCE, seen, place)
        cover += weights.seen_cover * strongest(mind.masks)[1]
    spread = table.rules.cover_spread[place]
    doubt = weights.doubt + weights.doubt_unseen * math.sqrt(unseen) * spread
    return cover, max(LEAST_DOUBT, doubt)


def _best_at(
    table: Table, secrets: Secrets, mind: Mind, place: int, last_chance: bool
) -> tuple[int, float, float]:
    """The cards, their score and their chance of getting through."""
    weights, masks = mind.style.weights, mind.masks
    cover, doubt = guess_defence(table, secrets.seen, mind, place)
    read_hand(masks, table, GAMILONS, secrets.hand, place)
    prize = weights.prize + weights.prize_by_damage * table.damage
    spare = overflow(table, secrets.hand)
    room = max(0, table.rules.hand_limit - table.rules.draw)
    thrift = 0.0 if last_chance else weights.thrift * min(1.0, room / USUAL_ROOM)
    best, most, odds, mind.cost[0] = 0, 0.0, 0.0, 0.0
    cards = next_subset(0, masks.eligible)
    while cards:
        cost = mind.cost[cards & (cards - 1)] + mind.worth[lowest_slot(cards)]
        mind.cost[cards] = cost
        if allows(masks, cards):
            force = lead(masks, cards)
            edge = (force - cover) / doubt
            chance = 0.5 + 0.5 * edge / math.sqrt(1.0 + edge * edge)
            cost -= weights.g_overflow * min(spare, count_bits(cards))
            gain = weights.probe + prize * chance + weights.drain * min(force, cover)
            score = gain - thrift * cost
            if score > most:
                best, most, odds = cards, score, chance
        cards = next_subset(cards, masks.eligible)
    return best, most, odds


def storm(table: Table, hand: Pile, mind: Mind) -> Action:
    """Against a fast move, or one that may finish the trip."""
    dice = warp_dice(table)
    if dice >= mind.style.weights.storm_from_dice or parsecs_left(table) <= FACES * dice:
        return use(cheapest_usable(table, hand, mind, Use.STORM))
    return PASS
