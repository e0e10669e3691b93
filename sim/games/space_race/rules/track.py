"""The track: sets of spaces, and how far a ship's move can go along it."""

from sim.engine.kernels import inlined_kernel

from .pieces import MOTHER, NOWHERE, SCOUT, START, Team
from .state import Rules


@inlined_kernel
def has(spaces: int, space: int) -> bool:
    return (spaces >> space) & 1 == 1


@inlined_kernel
def safe_spaces(rules: Rules) -> int:
    """The spaces that have neither fights nor mines."""
    return rules.ports | (1 << START) | (1 << rules.colony)


@inlined_kernel
def move_cost(kind: int, start: int, goal: int) -> int:
    spaces = abs(goal - start)
    return (spaces + 1) >> 1 if kind == SCOUT else spaces


@inlined_kernel
def furthest(rules: Rules, team: Team, kind: int, start: int, points: int) -> int:
    """Every space from `start` up to this one is within the points, the leash and the terrain."""
    goal = min(start + (2 * points if kind == SCOUT else points), rules.stop_ahead[start])
    if kind == MOTHER:
        return goal
    anchor = start if rules.leash_per_move else team.ships[MOTHER].space
    return max(start, min(goal, anchor + rules.leash))


@inlined_kernel
def hindmost(rules: Rules, team: Team, kind: int, start: int, points: int) -> int:
    if rules.forward_only:
        return start
    goal = max(start - (2 * points if kind == SCOUT else points), rules.stop_behind[start])
    if kind == MOTHER:
        return goal
    anchor = start if rules.leash_per_move else team.ships[MOTHER].space
    return min(start, max(goal, anchor - rules.leash))


@inlined_kernel
def sets_off(mine: int, kind: int, start: int, goal: int) -> bool:
    if mine == NOWHERE or mine == start:
        return False
    return mine == goal if kind == SCOUT else min(start, goal) <= mine <= max(start, goal)


@inlined_kernel
def halt(rules: Rules, mine: int, kind: int, start: int, goal: int) -> int:
    """Where a move ends, given the enemy's mine."""
    return mine if rules.mines_stop and sets_off(mine, kind, start, goal) else goal
