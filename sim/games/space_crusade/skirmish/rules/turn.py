"""Setting up, applying an action, and playing on to the next decision."""

from sim.engine.rolls import d6
from sim.engine.streams import Key, start
from sim.kit.driver import Rosters
from sim.kit.events import log

from .action import Action, Verb
from .combat import assault, volley
from .events import Event
from .forming import form_army
from .grid import SQUARES
from .legal import FIGHTING, MOVING, SHOOTING, is_legal, stage_for
from .movement import deploy, move
from .queries import may_hide, next_ready
from .state import MAX_UNITS, NO_ORDER, NOBODY, OPEN, SEATS, Ending, GameState, Step, Table

INITIATIVE, BOTS, UNITS = 0, 1, 1 + SEATS
"""The purposes of the streams."""


def set_up(game: GameState, key: Key, deal: int, forces: Rosters) -> None:
    """Up to the first decision. The result is blank, and each army has its `forbidden`."""
    table = game.table
    table.unit_count = table.figure_count = table.round_number = 0
    for square in range(SQUARES):
        game.occupants[square] = NOBODY
    start(game.initiative, key, deal, INITIATIVE)
    for seat in range(SEATS):
        army = table.armies[seat]
        form_army(table, seat, forces[seat])
        for index in range(army.first, army.end):
            purpose = UNITS + 2 * (seat * MAX_UNITS + index - army.first)
            start(game.streams[index].attacks, key, deal, purpose)
            start(game.streams[index].morale, key, deal, purpose + 1)
    log(game, Event.SET_UP)
    table.step, table.seat = Step.CHOOSE_DEPLOYMENT, _roll_initiative(game)


def _roll_initiative(game: GameState) -> int:
    winner, first, second = game.table.rules.favoured, 0, 0
    while winner == NOBODY:
        first, second = d6(game.initiative), d6(game.initiative)
        winner = NOBODY if first == second else 0 if first > second else 1
    game.result.seats[winner].initiative_won += 1
    log(game, Event.INITIATIVE, winner, first, second)
    return winner


def apply(game: GameState, action: Action) -> None:
    table, seat, verb = game.table, game.table.seat, action.verb
    if not is_legal(table, action):
        raise ValueError("A bot chose an illegal action")
    if verb == Verb.GO_FIRST or verb == Verb.GO_SECOND:
        table.leader = seat if verb == Verb.GO_FIRST else 1 - seat
        log(game, Event.CHOICE, seat, verb == Verb.GO_FIRST)
        game.result.seats[table.leader].went_first += table.round_number > 0
        _hand_over(game, table.leader)
    elif verb == Verb.ACTIVATE:
        _activate(game, action.unit, action.manner)
    elif verb == Verb.DEPLOY:
        game.result.seats[seat].actions += 1
        deploy(game, action)
        _hand_over(game, 1 - seat)
    elif verb == Verb.END or verb == Verb.OVERWATCH:
        _finish(game, verb == Verb.OVERWATCH)
        _hand_over(game, 1 - seat)
    else:
        _perform(game, action)
        if table.units[table.now.unit].alive == 0 or _is_wiped_out(table, 1 - seat):
            _hand_over(game, 1 - seat)


def _activate(game: GameState, index: int, order: int) -> None:
    table, now = game.table, game.table.now
    army, unit = table.armies[table.seat], table.units[index]
    now.unit, now.order, now.stage, now.moves = index, order, 0, 0
    now.moved = now.attacked = unit.ready = unit.watching = False
    if order != NO_ORDER:
        army.ordered = True
        army.spent |= 1 << order if table.rules.orders_once_each else 0
        game.result.seats[table.seat].orders_given += 1
    table.step = Step.ACT
    log(game, Event.ACTIVATE, index, order)


def _perform(game: GameState, action: Action) -> None:
    table, now = game.table, game.table.now
    activity = SHOOTING if action.verb == Verb.SHOOT else MOVING
    activity = FIGHTING if action.verb == Verb.ASSAULT else activity
    now.stage = stage_for(table, activity) + 1
    # As in the other modes, an action is one figure's move or attack.
    game.result.seats[table.seat].actions += table.units[now.unit].alive
    if activity == MOVING:
        now.moves += 1
        move(game, now.unit, action)
        return
    now.attacked = True
    if activity == SHOOTING:
        log(game, Event.VOLLEY, now.unit, action.unit, action.heavy_target, False)
        volley(game, now.unit, action)
    else:
        assault(game, now.unit, action.unit)


def _finish(game: GameState, watching: bool) -> None:
    table, now, unit = game.table, game.table.now, game.table.units[game.table.now.unit]
    if may_hide(table, unit) and not unit.hidden and now.moved and not now.attacked:
        unit.hidden = True
        for index in range(unit.first, unit.end):
            figure = table.figures[index]
            if figure.life > 0 and table.ground.spots[figure.square].shelter == OPEN:
                unit.hidden = False
        if unit.hidden:
            game.result.seats[unit.seat].rehides += 1
            log(game, Event.HIDE, now.unit)
    if watching:
        unit.watching = True
        log(game, Event.OVERWATCH, now.unit)


def _is_wiped_out(table: Table, seat: int) -> bool:
    for index in range(table.armies[seat].first, table.armies[seat].end):
        if table.units[index].alive > 0:
            return False
    return True


def _hand_over(game: GameState, seat: int) -> None:
    """To that seat; or, if all its units are done, to the other; or else to the next round."""
    table = game.table
    table.step = Step.ACTIVATE if table.round_number else Step.DEPLOY
    table.seat = seat if next_ready(table, seat) != NOBODY else 1 - seat
    if _is_wiped_out(table, 0) or _is_wiped_out(table, 1):
        _end(game, Ending.WIPED_OUT)
    elif next_ready(table, table.seat) != NOBODY:
        return
    elif table.round_number == table.rules.skirmish_rounds:
        _end(game, Ending.TIME)
    else:
        _begin_round(game)


def _begin_round(game: GameState) -> None:
    table = game.table
    table.round_number += 1
    for index in range(table.unit_count):
        table.units[index].ready = True
        table.units[index].dug_in &= table.round_number == 1
    for seat in range(SEATS):
        table.armies[seat].ordered = False
    log(game, Event.ROUND)
    if table.round_number == 1 or table.rules.initiative_each_round:
        table.step, table.seat = Step.CHOOSE_TURN, _roll_initiative(game)
    else:
        table.step, table.seat = Step.ACTIVATE, table.leader
        game.result.seats[table.leader].went_first += 1


def _end(game: GameState, ending: int) -> None:
    """A force that is wiped out loses, whatever it has killed. If both are, it is a draw."""
    table, result = game.table, game.result
    table.step, result.ending, result.rounds = Step.OVER, ending, max(1, table.round_number)
    for seat in range(SEATS):
        result.scores[seat] = table.armies[seat].score
        result.seats[seat].survived = 0 if _is_wiped_out(table, seat) else 1
    lead = result.scores[0] - result.scores[1]
    if ending == Ending.WIPED_OUT:
        lead = result.seats[0].survived - result.seats[1].survived
    result.loser = NOBODY if lead == 0 else 1 if lead > 0 else 0
    log(game, Event.END, ending, result.loser)
