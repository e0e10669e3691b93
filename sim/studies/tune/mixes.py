"""The mixes that the bounds allow, as a space for the optimizer.

A mix is a vector: the copies of each kind in the deck, then the number of blips dealt.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import permutations, product

import numpy as np

from sim.experiment.context import rule_value
from sim.inputs.errors import InputError
from sim.kit.contract import BLIP_COUNT, Setup
from sim.optimize.space import Knob, Patch, Space
from sim.runner.designs import Ints
from sim.studies.tune.bounds import Bounds

FREE_STEPS = 3
"""Each copy of one kind changed beyond these counts double, which spreads a change out."""
STEPS_A_DECK = 30
"""In a larger deck, a step is more than one copy."""


class Mixes(Space):
    """The deck keeps its size if the bounds let it: only the shares of the kinds matter much."""

    def __init__(self, setup: Setup, bounds: Bounds) -> None:
        """A kind that is not in the deck stays out, and the count stays, unless it has a bound."""
        size, dealt = sum(setup.mix.values()), int(rule_value(setup, BLIP_COUNT))
        usual = {kind: (0, size if count else 0) for kind, count in setup.mix.items()}
        low, high = np.array([*(usual | {BLIP_COUNT: (dealt, dealt)} | bounds).values()]).T
        low[:-1] = np.maximum(low[:-1], [_is_needed(kind, setup) for kind in setup.mix])
        if barred := [kind for kind, over in zip(usual, low > high, strict=False) if over]:
            raise InputError(f"These rules need some {barred[0]} in the deck. Raise its bound.")
        if not high[:-1].any():
            raise InputError("These bounds leave the deck empty. Allow some kind of blip.")
        self.size = int(np.clip(size, low[:-1].sum(), high[:-1].sum()))
        high[:-1] = np.minimum(high[:-1], self.size)
        self.names = [*setup.mix, BLIP_COUNT]
        self.current, self.low, self.high = np.array([*setup.mix.values(), dealt]), low, high
        super().__init__(setup, [])
        for count in (low[-1], high[-1]):  # so that a count with no room is refused before play
            self.with_mix(np.append(self.mix(self.start)[:-1], count))
        self.knobs = [self._knob(place) for place in range(len(self.names))]

    @cached_property
    def start(self) -> Patch:
        """The nearest deck of the right size: each copy comes from the kind least changed."""
        mix = self.current.clip(self.low, self.high)
        while short := int(np.sign(self.size - mix[:-1].sum())):
            has_room = (mix < self.high if short > 0 else mix > self.low)[:-1]
            mix[np.where(has_room, np.abs(mix - self.current)[:-1], np.inf).argmin()] += short
        return self._patch(mix)

    def mix(self, patch: Patch) -> Ints:
        return np.asarray(self.low + patch)

    def is_within_bounds(self, mix: Sequence[int]) -> bool:
        return bool(((self.low <= mix) & (self.high >= mix)).all())

    def apply(self, patch: Patch) -> Setup:
        return self.with_mix(self.mix(patch))

    def with_mix(self, mix: Ints) -> Setup:
        *copies, dealt = mix.tolist()
        setup = self.setup.remixed(dict(zip(self.setup.mix, copies, strict=True)))
        # Left unset, the count goes on following the players and their points.
        is_usual = dealt == self.current[-1] == rule_value(setup, BLIP_COUNT)
        return setup if is_usual else setup.changed({BLIP_COUNT: dealt})

    def moves(self, patch: Patch) -> Ints:
        moved = patch + self._trades
        return np.asarray(moved[((moved >= 0) & (moved <= self.high - self.low)).all(axis=1)])

    def probes(
        self, leader: Patch, promising: Ints, random: np.random.Generator
    ) -> Iterator[Patch]:
        """Random mixes some way from the best so far."""
        while True:
            yield self._around(leader, random)

    def _around(self, patch: Patch, random: np.random.Generator) -> Patch:
        moved = self.mix(patch)
        for _ in range(max(2, self.size // 2)):
            givers, takers = (np.flatnonzero(m[:-1]) for m in (moved > self.low, moved < self.high))
            if len(givers) and len(takers):
                moved[random.choice(givers)] -= 1
                moved[random.choice(takers)] += 1
        reach = max(1, moved[-1] // 6)
        low, high = max(self.low[-1], moved[-1] - reach), min(self.high[-1], moved[-1] + reach)
        moved[-1] = random.integers(low, high + 1)
        return self._patch(moved)

    def extremes(self) -> list[Ints]:
        """For each kind, the deck with the most of it: with the fewest dealt, and the most."""
        start = self.mix(self.start)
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

    @cached_property
    def _trades(self) -> Ints:
        """Some copies of one kind for as many of another, or more dealt, or fewer; or nothing."""
        *kinds, dealt = np.eye(len(self.names), dtype=np.int64)
        trades = np.array([*(to - out for to, out in permutations(kinds, 2)), dealt, -dealt])
        amounts = [0, *2 ** np.arange(self.size.bit_length())]
        return np.unique(np.concatenate([amount * trades for amount in amounts]), axis=0)

    def _patch(self, mix: Ints) -> Patch:
        return tuple((mix - self.low).tolist())

    def _knob(self, place: int) -> Knob:
        name, counts = self.names[place], np.arange(self.low[place], self.high[place] + 1)
        changed = np.abs(counts - self.current[place])
        step = 1 if name == BLIP_COUNT else max(1, self.size / STEPS_A_DECK)
        steps = (counts[:, None] - self.mix(self.start)[place]) / step
        key = name if name == BLIP_COUNT else f"deck.{name}"
        return Knob(key, counts.tolist(), steps, changed + np.maximum(0.0, changed - FREE_STEPS))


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
