"""The delegate: `search` in an interpreted game, such as a replay. Its choices stay compiled."""

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import write_record
from sim.kit.driver import Driver, Match

from ...rules.action import Action
from ..decision import Option
from ..expert.shortlist import as_taken


class Delegate:
    """A `Chooser` for one game. It keeps the minds of its seats in a compiled match."""

    def __init__(self, driver: Driver, matches: NDArray[np.void]) -> None:
        self._driver, self._matches = driver, matches
        self._seats: set[int] = set()

    def __call__(self, match: Match, seat: int) -> Action:
        record, table = self._matches[0], match.game.table
        if seat not in self._seats:
            write_record(record["minds"][seat], match.minds[seat], {})
            self._seats.add(seat)
        used = {"ships": table.ship_count, "blips": table.blip_count}
        write_record(record["game"]["table"], table, used)
        write_record(record["game"]["scans"][seat], match.game.scans[seat], {})
        self._driver.think_compiled(self._matches)
        return as_taken(Option(*record["imagined"]["chosen"].item()))
