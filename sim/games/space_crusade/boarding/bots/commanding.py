"""The tactician between figures: when to go home, and when to play an order or a card."""

from ...kinds import Kind
from ..rules import cards
from ..rules.action import Action, Verb, act
from ..rules.chart import NOWHERE, member_if
from ..rules.figures import (
    distance,
    gun_of,
    guns_of,
    is_bolter,
    is_commander,
    is_heavy,
    members_of,
    move_of,
)
from ..rules.legal import holds, may_order
from ..rules.rulebook import NOTHING, VESSEL_PLACES
from ..rules.scoring import alien_shares, missions_undone
from ..rules.sight import in_view
from ..rules.state import NOBODY, Table
from .appraisal import list_near_aliens
from .goals import home_square, turns_left
from .mind import Mind

EVERYONE = (1 << VESSEL_PLACES) - 1
CANNON = int(Kind.ASSAULT_CANNON)


def call_home(table: Table, mind: Mind) -> int:
    """Those who must start back, or all if the lead is enough. Returns how many are late."""
    squad, weights, late = table.squads[table.seat], mind.style.weights, 0
    if table.rules.dungeon:
        return 0
    for place in range(squad.figure_count):
        figure = table.figures[squad.commander + place]
        if figure.square != NOWHERE and table.rules.stragglers_lost:
            steps = distance(table, home_square(table), figure.square) - 1
            turns = steps / move_of(table, figure)
            is_time = weights.pace * turns + weights.margin >= turns_left(table) - 1
            mind.recalled |= member_if(is_time, place)
            late += turns > turns_left(table) - 1
    withdraws = mind.goal == NOWHERE or _has_enough(table, mind)
    mind.homeward = EVERYONE if withdraws else mind.recalled
    return late


def _has_enough(table: Table, mind: Mind) -> bool:
    """A squad on its way home turns round only if it loses the lead."""
    squad, weights = table.squads[table.seat], mind.style.weights
    top, lives, rivals = (table.alien_score + missions_undone(table)) / alien_shares(table), 0, 0
    for seat in range(table.rules.players):
        if seat != table.seat:
            top = max(top, 1.0 * table.squads[seat].score)
            rivals += table.squads[seat].in_play > 0
    for who in members_of(squad):
        lives += table.figures[who].life
    wanted = weights.enough + weights.enough_a_turn * turns_left(table)
    wanted += weights.enough_a_life * lives + weights.enough_a_rival * rivals
    lead = (squad.score - top) / table.rules.currency
    return lead > (0.0 if mind.homeward == EVERYONE else max(0.0, wanted))


def give_order(table: Table, mind: Mind, late: int) -> Action:
    """`DONE` for none."""
    squad, weights = table.squads[table.seat], mind.style.weights
    if not squad.orders or not squad.may_order:
        return act(Verb.DONE)
    fire, heavy, heavy_fire, close = _order_gains(table, mind)
    has_heavy_shot = heavy != NOBODY and 2 * heavy_fire > weights.fire_at
    if has_heavy_shot and may_order(table, cards.HEAVY_WEAPON):
        return act(Verb.ORDER, heavy, card=cards.HEAVY_WEAPON)
    dashes = late > 0 or (fire == 0 and table.round_number >= weights.dash_after)
    for order in range(cards.HEAVY_WEAPON):
        is_time = close >= weights.assault_at
        if order == cards.FIRE or order == cards.BY_SECTIONS:
            is_time = fire > weights.fire_at or (order == cards.BY_SECTIONS and late > 0)
        elif order == cards.MOVE_IT:
            is_time = dashes
        if is_time and may_order(table, order):
            return act(Verb.ORDER, card=order)
    return act(Verb.DONE)


def _order_gains(table: Table, mind: Mind) -> tuple[float, int, float, int]:
    """What a second shot would gain the troopers; the heavy that gains most, and how much; and how
    many bolter marines could reach a melee."""
    squad, fire, heavy, heavy_fire, close = table.squads[table.seat], 0.0, NOBODY, 0.0, 0
    if table.aliens.count == 0:
        return fire, heavy, heavy_fire, close
    for who in members_of(squad):
        figure = table.figures[who]
        if not figure.aboard or is_commander(table, figure) or not guns_of(table, figure):
            continue
        list_near_aliens(table, mind, who, gun_of(table, figure, 0))
        gain, nearest = 0.0, move_of(table, figure) + 1
        for place in range(mind.near_count):
            square = table.figures[mind.near[place].who].square
            nearest = min(nearest, distance(table, figure.square, square))
            if in_view(table, figure.square, square):
                gain = max(gain, mind.near[place].shot)
        gain *= not (squad.jammed and is_heavy(table, figure))
        fire += gain
        close += is_bolter(table, figure) and nearest <= move_of(table, figure)
        if is_heavy(table, figure) and gain > heavy_fire:
            heavy, heavy_fire = who, gain
    return fire, heavy, heavy_fire, close


def prepare(table: Table, mind: Mind) -> Action:
    """A card for the start of the turn, or `DONE`."""
    squad, weights = table.squads[table.seat], mind.style.weights
    commander = table.figures[squad.commander]
    is_hurt = commander.life < table.rules.profiles[commander.kind].life
    if commander.square != NOWHERE and is_hurt and commander.life <= weights.heal_at:
        if holds(table, cards.MEDI_KIT):
            return act(Verb.USE, card=cards.MEDI_KIT)
        if holds(table, cards.CACHE):
            return act(Verb.USE, squad.commander, card=cards.CACHE)
    if holds(table, cards.CACHE) and weights.upgrade > 0:
        for who in members_of(squad):
            if table.figures[who].square != NOWHERE and is_bolter(table, table.figures[who]):
                return act(Verb.USE, who, CANNON, cards.CACHE)
    if holds(table, cards.BIO_SCANNER) and (table.card_areas != 0 or table.blips.count > 0):
        return act(Verb.USE, card=cards.BIO_SCANNER)
    return act(Verb.DONE)


def take_cover(table: Table, mind: Mind) -> Action:
    """A card for the end of the turn, or `END_TURN`."""
    squad, danger = table.squads[table.seat], 0.0
    card = cards.SHIELD if holds(table, cards.SHIELD) else cards.BLIND_GRENADE
    if not holds(table, card) or squad.blinding or squad.shielded:
        return act(Verb.END_TURN)
    for who in members_of(squad):
        figure, own = table.figures[who], 0.0
        if figure.aboard:
            list_near_aliens(table, mind, who, NOTHING)
            for place in range(mind.near_count):
                near = mind.near[place]
                if 2 * near.steps <= move_of(table, table.figures[near.who]) + 2:
                    own += max(near.shoots, near.charges)
        danger = max(danger, own)
    is_time = danger > max(0.0, mind.style.weights.blind_at)
    return act(Verb.USE, card=card) if is_time else act(Verb.END_TURN)
