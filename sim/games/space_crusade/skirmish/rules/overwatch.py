"""Fire at a unit as it moves."""

from sim.core.compiling import kernel
from sim.games.space_crusade.skirmish.rules.action import shot
from sim.games.space_crusade.skirmish.rules.events import Event, log
from sim.games.space_crusade.skirmish.rules.legal import may_snipe
from sim.games.space_crusade.skirmish.rules.queries import in_view, is_vehicle, overlooks
from sim.games.space_crusade.skirmish.rules.shooting import volley
from sim.games.space_crusade.skirmish.rules.state import NOBODY, PATH, Game, Unit


@kernel
def react(game: Game, index: int, steps: int) -> int:
    """Each unit on overwatch that could harm it fires when it sees the most of it.

    Gives the steps taken, which are fewer if a vehicle is immobilised on its way.
    """
    table, unit = game.table, game.table.units[index]
    enemy, vehicle, moments = table.armies[1 - unit.seat], is_vehicle(table, unit), 0
    for other in range(enemy.first, enemy.end):
        watcher = table.units[other]
        armed = watcher.heavy_arms or (watcher.small_arms and not vehicle)
        waits = watcher.watching and armed and not unit.hidden
        watcher.moment = _best_moment(game, watcher, unit, steps) if waits else 0
        moments |= 1 << watcher.moment
    for step in range(1, steps + 1):
        if not moments >> step & 1:
            continue
        for mover in range(unit.first, unit.end):
            if table.figures[mover].life > 0:
                table.figures[mover].square = game.paths[(mover - unit.first) * PATH + step]
        for other in range(enemy.first, enemy.end):
            watcher = table.units[other]
            if watcher.moment == step and in_view(table, watcher, unit):
                victim = unit.officer if may_snipe(table, watcher) else NOBODY
                action = shot(NOBODY if vehicle else index, index, victim, 0)
                game.tally.seats[watcher.seat].overwatch_volleys += 1
                log(game, Event.VOLLEY, other, action.unit, index, True)
                volley(game, other, action)
        if unit.immobilised:
            return step
    return steps


@kernel
def _best_moment(game: Game, watcher: Unit, unit: Unit, steps: int) -> int:
    moment = most = 0
    for step in range(1, steps + 1):
        seen = 0
        for mover in range(unit.first, unit.end):
            if game.table.figures[mover].life > 0:
                seen += overlooks(watcher, game.paths[(mover - unit.first) * PATH + step])
        if seen > most:
            moment, most = step, seen
    return moment
