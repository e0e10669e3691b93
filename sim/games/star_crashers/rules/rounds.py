"""Rounds: whose turn it is, and when the game ends."""

from sim.engine.kernels import separate_kernel
from sim.kit.events import log

from ..options import TurnOrder
from .blips.derelict import pay_for_keeping
from .control import ready
from .effect_records import Until, When
from .effects.boosts import count_standing, end_boosts, refresh
from .enemy_turn import enemy_turn
from .events import Event
from .firing.going_off import mark_time
from .pieces import NOBODY
from .queries import can_act, can_deploy, station_needs_work
from .repair import free_starbase_repair
from .scenarios import nebula
from .standings import most_credits, note_standings, tie_break
from .state import Ending, GameState, Scenario, Table


def has_choices(table: Table) -> bool:
    if table.now.acting != NOBODY:
        return True
    player, has_one = table.players[table.now.seat], False
    for index in range(player.ship_count):  # to the end: where it could stop is past guessing
        ship = table.ships[player.ships[index]]
        has_one |= can_act(ship) | can_deploy(ship)
    return has_one


@separate_kernel
def pass_play(game: GameState, turn_over: bool) -> None:
    """Go on to the next player who has something to decide, by way of the enemy turn if due."""
    table, now = game.table, game.table.now
    while True:
        if turn_over:
            close_turn(game)
        ending, seat = ending_of(table), next_seat(table)
        if ending == Ending.PLAYING and seat == NOBODY:
            enemy_turn(game)
            ending = ending_of(table)
            is_last = now.round_number in (table.rules.rounds_to_play, now.last_round)
            if ending == Ending.PLAYING and is_last:
                ending = Ending.LAST_ROUND
            if ending == Ending.PLAYING and now.round_number == table.rules.round_cap:
                ending = Ending.CAPPED
        if ending != Ending.PLAYING:
            end_game(game, ending)
            return
        if seat == NOBODY:
            note_standings(game)
            now.round_number += 1
            seat = first_seat(table)
        begin_turn(game, seat)
        if has_choices(table):
            return
        turn_over = True


def ending_of(table: Table) -> Ending:
    ships = 0
    for seat in range(table.rules.players):
        ships += table.players[seat].ship_count
    if ships == 0:
        return Ending.NO_SHIPS
    if 0 < table.rules.credits_to_win <= most_credits(table):
        return Ending.ENOUGH_CREDITS
    if table.rules.scenario == Scenario.NEBULA:
        return Ending.NO_PIRATES if nebula.is_won(table) else Ending.PLAYING
    if table.rules.scenario == Scenario.HOSTILE_TAKEOVER and station_needs_work(table):
        return Ending.PLAYING
    return Ending.CLEARED if table.live_count == 0 else Ending.PLAYING


def is_reversed(table: Table) -> bool:
    return table.rules.turn_order == TurnOrder.SNAKE and table.now.round_number % 2 == 0


def first_seat(table: Table) -> int:
    """Who starts this round, which is not the first."""
    order, seat = table.rules.turn_order, 0
    if order == TurnOrder.ROTATING:
        return (table.now.round_number - 1) % table.rules.players
    for other in range(table.rules.players if order == TurnOrder.TRAILER_FIRST else 0):
        seat = other if table.players[other].credits < table.players[seat].credits else seat
    return table.rules.players - 1 if is_reversed(table) else seat


def next_seat(table: Table) -> int:
    """The next player round the table whose turn this round is not over, or `NOBODY`."""
    seat, players = table.now.seat, table.rules.players
    step = players - 1 if is_reversed(table) else 1
    for _ in range(players):
        seat = seat + step if seat + step < players else seat + step - players
        if table.players[seat].turn_closed < table.now.round_number:
            return seat
    return NOBODY


def begin_turn(game: GameState, seat: int) -> None:
    """Pass play to a seat. With one ship each in turn, that happens several times a turn."""
    table, player = game.table, game.table.players[seat]
    table.now.turn += 1
    table.now.seat = seat
    table.now.acting = NOBODY
    opens = player.turn_opened < table.now.round_number
    if opens:
        open_turn(game, seat)
    log(game, Event.TURN, seat)
    if opens:
        mark_time(game, When.TURN_START + 0, seat)


def open_turn(game: GameState, seat: int) -> None:
    table, player = game.table, game.table.players[seat]
    player.turn_opened = table.now.round_number
    end_boosts(table, seat)
    refresh(table)
    is_short = table.now.round_number == 1 and seat < table.rules.short_first_turns
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        ship.later_actions -= is_short
        ready(ship)
        if ship.abilities != 0:
            count_standing(game, ship)


def close_turn(game: GameState) -> None:
    table, player = game.table, game.table.players[game.table.now.seat]
    player.turn_closed = table.now.round_number
    log(game, Event.TURN_OVER, table.now.seat)
    mark_time(game, When.TURN_END + 0, table.now.seat)
    end_boosts(table, Until.TURN_END + 0)
    for index in range(player.ship_count if table.rules.free_starbase_repair else 0):
        free_starbase_repair(game, table.ships[player.ships[index]])
    # A partner's transport may set them down again.
    for index in range(player.ship_count):
        table.ships[player.ships[index]].deployed = False
    if table.rules.scenario == Scenario.NEBULA:
        nebula.lose_cripples(game)


def end_game(game: GameState, ending: Ending) -> None:
    table, result = game.table, game.result
    table.now.ending = ending
    for seat in range(table.rules.players):
        mark_time(game, When.GAME_END + 0, seat)
    pay_for_keeping(game)
    note_standings(game)
    result.ending = ending
    result.rounds = table.now.round_number
    result.strays = table.blip_count - table.rules.blip_count - table.now.laid
    result.galleon = table.now.galleon != NOBODY
    for seat in range(table.rules.players):
        result.seats[seat].score = table.players[seat].credits
        result.seats[seat].tie_break = tie_break(game, seat)
    log(game, Event.END)
