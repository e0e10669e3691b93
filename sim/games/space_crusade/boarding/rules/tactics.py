"""The things that an alien can do with its turn. Each set of house rules says which it does."""

from sim.engine.streams import next_word, scramble
from sim.kit.events import log

from ...dice import roll
from . import cards
from .chart import FAR, NOWHERE, ROW, WALL, apart, least_steps
from .combat import blast, fight, shoot
from .events import Event
from .figures import gun_of, guns_of, is_exposed, move_of
from .harm import wound
from .movement import door_ahead, push_open, walk_alien, walk_and_open, would_be_seen
from .priority import TOO_FAR, nearest_marine, rank_of
from .reach import can_stop, fill_reach, stop_nearest
from .rulebook import NOTHING, weapon_of
from .sight import aim, barrier, is_among, is_seen, open_views, sees_any, update_seen
from .state import NOBODY, GameState, Table

SHOOT_HERE, SHOOT_MOVING, FIGHT_HERE, FIGHT_MOVING = range(4)
TIES = 1 << 16


def find_reach(table: Table, who: int) -> None:
    fill_reach(table, who, move_of(table, table.figures[who]), False)


def _stand_for(table: Table, who: int, target: int, how: int, weapon: int) -> int:
    """The nearest square from which it can attack that marine in that way, if there is one."""
    alien = table.figures[who]
    if how <= SHOOT_MOVING:
        if aim(table, who, alien.square, target, weapon) != NOWHERE:
            return alien.square
        return NOWHERE if how == SHOOT_HERE else _firing_square(table, who, target, weapon)
    if barrier(table, alien.square, alien.width, table.figures[target]) != WALL:
        return alien.square
    return NOWHERE if how == FIGHT_HERE else _fighting_square(table, who, target)


def _firing_square(table: Table, who: int, target: int, weapon: int) -> int:
    alien, marine, best, least = table.figures[who], table.figures[target], NOWHERE, FAR
    views, is_large = open_views(table, marine.square), alien.width + marine.width > 2
    find_reach(table, who)
    for place in range(table.reach.count):
        square = table.reach.squares[place]
        if is_large or is_among(table, views, marine.square, square):
            steps = least_steps(table.chart, alien.square, square)
            if steps < least and aim(table, who, square, target, weapon) != NOWHERE:
                best, least = square, steps
    return best


def _fighting_square(table: Table, who: int, target: int) -> int:
    alien, marine, best, least = table.figures[who], table.figures[target], NOWHERE, FAR
    span = max(alien.width, marine.width)
    if apart(alien.square, marine.square) > move_of(table, alien) + span:
        return NOWHERE
    find_reach(table, who)
    for down in range(-alien.width, marine.width + 1):
        for across in range(-alien.width, marine.width + 1):
            square = marine.square + down * ROW + across
            if can_stop(table.reach, square):
                steps = least_steps(table.chart, alien.square, square)
                if steps < least and barrier(table, square, alien.width, marine) != WALL:
                    best, least = square, steps
    return best


def choose_target(game: GameState, who: int, how: int, weapon: int) -> tuple[int, int]:
    """The first marine by the aliens' priority that it can attack, and where from. Ties are random.

    One that already sees a marine moves only to clear its line to such a one.
    """
    table, alien = game.table, game.table.figures[who]
    best, stand, least = NOBODY, NOWHERE, TOO_FAR * TIES
    rng = next_word(game.streams.alien_choices)
    keeps_to_view = how == SHOOT_MOVING and is_seen(table, alien.square, alien.width)
    for place in range(table.marines.count):
        target = table.marines.members[place]
        marine = table.figures[target]
        if not is_exposed(table, marine):
            continue
        if keeps_to_view and not sees_any(table, marine, alien.square, alien.width):
            continue
        rank = rank_of(table, alien.square, marine) * TIES + (scramble(rng + target) & (TIES - 1))
        if rank < least:
            square = _stand_for(table, who, target, how, weapon)
            if square != NOWHERE:
                best, stand, least = target, square, rank
    return best, stand


