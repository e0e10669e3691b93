"""Which mix gives the game that I want? Guess from nearby mixes, play the answer, guess again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pandas as pd

from sim.engine.streams import random_for
from sim.experiment.context import StudyContext, Tables
from sim.kit.contract import Outcomes, Setup
from sim.runner.designs import Batch, Ints, Teams
from sim.stats.estimates import Estimate, widest
from sim.stats.fits import Floats
from sim.stats.percentiles import Frequencies, Percentile
from sim.stats.tally import Tally
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.tune.mixes import AIM_INSIDE, AIM_NEAR, Mixes
from sim.studies.tune.targets import Target

MET, MISSED = "met", "missed"
ROUNDS = 6
NEIGHBOURS = 24
NEIGHBOUR, ANSWER = 1 / 30, 1 / 2
"""Games for a nearby mix and for each round's answer, as shares of the last check's."""
MEMORY = 0.4
"""What a round's mixes count for in the next round's slopes: the metrics bend a little."""


def tune_mix(
    context: StudyContext, mixes: Mixes, targets: Sequence[Target], plays: int
) -> tuple[Tables, Setup]:
    """`plays` is the games of the last check, whose deals the search never saw."""
    mix = _Search(context, mixes, targets, plays).best()
    tuned = mixes.applied(mix)
    achieved = _measure(context.under(tuned), "tune: check", targets, plays, main=True)
    unchanged = (mix == mixes.current).all()
    before = (
        achieved if unchanged else _measure(context, "tune: before", targets, round(plays * ANSWER))
    )
    counts = zip(mixes.names, mixes.current.tolist(), mix.tolist(), strict=True)
    *kinds, dealt = ({"blip": name, "current": was, "count": now} for name, was, now in counts)
    tables = {
        "mix": pd.DataFrame(kind for kind in kinds if kind["current"] or kind["count"]),
        "dealt": pd.DataFrame([{"current": dealt["current"], "blip_count": dealt["count"]}]),
        "targets": pd.DataFrame(map(_target_row, targets, before, achieved)),
    }
    return tables, tuned


@dataclass
class _Search:
    context: StudyContext
    mixes: Mixes
    targets: Sequence[Target]
    plays: int
    answers: dict[tuple[int, ...], list[Estimate]] = field(default_factory=dict)
    rounds: list[tuple[Floats, Floats]] = field(default_factory=list)
    """The mixes of each round and their figures, both less the round's mean."""

    def best(self) -> Ints:
        mix = self.mixes.start()
        answer = self._answer(mix)
        if all(_verdict(*each) == MET for each in zip(self.targets, answer, strict=True)):
            return mix
        while self._miss(answer) and len(self.answers) <= ROUNDS:
            mix = self.mixes.nearest(self.targets, mix, _figures(answer), self._slopes(mix))
            if tuple(mix.tolist()) in self.answers:
                break
            answer = self._answer(mix)
        return np.array(min(self.answers, key=lambda tried: self._miss(self.answers[tried])))

    def _miss(self, answer: Sequence[Estimate]) -> float:
        """Zero if it is safe to stop. A percentile that sits on its limit in a jump is."""
        return sum(
            target.miss(each.value, 1.5 * AIM_NEAR, AIM_INSIDE / 2 * (not _is_on(each, target)))
            for target, each in zip(self.targets, answer, strict=True)
        )

    def _answer(self, mix: Ints) -> list[Estimate]:
        context, games = self.context.under(self.mixes.applied(mix)), round(self.plays * ANSWER)
        self.answers[tuple(mix.tolist())] = _measure(context, "tune: answers", self.targets, games)
        return self.answers[tuple(mix.tolist())]

    def _slopes(self, mix: Ints) -> Floats:
        """(targets, counts). A round's mixes share their deals, so luck largely cancels."""
        label = f"tune: round {len(self.rounds) + 1}"
        random, games = random_for(self.context.seed, label), round(self.plays * NEIGHBOUR)
        tried = np.array([self.mixes.around(mix, random) for _ in range(NEIGHBOURS)])
        contexts = (self.context.under(self.mixes.applied(nearby)) for nearby in tried)
        figures = np.array([_figures(_measure(b, label, self.targets, games)) for b in contexts])
        self.rounds.append((tried - tried.mean(axis=0), figures - figures.mean(axis=0)))
        weights = np.sqrt(MEMORY ** np.arange(len(self.rounds))[::-1])
        tried, figures = (
            np.concatenate([weight * each for weight, each in zip(weights, part, strict=True)])
            for part in zip(*self.rounds, strict=True)
        )
        return np.asarray(np.linalg.lstsq(tried, figures, rcond=1e-8)[0].T)


def _is_on(figure: Estimate, target: Target) -> bool:
    return figure.interval() == (target.figure, target.figure)


def _figures(estimates: Sequence[Estimate]) -> Floats:
    return np.array([e.smoothed() if isinstance(e, Percentile) else e.value for e in estimates])


def _measure(
    context: StudyContext, study: str, targets: Sequence[Target], plays: int, *, main: bool = False
) -> list[Estimate]:
    design = context.usual_rosters(study).with_own_deals()
    reducer = partial(_Measured.of, context.setup.teams, targets)
    half_width = (lambda measured: widest(measured.estimates(targets))) if main else None
    measured: _Measured = context.play(study, design, max(1, plays), reducer, half_width)
    return measured.estimates(targets)


@dataclass(frozen=True)
class _Measured:
    """The targets' metrics, by their places in the list."""

    tally: Tally
    frequencies: Mapping[int, Frequencies]
    teams: int

    @classmethod
    def of(
        cls, teams: Teams, targets: Sequence[Target], batch: Batch, played: Sequence[Outcomes]
    ) -> "_Measured":
        figures = [target.metric.of(played[0], teams).astype(np.float64) for target in targets]
        tally = Tally.of({"games": np.ones(len(batch.plays)), **dict(enumerate(figures))})
        ranked = (place for place, target in enumerate(targets) if target.percentile)
        return cls(tally, {place: Frequencies.of(figures[place]) for place in ranked}, len(teams))

    def __add__(self, other: "_Measured") -> "_Measured":
        both = {place: each + other.frequencies[place] for place, each in self.frequencies.items()}
        return _Measured(self.tally + other.tally, both, self.teams)

    def estimates(self, targets: Sequence[Target]) -> list[Estimate]:
        return [self._estimate(place, target) for place, target in enumerate(targets)]

    def _estimate(self, place: int, target: Target) -> Estimate:
        if target.percentile:
            return self.frequencies[place].percentile(target.percentile)
        return target.metric.mean_in(self.tally, (place, "games"), self.teams)


def _verdict(target: Target, achieved: Estimate) -> str:
    (least, most), (low, high) = target.band(), achieved.interval()
    if high < least or low > most:
        return MISSED
    return MET if least <= low and high <= most else TOO_CLOSE


def _target_row(target: Target, before: Estimate, achieved: Estimate) -> dict[str, object]:
    return {
        "metric": target.name,
        "relation": target.relation,
        "target": target.figure,
        "unit": target.metric.unit,
        **before.columns("before"),
        **achieved.columns("achieved"),
        "met": not target.miss(achieved.value),
        "verdict": _verdict(target, achieved),
    }
