"""Where a unit goes when it has nothing to fire at.

Cover outweighs any one move's advance, so by its prospects alone it would stay out of the game.
"""

from ..rules.grid import NOWHERE, column, distance, row, square_at
from ..rules.queries import is_vehicle
from ..rules.state import Table, Unit
from .mind import Mind
from .positions import prospect

CORNERS = 4


def restlessness(table: Table, mind: Mind, index: int) -> float:
    """It grows with the rounds, unless to lose the unit would be to lose the lead."""
    lead = table.armies[table.seat].score - table.armies[1 - table.seat].score
    guards_lead = 0 < lead / table.rules.currency <= mind.summaries[index].points
    if guards_lead or not _has_foe_in_range(table, mind, table.units[index]):
        return 0.0
    return min(1.0, mind.style.weights.skirmish_restless * (table.round_number - 1))


def _has_foe_in_range(table: Table, mind: Mind, unit: Unit) -> bool:
    """One that it could harm. A foe that is out of range would have the first shot."""
    for number in range(mind.foe_count):
        foe = mind.foes[number]
        gap = distance(unit.square, table.units[foe.unit].square)
        if foe.small + foe.heavy > 0 and gap <= table.rules.shooting_range:
            return True
    return False


def best_post(table: Table, mind: Mind, unit: Unit) -> int:
    """The corner of a piece from which it could fire most in the rounds left, or `NOWHERE`."""
    ground, chosen, best = table.ground, NOWHERE, 0.0
    rounds_left = table.rules.skirmish_rounds - table.round_number + 1
    for number in range(CORNERS * ground.interior_count if unit.pace else 0):
        inside = ground.interiors[number // CORNERS]
        x = column(inside.high if number & 1 else inside.low)
        square = square_at(x, row(inside.high if number & 2 else inside.low))
        moves = (distance(unit.square, square) + unit.pace - 1) // unit.pace
        if not 0 < moves <= rounds_left or (ground.spots[square].built and is_vehicle(table, unit)):
            continue
        # The longer the walk, the likelier that the target has gone.
        worth = prospect(table, mind, unit, square).fire * (rounds_left - moves + 1) / (1 + moves)
        if worth > best:
            chosen, best = square, worth
    return chosen
