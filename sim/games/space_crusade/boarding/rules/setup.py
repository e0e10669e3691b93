"""Setting up one battle: the ship, the squads in their docks, the blips and the events."""

from collections.abc import Sequence

from sim.engine.kernels import checked_kernel
from sim.engine.records import copy_into
from sim.engine.streams import Key, start
from sim.kit.events import log

from ...kinds import ALIEN_KINDS, MAX_KINDS, MAX_PLAYERS, Weapon
from . import cards
from .chart import NO_AREA, NOWHERE, ROWS, SQUARES, WALL
from .dealing import deal_ship
from .dungeon import begin_dungeon
from .event_cards import gain_order, shuffle_events
from .events import Event
from .figures import add_to, fits, gun_of, guns_of, put, set_kind
from .legal import home_of
from .priority import TOO_FAR
from .rulebook import (
    FIRST_CHAPTER,
    FIRST_GEAR,
    FIRST_ORDER,
    NOTHING,
    USES_EQUIPMENT,
    USES_ORDERS,
    VESSEL_PLACES,
    weapon_of,
)
from .sectors import deal_piles
from .state import MAX_FIGURES, NOBODY, GameState, Squad, Step, Table

Muster = Sequence[int]
DEAL, EVENTS, PLACING, WAKING, ALIEN_CHOICES, ALIEN_DICE, DICE = range(7)
BOTS = DICE + MAX_PLAYERS
PURPOSES = BOTS + MAX_PLAYERS
"""Each battle of a campaign has so many streams of its own."""
MOST_MARKS = 4
_BOLTER = int(Weapon.BOLTER)


def set_up(game: GameState, key: Key, deal: int, musters: Sequence[Muster]) -> None:
    """Each squad already has its `forbidden`, and keeps it."""
    table, rules = game.table, game.table.rules
    _start_streams(game, key, deal, PURPOSES * game.result.battles)
    _clear(table)
    copy_into(game.aliens, game.blank_turn)
    marks = min(MOST_MARKS, game.chaos.awards) * rules.series.marks_help
    game.result.marks += min(MOST_MARKS, game.chaos.awards)
    shuffle_events(game, cards.EVENTS_BY_RANK[game.chaos.rank])
    if rules.is_open_battle:
        deal_piles(game, marks)
    else:
        deal_ship(game, marks)
    if rules.dungeon:
        begin_dungeon(game)
    for seat in range(rules.players):
        squad, forbidden = table.squads[seat], table.squads[seat].forbidden
        copy_into(squad, game.blank_squad)
        squad.commander, squad.forbidden = seat * VESSEL_PLACES, forbidden
        _enlist(game, seat, musters[seat])
        _equip(game, seat, musters[seat])
    for width in range(2, 0, -1):
        _place_in_dock(table, width)
    log(game, Event.SET_UP)


def _start_streams(game: GameState, key: Key, deal: int, first: int) -> None:
    streams = game.streams
    start(streams.deal, key, deal, first + DEAL)
    start(streams.events, key, deal, first + EVENTS)
    start(streams.placing, key, deal, first + PLACING)
    start(streams.waking, key, deal, first + WAKING)
    start(streams.alien_choices, key, deal, first + ALIEN_CHOICES)
    start(streams.alien_dice, key, deal, first + ALIEN_DICE)
    for seat in range(game.table.rules.players):
        start(streams.dice[seat], key, deal, first + DICE + seat)


def _clear(table: Table) -> None:
    chart = table.chart
    table.step, table.seat, table.round_number = Step.NEXT_SQUAD, NOBODY, 1
    table.is_last_round = table.primary_done = table.secondary_known = table.secondary_done = False
    table.alien_score = table.card_count = table.card_areas = table.blank_areas = 0
    table.marines.count = table.aliens.count = table.blips.count = 0
    table.shut, table.sealed = WALL | (1 << chart.doors) - 1, 0
    # A dungeon is one board, and needs no scan.
    table.scanned, table.maze.exits, table.maze.quest_room = 1 * table.rules.dungeon, 0, NO_AREA
    for row in range(ROWS):
        table.east[row], table.south[row] = chart.east[row], chart.south[row]
        table.blocks[row] = chart.blocks[row]
        table.marine_rows[row] = table.alien_rows[row] = table.seen[row] = 0
    for square in range(SQUARES):
        table.occupant[square] = NOBODY
    for who in range(MAX_FIGURES):
        table.figures[who].square = NOWHERE


