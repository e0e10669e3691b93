"""The legal actions of the side that is to act. Only interpreted code lists them.

A unit may be sent towards any square, but only those that a figure of it could reach are listed.
"""

from collections.abc import Iterator
from itertools import product

from . import grid, legal
from .action import LOOSE, TIGHT, Action, Verb, act, shot
from .grid import SIZE
from .queries import in_view
from .state import CHARGE, NOBODY, GameState, Step, Table


def legal_actions(game: GameState) -> list[Action]:
    table = game.table
    candidates = _unit_actions(table) if table.step == Step.ACT else _between_activations(table)
    return [action for action in candidates if legal.is_legal(table, action)]


def _between_activations(table: Table) -> Iterator[Action]:
    yield from (act(verb) for verb in (Verb.GO_FIRST, Verb.GO_SECOND))
    army = table.armies[table.seat]
    for index in (index for index in range(army.first, army.end) if table.units[index].ready):
        yield from (act(Verb.ACTIVATE, index, manner=order) for order in range(CHARGE + 1))
        depth = table.rules.deployment_depth if table.step == Step.DEPLOY else 0
        for x, y, formation in product(range(1, SIZE + 1), range(1, depth + 1), (TIGHT, LOOSE)):
            square = grid.as_seen_by(table.seat, grid.square_at(x, y))
            yield act(Verb.DEPLOY, index, square, formation)


def _unit_actions(table: Table) -> Iterator[Action]:
    unit, enemy = table.units[table.now.unit], table.armies[1 - table.seat]
    enemies = range(enemy.first, enemy.end)
    yield from (act(verb) for verb in (Verb.END, Verb.OVERWATCH))
    for verb, index in product((Verb.CLOSE, Verb.ASSAULT), enemies):
        yield act(verb, index)
    targets = [NOBODY, *(index for index in enemies if in_view(table, unit, table.units[index]))]
    victims = [n for n in range(table.figure_count) if table.figures[n].unit in targets]
    picks = [NOBODY, *victims] if legal.may_snipe(table, unit) else [NOBODY]
    yield from (shot(*each) for each in product(targets, targets, picks, (0, 1)))
    if legal.may(table, legal.MOVING):
        starts = [each.square for each in table.figures[unit.first : unit.end] if each.life > 0]
        steps = list(product(range(-unit.pace, unit.pace + 1), repeat=2))
        near = {start + grid.square_at(*step) for start, step in product(starts, steps)}
        for square, formation in product(sorted(near), (TIGHT, LOOSE)):
            yield act(Verb.MOVE, square=square, manner=formation)