def volley(game: GameState, who: int, chosen: int) -> bool:
    """Each gun at its own target, the first at `chosen` if it can. Says whether any fired."""
    table, alien = game.table, game.table.figures[who]
    number, fired, marines = 0, False, table.marines.count
    while alien.life and number < guns_of(table, alien):
        gun, target = gun_of(table, alien, number), chosen
        weapon = weapon_of(gun)
        if number or target == NOBODY or not table.figures[target].aboard:
            target = choose_target(game, who, SHOOT_HERE, weapon)[0]
        goal = NOWHERE if target == NOBODY else aim(table, who, alien.square, target, weapon)
        if goal != NOWHERE:
            game.result.alien_actions += 1
            shoot(game, who, goal, gun)
            fired = True
        number += 1
    if fired and alien.event == cards.ORK_MEKANIAK:
        wound(game, who, alien.life, NOBODY)
    if table.marines.count < marines:
        update_seen(table)
    return fired


def approach(game: GameState, who: int) -> None:
    """Towards the nearest marine."""
    table, alien = game.table, game.table.figures[who]
    marine = nearest_marine(table, alien.square)
    if marine != NOBODY:
        find_reach(table, who)
        goal = table.figures[marine].square
        stop = stop_nearest(table, alien, goal)
        walk_and_open(game, who, stop, door_ahead(table, alien, stop, goal))


def take_aim(game: GameState, who: int) -> None:
    """It shoots, moving first only if it has to. With no shot to be had, it comes closer."""
    table, alien = game.table, game.table.figures[who]
    target, stand = NOBODY, NOWHERE
    if guns_of(table, alien):
        target, stand = choose_target(game, who, SHOOT_MOVING, weapon_of(gun_of(table, alien, 0)))
    if target == NOBODY:
        approach(game, who)
    else:
        walk_alien(game, who, stand)
    volley(game, who, target)


def advance_firing(game: GameState, who: int) -> None:
    fired = volley(game, who, NOBODY)
    if game.table.figures[who].life:
        approach(game, who)
        if not fired:
            volley(game, who, NOBODY)


def charge(game: GameState, who: int) -> None:
    """Into melee if it can reach one, and otherwise on towards it, shooting."""
    table, alien = game.table, game.table.figures[who]
    target, stand = choose_target(game, who, FIGHT_MOVING, NOTHING)
    if target == NOBODY:
        advance_firing(game, who)
        return
    walk_alien(game, who, stand)
    for _ in range(1 + (alien.event == cards.FRENZY)):
        if alien.life and (alien.square != stand or not table.figures[target].aboard):
            target = choose_target(game, who, FIGHT_HERE, NOTHING)[0]
        if not alien.life or target == NOBODY:
            return
        push_open(game, who, barrier(table, alien.square, alien.width, table.figures[target]))
        game.result.alien_actions += 1
        fight(game, who, target, 0)
        if not table.figures[target].aboard:
            update_seen(table)


def hide(game: GameState, who: int) -> None:
    """To the nearest square that no marine sees, if it can reach one."""
    table, alien = game.table, game.table.figures[who]
    find_reach(table, who)
    best, least = alien.square, ROW
    for place in range(table.reach.count):
        square = table.reach.squares[place]
        steps = least_steps(table.chart, alien.square, square)
        is_cover = steps < least and not is_seen(table, square, alien.width)
        if is_cover and not would_be_seen(table, alien, square, False, 0):
            best, least = square, steps
    walk_alien(game, who, best)


def explode(game: GameState, who: int) -> None:
    """A Suicide Android, which goes off wherever it gets to."""
    table, alien = game.table, game.table.figures[who]
    target, stand = choose_target(game, who, FIGHT_MOVING, NOTHING)
    if target == NOBODY:
        approach(game, who)
    else:
        walk_and_open(game, who, stand, barrier(table, stand, alien.width, table.figures[target]))
    if alien.life:
        handful, square = table.rules.effects.suicide_dice, alien.square
        dice = roll(game.streams.alien_dice, handful, False)
        log(game, Event.BLAST, who, square, handful, dice.faces)
        wound(game, who, alien.life, NOBODY)
        blast(game, square, 0, dice.total, who)
        update_seen(table)
