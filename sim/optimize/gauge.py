"""Gauges: how one sort of target is learned from games, forecast, and at last measured."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from sim.experiment.context import StudyContext
from sim.optimize.space import Knob, Patch
from sim.optimize.targets import Target
from sim.runner.batches import Job
from sim.runner.designs import Ints
from sim.stats.estimates import Estimate
from sim.stats.fits import Floats


class Evidence(NamedTuple):
    """What the games of one patch say of its readings, as the sums of a weighted regression."""

    information: Floats
    """(readings, readings)"""
    pull: Floats
    """(readings,): the information times the best guess."""


class Influence(NamedTuple):
    """The ways in which something can move the readings."""

    ways: Floats
    """(readings, ways), each of a plausible size."""
    kinds: Sequence[str]
    """A name for each way. The games tell how large those of one name really are."""


@dataclass(frozen=True)
class Measurement:
    """Targets' figures under one set of rules, from deals that no search saw."""

    figures: Mapping[Target, Estimate]
    parts: Mapping[tuple[str, str], Estimate] = field(default_factory=dict)
    """What lies behind a figure, by its metric and a name: each seat's share, say."""

    def __or__(self, other: "Measurement") -> "Measurement":
        return Measurement({**self.figures, **other.figures}, {**self.parts, **other.parts})


class Gauge(Protocol):
    """Its *readings* are numbers that edits move about additively, such as each seat's share.

    Its targets' figures follow from them, and need not add up: the widest gap, for one.
    """

    targets: Sequence[Target]
    drift: Floats
    """(readings,): how far those of one round's probes may all be off together."""

    def influence(self, knob: Knob | None) -> Influence:
        """Of one step of that knob. For None, it is what the readings may be with no change."""

    def job(self, context: StudyContext, trial: "Trial") -> Job[Any]:
        """The games by which to learn about a patch. The context has the patched rules."""

    def evidence(self, played: Sequence[Any], *, are_probes: bool) -> list[Evidence]:
        """From what some jobs gave."""

    def scout(self, context: StudyContext, patch: Patch, readings: Floats) -> None:
        """Look for whatever `forecast` would overlook about a promising patch."""

    def forecast(self, patches: Ints, readings: Floats) -> Floats:
        """From (guesses, patches, readings) to (guesses, patches, targets)."""

    def measure(
        self, context: StudyContext, study: str, plays: int, readings: Floats | None
    ) -> Measurement:
        """Under the context's rules and to its precision. Any readings say where to look."""


class Trial(NamedTuple):
    """One patch's turn in a round of the search."""

    patch: Patch
    plays: int
    label: str
    """The round's. It names the deals."""
    number: int
    is_probe: bool
    readings: Floats | None
    """As the surface expects them, if it has been fitted."""
