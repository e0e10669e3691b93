"""Fire at a unit as it moves."""

from sim.kit.events import log

from .action import Action, shot
from .aiming import forecast
from .combat import volley
from .events import Event
from .legal import may_snipe
from .queries import is_vehicle, overlooks
from .state import NOBODY, PATH, GameState, Table, Unit


def react(game: GameState, index: int, steps: int) -> int:
    """Each unit on overwatch that could harm it fires when it sees the most of it.

    Gives the steps taken, which are fewer if a vehicle is immobilised on its way.
    """
    table, unit = game.table, game.table.units[index]
    enemy, firing_steps = table.armies[1 - unit.seat], 0
    for other in range(enemy.first, enemy.end):
        watcher = table.units[other]
        waits = watcher.watching and not unit.hidden
        watcher.fires_at = _best_step(game, watcher, index, steps) if waits else 0
        firing_steps |= 1 << watcher.fires_at
    for step in range(1, steps + 1):
        if not firing_steps >> step & 1:
            continue
        _advance(game, unit, step)
        for other in range(enemy.first, enemy.end):
            watcher = table.units[other]
            if watcher.fires_at == step and _can_harm(table, watcher, index):
                action = _reaction(table, watcher, index)
                game.result.seats[watcher.seat].overwatch_volleys += 1
                log(game, Event.VOLLEY, other, action.unit, index, True)
                volley(game, other, action)
        if unit.immobilised:
            return step
    return steps


def _advance(game: GameState, unit: Unit, step: int) -> None:
    for mover in range(unit.first, unit.end):
        if game.table.figures[mover].life > 0:
            game.table.figures[mover].square = game.paths[(mover - unit.first) * PATH + step]


def _reaction(table: Table, watcher: Unit, index: int) -> Action:
    unit = table.units[index]
    victim = unit.officer if may_snipe(table, watcher) else NOBODY
    return shot(NOBODY if is_vehicle(table, unit) else index, index, victim, 0)


def _can_harm(table: Table, watcher: Unit, index: int) -> bool:
    hits = forecast(table, watcher, _reaction(table, watcher, index))
    return hits.small + hits.heavy > 0


def _best_step(game: GameState, watcher: Unit, index: int, steps: int) -> int:
    table, unit = game.table, game.table.units[index]
    fires_at = most = 0
    for step in range(1, steps + 1):
        seen = 0
        for mover in range(unit.first, unit.end):
            if table.figures[mover].life > 0:
                seen += overlooks(watcher, game.paths[(mover - unit.first) * PATH + step])
        if seen > most:
            _advance(game, unit, step)
            if _can_harm(table, watcher, index):
                fires_at, most = step, seen
    return fires_at
