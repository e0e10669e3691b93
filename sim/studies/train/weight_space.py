"""The bots that a search can reach from its start, each as a point."""

from collections.abc import Sequence
from dataclasses import fields, replace

import numpy as np

from sim.kit.bots.bot import Bot
from sim.kit.bots.policies import MOST_WEIGHT
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Setup
from sim.stats.tally import Floats

DECIMALS = 3
STEP = 0.3
"""How far a search first looks in each weight, as a share of its scale."""


class WeightSpace:
    """A point says how far each of some weights is from the start, in units of its scale."""

    def __init__(self, setup: Setup, start: Bot) -> None:
        declared, tuning = fields(setup.bots.files.weights), setup.tuning
        self._bot, self._start = start, np.array(start.weights, np.float64)
        self._names = names = [weight.name for weight in declared]
        self.free = [place for place, name in enumerate(names) if name not in tuning.fixed]
        # Any one of the three may happen to be near 0 where the weight's useful range is wide.
        sizes = [start.weights, setup.bot(TUNED).weights, [weight.default for weight in declared]]
        self._scales = np.maximum(np.abs(np.array(sizes)).max(axis=0), tuning.least_scale)
        least, most = np.array([tuning.limits.get(n, (-MOST_WEIGHT, MOST_WEIGHT)) for n in names]).T
        # A start beyond a limit is its author's choice. It only goes no further.
        self._limits = np.minimum(least, self._start), np.maximum(most, self._start)
        self._is_switch = np.array([name in tuning.switches for name in names])

    def bot_at(self, places: Sequence[int], point: Floats) -> Bot:
        """With the weights in those places moved, and the rest exactly as at the start."""
        steps = np.zeros(len(self._names))
        steps[places] = point
        moved = np.clip(self._start + steps * self._scales, *self._limits).round(DECIMALS)
        # A switch is one step from being thrown, whatever its size, or no candidate would try it.
        thrown = np.where(self._start > 0, -1.0, 1.0)
        switched = np.where(steps > STEP, thrown, self._start)
        weights = np.where(self._is_switch, switched, np.where(steps, moved, self._start)).tolist()
        origin = {key: value for key, value in self._bot.origin.items() if key != "file"}
        origin["weights"] = dict(zip(self._names, weights, strict=True))
        return replace(self._bot, weights=tuple(weights), origin=origin)
