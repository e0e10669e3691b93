"""Plays no card and always warps, so that its games follow the dice alone."""

from sim.engine.compiling import kernel

from ..rules.action import Action, Verb, defend, shed, simply
from ..rules.state import Phase, Table


@kernel
def choose(table: Table) -> Action:
    if table.phase == Phase.TRIM:
        return shed(0)
    if table.phase == Phase.DEFENCE:
        return defend(0, 0)
    return simply(Verb.WARP + 0 if table.phase == Phase.WARP else Verb.PASS + 0)