def _enlist(game: GameState, seat: int, muster: Muster) -> None:
    """The commander, then the troopers, then the extras."""
    profiles = game.table.rules.profiles
    for turn in range(3):
        for kind in range(ALIEN_KINDS, MAX_KINDS):
            count = game.careers[seat].extras[kind]
            if turn < 2:
                count = muster[kind - ALIEN_KINDS] * (profiles[kind].is_commander == (turn == 0))
            for _ in range(count):
                _add_marine(game, seat, kind, kind if turn == 2 else NOTHING)


@checked_kernel
def _add_marine(game: GameState, seat: int, kind: int, bought: int) -> None:
    table, squad = game.table, game.table.squads[seat]
    who = squad.commander + squad.figure_count
    figure = table.figures[who]
    copy_into(figure, game.blank_figure)
    set_kind(table, figure, kind)
    figure.seat, figure.bought, figure.aboard = seat, bought, table.rules.dungeon
    squad.figure_count = squad.in_play = squad.figure_count + 1
    add_to(table.marines, who)


def _place_in_dock(table: Table, width: int) -> None:
    """Vehicles pack from the top left. The rest stand as near to the way out as they can."""
    chart = table.chart
    for place in range(table.marines.count):
        who = table.marines.members[place]
        if table.figures[who].width != width:
            continue
        dock = home_of(table, table.figures[who].seat)
        best, least = NOWHERE, TOO_FAR * SQUARES
        for number in range(chart.first_square[dock], chart.first_square[dock + 1]):
            square = chart.squares[number]
            cost = square + SQUARES * (width == 1 and chart.doors_beside[square] == 0)
            if cost < least and fits(table, square, width, NOBODY):
                best, least = square, cost
        put(table, who, best)


def _equip(game: GameState, seat: int, muster: Muster) -> None:
    """What the squad names, and then its chapter's usual choices, up to what it has earned."""
    table, squad, career = game.table, game.table.squads[seat], game.careers[seat]
    squad.chapter = table.rules.chapters[seat]
    for chapter in range(len(cards.CHAPTERS)):
        squad.chapter = chapter if muster[FIRST_CHAPTER + chapter] else squad.chapter
    if not squad.forbidden & USES_EQUIPMENT:
        _take_kit(squad, muster, cards.FIRST_KIT + career.awards + career.loaned)
    _fit_targeters(table, seat)
    orders = 0 if squad.forbidden & USES_ORDERS else cards.ORDERS_BY_RANK[career.rank]
    for order in range(len(cards.ORDERS)):
        if orders and muster[FIRST_ORDER + order]:
            squad.orders, orders = squad.orders | 1 << order, orders - 1
    for _ in range(orders):
        gain_order(game, seat)


def _take_kit(squad: Squad, muster: Muster, earned: int) -> None:
    for turn in range(2):
        for card in cards.KITS[squad.chapter]:
            most = 1 + (card == cards.TARGETER) if turn else muster[FIRST_GEAR + card]
            if earned and squad.gear[card] < most:
                squad.gear[card] += 1
                earned -= 1


def _fit_targeters(table: Table, seat: int) -> None:
    """To the squad's first two kinds of heavy weapon, and failing that to its bolters."""
    squad, fitted = table.squads[seat], 0
    squad.targeted[0] = squad.targeted[1] = _BOLTER
    for who in range(squad.commander + 1, squad.commander + squad.figure_count):
        for number in range(guns_of(table, table.figures[who])):
            weapon = weapon_of(gun_of(table, table.figures[who], number))
            if fitted < 2 and weapon != _BOLTER and weapon != squad.targeted[0]:
                squad.targeted[fitted] = weapon
                fitted += 1
