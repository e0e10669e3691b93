"""Influences on a fleet's strength: how its model's weights may lie, before any game is played.

Sizes are in win share. They need only be plausible, since the games then correct them.
"""

from collections.abc import Sequence

import numpy as np

from sim.optimize.gauge import Influence
from sim.optimize.space import Knob
from sim.stats.fits import Floats
from sim.studies.fleets.strength_model import weights_for

WORTH, PAIR, KIND = 0.3, 0.003, 0.01
"""Of a unit, of a pair of them, and of holding a kind or carrying a unit."""
EDIT, CROWDING = 0.015, 0.001
"""What a step adds to each copy of a unit, and how that changes with each other in the fleet."""
USUAL_COPIES, USUAL_COMPANY = 2, 3
WORTH_DRIFT, DRIFT = 0.01, 0.2


def of_the_rules(kinds: int) -> Influence:
    sizes = weights_for(np.full(kinds, WORTH), np.full((kinds, kinds), PAIR), KIND)
    pairs = len(sizes) - 2 * kinds - 1
    names = ["worth"] * kinds + ["pair"] * pairs + ["kind"] * kinds + ["carried"]
    return Influence(np.diag(sizes), names)


def of_a_step(knob: Knob, units: Sequence[int], kinds: int) -> Influence:
    """It moves the worth of each of these units. An edit to a unit's own figure may also be worth
    more or less beside its copies, and beside others.
    """
    one = np.eye(kinds)
    ways = [(knob.column, weights_for(EDIT * one[unit])) for unit in units]
    for own in one[list(units) if knob.units else []]:
        copies = weights_for(-USUAL_COPIES * own, np.diag(own))
        company = weights_for(-USUAL_COMPANY * own, np.add.outer(own, own) == 1)
        ways.append((f"{knob.column} copies", CROWDING * copies))
        ways.append((f"{knob.column} company", CROWDING * company))
    matrix = np.reshape([way for _, way in ways], (len(ways), len(weights_for(one[0]))))
    return Influence(matrix.T, [name for name, _ in ways])


def drift_of_probes(kinds: int) -> Floats:
    """Probes edit every unit at once, which changes the game a little for all of them."""
    pairs = np.full((kinds, kinds), DRIFT * PAIR)
    return weights_for(np.full(kinds, WORTH_DRIFT), pairs, DRIFT * KIND)
