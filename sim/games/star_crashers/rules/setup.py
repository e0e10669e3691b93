"""Setting up one deal."""

from collections.abc import Sequence
from enum import IntEnum

from sim.engine import streams
from sim.engine.geometry import at, random_direction
from sim.engine.kernels import checked_kernel, separate_kernel
from sim.engine.records import copy_into
from sim.engine.streams import Key, Stream, below
from sim.kit.driver import Rosters
from sim.kit.events import log

from ..options import MAX_BLIPS
from .control import add_ship
from .effect_records import When
from .events import Event
from .firing.going_off import mark_time
from .layout import lay_blips, lay_scenery, surround_starbase
from .ledger import pay
from .luck import begin_luck
from .movement import board
from .pieces import NOBODY, Ship
from .queries import has_room_for
from .rounds import begin_turn
from .scenarios import graveyard, hostile_takeover
from .state import MAX_FLEET, STARBASE, WRECK_TYPES, GameState, Scenario, Source, Table


class Purpose(IntEnum):
    """Each has its own random streams, so that changing one option disturbs little else."""

    SCENERY = 0
    BLIP_SPOTS = 1
    DECK = 2
    START = 3
    FLEET_ORDER = 4
    SHIP = 5
    BLIP = 6
    GALLEON = 7
    BOT = 8
    STATION = 9
    AVAST = 10
    EFFECTS = 11


@separate_kernel
def start_stream(stream: Stream, key: Key, deal: int, purpose: Purpose, which: int) -> Stream:
    streams.start(stream, key, deal, purpose * MAX_BLIPS + which)
    return stream


@separate_kernel
def set_up(game: GameState, key: Key, deal: int, fleets: Rosters) -> None:
    """Make `game` a new game under its rules, whatever was played on it. Its result is blank."""
    table = game.table
    copy_into(table.now, game.blank.now)
    lay_scenery(table, start_stream(game.chance, key, deal, Purpose.SCENERY, 0))
    deal_blips(game, key, deal)
    lay_blips(table, start_stream(game.chance, key, deal, Purpose.BLIP_SPOTS, 0))
    start_stream(game.galleon_dice, key, deal, Purpose.GALLEON, 0)
    start_stream(game.avast_dice, key, deal, Purpose.AVAST, 0)
    if table.rules.triggers != 0:
        start_stream(game.effect_dice, key, deal, Purpose.EFFECTS, 0)

    table.ship_count = 0
    for seat in range(table.rules.players):
        bring_in_fleet(game, key, deal, seat, fleets[seat])
    start_stream(game.ship_dice[build_station(table).id], key, deal, Purpose.STATION, 0)
    start_stream(game.chance, key, deal, Purpose.START, 0)
    surround_starbase(table, random_direction(game.chance))
    if table.rules.scenario == Scenario.GRAVEYARD:
        graveyard.set_up(table)
    elif table.rules.scenario == Scenario.HOSTILE_TAKEOVER:
        hostile_takeover.set_up(game)
    if game.luck.is_kept:
        begin_luck(game)
    log(game, Event.SET_UP)
    for seat in range(table.rules.players):
        pay(game, seat, table.rules.seat_credits[seat], Source.SEAT + 0)
        if table.rules.start_aboard:
            load_transports(game, seat)
    table.now.round_number = 1
    for seat in range(table.rules.players):
        mark_time(game, When.GAME_START + 0, seat)
    begin_turn(game, 0)


@checked_kernel
def deal_blips(game: GameState, key: Key, deal: int) -> None:
    """Draw from the deck without replacement."""
    table, rules = game.table, game.table.rules
    stream = start_stream(game.chance, key, deal, Purpose.DECK, 0)
    in_deck = 0
    for kind in range(rules.blip_type_count):
        game.deck[kind] = rules.blip_types[kind].in_deck
        in_deck += game.deck[kind]
    missing = rules.must_deal != NOBODY
    for index in range(rules.blip_count):
        game.face_down[index] = rules.blip_types[draw_blip(game, in_deck - index)].treated_as
        missing &= game.face_down[index] != rules.must_deal
        copy_into(table.blips[index], game.blank.blip)
        table.blips[index].id = table.live[index] = index
        start_stream(game.blip_dice[index], key, deal, Purpose.BLIP, index)
        for seat in range(rules.players):
            game.scans[seat].types[index] = NOBODY
    if missing:
        game.face_down[below(stream, rules.blip_count)] = rules.must_deal
    for index in range(rules.blip_count):
        game.result.dealt[game.face_down[index]] += 1
    table.blip_count = table.live_count = table.hidden_count = rules.blip_count


@checked_kernel
def draw_blip(game: GameState, left: int) -> int:
    """Take one of the `left` blips in the deck, and return its type."""
    card, kind = below(game.chance, left), 0
    while card >= game.deck[kind]:
        card -= game.deck[kind]
        kind += 1
    game.deck[kind] -= 1
    return kind


@checked_kernel
def bring_in_fleet(game: GameState, key: Key, deal: int, seat: int, fleet: Sequence[int]) -> None:
    """Bring in a player's ships, shuffled so that none gains from its row in the ship table."""
    table, player = game.table, game.table.players[seat]
    stream = start_stream(game.chance, key, deal, Purpose.FLEET_ORDER, seat)
    seat_player(table, seat)
    listed = 0
    for model in range(table.rules.model_count):
        for _ in range(fleet[model]):
            listed += 1
            # Partners who share a fleet take its ships in turn.
            if table.rules.shared_fleets and listed % 2 == seat // 2:
                continue
            ship, number = add_ship(table, table.rules.models[model]), player.ship_count
            ship.seat, ship.forbidden = seat, player.forbidden
            which = seat * MAX_FLEET + number
            start_stream(game.ship_dice[ship.id], key, deal, Purpose.SHIP, which)
            place = below(stream, number + 1)
            player.ships[number] = player.ships[place]
            player.ships[place] = ship.id
            player.ship_count += 1


def seat_player(table: Table, seat: int) -> None:
    player = table.players[seat]
    player.team = seat % 2 if table.rules.teams else seat
    player.credits = player.ammunition = player.tokens = player.ship_count = 0
    player.turn_opened = player.turn_closed = 0
    for wreck_type in range(WRECK_TYPES):
        player.wrecks_placed[wreck_type] = 0


def build_station(table: Table) -> Ship:
    station = add_ship(table, table.rules.blip_types[table.rules.station_type].enemy)
    station.x, station.y = at(table.space.obstacles[STARBASE])
    table.station = station.id
    return station


def load_transports(game: GameState, seat: int) -> None:
    table, player = game.table, game.table.players[seat]
    for big in range(player.ship_count):
        transport = table.ships[player.ships[big]]
        for small in range(player.ship_count if transport.berths > 0 else 0):
            ship = table.ships[player.ships[small]]
            if has_room_for(table, transport, ship):
                board(game, ship, transport)
