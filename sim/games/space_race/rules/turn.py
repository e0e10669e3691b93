"""Applying an action, and playing on to the next decision."""

from .action import Action, Verb
from .combat import face_mines, fight_on, take_hit
from .drones import arm_mine, carry_out, write_orders
from .jumps import aid, ambush, attack, defend
from .legal import has_choice, is_legal
from .movement import land_drones, land_mother, move_mother
from .pieces import SWEEPER
from .rounds import end_round, recover
from .state import SEATS, GameState, Step


def apply(game: GameState, action: Action) -> None:
    table, seat, verb = game.table, game.table.seat, action.verb
    if not is_legal(table, game.secrets[seat], action):
        raise ValueError("A bot chose an illegal action")
    game.result.seats[seat].actions += 1
    if verb == Verb.ORDERS:
        write_orders(game, seat, action)
        if table.rules.open_orders:
            carry_out(game, seat)
    elif verb == Verb.MOVE_MOTHER:
        move_mother(game, seat, action.space)
    elif verb == Verb.ATTACK:
        attack(game, seat, action.ship)
    elif verb == Verb.AMBUSH:
        ambush(game, seat)
    elif verb == Verb.DEFEND:
        defend(game, seat)
    elif verb == Verb.AID:
        aid(game, seat, action.ship)
    elif verb == Verb.TAKE_HIT:
        take_hit(game, seat, action.ship)
    if verb == Verb.ORDERS or verb == Verb.MOVE_MOTHER or verb == Verb.PASS:
        table.turn += 1
    play_on(game)


def play_on(game: GameState) -> None:
    """Until `table.seat` has something to decide, or the game is over."""
    table = game.table
    while table.step != Step.OVER:
        if table.step == Step.FIGHTS:
            if fight_on(game):
                return
            end_round(game)
        elif table.turn == SEATS:
            _end_step(game)
        else:
            table.seat = table.first ^ table.turn
            if has_choice(table, game.secrets[table.seat]):
                return
            table.turn += 1


def _end_step(game: GameState) -> None:
    table = game.table
    if table.step == Step.DRONES:
        for turn in range(SEATS):
            carry_out(game, table.first ^ turn)
        for turn in range(SEATS):
            arm_mine(game, table.first ^ turn)
        land_drones(game)
    elif table.step == Step.MOTHERS:
        land_mother(game, table.first)
        if not table.rules.disabled_miss_combat:
            recover(game, SWEEPER)
    elif table.step == Step.JUMPS:
        for turn in range(SEATS):
            face_mines(game, table.first ^ turn)
    table.step, table.turn = table.step + 1, 0
