"""The search: rounds that each play some patches, fit the surfaces again and solve them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np
from threadpoolctl import threadpool_limits

from sim.engine.streams import random_for
from sim.experiment.context import StudyContext
from sim.kit.contract import Setup
from sim.optimize.gauge import Gauge, Trial
from sim.optimize.solver import changes_of, shortlist
from sim.optimize.space import Patch, Space
from sim.optimize.surface import Surface
from sim.runner.designs import Ints
from sim.stats.fits import Floats

GUESSES = 24
"""A patch's loss is its mean over so many guesses at the truth, so doubt counts against it."""
HOPES = 8
"""An edit is probed again if it gains under any of so many guesses."""
SHORTLIST = 60
FORECASTS_AT_ONCE = 2400
NEAR_ENOUGH = 0.003
"""A mean miss so small, as a part of a target, is worth no more games."""
DRAWS_A_PROBE = 10
"""The rules may refuse a random patch, so up to this many are drawn for each probe."""


@dataclass(frozen=True)
class Plan:
    """How a search spends its games.

    A *probe* is a random patch near the best so far, played briefly to learn what edits do. A
    *contender* is a patch that may be the best, played at length.
    """

    name: str
    """It labels the search's deals, and its rows in `samples`."""
    rounds: int
    contenders: int
    contender_plays: float
    probes: int = 0
    probe_plays: float = 0
    screenings: int = 0
    """Rounds of probes alone, before the `rounds`. Without any, each round has its own probes."""
    start_plays: float = 0
    """Probes tell only how patches differ, so the least change is played first."""
    memory: float = 1.0
    """What a round's games count for in the next."""
    beam: int = 4
    most_changes: int | None = None
    thrift: float = 0.0
    """What an edit of size 1 adds to the loss, in which to miss a target by all of itself is 1."""


