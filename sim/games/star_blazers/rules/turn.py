"""The turn sequence: set up, apply an action, and play on to the next decision."""

from enum import IntEnum

from sim.engine.streams import Key, branch, start
from sim.kit.driver import Rosters
from sim.kit.events import log

from ..options import Repairs
from . import piles, warp
from .action import Action, Verb
from .encounter import answer_attack, declare_attack
from .events import Event
from .legal import NO_CARD, can_repair, first_usable, is_legal, usable_now
from .state import DESTROYED_AT, GAMILONS, STAR_FORCE, Ending, GameState, Phase, Table, Use


class Purpose(IntEnum):
    DICE = 0
    DECK = 1  # and the next, for the second seat
    BOT = 3


def set_up(game: GameState, key: Key, deal: int, decks: Rosters) -> None:
    table = game.table
    table.turn = table.parsecs = table.damage = table.place = 0
    table.ending = Ending.PLAYING
    start(game.dice_source, key, deal, Purpose.DICE + 0)
    for seat in range(2):
        start(game.shuffles[seat], key, deal, Purpose.DECK + seat)
        game.decks[seat].count = table.discards[seat].count = table.played[seat].count = 0
        game.secrets[seat].hand.count = game.secrets[seat].seen.count = 0
        table.hand_sizes[seat] = table.set_aside[seat] = 0
        copies = decks[seat]
        for card in range(table.rules.kinds):
            for _ in range(copies[card]):
                piles.put(game.decks[seat], card)
    log(game, Event.SET_UP)
    if table.rules.opening_hand:
        for seat in range(2):
            piles.draw(game, seat, table.rules.opening_hand)
    _next_turn(game)
    _skip_empty_decisions(game)


def apply(game: GameState, action: Action) -> None:
    table, seat, verb = game.table, game.table.seat, action.verb
    if not is_legal(table, game.secrets[seat].hand, action):
        raise ValueError("That action is not legal now")
    if verb == Verb.PASS:
        _move_on(game)
    else:
        game.result.actions[seat] += 1
    if verb == Verb.USE:
        _use(game, action.slot)
    elif verb == Verb.SHED:
        card = piles.discard(game, seat, action.slot)
        log(game, Event.SHED, seat, card)
    elif verb == Verb.WARP and not table.stormed:
        _await(table, Phase.STORM, GAMILONS)
    elif verb == Verb.WARP or verb == Verb.REPAIR:
        if verb == Verb.REPAIR:
            warp.roll_to_repair(game)
        _begin_encounter(game)
    elif verb == Verb.ATTACK:
        declare_attack(game, action)
        _await(table, Phase.DEFENCE, STAR_FORCE)
    elif verb == Verb.DEFEND:
        answer_attack(game, action)
        _next_turn(game)
    _skip_empty_decisions(game)


def _await(table: Table, phase: Phase, seat: int) -> None:
    table.phase, table.seat = phase, seat


def _use(game: GameState, slot: int) -> None:
    table, seat = game.table, game.table.seat
    kind = piles.discard(game, seat, slot)
    card = table.rules.cards[kind]
    if table.phase == Phase.STRATEGY:
        table.set_aside[seat] += 1
    if card.use == Use.RECON:
        piles.look_at_other_hand(game, seat)
    log(game, Event.USE, seat, kind)
    if card.use == Use.DRAW:
        piles.draw(game, seat, card.draws)
    elif card.use == Use.MOVE:
        warp.move_further(game)
    elif card.use == Use.SABOTAGE:
        piles.lose_random_cards(game, 1)
    elif card.use == Use.REPAIR:
        warp.repair(game)
        if table.rules.repair_cards == Repairs.ONE:
            _begin_encounter(game)
        elif table.rules.repair_cards == Repairs.SEVERAL:
            _await(table, Phase.MORE_REPAIRS, STAR_FORCE)
    elif card.use == Use.STORM:
        table.stormed = True
        if table.rules.repair_in_storm and can_repair(table):
            _await(table, Phase.WARP, STAR_FORCE)
        else:
            _begin_encounter(game)


def _skip_empty_decisions(game: GameState) -> None:
    """Play on until the game is over, or somebody has something to choose."""
    table = game.table
    while table.ending == Ending.PLAYING:
        phase, hand = table.phase, game.secrets[table.seat].hand
        if table.parsecs >= table.rules.distance:
            _end(game, Ending.ARRIVED)
        elif phase == Phase.WARP or phase == Phase.ATTACK or phase == Phase.DEFENCE:
            return
        elif phase == Phase.TRIM:
            if hand.count > table.rules.hand_limit:
                return
            _move_on(game)
        elif first_usable(table, hand, usable_now(table)) != NO_CARD:
            return
        else:
            _move_on(game)


def _move_on(game: GameState) -> None:
    """The player to act has no more to do in this phase."""
    table, phase = game.table, game.table.phase
    if phase <= Phase.TRIM and table.seat == STAR_FORCE:
        table.seat = GAMILONS
    elif phase == Phase.STRATEGY:
        table.set_aside[STAR_FORCE] = table.set_aside[GAMILONS] = 0
        _await(table, Phase.TRIM, STAR_FORCE)
    elif phase == Phase.TRIM:
        _await(table, Phase.WARP, STAR_FORCE)
    elif phase == Phase.STORM:
        warp.warp(game)
        _await(table, Phase.MOVE_CARDS, STAR_FORCE)
    elif phase == Phase.ATTACK:
        log(game, Event.NO_ATTACK, GAMILONS)
        _next_turn(game)
    else:
        _begin_encounter(game)


def _begin_encounter(game: GameState) -> None:
    game.result.encounter_phases += 1
    if game.result.losses and game.result.last_loss == game.table.turn - 1:
        game.result.chances_after_loss += 1
    _await(game.table, Phase.ATTACK, GAMILONS)


def _next_turn(game: GameState) -> None:
    table = game.table
    if table.damage >= DESTROYED_AT:
        _end(game, Ending.DESTROYED)
    elif table.turn >= table.rules.turn_limit:
        _end(game, Ending.OUT_OF_TIME)
    else:
        table.turn += 1
        table.stormed, table.move_cards_used = False, 0
        branch(game.warp_dice, game.dice_source)
        branch(game.damage_dice, game.dice_source)
        branch(game.mishaps, game.dice_source)
        log(game, Event.TURN)
        for seat in range(2):
            piles.draw(game, seat, table.rules.draw)
        _await(table, Phase.STRATEGY, STAR_FORCE)


def _end(game: GameState, ending: Ending) -> None:
    table, result = game.table, game.result
    table.ending = result.ending = ending
    result.rounds, result.damage = table.turn, table.damage
    result.parsecs = min(table.parsecs, table.rules.distance)
    log(game, Event.END)
