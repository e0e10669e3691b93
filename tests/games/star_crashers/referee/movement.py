"""Moves: how long, round what, and where to."""

from math import dist

from .effect_targets import note, renew_standing
from .geometry import CLOSE, INCH, ROUNDING, ahead_and_aside, is_clear, same_spot, towards, within
from .log import Rule

SKIM = 0.05
"""A leg that goes round an obstacle passes at most this far from it."""


def travel(table, ship, goal, reach=INCH, rule=Rule.MOVEMENT):
    """Follow one move, which is for coming within `reach` of the goal. Going anywhere else
    breaks `rule`. Returns whether it got there, and the inches left."""
    log, spot, left = table.log, ship.at, ship.move_left or table.full_move(ship)
    while True:
        end = tuple(log.take("leg", rule, f"{ship.name} has further to go", ship=ship.id)["to"])
        left -= dist(spot, end)
        check_leg(table, spot, end, left)
        log.require(_leads_to(table, spot, end, goal), rule, f"this is not the way to {goal}")
        spot, arrived = end, within(end, goal, reach)
        if left <= ROUNDING or (arrived and not _has_last_step(table, ship, spot, goal, reach)):
            break
    table.put(ship, spot)
    ship.move_left, ship.moved = 0.0, True
    note(table, "moved", ship)
    renew_standing(table)
    return arrived, left if left > ROUNDING else 0.0


def check_leg(table, start, end, left):
    require = table.log.require
    require(left >= -CLOSE, Rule.MOVEMENT, f"the move is {-left:.3f} inches too long")
    require(table.on_table(end), Rule.MOVEMENT, "the leg leaves the table")
    require(is_clear(table.obstacles, start, end), Rule.MOVEMENT, "the leg crosses an obstacle")


def _has_last_step(table, ship, spot, goal, reach):
    """A detour that happens to end in reach is closed by a leg of no length."""
    if not table.log.next_is("leg", ship=ship.id) or not same_spot(table.log.peek()["to"], spot):
        return False
    before = table.log.events[table.log.last - 1]
    start = before["to"] if before["event"] == "leg" and before["ship"] == ship.id else ship.at
    return not within(start, goal, reach) and not is_clear(table.obstacles, start, goal)


def _leads_to(table, start, end, goal):
    """Straight at the goal, or if that way is blocked, along the side of an obstacle."""
    if same_spot(start, end):
        return True
    if not same_spot(start, goal) and same_spot(end, towards(start, goal, dist(start, end))):
        return dist(start, end) <= dist(start, goal) + CLOSE
    return not is_clear(table.obstacles, start, goal) and any(
        abs(ahead_and_aside(start, end, (x, y))[1] - radius) <= SKIM
        for x, y, radius in table.obstacles
    )


def place(table, ship, rule, reason, spot=None):
    """Follow a ship being set down on a free spot: this one, if the rules name one."""
    to = table.log.take("place", rule, reason, ship=ship.id)["to"]
    table.log.require(table.is_free(to), rule, "the spot is off the table or in an obstacle")
    table.log.require(spot is None or same_spot(to, spot), rule, f"{reason}: at {spot}")
    table.put(ship, to)