class Search:
    """One run of the optimizer."""

    def __init__(
        self, context: StudyContext, space: Space, gauges: Sequence[Gauge], plan: Plan
    ) -> None:
        self._context, self._space, self._plan = context, space, plan
        self._surfaces = {gauge: Surface(gauge, space.knobs) for gauge in gauges}
        self._random = random_for(context.seed, plan.name)
        self._played: dict[Patch, None] = {}
        self._leaders = [space.start]

    def recall(self, gauge: Gauge, played: object) -> None:
        """Learn from games that were played under the starting patch before the search."""
        self._surfaces[gauge].learn([self._space.start], gauge.evidence([played], are_probes=False))

    def run(self) -> dict[int, Patch]:
        """By its number of changes, each best patch that is better than those with fewer."""
        # After each fit, BLAS's own threads would spin on the cores that the games need.
        with threadpool_limits(1, "blas"):
            return self._run()

    def _run(self) -> dict[int, Patch]:
        plan = self._plan
        if plan.start_plays:
            self._play([self._space.start], plan.start_plays, f"{plan.name}: start")
        for number in range(1, plan.screenings + 1):
            if number > 1:
                self._solve()
                self._fade()
            self._probe(f"{plan.name}: probes {number}")
        for number in range(1, plan.rounds + 1):
            if plan.probes and not plan.screenings:
                self._probe(f"{plan.name}: probes {number}")
            contenders = self._contenders()
            if self._is_settled():
                break
            self._fade()
            self._play(contenders, plan.contender_plays, f"{plan.name}: round {number}")
        else:
            self._fit()
        played = np.array(list(self._played))
        return self._steps(played, self._losses(played, self._guesses(GUESSES)).mean(axis=0))

    def readings(self, gauge: Gauge, patch: Patch) -> Floats | None:
        """As the gauge's surface expects them, once it is fitted."""
        surface = self._surfaces[gauge]
        if not surface.is_fitted:
            return None
        return np.asarray(surface.readings(np.array([patch]), surface.best_guess)[0, 0])

    def _probe(self, label: str) -> None:
        count = self._plan.probes
        drawn = self._space.probes(self._leaders[-1], self._promising(), self._random)
        if probes := list(islice(self._playable(islice(drawn, DRAWS_A_PROBE * count)), count)):
            self._learn(probes, self._plan.probe_plays, label, are_probes=True)

    def _promising(self) -> Ints:
        """The patches that may be better than a leader one move away; or at first, any."""
        if not all(surface.is_fitted for surface in self._surfaces.values()):
            return self._space.moves(self._space.start)
        guesses, found = self._guesses(HOPES), [np.array(self._leaders)]
        for leader in self._leaders:
            moves = self._space.moves(leader)
            gains = self._misses(np.array([leader]), guesses) - self._misses(moves, guesses)
            found.append(moves[(gains > NEAR_ENOUGH).any(axis=0)])
        return np.concatenate(found)

    def _fade(self) -> None:
        for surface in self._surfaces.values():
            surface.fade(self._plan.memory)

    def _play(self, patches: Sequence[Patch], plays: float, label: str) -> None:
        self._played |= dict.fromkeys(patches)
        self._learn(list(self._playable(iter(patches))), plays, label, are_probes=False)

    def _playable(self, patches: Iterator[Patch]) -> Iterator[tuple[Patch, Setup]]:
        return ((patch, setup) for patch in patches if (setup := self._space.playable(patch)))

    def _learn(
        self, patched: Sequence[tuple[Patch, Setup]], plays: float, label: str, *, are_probes: bool
    ) -> None:
        games = max(1, round(plays))
        for gauge, surface in self._surfaces.items():
            jobs = [
                gauge.job(
                    self._context.under(setup),
                    Trial(patch, games, label, number, are_probes, self.readings(gauge, patch)),
                )
                for number, (patch, setup) in enumerate(patched)
            ]
            played = self._context.runner.run_each(label, jobs)
            evidence = gauge.evidence(played, are_probes=are_probes)
            surface.learn([patch for patch, _ in patched], evidence, drifting=are_probes)

    def _fit(self) -> None:
        for surface in self._surfaces.values():
            surface.fit()

    def _solve(self) -> tuple[Ints, Floats]:
        """Find the new leaders. Returns the shortlist, and its losses under each guess."""
        self._fit()
        patches = np.array(self._shortlist())
        losses = self._losses(patches, self._guesses(GUESSES))
        self._leaders = list(self._steps(patches, losses.mean(axis=0)).values())
        for patch in self._leaders:
            for gauge in self._surfaces:
                gauge.scout(self._context, patch, np.asarray(self.readings(gauge, patch)))
        return patches, losses

    def _contenders(self) -> list[Patch]:
        """The best of each size, and then the best under each guess (Thompson sampling)."""
        patches, losses = self._solve()
        contenders = [patch for patch in self._leaders[::-1] if patch not in self._played]
        for guess, loss in enumerate(losses[: self._plan.contenders]):
            steps = list(self._steps(patches, loss).values())
            # Most games go to the patch that is likely to be printed.
            contenders.append(steps[-1] if guess % 4 < 3 else steps[guess // 4 % len(steps)])
        return contenders[: self._plan.contenders]

    def _shortlist(self) -> list[Patch]:
        """Solved under the best guess, and under another, which may favour edits in doubt."""
        starts = [*self._space.seeds(), *self._leaders]
        found = dict(self._played)
        best = {gauge: surface.best_guess for gauge, surface in self._surfaces.items()}
        for guess, beam in ((best, self._plan.beam), (self._guesses(1), 1)):
            loss = partial(self._loss_under, guess)
            most = self._plan.most_changes
            found |= dict.fromkeys(shortlist(self._space, loss, starts, most, beam, SHORTLIST))
        return list(found)

    def _steps(self, patches: Ints, losses: Floats) -> dict[int, Patch]:
        changes, steps = changes_of(self._space, patches, self._plan.most_changes), {}
        least = np.inf
        for count in np.unique(changes).tolist():
            better = np.flatnonzero((changes == count) & (losses < least))
            for place in better[np.argsort(losses[better].round(9), kind="stable")]:
                patch = tuple(patches[place].tolist())
                if patch in self._played or self._space.playable(patch):
                    steps[count], least = patch, losses[place]
                    break
        return steps

    def _is_settled(self) -> bool:
        """Whether the leaders have all been played, and the last surely meets the targets."""
        misses = self._misses(np.array(self._leaders[-1:]), self._guesses(GUESSES))
        return set(self._leaders) <= self._played.keys() and misses.mean() <= NEAR_ENOUGH

    def _guesses(self, count: int) -> dict[Gauge, Floats]:
        return {gauge: each.guesses(count, self._random) for gauge, each in self._surfaces.items()}

    def _loss_under(self, guess: Mapping[Gauge, Floats], patches: Ints) -> Floats:
        return np.asarray(self._losses(patches, guess)[0])

    def _losses(self, patches: Ints, guesses: Mapping[Gauge, Floats]) -> Floats:
        """(guesses, patches)"""
        sizes = self._space.sizes(patches).sum(axis=1)
        return np.asarray(self._misses(patches, guesses) + self._plan.thrift * sizes)

    def _misses(self, patches: Ints, guesses: Mapping[Gauge, Floats]) -> Floats:
        """(guesses, patches), a few patches at a time, since each may have thousands of fleets."""
        parts = -(-len(patches) * len(next(iter(guesses.values()))) // FORECASTS_AT_ONCE)
        return np.hstack(
            [self._misses_of(part, guesses) for part in np.array_split(patches, parts)]
        )

    def _misses_of(self, patches: Ints, guesses: Mapping[Gauge, Floats]) -> Floats:
        misses = []
        for gauge, surface in self._surfaces.items():
            figures = gauge.forecast(patches, surface.readings(patches, guesses[gauge]))
            misses += [target.loss(figures[..., n]) for n, target in enumerate(gauge.targets)]
        return np.asarray(np.sum(misses, axis=0))
