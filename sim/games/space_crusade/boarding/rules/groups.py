"""How the solo rules play an alien: with its group, which attacks, approaches or lurks."""

from sim.kit.events import log

from ...dice import RED, roll
from ...kinds import Kind, Weapon
from . import cards
from .chart import FAR, HEADINGS, ROW, has, least_steps, step_of
from .events import Event
from .figures import distance, gun_of, guns_of, move_of
from .movement import door_ahead, walk_alien, walk_and_open, would_be_seen
from .priority import nearest_marine
from .reach import fill_reach, stop_nearest
from .rulebook import NOTHING, weapon_of
from .sight import is_open_step, is_seen
from .state import MAX_CARDS, NOBODY, GameState, Table
from .tactics import charge, find_reach, take_aim

APPROACHING, ATTACKING, LURKING = range(3)
CHARGERS = 1 << Kind.ORK | 1 << Kind.CHAOS_MARINE | 1 << Kind.GENESTEALER


def _group_of(table: Table, who: int) -> int:
    card = table.figures[who].card
    return MAX_CARDS + who if card == NOTHING else card


def _notice(game: GameState, group: int) -> None:
    """If one member sees a marine, all attack."""
    table = game.table
    for place in range(0 if game.aliens.stances[group] == ATTACKING else table.aliens.count):
        who = table.aliens.members[place]
        alien = table.figures[who]
        if _group_of(table, who) == group and is_seen(table, alien.square, alien.width):
            game.aliens.stances[group] = ATTACKING


def set_stances(game: GameState) -> None:
    """A group that sees a marine now attacks, even if another kills him first."""
    table = game.table
    for number in range(table.card_count):
        game.aliens.stances[number] = APPROACHING
    for place in range(table.aliens.count):
        who = table.aliens.members[place]
        game.aliens.stances[MAX_CARDS + who] = APPROACHING
        if is_seen(table, table.figures[who].square, table.figures[who].width):
            game.aliens.stances[_group_of(table, who)] = ATTACKING


def act_in_group(game: GameState, who: int) -> None:
    table, alien, group = game.table, game.table.figures[who], _group_of(game.table, who)
    marine = nearest_marine(table, alien.square)
    if marine == NOBODY:
        return
    goal = table.figures[marine].square
    _notice(game, group)
    if game.aliens.stances[group] == APPROACHING:
        find_reach(table, who)
        stop = stop_nearest(table, alien, goal)
        doors = door_ahead(table, alien, stop, goal)
        if would_be_seen(table, alien, stop, True, doors):
            game.aliens.stances[group] = _roll_for_lurking(game, who)
        else:
            walk_and_open(game, who, stop, doors)
    if game.aliens.stances[group] == LURKING:
        _gather(game, who, goal)
    elif game.aliens.stances[group] == ATTACKING:
        has_gadget = alien.event == cards.ORK_MEKANIAK
        if alien.event == cards.FRENZY or (has(CHARGERS, alien.kind) and not has_gadget):
            charge(game, who)
        else:
            take_aim(game, who)


def _roll_for_lurking(game: GameState, who: int) -> int:
    if not game.table.rules.solo.lurking:
        return ATTACKING
    face = roll(game.streams.alien_choices, RED, False).total
    game.result.lurk_rolls += 1
    game.result.lurks += face == 0
    log(game, Event.LURK, who, face)
    return ATTACKING if face else LURKING


def _gather(game: GameState, who: int, goal: int) -> None:
    """As near as it can get unseen, and a square from the others if a blast could find them."""
    table, alien = game.table, game.table.figures[who]
    fill_reach(table, who, move_of(table, alien), True)
    spreads, best, least = _fears_blasts(table), alien.square, 4 * FAR * ROW
    for place in range(table.reach.count):
        square = table.reach.squares[place]
        cost = ROW * distance(table, goal, square) + least_steps(table.chart, alien.square, square)
        if cost < least:
            cost += 2 * FAR * ROW * (spreads and _has_neighbour(table, who, square))
            if cost < least and not would_be_seen(table, alien, square, True, 0):
                best, least = square, cost
    walk_alien(game, who, best)


def _fears_blasts(table: Table) -> bool:
    for place in range(table.marines.count):
        marine = table.figures[table.marines.members[place]]
        for number in range(guns_of(table, marine) if marine.aboard else 0):
            weapon = weapon_of(gun_of(table, marine, number))
            if weapon == Weapon.MISSILE or weapon == Weapon.PLASMA:
                return True
    return False


def _has_neighbour(table: Table, who: int, square: int) -> bool:
    """Those that have yet to act will keep their own distance."""
    for heading in range(HEADINGS):
        occupant = table.occupant[square + step_of(heading)]
        is_settled = occupant != NOBODY and occupant != who and table.figures[occupant].acted
        if is_settled and is_open_step(table, square, heading):
            return True
    return False
