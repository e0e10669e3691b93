"""The mixes that the bounds allow, and the nearest one that a linear guess says will do.

A mix is a vector: the copies of each kind in the deck, then the number of blips dealt.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from sim.experiment.context import rule_value
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.runner.designs import Ints
from sim.stats.fits import Floats
from sim.studies.tune.targets import BLIP_COUNT, Bounds, Target

AIM_NEAR, AIM_INSIDE = 0.01, 0.01
"""Tighter than what counts as met, to leave room for the luck of the last check."""
PARTS = 10_000
"""A target is counted in this many."""
MISS_COST = 2000
"""In counters changed, for missing a target by all of itself."""
FREE_STEPS = 3
"""Each copy of one kind changed beyond these counts double, which spreads a change out."""


@dataclass(frozen=True)
class Mixes:
    """The deck keeps its size if the bounds let it: only the shares of the kinds matter much."""

    setup: Setup
    current: Ints
    low: Ints
    high: Ints
    size: int

    @classmethod
    def within(cls, setup: Setup, bounds: Bounds) -> "Mixes":
        """A kind that is not in the deck stays out, and the count stays, unless it has a bound."""
        size, dealt = sum(setup.mix.values()), int(rule_value(setup, BLIP_COUNT))
        usual = {kind: (0, size if count else 0) for kind, count in setup.mix.items()}
        low, high = np.array([*(usual | {BLIP_COUNT: (dealt, dealt)} | bounds).values()]).T
        low[:-1] = np.maximum(low[:-1], [_is_needed(kind, setup) for kind in setup.mix])
        if barred := [kind for kind, over in zip(usual, low > high, strict=False) if over]:
            raise InputError(f"These rules need some {barred[0]} in the deck. Raise its bound.")
        if not high[:-1].any():
            raise InputError("These bounds leave the deck empty. Allow some kind of blip.")
        size = int(np.clip(size, low[:-1].sum(), high[:-1].sum()))
        mixes = cls(setup, np.array([*setup.mix.values(), dealt]), low, high, size)
        copies = mixes.start()[:-1]
        for count in (low[-1], high[-1]):  # so that a count with no room is refused before play
            mixes.applied(np.append(copies, count))
        return mixes

    @property
    def names(self) -> list[str]:
        return [*self.setup.mix, BLIP_COUNT]

    def applied(self, mix: Ints) -> Setup:
        *copies, dealt = mix.tolist()
        setup = self.setup.remixed(dict(zip(self.setup.mix, copies, strict=True)))
        # Left unset, the count goes on following the players and their points.
        is_usual = dealt == self.current[-1] == rule_value(setup, BLIP_COUNT)
        return setup if is_usual else setup.changed({BLIP_COUNT: dealt})

    def start(self) -> Ints:
        return self.nearest([], self.current, np.zeros(0), np.zeros((0, len(self.current))))

    def around(self, mix: Ints, random: np.random.Generator) -> Ints:
        """A random mix some way from this one."""
        moved = mix.copy()
        for _ in range(max(2, self.size // 2)):
            givers, takers = (np.flatnonzero(m[:-1]) for m in (moved > self.low, moved < self.high))
            if len(givers) and len(takers):
                moved[random.choice(givers)] -= 1
                moved[random.choice(takers)] += 1
        reach = max(1, mix[-1] // 6)
        low, high = max(self.low[-1], mix[-1] - reach), min(self.high[-1], mix[-1] + reach)
        moved[-1] = random.integers(low, high + 1)
        return moved

    def extremes(self) -> list[Ints]:
        """For each kind, the deck with the most of it: with the fewest dealt, and the most."""
        start = self.start()
        decks = (
            self._richest_in(kind, start[:-1]) for kind, most in enumerate(self.high[:-1]) if most
        )
        mixes = product(map(tuple, decks), (self.low[-1], self.high[-1]))
        return [np.append(*mix) for mix in dict.fromkeys(mixes)]

    def _richest_in(self, kind: int, deck: Ints) -> Ints:
        """Each copy is taken from the kind that has the most to spare."""
        richer = deck.copy()
        while richer[kind] < self.high[kind]:
            spare = richer - self.low[:-1]
            spare[kind] = 0
            if not spare.any():
                break
            richer[spare.argmax()] -= 1
            richer[kind] += 1
        return richer

    def nearest(self, targets: Sequence[Target], at: Ints, figures: Floats, slopes: Floats) -> Ints:
        """Each target's figure is taken to be `figures + slopes × (mix - at)`."""
        from scipy import optimize  # half a second to import, and few commands need it

        counts, goals = len(at), len(targets)
        # The unknowns: the mix, how far each count moves, how far beyond the free steps, misses.
        mix, moves, far, misses = np.split(np.eye(3 * counts + goals), np.arange(1, 4) * counts)
        scales = np.array([target.scale for target in targets])
        bands = np.reshape([t.band(AIM_NEAR, AIM_INSIDE) for t in targets], (-1, 2))
        # In whole numbers throughout: with fractions, the solver now and then fails.
        per_copy = (PARTS * slopes / scales[:, None]).round()
        lows, highs = (PARTS * (bands.T - figures) / scales).round() + (per_copy * at).sum(axis=1)
        guess = np.einsum("tc,cu->tu", per_copy, mix)
        rows: list[tuple[Floats, Any, Any]] = [
            (mix[:-1].sum(axis=0), self.size, self.size),
            (mix, self.low, self.high),
            (mix - moves, -np.inf, self.current),
            (mix + moves, self.current, np.inf),
            (moves - far, -np.inf, FREE_STEPS),
            (guess - misses, -np.inf, highs),
            (guess + misses, lows, np.inf),
        ]
        best = optimize.milp(
            (moves + far).sum(axis=0) + MISS_COST / PARTS * misses.sum(axis=0),
            constraints=[optimize.LinearConstraint(*row) for row in rows if len(row[0])],
            integrality=np.ones(mix.shape[1], np.int64),
            options={"node_limit": 2000},
        )
        if best.x is None:
            raise ArithmeticError(f"The solver found no mix: {best.message} Try another --seed.")
        return np.asarray(best.x[:counts].round(), np.int64)


def _is_needed(kind: str, setup: Setup) -> bool:
    """Whether the rules refuse a deck without it, as a scenario that turns on it does."""
    # One of each other kind can be too few to deal from, so a deck of full size is tried too.
    full = dict(setup.mix)
    if others := [name for name in full if name != kind]:
        full[max(others, key=full.__getitem__)] += full[kind]
    return all(_is_refused(mix | {kind: 0}, setup) for mix in (dict.fromkeys(full, 1), full))


def _is_refused(mix: Mapping[str, int], setup: Setup) -> bool:
    try:
        setup.remixed(mix)
    except InputError:
        return True
    return False
