"""Walking a path, a square at a time: doors open, marines look about, and overwatch fires."""

from sim.kit.events import log

from ...kinds import Weapon
from .chart import (
    HEADINGS,
    NOWHERE,
    WALL,
    board_at,
    column_of,
    corner,
    has,
    heading_to,
    highest,
    least_steps,
    member_if,
    row_of,
    step_of,
)
from .combat import can_be_caught, shoot
from .events import Event
from .figures import distance, fits, gun_of, is_dock, is_heavy, move_of, put
from .harm import end_overwatch
from .looking import look, open_doors, scan, search
from .reach import trace
from .rulebook import NOTHING, weapon_of
from .sight import aim, is_open_step, is_seen, sees_any, update_seen
from .state import ALIENS, Figure, GameState, Table


def shut_doors_between(table: Table, start: int, goal: int, width: int) -> int:
    doors, heading = 0, heading_to(start, goal)
    for number in range(width * width):
        doors |= table.chart.crossing[corner(start, number) * HEADINGS + heading]
    return doors & table.shut


def walk_marine(game: GameState, who: int, goal: int) -> tuple[int, bool]:
    """The steps that a marine took, and whether it stopped at something new.

    It looks about only where it could stop. A friend on the square has seen all that already.
    """
    table, figure, path = game.table, game.table.figures[who], game.table.reach.path
    taken, entered, halted = 0, 0, False
    for step in range(1, trace(table, figure.square, goal) + 1):
        doors = shut_doors_between(table, path[step - 1], path[step], figure.width)
        halted = doors != 0 and open_doors(game, doors, who)
        if not halted and fits(table, path[step], figure.width, who):
            put(table, who, path[step])
            taken, figure.aboard = step, not is_dock(table, path[step])
            log(game, Event.STEP, who, path[step])
            entered |= member_if(figure.aboard, board_at(table.chart, path[step]))
            halted = figure.aboard and _arrive(game, who)
        if halted:
            break
    # An open battle's blips are placed once the move is over.
    while table.rules.is_open_battle and entered & ~table.scanned:
        scan(game, highest(entered & ~table.scanned), who)
        halted = False
    return taken, halted


def _arrive(game: GameState, who: int) -> bool:
    table = game.table
    area, halted = table.chart.area_of[table.figures[who].square], False
    if not table.rules.is_open_battle and not has(table.scanned, table.chart.board_of[area]):
        scan(game, table.chart.board_of[area], who)
        halted = True
    if has(table.blank_areas, area):
        halted |= search(game, who, area)
    return look(game, who) or halted


def walk_alien(game: GameState, who: int, goal: int) -> None:
    """To a stop of its reach. It may be shot on the way, or find a group revealed in its place."""
    table, figure, path = game.table, game.table.figures[who], game.table.reach.path
    if goal == figure.square:
        return
    game.result.alien_actions += 1
    steps = trace(table, figure.square, goal)
    for step in range(1, steps + 1):
        push_open(game, who, shut_doors_between(table, path[step - 1], path[step], figure.width))
        if fits(table, path[step], figure.width, who):
            put(table, who, path[step])
            log(game, Event.STEP, who, path[step])
            if game.aliens.watchers and react(game, who, steps):
                return


def push_open(game: GameState, who: int, doors: int) -> None:
    """An alien opens those of these doors that are still shut."""
    if doors & game.table.shut:
        open_doors(game, doors & game.table.shut, who)
        update_seen(game.table)


def door_ahead(table: Table, alien: Figure, stop: int, goal: int) -> int:
    """The shut door, if any, at which it would stop short of the goal with some move to spare.

    There is then no room for it on the far side, so it would never open the door by walking on.
    """
    if least_steps(table.chart, alien.square, stop) >= move_of(table, alien):
        return 0
    for number in range(alien.width * alien.width):
        square = corner(stop, number)
        for heading in range(HEADINGS):
            onward = square + step_of(heading)
            doors = shut_doors_between(table, square, onward, 1)
            is_door = doors != 0 and doors & (WALL | table.sealed) == 0
            if is_door and distance(table, goal, onward) < distance(table, goal, square):
                return doors
    return 0


def walk_and_open(game: GameState, who: int, stop: int, doors: int) -> None:
    """It opens the doors once it stands at the stop."""
    walk_alien(game, who, stop)
    if game.table.figures[who].square == stop:
        push_open(game, who, doors)


def would_be_seen(table: Table, alien: Figure, stop: int, on_the_way: bool, doors: int) -> bool:
    """At a stop of its reach, or also before it.

    The doors that it opens may give it away: those on its path, and `doors` once it is there.
    """
    shut, path, seen = table.shut, table.reach.path, False
    steps = trace(table, alien.square, stop)
    for step in range(1, steps + 1):
        table.shut &= ~shut_doors_between(table, path[step - 1], path[step], alien.width)
        if not seen and (on_the_way or step == steps):
            seen = is_seen(table, path[step], alien.width) or (
                table.shut != shut and _any_marine_sees(table, path[step], alien.width)
            )
    if doors and not seen:
        table.shut &= ~doors
        seen = _any_marine_sees(table, stop, alien.width)
    table.shut = shut
    return seen


def _any_marine_sees(table: Table, square: int, width: int) -> bool:
    for place in range(table.marines.count):
        marine = table.figures[table.marines.members[place]]
        if marine.aboard and sees_any(table, marine, square, width):
            return True
    return False


def react(game: GameState, alien: int, steps: int) -> bool:
    """Overwatch at an alien on a move of so many steps. Says whether it was killed."""
    table, place = game.table, 0
    while place < table.marines.count and table.figures[alien].life:
        who = table.marines.members[place]
        place += 1
        marine = table.figures[who]
        if marine.watching == NOTHING or not in_arc(table, marine, table.figures[alien].square):
            continue
        if steps == 1 and table.rules.slow_heavies and is_heavy(table, marine):
            continue
        gun = gun_of(table, marine, 0)
        goal = aim(table, who, marine.square, alien, weapon_of(gun))
        if goal != NOWHERE and not endangers_marines(table, who, goal, weapon_of(gun)):
            end_overwatch(game, marine)
            game.result.overwatch_shots += 1
            log(game, Event.REACT, who, alien)
            shoot(game, who, goal, gun)
    return table.figures[alien].life == 0


def in_arc(table: Table, marine: Figure, square: int) -> bool:
    east, south = marine.watching % 3 - 1, marine.watching // 3 - 1
    across = column_of(square) - column_of(marine.square)
    down = row_of(square) - row_of(marine.square)
    ahead, aside = across * east + down * south, abs(across * south - down * east)
    arc = table.rules.overwatch_arc
    return arc == 360 or ahead >= (0 if arc == 180 else aside)


def _is_marine_caught(table: Table, square: int, who: int) -> bool:
    victim = table.occupant[square]
    return can_be_caught(table, victim, who) and table.figures[victim].seat != ALIENS


def endangers_marines(table: Table, who: int, goal: int, weapon: int) -> bool:
    """A trooper on overwatch holds such a shot."""
    if weapon == Weapon.MISSILE:
        for heading in range(HEADINGS):
            square = goal + step_of(heading)
            if is_open_step(table, goal, heading) and _is_marine_caught(table, square, who):
                return True
    if weapon == Weapon.PLASMA:
        square = table.figures[who].square
        heading = heading_to(square, goal)
        while is_open_step(table, square, heading):
            square += step_of(heading)
            if table.occupant[square] != who and _is_marine_caught(table, square, who):
                return True
    return False
