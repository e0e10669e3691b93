"""The alien event deck: drawing a card, choosing whom it falls on, and what it does."""

from sim.engine.rolls import d6
from sim.engine.streams import below
from sim.kit.events import log

from ...kinds import GREEN, GREY
from . import cards
from .blip_cards import note_card_areas, random_card
from .chance import is_chosen, shuffle
from .chart import AREAS_A_BOARD, NOWHERE, has
from .events import Event
from .figures import put
from .harm import queue_reinforcement
from .looking import identify_nearest, unknown_count
from .rulebook import NOTHING, USES_ORDERS
from .sectors import unseen_square
from .sight import update_seen
from .state import NOBODY, GameState


def shuffle_events(game: GameState, reserved: int) -> None:
    rules, secrets = game.table.rules, game.secrets
    for place in range(rules.event_count):
        secrets.events[place] = rules.events[place]
    shuffle(game.streams.events, secrets.events, rules.event_count)
    secrets.reserved, secrets.drawn = min(reserved, rules.event_count - 1), 0
    game.table.events_left = rules.event_count - secrets.reserved


def draw_event(game: GameState, is_extra: bool) -> None:
    """An extra one comes from those reserved, as in an open battle does any on a D6 of 6."""
    table, secrets = game.table, game.secrets
    if not is_extra and secrets.reserved and table.rules.is_open_battle:
        is_extra = d6(game.streams.events) == 6
    if is_extra:
        secrets.reserved -= 1
        table.event = secrets.events[secrets.reserved]
    else:
        secrets.drawn += 1
        table.events_left -= 1
        table.event = secrets.events[table.rules.event_count - secrets.drawn]
    _play(game, table.event, is_extra)


def _play(game: GameState, event: int, is_extra: bool) -> None:
    table, turn = game.table, game.aliens
    table.is_turned = event <= cards.BOOBY_TRAP and turn.turned < table.rules.solo.turned_events
    turn.turned += table.is_turned
    log(game, Event.DRAW, event, is_extra, table.is_turned)
    if event <= cards.ALIEN_ELITE:
        is_tripled = event == cards.AUTO_DEFENCE and table.rules.solo.triple_auto_defence
        turn.picks_left = 3 if is_tripled else 1
    elif event <= cards.BATTLE_PLAN:
        _fall_on_squads(game, event)
    elif event == cards.MECHANICAL_ASSAULT:
        turn.acting_twice |= GREY
    elif event == cards.ANDROID_FAULT or event == cards.PSYCHIC_ATTACK:
        turn.idle |= GREY if event == cards.ANDROID_FAULT else GREEN
    elif event == cards.REDEPLOY:
        _redeploy(game)
    elif event == cards.TELEPORTER:
        _teleport(game)
    elif event == cards.TASK_FORCE:
        _call_task_force(game)
    elif event == cards.MOTHERSHIP_COMMUNICATION:
        table.secondary_known = table.rules.secondary != NOTHING
    else:
        _scan_a_board(game)


def _fall_on_squads(game: GameState, event: int) -> None:
    table, chosen, met = game.table, 0, 0
    for seat in range(table.rules.players):
        if table.squads[seat].in_play and event >= cards.COMMUNICATIONS_MALFUNCTION:
            _fall_on_squad(game, seat, event)
        elif table.squads[seat].in_play:
            met += 1
            chosen = seat if is_chosen(game.streams.events, met) else chosen
    if met:
        _fall_on_squad(game, chosen, event)


def _fall_on_squad(game: GameState, seat: int, event: int) -> None:
    squad, card = game.table.squads[seat], NOTHING
    squad.jammed |= event == cards.WEAPONS_JAMMED
    squad.reporting_in |= event == cards.REPORT_IN
    squad.has_controls |= event == cards.MASTER_CONTROLS
    squad.may_order &= event != cards.COMMUNICATIONS_MALFUNCTION
    if event == cards.EQUIPMENT_MALFUNCTION:
        card = _lose_equipment(game, seat)
    elif event == cards.NEW_ORDERS or event == cards.BATTLE_PLAN:
        card = gain_order(game, seat)
    log(game, Event.SQUAD_EVENT, seat, event, card)


def _lose_equipment(game: GameState, seat: int) -> int:
    """A solo player gives up the card last in the chapter's list. Otherwise it is any."""
    rules, squad, lost, met = game.table.rules, game.table.squads[seat], NOTHING, 0
    for card in cards.KITS[squad.chapter]:
        if squad.gear[card]:
            met += 1
            lost = card if not rules.is_open_battle or is_chosen(game.streams.events, met) else lost
    if met:
        squad.gear[lost] -= 1
    return lost


def gain_order(game: GameState, seat: int) -> int:
    """The first in its chapter's list that the squad does not hold."""
    squad = game.table.squads[seat]
    for order in cards.ORDER_SETS[squad.chapter]:
        if not squad.forbidden & USES_ORDERS and not has(squad.orders, order):
            squad.orders |= 1 << order
            return order
    return NOTHING


def _redeploy(game: GameState) -> None:
    table = game.table
    if table.rules.is_open_battle:
        _relocate_blips(game)
        return
    one = random_card(game, True, NOTHING)
    other = random_card(game, True, one)
    if other != NOTHING:
        first, second = table.cards[one], table.cards[other]
        first.area, second.area = second.area, first.area
        note_card_areas(table)
        log(game, Event.SHUFFLE, 2)


def _relocate_blips(game: GameState) -> None:
    """Each goes to an unseen square of its own or another scanned sector."""
    table, stream, blips = game.table, game.streams.events, game.scratch
    update_seen(table)
    for place in range(table.blips.count):
        blips[place] = table.blips.members[place]
    shuffle(stream, blips, table.blips.count)
    moved = min(table.blips.count * (table.scanned != 0), table.rules.redeployed_blips)
    for place in range(moved):
        board = below(stream, table.chart.boards)
        while not has(table.scanned, board):
            board = below(stream, table.chart.boards)
        square = unseen_square(game, board * AREAS_A_BOARD, AREAS_A_BOARD)
        if square != NOWHERE:
            put(table, blips[place], square)
            table.figures[blips[place]].entering = False
    log(game, Event.SHUFFLE, moved)


def _random_small_alien(game: GameState, but: int) -> int:
    roster, chosen, met = game.table.aliens, NOBODY, 0
    for place in range(roster.count):
        who = roster.members[place]
        if who != but and game.table.figures[who].width == 1:
            met += 1
            chosen = who if is_chosen(game.streams.events, met) else chosen
    return chosen


def _teleport(game: GameState) -> None:
    """A dreadnought would not fit in another's place."""
    table = game.table
    one = _random_small_alien(game, NOBODY)
    other = _random_small_alien(game, one)
    if other != NOBODY:
        here, there = table.figures[one].square, table.figures[other].square
        put(table, one, NOWHERE)
        put(table, other, here)
        put(table, one, there)
        log(game, Event.SHUFFLE, 2)


def _call_task_force(game: GameState) -> None:
    rules = game.table.rules
    if not rules.is_open_battle:
        game.aliens.task_forces += 1
        return
    for _ in range(rules.task_force_blips):
        drawn = below(game.streams.events, rules.open_battle.pile_size)
        queue_reinforcement(game, rules.open_battle.pile[drawn])


def _scan_a_board(game: GameState) -> None:
    """The one with the most blips still unknown."""
    table, best = game.table, 0
    for board in range(table.chart.boards):
        best = board if unknown_count(table, board) > unknown_count(table, best) else best
    while identify_nearest(game, table.chart.centre[table.chart.areas], best):
        pass
