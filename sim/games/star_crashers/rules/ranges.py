"""Ranges: what is adjacent, within a stick, or within a move."""

from sim.engine.geometry import Place, Point, at, path_end, towards, within

from .pieces import A_STICK, NOBODY, Ship
from .state import ADJACENT, STARBASE, STARBASE_RADIUS, Rules, Table

CONTACT = ADJACENT - 1e-6
"""Where a ship stops to touch something: just adjacent, whatever the rounding."""
ROUNDING = 1e-9
"""Slack in a range: a ship that has just flown one stick from something is within one stick."""
RIM = 1e-9
HUNDREDTH = 1 / A_STICK
SLOWEST = A_STICK // 10
"""No effect slows a ship more, or a game might never end."""
MARGIN = 0.05
"""How close to an obstacle a ship may be put."""


def adjacent(a: Place, b: Place) -> bool:
    return within(a, b, ADJACENT)


def within_a_stick(rules: Rules, a: Place, b: Place) -> bool:
    return within(a, b, rules.stick + ROUNDING)


def is_docked(table: Table, ship: Ship) -> bool:
    starbase = table.space.obstacles[STARBASE]
    return ship.trap == NOBODY and within(ship, starbase, STARBASE_RADIUS + ADJACENT)


def dock_for(table: Table, ship: Ship) -> Point:
    """The nearest spot adjacent to the starbase."""
    return towards(at(table.space.obstacles[STARBASE]), at(ship), STARBASE_RADIUS + CONTACT)


def aim_at(table: Table, ship: Place, target: Ship) -> Point:
    """The point to measure to: the target itself, or the nearest point of the station's rim."""
    if target.id == table.station:
        return towards(at(target), at(ship), STARBASE_RADIUS + RIM)
    return at(target)


def in_inches(rules: Rules, hundredths: int) -> float:
    return rules.stick * (hundredths * HUNDREDTH)


def full_move(rules: Rules, ship: Ship) -> float:
    return in_inches(rules, max(SLOWEST, ship.speed))


def move_length(rules: Rules, ship: Ship) -> float:
    return ship.move_left if ship.move_left > 0.0 else full_move(rules, ship)


def in_short_range(rules: Rules, ship: Ship, target: Place) -> bool:
    return within(ship, target, in_inches(rules, max(0, ship.range)) + ROUNDING)


def can_reach(table: Table, ship: Ship, goal: Point) -> bool:
    """Whether the ship's next move can bring it adjacent to the goal."""
    length = move_length(table.rules, ship)
    near = within(ship, goal, length + ADJACENT)
    return near and adjacent(path_end(table.space, at(ship), goal, CONTACT, length), goal)
