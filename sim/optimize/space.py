"""Spaces: what a search may change, and the patches that it can make of that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.runner.designs import Ints
from sim.stats.fits import Floats

Patch = tuple[int, ...]
"""For each knob, the place of its value. An array of patches has a row for each."""

KINK, BEND = 0.4, 0.3
"""Beside a knob's slope: how far up and down may differ, and later steps from the first."""
EDITS_A_GROUP, MOST_OFTEN = 1.5, 0.75
"""A probe edits about so many knobs of each unit, but none more often than this."""


@dataclass(frozen=True, eq=False)
class Knob:
    """One thing that a search may change, with the values that it may take."""

    key: str
    values: Sequence[object]
    steps: Floats
    """(values, directions): how far each lies from the value in force. A number has one
    direction, and a choice has one for each other option."""
    sizes: Floats
    """(values,): how large an edit each is. Zero is no change."""
    units: tuple[int, ...] = ()
    """Those that it belongs to. A knob with none is a rule for all."""

    @property
    def column(self) -> str:
        """Knobs of one column are expected to matter about as much as each other."""
        return self.key.rpartition(".")[2]

    @cached_property
    def shapes(self) -> Floats:
        """(values, shapes): its effect is some weighted sum of these."""
        shapes = []
        for steps in self.steps.T:
            far = np.abs(steps)
            shapes.append(steps)
            if steps.min() < 0 < steps.max():
                shapes.append(KINK * far)
            if len(set(far[far > 0].tolist())) > 1:
                shapes.append(BEND * steps * (far - 1) / np.sqrt(far.max()))
        return np.reshape(shapes, (len(shapes), len(self.values))).T


class Space:
    """Knobs that turn independently. A study's own space overrides what differs."""

    def __init__(self, setup: Setup, knobs: Sequence[Knob]) -> None:
        self.setup, self.knobs = setup, knobs

    @cached_property
    def start(self) -> Patch:
        """The least change."""
        return tuple(int(knob.sizes.argmin()) for knob in self.knobs)

    def seeds(self) -> list[Patch]:
        """Patches for the solver to build on, however little they gain by themselves."""
        return [self.start]

    def settings(self, patch: Patch) -> dict[str, object]:
        turned = zip(self.knobs, patch, strict=True)
        return {knob.key: knob.values[place] for knob, place in turned if knob.sizes[place]}

    def apply(self, patch: Patch) -> Setup:
        """The patched rules, or an `InputError` if the game refuses them."""
        return self.setup.changed(settings) if (settings := self.settings(patch)) else self.setup

    def playable(self, patch: Patch) -> Setup | None:
        try:
            return self.apply(patch)
        except InputError:
            return None

    def allows(self, patch: Patch) -> bool:
        """Whether it may be proposed. This is asked of thousands, so it builds no rules."""
        return True

    def sizes(self, patches: Ints) -> Floats:
        """(patches, knobs)"""
        sizes = [knob.sizes[places] for knob, places in zip(self.knobs, patches.T, strict=True)]
        return np.reshape(sizes, (-1, len(patches))).T

    def moves(self, patch: Patch) -> Ints:
        """The patches that are one turn of one knob away."""
        knobs, places = self._turns
        moved = np.tile(patch, (len(knobs), 1))
        moved[np.arange(len(knobs)), knobs] = places
        return moved

    def probe(self, patch: Patch, random: np.random.Generator) -> Patch:
        """A random patch near this one. It edits every unit, so each game tests many edits."""
        probed = list(patch)
        for place in np.flatnonzero(random.random(len(patch)) < self._probe_rates):
            knob = self.knobs[place]
            apart = np.square(knob.steps - knob.steps[patch[place]]).sum(axis=1)
            odds = np.divide(1, apart, out=np.zeros(len(apart)), where=apart > 0)
            probed[place] = int(random.choice(len(odds), p=odds / odds.sum()))
        return tuple(probed)

    @cached_property
    def _turns(self) -> Ints:
        turns = [
            (n, place) for n, knob in enumerate(self.knobs) for place in range(len(knob.sizes))
        ]
        return np.array(turns).T

    @cached_property
    def _probe_rates(self) -> Floats:
        groups = [knob.units for knob in self.knobs]
        return np.array([min(MOST_OFTEN, EDITS_A_GROUP / groups.count(each)) for each in groups])
