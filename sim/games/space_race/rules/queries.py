"""Questions that rules and bots both ask. None needs the other team's secrets."""

from sim.engine.kernels import inlined_kernel

from .pieces import DRONES, MOTHER, NOWHERE, SHIPS, SWEEPER, Ability, Ship, Team
from .state import Rules, Secrets, Step, Table
from .track import safe_spaces

NEVER = 1 << 30


@inlined_kernel
def may(team: Team, ability: int) -> bool:
    return team.forbidden & ability == 0


@inlined_kernel
def is_active(ship: Ship) -> bool:
    return ship.flying and ship.hp > 0


@inlined_kernel
def can_fight(ship: Ship) -> bool:
    return is_active(ship) and not ship.cloaked and not ship.withdrawn


@inlined_kernel
def place_of(team: Team, secrets: Secrets, kind: int) -> int:
    """Where one's own ship really is."""
    return secrets.scout if team.ships[kind].cloaked else team.ships[kind].space


def clock(table: Table) -> int:
    """Two ticks to a stage. Secret orders are carried out on the same one."""
    if table.step == Step.DRONES:
        return 4 * table.round_number + (table.turn if table.rules.open_orders else 0)
    return 4 * table.round_number + 2 + (table.turn if table.step == Step.MOTHERS else 1)


def pool_of(rules: Rules, team: Team) -> int:
    if not rules.shrinking_pool:
        return rules.pool
    active = 0
    for kind in range(SWEEPER, SHIPS):
        active += is_active(team.ships[kind])
    return (rules.pool * active + DRONES - 1) // DRONES


def sitting_targets(table: Table, seat: int) -> int:
    """The open spaces that hold an enemy ship which is disabled or has had its move."""
    spaces, is_second = 0, seat != table.first
    drones_moved = table.step != Step.DRONES or (table.rules.open_orders and is_second)
    for kind in range(SHIPS):
        ship = table.teams[1 - seat].ships[kind]
        moved = table.step == Step.MOTHERS and is_second if kind == MOTHER else drones_moved
        if ship.flying and not ship.cloaked and (moved or ship.hp == 0):
            spaces |= 1 << ship.space
    return spaces & ~(safe_spaces(table.rules) | table.rules.asteroids)


def barred(table: Table, seat: int) -> int:
    """The spaces that this team may not move to, if it must not pick fights.

    A mine that stops ships is not among them, or a drone on it would close the track.
    """
    if may(table.teams[seat], Ability.PICK_FIGHTS):
        return 0
    mine = table.teams[1 - seat].mine
    forced = 1 << mine if mine != NOWHERE and table.rules.mines_stop else 0
    return sitting_targets(table, seat) & ~forced


@inlined_kernel
def held(team: Team) -> int:
    """The spaces on which it could fight."""
    spaces = 0
    for kind in range(SHIPS):
        if can_fight(team.ships[kind]):
            spaces |= 1 << team.ships[kind].space
    return spaces


def shared(table: Table) -> int:
    return held(table.teams[0]) & held(table.teams[1]) & ~safe_spaces(table.rules)


def fights(table: Table) -> int:
    """The spaces on which ships will fight, as things stand."""
    return shared(table) & (table.engaged | ~table.rules.asteroids)


@inlined_kernel
def hp_on(ship: Ship, space: int) -> int:
    return ship.hp - ship.hits if ship.space == space and can_fight(ship) else 0


def strength(team: Team, space: int) -> int:
    total = 0
    for kind in range(SHIPS):
        total += hp_on(team.ships[kind], space)
    return total


def arrival(team: Team, space: int) -> int:
    """When the first of its ships that can fight there came."""
    earliest = NEVER
    for kind in range(SHIPS):
        if hp_on(team.ships[kind], space) > 0:
            earliest = min(earliest, team.ships[kind].arrived)
    return earliest
