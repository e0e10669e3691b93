"""`random`: it draws actions until one is legal."""

from sim.engine.streams import Stream, below

from ..rules.action import TIGHT, Action, Verb, act, shot
from ..rules.grid import SIZE, as_seen_by, square_at
from ..rules.legal import is_legal, may_snipe
from ..rules.queries import is_vehicle
from ..rules.state import NOBODY, Step, Table

_ATTACKS = [Verb.SHOOT] * 8 + [Verb.ASSAULT] * 4
VERBS = tuple(map(int, (*_ATTACKS, Verb.MOVE, Verb.CLOSE, Verb.OVERWATCH, Verb.END)))
"""Attacks are drawn more often, since fewer of them are legal."""


def any_square(rng: Stream, seat: int, depth: int) -> int:
    """Within so many rows of the seat's edge."""
    return as_seen_by(seat, square_at(1 + below(rng, SIZE), 1 + below(rng, depth)))


def _draw(table: Table, rng: Stream) -> Action:
    seat, acting = table.seat, table.step == Step.ACT
    army = table.armies[1 - seat if acting else seat]
    index, formation = army.first + below(rng, army.end - army.first), TIGHT + below(rng, 2)
    if table.step == Step.DEPLOY:
        square = any_square(rng, seat, table.rules.deployment_depth)
        return act(Verb.DEPLOY, index, square, formation)
    if table.step == Step.ACTIVATE:
        return act(Verb.ACTIVATE, index, manner=max(0, below(rng, 12) - 8))
    if not acting:
        return act(Verb.GO_FIRST + below(rng, 2))
    verb = VERBS[below(rng, len(VERBS))]
    unit, target = table.units[table.now.unit], table.units[index]
    if verb == Verb.MOVE:
        return act(verb, square=any_square(rng, seat, SIZE), manner=formation)
    if verb != Verb.SHOOT:
        return act(verb, index)
    small = index if unit.small_arms and not is_vehicle(table, target) else NOBODY
    victim = target.first + below(rng, target.end - target.first)
    heavy = index if unit.heavy_arms else NOBODY
    return shot(small, heavy, victim if may_snipe(table, unit) else NOBODY, below(rng, 2))


def choose(table: Table, rng: Stream) -> Action:
    while True:
        action = _draw(table, rng)
        if is_legal(table, action):
            return action
