"""A squad's turn: orders, equipment, and what each figure may do and does."""

from sim.kit.events import log

from . import cards
from .action import Action, Verb
from .chart import NOWHERE, has
from .combat import fight, shoot
from .dungeon import lay_tile
from .events import Event
from .figures import guns_of, is_bolter, is_commander, leader, members_of, move_of
from .harm import end_overwatch, take_off
from .legal import gun_for, may_attack, steps_left
from .looking import identify_nearest, open_doors
from .movement import walk_marine
from .reach import fill_reach
from .rulebook import NOTHING
from .state import NOBODY, GameState, Step, Table

ANY_NUMBER = 9


def begin_turn(game: GameState) -> None:
    table, squad = game.table, game.table.squads[game.table.seat]
    squad.has_begun = squad.blinding = squad.shielded = False
    for who in members_of(squad):
        table.figures[who].acted = table.figures[who].square == NOWHERE
        end_overwatch(game, table.figures[who])
    table.figures[squad.commander].acted |= squad.reporting_in
    table.step = Step.SQUAD
    log(game, Event.TURN, table.seat)


def command(game: GameState, action: Action) -> None:
    """What the player does between figures."""
    table, squad = game.table, game.table.squads[game.table.seat]
    if action.verb == Verb.ACTIVATE:
        _activate(table, action.figure)
    elif action.verb == Verb.END_TURN:
        squad.order, squad.ordered, squad.may_order = NOTHING, NOBODY, True
        squad.jammed = squad.reporting_in = squad.has_controls = False
        table.step = Step.NEXT_SQUAD
    elif action.verb == Verb.ORDER:
        squad.orders ^= 1 << action.card
        squad.order, squad.ordered, squad.may_order = action.card, action.figure, False
        log(game, Event.ORDER, table.seat, action.card, action.figure)
    elif action.verb == Verb.USE:
        _use(game, action)
    else:
        squad.has_controls = False
        if has(table.shut, action.place):
            open_doors(game, 1 << action.place, NOBODY)
        else:
            table.shut |= 1 << action.place
            log(game, Event.DOOR, NOBODY, action.place, False)


def _use(game: GameState, action: Action) -> None:
    table, squad, card = game.table, game.table.squads[game.table.seat], action.card
    commander = table.figures[squad.commander]
    squad.gear[card] -= 1
    squad.blinding |= card == cards.BLIND_GRENADE
    squad.shielded |= card == cards.SHIELD
    if card == cards.MEDI_KIT or (card == cards.CACHE and action.figure == squad.commander):
        commander.life = max(commander.life, table.rules.profiles[commander.kind].life)
    elif card == cards.CACHE:
        table.figures[action.figure].kind = table.figures[action.figure].arms = action.place
    log(game, Event.USE, table.seat, card, action.figure)
    if card == cards.BIO_SCANNER:
        _use_scanner(game)


def _use_scanner(game: GameState) -> None:
    """From the squad's leader. A card counts for all of its blips."""
    table, who = game.table, leader(game.table, game.table.seat)
    blips, found = table.rules.scanner_blips, 1
    while blips > 0 and found:
        found = identify_nearest(game, table.figures[who].square, NOTHING)
        blips -= found


def _activate(table: Table, who: int) -> None:
    """Orders are for troopers only."""
    now, figure, squad = table.now, table.figures[who], table.squads[table.seat]
    order = NOTHING if is_commander(table, figure) else squad.order
    is_named = order == cards.HEAVY_WEAPON and who == squad.ordered
    by_sections = order == cards.BY_SECTIONS
    now.figure, now.steps, now.gun = who, 0, 0
    now.moves = 1 + (order == cards.MOVE_IT or by_sections or is_named)
    now.attacks, now.actions = 1 + by_sections, 2 if by_sections else ANY_NUMBER
    now.shots = 1 * (order == cards.FIRE or is_named)
    now.blows = 1 * (order == cards.CLOSE_ASSAULT and is_bolter(table, figure))
    now.has_moved = now.has_attacked = False
    figure.acted = squad.has_begun = True
    table.step = Step.FIGURE
    fill_reach(table, who, steps_left(table), False)


def perform(game: GameState, action: Action) -> None:
    """What the figure in hand does. Its turn ends by itself when it has nothing left to do."""
    table, who, verb = game.table, game.table.now.figure, action.verb
    figure = table.figures[who]
    game.result.seats[table.seat].actions += verb != Verb.DONE
    if verb == Verb.MOVE or verb == Verb.ADVANCE:
        _move(game, action.place, verb == Verb.ADVANCE)
    elif verb == Verb.SHOOT:
        _fire(game, action)
    elif verb == Verb.MELEE:
        _strike(game, action)
    elif verb == Verb.OPEN:
        if has(table.maze.exits, action.place):
            lay_tile(game, action.place)
        open_doors(game, 1 << action.place, who)
    else:
        table.step = Step.SQUAD
        if verb == Verb.OVERWATCH:
            figure.watching = action.place
            game.aliens.watchers += 1
            log(game, Event.OVERWATCH, who, action.place)
        elif verb == Verb.LEAVE:
            take_off(game, who)
            log(game, Event.LEAVE, who)
        return
    is_at_exit = figure.life > 0 and table.chart.doors_beside[figure.square] & table.maze.exits != 0
    if figure.life and (steps_left(table) or may_attack(table) or is_at_exit):
        fill_reach(table, who, steps_left(table), False)
    else:
        table.step = Step.SQUAD


def _move(game: GameState, goal: int, keeps_steps: bool) -> None:
    table, now, scanned = game.table, game.table.now, game.table.scanned
    taken, halted = walk_marine(game, now.figure, goal)
    while now.steps < taken:
        now.moves, now.actions = now.moves - 1, now.actions - 1
        now.steps += move_of(table, table.figures[now.figure])
    is_over = table.rules.is_open_battle and table.scanned != scanned
    now.steps = now.steps - taken if (halted or keeps_steps) and not is_over else 0
    now.has_moved |= taken > 0
    now.gun *= taken == 0


def _fire(game: GameState, action: Action) -> None:
    table, now = game.table, game.table.now
    gun = gun_for(table, action.card)
    if now.gun == 0:
        now.shots -= now.attacks == 0
        now.attacks, now.actions = max(0, now.attacks - 1), now.actions - 1
    now.steps, now.has_attacked = 0, True
    if action.card == cards.SPARE_MISSILE:
        table.squads[table.seat].gear[cards.SPARE_MISSILE] -= 1
    shoot(game, now.figure, action.place, gun)
    goes_on = action.card == NOTHING and now.gun + 1 < guns_of(table, table.figures[now.figure])
    now.gun = now.gun + 1 if goes_on else 0


def _strike(game: GameState, action: Action) -> None:
    table, now, bonus = game.table, game.table.now, 0
    if now.blows:
        now.blows -= 1
    else:
        now.attacks, now.shots, now.actions = now.attacks - 1, 0, now.actions - 1
    now.steps, now.gun, now.has_attacked = 0, 0, True
    if action.card == cards.MELTA_BOMB:
        table.squads[table.seat].gear[cards.MELTA_BOMB] -= 1
        bonus = table.rules.effects.melta_dice
        log(game, Event.USE, table.seat, action.card, now.figure)
    fight(game, now.figure, action.figure, bonus)
