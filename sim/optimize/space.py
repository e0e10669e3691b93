"""Spaces: what a search may change, and the patches that it can make of that."""

from collections.abc import Iterator, Sequence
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
EDITS_A_GROUP = 1.3
"""A probe makes about so many edits to each unit, and to the rules for all."""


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
    is_named: bool = False
    """Whether the user named its values."""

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

    def probes(
        self, leader: Patch, promising: Ints, random: np.random.Generator
    ) -> Iterator[Patch]:
        """Random patches, without end, made of the edits that are in some promising ones.

        Each edits nearly every unit, so that one game tests many edits.
        """
        edits: dict[tuple[int, ...], list[tuple[int, int]]] = {}
        for n, knob in enumerate(self.knobs):
            places = (place for place in np.unique(promising[:, n]).tolist() if knob.sizes[place])
            edits.setdefault(knob.units, []).extend((n, place) for place in places)
        groups = [own for own in edits.values() if own]
        odds = [self._odds(own) for own in groups]
        while True:
            probe = list(self.start)
            for own, each in zip(groups, odds, strict=True):
                count = random.poisson(EDITS_A_GROUP)
                for pick in random.choice(len(own), count, p=each / each.sum()).tolist():
                    probe[own[pick][0]] = own[pick][1]
            yield tuple(probe)

    def _odds(self, edits: Sequence[tuple[int, int]]) -> Floats:
        """Small edits are likelier. One rule may have hundreds of values, so rules take turns."""
        knobs = np.array([n for n, _ in edits])
        odds = np.array([self.knobs[n].sizes[place] ** -2 for n, place in edits])
        return odds if self.knobs[knobs[0]].units else odds / np.bincount(knobs, odds)[knobs]

    @cached_property
    def _turns(self) -> Ints:
        turns = [
            (n, place) for n, knob in enumerate(self.knobs) for place in range(len(knob.sizes))
        ]
        return np.array(turns).T
