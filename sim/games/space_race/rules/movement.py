"""Moving one ship, setting off mines, and landing at the Colony."""

from sim.engine.kernels import inlined_kernel
from sim.kit.events import log

from .events import Event
from .pieces import MOTHER, SHIPS, SWEEPER
from .queries import clock
from .state import SEATS, GameState, Table
from .track import halt, move_cost, sets_off


@inlined_kernel
def fly(game: GameState, seat: int, kind: int, goal: int) -> int:
    """Move a ship in plain sight. Returns the points for the spaces that it really flew."""
    table = game.table
    ship, enemy = table.teams[seat].ships[kind], table.teams[1 - seat]
    start, mine = ship.space, game.secrets[1 - seat].mine
    if goal == start:
        return 0
    ship.space, ship.arrived = halt(table.rules, mine, kind, start, goal), clock(table)
    log(game, Event.MOVE, seat, kind, start, ship.space)
    if sets_off(mine, kind, start, goal) and not enemy.mine_sprung:
        ship.mined, enemy.mine_sprung, enemy.mine = True, True, mine
        game.result.seats[seat].mines_met += 1
        log(game, Event.SPRING, seat, kind, mine)
    return move_cost(kind, start, ship.space)


def move_mother(game: GameState, seat: int, goal: int) -> None:
    team = game.table.teams[seat]
    if goal == team.ships[MOTHER].space:
        log(game, Event.WAIT, seat, MOTHER, goal)
    team.mother_points -= fly(game, seat, MOTHER, goal)
    if not (game.table.rules.second_lands_first and seat == game.table.first):
        land_mother(game, seat)


def land_mother(game: GameState, seat: int) -> None:
    """If she has reached the Colony."""
    mother = game.table.teams[seat].ships[MOTHER]
    if mother.flying and mother.space == game.table.rules.colony:
        _land(game, seat, MOTHER)


def land_drones(game: GameState) -> None:
    """Give slots to those that have reached the Colony in this stage."""
    table = game.table
    seat = 1 - table.first if table.rules.second_lands_first else table.first
    idle = 0
    while idle < SEATS:
        kind = _next_to_land(table, seat)
        idle = idle + 1 if kind == SHIPS else 0
        if kind != SHIPS:
            _land(game, seat, kind)
        if kind == SHIPS or table.rules.landings_alternate:
            seat = 1 - seat


@inlined_kernel
def _next_to_land(table: Table, seat: int) -> int:
    """Drones score alike, so their owner's order makes no difference."""
    for kind in range(SWEEPER, SHIPS):
        ship = table.teams[seat].ships[kind]
        if ship.flying and ship.space == table.rules.colony:
            return kind
    return SHIPS


def _land(game: GameState, seat: int, kind: int) -> None:
    table, result = game.table, game.result.seats[seat]
    team, slot = table.teams[seat], table.rules.slot_values[table.landed]
    points = 2 * slot if kind == MOTHER else slot // 2
    team.ships[kind].flying, team.ships[kind].mined = False, False
    team.score += points
    table.landed += 1
    if kind == MOTHER:
        result.mother_score, result.mother_round = points, table.round_number
        result.first_home = int(table.teams[1 - seat].ships[MOTHER].flying)
    log(game, Event.LAND, seat, kind, slot, points)
