"""Rounds: whose turn it is, and when the game ends."""

from sim.kit.events import log

from ..options import TurnOrder
from .blips.derelict import pay_for_keeping
from .blips.emissary import deliver_at_station
from .control import ready
from .enemy_turn import enemy_turn
from .events import Event
from .pieces import NOBODY
from .queries import can_act, can_deploy, station_needs_work
from .repair import free_starbase_repair
from .scenarios import nebula
from .standings import note_standings
from .state import Ending, GameState, Scenario, Table


def has_choices(table: Table) -> bool:
    if table.now.acting != NOBODY:
        return True
    player = table.players[table.now.seat]
    for index in range(player.ship_count - 1, -1, -1):
        ship = table.ships[player.ships[index]]
        if can_act(ship) or can_deploy(ship):
            return True
    return False


def pass_play(game: GameState, turn_over: bool) -> None:
    """Go on to the next player who has something to decide, by way of the enemy turn if due."""
    table, now = game.table, game.table.now
    while True:
        if turn_over:
            close_turn(game)
        ending, seat = ending_of(table), next_seat(table)
        if ending == Ending.PLAYING and seat == NOBODY:
            enemy_turn(game)
            deliver_at_station(game)
            ending = ending_of(table)
            if ending == Ending.PLAYING and now.round_number == table.rules.round_cap:
                ending = Ending.CAPPED
        if ending != Ending.PLAYING:
            end_game(game, ending)
            return
        if seat == NOBODY:
            note_standings(game)
            rotating = table.rules.turn_order == TurnOrder.ROTATING
            seat = now.round_number % table.rules.players if rotating else 0
            now.round_number += 1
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
    if table.rules.scenario == Scenario.NEBULA:
        return Ending.NO_PIRATES if nebula.is_won(table) else Ending.PLAYING
    if table.rules.scenario == Scenario.HOSTILE_TAKEOVER and station_needs_work(table):
        return Ending.PLAYING
    return Ending.CLEARED if table.live_count == 0 else Ending.PLAYING


def next_seat(table: Table) -> int:
    """The next player clockwise whose turn this round is not over, or `NOBODY`."""
    seat = table.now.seat
    for _ in range(table.rules.players):
        seat = seat + 1 if seat + 1 < table.rules.players else 0
        if table.players[seat].turn_closed < table.now.round_number:
            return seat
    return NOBODY


def begin_turn(game: GameState, seat: int) -> None:
    """Pass play to a seat. With one ship each in turn, that happens several times a turn."""
    table, player = game.table, game.table.players[seat]
    table.now.turn += 1
    table.now.seat = seat
    table.now.acting = NOBODY
    if player.turn_opened < table.now.round_number:
        player.turn_opened = table.now.round_number
        for index in range(player.ship_count):
            ready(table.ships[player.ships[index]])
    log(game, Event.TURN, seat)


def close_turn(game: GameState) -> None:
    table, player = game.table, game.table.players[game.table.now.seat]
    player.turn_closed = table.now.round_number
    log(game, Event.TURN_OVER, table.now.seat)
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
    pay_for_keeping(game)
    note_standings(game)
    result.ending = ending
    result.rounds = table.now.round_number
    result.strays = table.blip_count - table.rules.blip_count
    result.galleon = table.now.galleon != NOBODY
    for seat in range(table.rules.players):
        result.seats[seat].score = table.players[seat].credits
    log(game, Event.END)
