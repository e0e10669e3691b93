"""What every study starts from: a game under some rules, its bots, a seed and a runner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from sim.core.contract import Bot, Setup
from sim.core.errors import InputError
from sim.core.fleets import Fleet, prices
from sim.core.full_fleets import FullFleets
from sim.core.streams import key_for
from sim.runner.batches import Runner
from sim.runner.designs import Design, Player, drawn_fleet, round_robin, same_fleet

Tables = dict[str, pd.DataFrame]

WIN_SHARE_THAT_MATTERS = 0.02


@dataclass(frozen=True)
class Bench:
    """A study's `label` keeps its deals apart from those of the other studies on the seed."""

    runner: Runner
    setup: Setup
    bots: Sequence[Bot]
    seed: int = 0
    fixed_seats: bool = False

    def named_fleets(self, fleets: Sequence[Fleet], label: str = "") -> Design:
        bots = self._bots_for(len(fleets), "fleet")
        players = [
            Player(same_fleet(fleet.counts), bot) for fleet, bot in zip(fleets, bots, strict=True)
        ]
        return self._design(players, label)

    def random_fleets(self, label: str = "") -> Design:
        """Each player draws any full fleet of their budget, afresh on each deal."""
        costs, limit = prices(self.setup.units), self.setup.fleet_limit
        full = {budget: FullFleets(costs, budget, limit) for budget in set(self.setup.budgets)}
        return self.drawn_fleets([[full[budget]] for budget in self.setup.budgets], label)

    def drawn_fleets(self, pools: Sequence[Sequence[FullFleets]], label: str) -> Design:
        key = key_for(self.seed, label)
        bots = self._bots_for(len(pools), "player")
        players = [Player(drawn_fleet(key, n, pools[n]), bot) for n, bot in enumerate(bots)]
        return self._design(players, label)

    def _design(self, players: Sequence[Player], label: str) -> Design:
        key = key_for(self.seed, label)
        return round_robin(key, players, self.setup.seats, fixed_seats=self.fixed_seats)

    def _bots_for(self, count: int, what: str) -> Sequence[Bot]:
        if len(self.bots) == 1:
            return [self.bots[0]] * count
        if len(self.bots) != count:
            raise InputError(
                f"{len(self.bots)} bots were named for {count} {what}{'s' * (count != 1)}. "
                f"Give --bot once for all, or once for each {what}."
            )
        return self.bots


def rule_value(setup: Setup, key: str) -> Any:
    """The value in force, or None if the game has no such option."""
    return next((rule.value for rule in setup.rules if rule.key == key), None)
