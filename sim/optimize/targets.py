"""Targets: what the designer asks of a game."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from sim.experiment.metrics import SHARE, Metric
from sim.inputs.errors import InputError, unknown
from sim.inputs.settings import name_meant
from sim.stats.estimates import Estimate
from sim.stats.fits import Floats
from sim.stats.verdicts import TOO_CLOSE

MET, MISSED = "met", "missed"
TOLERANCE = 0.03
AIM = 0.01
"""A search aims this near to a level, or this far inside a limit, for the last check's luck."""
SMALLEST_SHARE = 1 / 3
SMALLEST_AMOUNT = 0.1
"""A tolerance is a part of the target, or of this much if the target is nearer to zero."""

_RELATIONS = {"=": "about", "<=": "at most", ">=": "at least"}
_TARGET = re.compile(r"(.+?)(?:\.(mean|median|p\d+(?:\.\d+)?))?\s*(<=?|>=?|==?)\s*(\S+?)\s*(%?)")


@dataclass(frozen=True)
class Yardstick:
    """A figure of balance. Unlike a metric, it belongs to many games and to no single one."""

    name: str
    meaning: str
    words: str
    """What a sentence calls it."""
    room: float
    """How far inside a limit a search aims: about the luck in checking it."""
    unit: str = SHARE
    kind: str = "share"
    goal: str = ""
    """A clause that says it is met, with {} for the limit. By default, "{words} is {}"."""
    is_gap: bool = False
    """Whether it is a difference between shares of games."""


BEST_FLEET = Yardstick(
    "best_fleet",
    "The share of games that the strongest fleet wins",
    "the strongest fleet's share of wins",
    0.02,
    goal="the strongest fleet wins {}",
)
MISPRICING = Yardstick(
    "mispricing",
    "The farthest that any unit's worth is from its cost, as a share of that cost",
    "the widest gap between worth and cost",
    0.025,
    "share of a cost",
    goal="worth and cost differ by {}",
)
SEAT_GAP = Yardstick(
    "seat_gap",
    "The farthest that any seat's wins are from a fair share",
    "the widest gap between a seat's wins and a fair share",
    0.01,
    goal="each seat's wins differ from a fair share by {}",
    is_gap=True,
)
PLAYER_GAP = Yardstick(
    "player_gap",
    "The farthest that any player's wins are from a fair share, each with their own bot and fleet",
    "the widest gap between a player's wins and a fair share",
    0.01,
    goal="each player's wins differ from a fair share by {}",
    is_gap=True,
)


