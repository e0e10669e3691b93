"""What places and fights are worth to the tactician."""

from sim.engine.kernels import inlined_kernel

from ..rules.pieces import MOST_HP, MOTHER, SHIPS, START, SUPPORT, SWEEPER, Ability, Ship
from ..rules.queries import may
from ..rules.state import Rules, Step, Table
from ..rules.track import furthest, halt
from .mind import Mind, Weights

WORST = -1e18


@inlined_kernel
def progress(rules: Rules, weights: Weights, space: int) -> float:
    """Of a mother ship. A lost space costs more if it costs a round."""
    return weights.mother_space * space - weights.mother_round * rules.trip[space]


@inlined_kernel
def setback(rules: Rules, weights: Weights, space: int, spaces: int) -> float:
    return progress(rules, weights, space) - progress(rules, weights, max(START, space - spaces))


@inlined_kernel
def heading(table: Table, seat: int) -> int:
    """Where that team's mother ship gets to at full speed, as far as can be seen."""
    rules, team = table.rules, table.teams[seat]
    start = team.ships[MOTHER].space
    goal = furthest(rules, team, MOTHER, start, team.mother_points)
    return halt(rules, table.teams[1 - seat].mine, MOTHER, start, goal)


@inlined_kernel
def is_fit(table: Table, drone: Ship) -> bool:
    """Whether it will be active in this round's combat."""
    recovers = drone.hurt_until <= table.round_number and not table.rules.disabled_miss_combat
    return drone.flying and (drone.hp > 0 or recovers)


def drones_on(table: Table, seat: int, space: int) -> int:
    count = 0
    for kind in range(SWEEPER, SHIPS):
        drone = table.teams[seat].ships[kind]
        count += drone.space == space and is_fit(table, drone) and not drone.cloaked
    return count


def enemy_drones(table: Table, space: int, with_mother: bool) -> int:
    """Those that would fight there, counting the jumps that they could make."""
    # The team that jumps second knows what it faces.
    if table.step == Step.JUMPS and table.seat != table.first:
        return drones_on(table, 1 - table.seat, space)
    enemy = table.teams[1 - table.seat]
    ships = enemy.ships
    if with_mother and may(enemy, Ability.DEFEND):
        count = 0
        for kind in range(SWEEPER, SHIPS):
            count += is_fit(table, ships[kind])
        return count
    support = ships[SUPPORT]
    near = with_mother or abs(support.space - ships[MOTHER].space) <= 1
    able = enemy.bank_seen > 0 and may(enemy, Ability.AID) and ships[MOTHER].flying
    jumps = able and near and is_fit(table, support) and support.space != space
    return drones_on(table, 1 - table.seat, space) + jumps


def fight_worth(
    table: Table, mind: Mind, space: int, mother: int, drones: int, their_mother: int, theirs: int
) -> float:
    """`mother` and `their_mother` are hit points, and 0 for one that is not there."""
    rules, weights = table.rules, mind.style.weights
    chance = rules.odds[(mother + drones) * (MOST_HP + 1) + their_mother + theirs]
    retreat = setback(rules, weights, space, rules.retreat)
    prize = weights.drone_loss * theirs + (retreat if their_mother > 0 else 0.0)
    stake = weights.drone_loss * drones + (retreat if mother > 0 else 0.0)
    return weights.attack * chance * prize - weights.caution * (1 - chance) * stake
