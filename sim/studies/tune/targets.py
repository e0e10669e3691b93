"""What the designer asks of a mix: targets on the metrics, and bounds on the counts."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from sim.experiment.metrics import Metric, find_metric
from sim.inputs.errors import InputError, unknown
from sim.inputs.settings import name_meant
from sim.kit.contract import Setup

BLIP_COUNT = "blip_count"
TOLERANCE = 0.03
SMALLEST_SHARE = 1 / 3
SMALLEST_AMOUNT = 0.1
"""A tolerance is a part of the target, or of this much if the target is nearer to zero."""

_TARGET = re.compile(r"(.+?)(?:\.(mean|median|p\d+(?:\.\d+)?))?\s*(<=?|>=?|==?)\s*(\S+?)\s*(%?)")
_BOUND = re.compile(r"(.+?)\s*=\s*(\d{1,6})(?:\s*(?:\.\.|-|–)\s*(\d{1,6}))?")
_TABLE = re.compile(r"^\w+\.(?=\w+\s*=)|^deck\.")
"""A kind may be named by its key in the rules, as `deck.mines`."""
EXAMPLE = "ambush"

Bounds = dict[str, tuple[int, int]]


@dataclass(frozen=True)
class Target:
    metric: Metric
    percentile: float | None
    """From 0 to 1. None for the mean."""
    relation: str
    """=, <= or >="""
    figure: float

    @property
    def name(self) -> str:
        return self.metric.name + (f".p{100 * self.percentile:g}" if self.percentile else "")

    @property
    def scale(self) -> float:
        return scale_of(self.figure, is_share=self.metric.kind != "amount")

    def band(self, near: float = TOLERANCE, inside: float = 0.0) -> tuple[float, float]:
        """The figures that meet it: `near` a level, or `inside` a limit by that much."""
        if self.relation == "=":
            return self.figure - near * self.scale, self.figure + near * self.scale
        room = inside * abs(self.figure)
        return (
            (-math.inf, self.figure - room)
            if "<" in self.relation
            else (self.figure + room, math.inf)
        )

    def miss(self, achieved: float, near: float = TOLERANCE, inside: float = 0.0) -> float:
        low, high = self.band(near, inside)
        return max(0.0, low - achieved, achieved - high) / self.scale

    def __str__(self) -> str:
        return f"{self.name}{self.relation}{self.figure:g}"


def scale_of(figure: float, *, is_share: bool) -> float:
    """What a target's tolerance is a part of."""
    return max(abs(figure), SMALLEST_SHARE if is_share else SMALLEST_AMOUNT)


def read_targets(typed: Sequence[str], metrics: Sequence[Metric]) -> list[Target]:
    if not typed:
        raise InputError("Say what game you want, as in --target rounds=8 --target 'hits<=6'.")
    return list(dict.fromkeys(_target(text, metrics) for text in typed))


def read_bounds(typed: Sequence[str], setup: Setup) -> Bounds:
    bounds: Bounds = {}
    names = [*setup.mix, BLIP_COUNT]
    for text in typed:
        if not (found := _BOUND.fullmatch(_TABLE.sub("", text.strip()))):
            kind = EXAMPLE if EXAMPLE in names else names[0]
            raise InputError(f"'{text}' is not a bound. Write it as {kind}=2..8, or {kind}=4.")
        if (name := name_meant(found[1], names)) is None:
            raise unknown("blip", found[1], names)
        low, high = int(found[2]), int(found[3] or found[2])
        if low > high:
            raise InputError(f"The bound '{text}' runs backwards. Write {name}={high}..{low}.")
        if name in bounds:
            raise InputError(f"'{name}' has two bounds. Keep one.")
        bounds[name] = low, high
    return bounds


def _target(text: str, metrics: Sequence[Metric]) -> Target:
    found = _TARGET.fullmatch(text.strip().casefold().replace("≤", "<=").replace("≥", ">="))
    figure = _number(found[4]) if found else math.nan
    if found is None or not math.isfinite(figure):
        raise InputError(
            f"'{text}' is not a target. Write a metric, then =, <= or >=, then a number, as in "
            "rounds=8 or 'minutes.p90<=20'. A shell needs the quotes round < and >."
        )
    metric = find_metric(found[1], metrics)
    figure /= 100 if found[5] else 1
    if metric.kind == "amount" and found[5]:
        raise InputError(f"'{text}': {metric.name} is in {metric.unit}. Leave out the % sign.")
    if metric.kind != "amount" and abs(figure) > 1:
        raise InputError(f"'{text}': {metric.name} is a share, from 0 to 1. Or add a % sign.")
    return Target(metric, _percentile(text, found[2], metric), found[3][0].strip("=") + "=", figure)


def _percentile(text: str, word: str | None, metric: Metric) -> float | None:
    if word in (None, "mean"):
        return None
    share = 0.5 if word == "median" else float(str(word)[1:]) / 100
    if not 0.01 <= share <= 0.99:
        raise InputError(f"'{text}': a percentile runs from p1 to p99.")
    if metric.kind != "amount":
        raise InputError(f"'{text}': {metric.name} is a share of games, so it has no percentiles.")
    return share


def _number(text: str) -> float:
    try:
        return float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan
