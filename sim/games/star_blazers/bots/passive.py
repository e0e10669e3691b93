"""`passive`: a bot that plays no card and always warps, so its games follow the dice alone."""

from ..rules.action import PASS, WARP, Action, defend, shed
from ..rules.state import Phase, Table


def choose(table: Table) -> Action:
    if table.phase == Phase.TRIM:
        return shed(0)
    if table.phase == Phase.DEFENCE:
        return defend(0, 0)
    return WARP if table.phase == Phase.WARP else PASS
