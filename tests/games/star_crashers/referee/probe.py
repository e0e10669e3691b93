"""The Alien Probe. Twelve o'clock is the end of the table where x is greatest."""

from math import cos, dist, radians, sin

from .books import settle
from .combat import shoot
from .dice import one_die
from .geometry import CLOSE, ahead_and_aside, gap_to_obstacles, within
from .log import Rule
from .movement import place
from .pieces import HOSTILE

JUST_PAST = 0.1


def take_turn(table, probe):
    for _ in range(probe.most_actions):
        if not _wander(table, probe):
            return
    seats = sorted({ship.seat for ship in table.first_choices(probe, table.exposed("fleet"))})
    table.follow_any(seats or [None], lambda seat: _pulse(table, probe, seat))


def _wander(table, probe):
    """Returns whether it is still on the table."""
    start, bearing = probe.at, radians(-60 * one_die(table, "probe", Rule.ENEMIES))
    length = table.full_move(probe)
    spot = start[0] + length * cos(bearing), start[1] + length * sin(bearing)
    if not table.on_table(spot):
        table.remove(probe, Rule.ENEMIES, "the probe leaves the table")
        return False
    if table.is_free(spot):
        place(table, probe, Rule.ENEMIES, "the probe moves a stick as the die says", spot)
        return True
    place(table, probe, Rule.ENEMIES, "the probe stops past the obstacle")
    ahead, aside = ahead_and_aside(start, spot, probe.at)
    landed_in = [piece for piece in table.obstacles if within(spot, piece[:2], piece[2])]
    just_past = ahead >= dist(start, spot) and gap_to_obstacles(landed_in, probe.at) <= JUST_PAST
    table.log.require(aside <= CLOSE and just_past, Rule.ENEMIES, "it stops just past the obstacle")
    return True


def _pulse(table, probe, seat):
    probe.seat = seat
    for ship in table.exposed("fleet", "wreck", *HOSTILE):
        if within(probe.at, table.edge_of(ship, probe), table.stick):
            shoot(table, probe, ship, probe.dice)
    if not table.pending:
        settle(table)