@dataclass(frozen=True)
class Target:
    metric: Metric | Yardstick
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

    def band(self, near: float = TOLERANCE, room: float = 0.0) -> tuple[float, float]:
        """The figures that meet it: `near` a level, or inside a limit with that much `room`."""
        if self.relation == "=":
            return self.figure - near * self.scale, self.figure + near * self.scale
        is_ceiling = "<" in self.relation
        return (-math.inf, self.figure - room) if is_ceiling else (self.figure + room, math.inf)

    def miss(self, achieved: Any, near: float = TOLERANCE, room: float = 0.0) -> Any:
        """By how much of its scale a figure misses it, or each of an array."""
        low, high = self.band(near, room)
        return np.maximum(0.0, np.maximum(low - achieved, achieved - high)) / self.scale

    def loss(self, forecast: Floats) -> Floats:
        """What a search lessens: half for missing it, and half for having no room to spare."""
        return np.asarray((self.miss(forecast) + self.miss(forecast, AIM, self._room)) / 2)

    def is_surely_near(self, low: float, high: float) -> bool:
        """Whether all of an interval meets it, or misses by no more than a check's luck."""
        return all(self.miss(end, 2 * TOLERANCE, -2 * self._room) == 0 for end in (low, high))

    @property
    def _room(self) -> float:
        return self.metric.room if isinstance(self.metric, Yardstick) else AIM * self.scale

    def verdict(self, achieved: Estimate) -> str:
        (least, most), (low, high) = self.band(), achieved.interval()
        if high < least or low > most:
            return MISSED
        return MET if least <= low and high <= most else TOO_CLOSE

    def row(self, before: Estimate, achieved: Estimate) -> dict[str, object]:
        return {
            "metric": self.name,
            "relation": self.relation,
            "target": self.figure,
            "unit": self.metric.unit,
            **before.columns("before"),
            **achieved.columns("achieved"),
            "met": bool(self.miss(achieved.value) == 0),
            "verdict": self.verdict(achieved),
            "goal": self.in_words,
        }

    @property
    def is_gap(self) -> bool:
        return isinstance(self.metric, Yardstick) and self.metric.is_gap

    @property
    def noun(self) -> str:
        """What a sentence calls its figure."""
        if self.percentile:
            games = f"{100 * self.percentile:g}% of games"
            return f"the figure for {self.metric.words} that {games} stay within"
        if isinstance(self.metric, Yardstick):
            return self.metric.words
        return (
            f"the {'average' if self.metric.kind == 'amount' else 'figure'} for {self.metric.words}"
        )

    @property
    def in_words(self) -> str:
        """As in "the strongest fleet wins at most 38%", or "about 8 rounds a game"."""
        metric, figure = self.metric, f"{self.figure:g}"
        if metric.kind != "amount":
            figure = f"{100 * self.figure:g}"
            figure += f" game{'s' * (figure != '1')} in 100" if self.is_gap else "%"
        limit = f"{_RELATIONS[self.relation]} {figure}"
        if isinstance(metric, Yardstick):
            return metric.goal.format(limit) if metric.goal else f"{metric.words} is {limit}"
        things, _, per = metric.unit.partition(" ")
        told = f"{limit} for {metric.words}"
        if things == metric.words:
            told = f"{limit} {things.removesuffix('s') if self.figure == 1 else things} {per}"
        if not self.percentile:
            return told
        games = 1 - self.percentile if self.relation == ">=" else self.percentile
        return f"{told}{' or less' * (self.relation == '=')}, in {100 * games:g}% of games"

    def __str__(self) -> str:
        return f"{self.name}{self.relation}{self.figure:g}"


def scale_of(figure: float, *, is_share: bool) -> float:
    """What a target's tolerance is a part of."""
    return max(abs(figure), SMALLEST_SHARE if is_share else SMALLEST_AMOUNT)


def read_targets(typed: Sequence[str], metrics: Sequence[Metric | Yardstick]) -> list[Target]:
    if not typed:
        raise InputError("Say what game you want, as in --target rounds=8 --target 'hits<=6'.")
    return list(dict.fromkeys(_target(text, metrics) for text in typed))


def _target(text: str, metrics: Sequence[Metric | Yardstick]) -> Target:
    found = _TARGET.fullmatch(text.strip().casefold().replace("≤", "<=").replace("≥", ">="))
    figure = _number(found[4]) if found else math.nan
    if found is None or not math.isfinite(figure):
        raise InputError(
            f"'{text}' is not a target. Write a metric, then =, <= or >=, then a number, as in "
            "rounds=8 or 'minutes.p90<=20'. A shell needs the quotes round < and >."
        )
    by_name = {metric.name: metric for metric in metrics}
    if (name := name_meant(found[1], by_name)) is None:
        raise unknown("metric", found[1], by_name)
    metric = by_name[name]
    figure /= 100 if found[5] else 1
    if metric.kind == "amount" and found[5]:
        raise InputError(f"'{text}': {metric.name} is in {metric.unit}. Leave out the % sign.")
    if metric.kind != "amount" and abs(figure) > 1:
        raise InputError(f"'{text}': {metric.name} is a share, from 0 to 1. Or add a % sign.")
    return Target(metric, _percentile(text, found[2], metric), found[3][0].strip("=") + "=", figure)


def _percentile(text: str, word: str | None, metric: Metric | Yardstick) -> float | None:
    if word in (None, "mean"):
        return None
    share = 0.5 if word == "median" else float(str(word)[1:]) / 100
    if not 0.01 <= share <= 0.99:
        raise InputError(f"'{text}': a percentile runs from p1 to p99.")
    if isinstance(metric, Yardstick):
        raise InputError(f"'{text}': {metric.name} is of all the games, so it has no percentiles.")
    if metric.kind != "amount":
        raise InputError(f"'{text}': {metric.name} is a share of games, so it has no percentiles.")
    return share


def _number(text: str) -> float:
    try:
        return float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan
