"""Deploying and moving. A player names a square or an enemy, and each figure finds its own way."""

from sim.kit.events import log

from .action import Action, Verb
from .events import Event
from .forming import refresh_unit
from .grid import (
    COMPASS,
    SIZE,
    STRIDE,
    as_seen_by,
    distance,
    facing,
    heading,
    on_table,
    row,
    shifted,
)
from .harm import occupy
from .overwatch import react
from .queries import touches
from .state import NOBODY, PATH, Figure, GameState, Unit

PLACES_ACROSS = (0, 1, -1, 0, 1, -1, 0, 1, -1, 2, -2)
PLACES_AHEAD = (0, 0, 0, 1, 1, 1, -1, -1, -1, 0, 0)
"""A formation, around its first figure."""
SWERVES = (0, 1, -1, 2, -2)


def _place(action: Action, seat: int, number: int) -> int:
    gap = action.manner * facing(seat)
    return shifted(action.square, gap * PLACES_ACROSS[number], gap * PLACES_AHEAD[number])


def _fits(game: GameState, figure: Figure, square: int, passing: bool) -> bool:
    """Friends may be passed through. Vehicles stay out of buildings."""
    table, bulk = game.table, figure.bulk
    for part in range(4 if bulk else 1):
        filled = square - bulk * (part & 1) - bulk * (part >> 1) * STRIDE
        if not on_table(filled) or (bulk and table.ground.spots[filled].built):
            return False
        occupant = game.occupants[filled]
        if occupant != NOBODY and not (passing and table.figures[occupant].seat == figure.seat):
            return False
    return True


def deploy(game: GameState, action: Action) -> None:
    table, unit = game.table, game.table.units[action.unit]
    for index in range(unit.first, unit.end):
        figure = table.figures[index]
        wanted = _place(action, unit.seat, index - unit.first)
        figure.square = figure.stand = _room_near(game, figure, wanted)
        occupy(game, figure, index)
    unit.ready = False
    refresh_unit(table, unit)
    log(game, Event.DEPLOY, action.unit)


def _room_near(game: GameState, figure: Figure, wanted: int) -> int:
    sign, depth = facing(figure.seat), game.table.rules.deployment_depth
    for gap in range(SIZE):
        for ahead in range(-gap, gap + 1):
            for across in range(-gap, gap + 1, 1 if abs(ahead) == gap else 2 * gap):
                square = shifted(wanted, sign * across, sign * ahead)
                in_zone = row(as_seen_by(figure.seat, square)) <= depth
                if in_zone and _fits(game, figure, square, False):
                    return square
    raise ValueError("A force has no room to deploy")


def move(game: GameState, index: int, action: Action) -> None:
    table, unit = game.table, game.table.units[index]
    number = longest = 0
    for mover in range(unit.first, unit.end):
        figure = table.figures[mover]
        if figure.life <= 0:
            continue
        occupy(game, figure, NOBODY)
        if action.verb == Verb.CLOSE:
            goal = _contact(game, figure, table.units[action.unit])
        else:
            goal = _place(action, unit.seat, number)
        steps = _walk(game, figure, goal, unit.pace, (mover - unit.first) * PATH)
        occupy(game, figure, mover)
        number, longest = number + 1, max(longest, steps)
    if longest:
        table.now.moved, unit.dug_in = True, False
    log(game, Event.MOVE, index, action.unit, longest)
    taken = react(game, index, longest) if longest else 0
    if taken < longest and unit.alive:
        _halt(game, unit.first, taken)
    for mover in range(unit.first, unit.end):
        figure, spots = table.figures[mover], table.ground.spots
        if figure.life > 0:
            start = game.paths[(mover - unit.first) * PATH]
            game.result.seats[unit.seat].climbs += spots[figure.stand].level > spots[start].level
            figure.square = figure.stand
    refresh_unit(table, unit)
    log(game, Event.ARRIVE, index)


def _halt(game: GameState, index: int, step: int) -> None:
    """A vehicle stops at that step or, if it was passing through friends, just before them."""
    vehicle = game.table.figures[index]
    occupy(game, vehicle, NOBODY)
    while not _fits(game, vehicle, game.paths[step], False):
        step -= 1
    vehicle.stand = game.paths[step]
    occupy(game, vehicle, index)


def _contact(game: GameState, figure: Figure, target: Unit) -> int:
    """The nearest free square that touches the target; failing that, the target's own."""
    table, goal, nearest = game.table, target.square, STRIDE
    for index in range(target.first, target.end):
        enemy = table.figures[index]
        if enemy.life <= 0:
            continue
        for side in range(8 if figure.bulk or enemy.bulk else 4):
            step = COMPASS[2 * (side & 3)] * facing(figure.seat)
            square = enemy.square + step * (1 + (side >> 2))
            gap = distance(figure.square, square)
            if gap >= nearest or not _fits(game, figure, square, False):
                continue
            if touches(table, figure.bulk, square, enemy):
                goal, nearest = square, gap
    return goal


def _walk(game: GameState, figure: Figure, goal: int, allowance: int, path: int) -> int:
    """Write its path, and give its length. It stops on the last square that is free."""
    spots, climb = game.table.ground.spots, game.table.rules.climb_cost
    here, steps = figure.square, 0
    game.paths[path] = here
    while allowance > 0 and here != goal:
        ahead, chosen, cost = heading(here, goal), here, 0
        behind = game.paths[path + max(0, steps - 1)]
        for swerve in SWERVES:
            square = here + COMPASS[(ahead + swerve) & 7]
            if not _fits(game, figure, square, True) or square == behind:
                continue
            rise = spots[square].level - spots[here].level
            cost = climb * rise if rise > 0 else 1
            # Nobody climbs only to come down again.
            if cost <= allowance and (rise <= 0 or spots[square].level <= spots[goal].level):
                chosen = square
                break
        if chosen == here:
            break
        here, steps, allowance = chosen, steps + 1, allowance - cost
        game.paths[path + steps] = here
        barred = distance(here, goal) == 1 and not _fits(game, figure, goal, True)
        if barred and _fits(game, figure, here, False):
            break
    while steps and not _fits(game, figure, game.paths[path + steps], False):
        steps -= 1
    figure.stand = game.paths[path + steps]
    steps = 0 if figure.stand == figure.square else steps
    for step in range(steps + 1, PATH):
        game.paths[path + step] = figure.stand
    return steps
