"""An attack, its answer, and what a lost encounter costs."""

from sim.engine.rolls import d6
from sim.kit.events import log

from .action import NO_TARGET, Action, target_of
from .events import Event
from .legal import can_negate, matching
from .piles import lose_random_cards, put, show
from .state import DESTROYED_AT, GAMILONS, PLANET, STAR_FORCE, WORD, GameState, Pile, Scope, Table

LEVELS_BY_FACE = (0, 1, 1, 1, 1, 2)
CARDS_BY_FACE = (1, 1, 2, 3, 4, 4)


def count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def force_of(table: Table, seat: int, slot: int, live: int, enemy_live: int) -> int:
    """What one played card adds to its side's Force, with the bonuses that it brings."""
    own = table.played[seat]
    card = table.rules.cards[own.cards[slot]]
    force = card.force_at[table.place]
    for number in range(card.bonus_count):
        bonus = card.bonuses[number]
        if bonus.scope == Scope.AGAINST:
            found = matching(table, table.played[1 - seat], bonus.tags) & enemy_live
        else:
            found = matching(table, own, bonus.tags) & live & ~(1 << slot)
        if found:
            force += bonus.amount * (count_bits(found) if bonus.scope == Scope.BOOST else 1)
    return force


def total(table: Table, seat: int, live: int, enemy_live: int) -> int:
    """A side's Force. `live` has a bit for each of its played cards that is not negated."""
    force = 0
    for slot in range(table.played[seat].count):
        if (live >> slot) & 1:
            force += force_of(table, seat, slot, live, enemy_live)
    return force


def negated_wholesale(table: Table, seat: int, live: int, enemies: Pile) -> int:
    """Those of the enemy's cards that this side's live ones negate without picking."""
    own, tags = table.played[seat], 0
    for slot in range(own.count):
        if (live >> slot) & 1:
            tags |= table.rules.cards[own.cards[slot]].negates_all
    return matching(table, enemies, tags) if can_negate(table, seat) else 0


def _lay_down(game: GameState, seat: int, cards: int) -> None:
    table, result, played = game.table, game.result, game.table.played[seat]
    for slot in range(game.secrets[seat].hand.count):
        if (cards >> slot) & 1:
            show(game, seat, slot - played.count, played)
    for slot in range(played.count):
        card = played.cards[slot]
        result.fought[card // WORD] |= 1 << (card % WORD)
        if matching(table, played, table.rules.cards[card].partners) & ~(1 << slot):
            result.combined[card // WORD] |= 1 << (card % WORD)


def declare_attack(game: GameState, action: Action) -> None:
    game.table.place = action.place
    _lay_down(game, GAMILONS, action.cards)
    game.result.attacks += 1
    if action.place == PLANET:
        game.result.planet_attacks += 1
    log(game, Event.ATTACK, GAMILONS)


def answer_attack(game: GameState, action: Action) -> None:
    """The Star Force negates first, since it plays last."""
    table = game.table
    attackers = (1 << table.played[GAMILONS].count) - 1
    for slot in range(game.secrets[STAR_FORCE].hand.count):
        if target_of(action.aims, slot) != NO_TARGET:
            attackers &= ~(1 << target_of(action.aims, slot))
    _lay_down(game, STAR_FORCE, action.cards)
    defenders = (1 << table.played[STAR_FORCE].count) - 1
    attackers &= ~negated_wholesale(table, STAR_FORCE, defenders, table.played[GAMILONS])
    defenders &= ~negated_wholesale(table, GAMILONS, attackers, table.played[STAR_FORCE])
    attack = total(table, GAMILONS, attackers, defenders)
    defence = total(table, STAR_FORCE, defenders, attackers)
    lost = attack > defence or (attack == defence and table.rules.gamilons_win_ties)
    if attack == defence:
        game.result.tied += 1
    log(game, Event.DEFENCE, STAR_FORCE, defence, attack, lost, defenders, attackers)
    if lost:
        _lose_encounter(game)
    for seat in range(2):
        for slot in range(table.played[seat].count):
            put(table.discards[seat], table.played[seat].cards[slot])
        table.played[seat].count = 0


def _lose_encounter(game: GameState) -> None:
    table, result = game.table, game.result
    if result.losses == 0:
        result.first_loss = table.turn
    elif result.last_loss == table.turn - 1:
        result.losses_after_loss += 1
    result.losses += 1
    result.last_loss = table.turn
    face = d6(game.damage_dice)
    cards_face = d6(game.damage_dice) if table.rules.two_damage_dice else face
    levels = LEVELS_BY_FACE[face - 1]
    cards = CARDS_BY_FACE[cards_face - 1] if table.rules.random_discards else 0
    table.damage = min(DESTROYED_AT, table.damage + levels)
    log(game, Event.DAMAGE, STAR_FORCE, face, cards_face, levels, cards)
    if table.damage < DESTROYED_AT:
        lose_random_cards(game, cards)
