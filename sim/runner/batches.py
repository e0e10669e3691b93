"""Playing a design in batches, with the same result however many workers there are."""

import operator
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial, reduce
from itertools import count
from typing import Protocol, Self, TypeVar
from uuid import UUID, uuid4

from joblib import cpu_count

from sim.kit.contract import CAPPED, Game, Outcomes, Setup
from sim.runner.batch_sizes import batch_games, game_seconds
from sim.runner.cluster import Cluster
from sim.runner.designs import Batch, Design
from sim.runner.processes import in_processes
from sim.runner.progress import Progress
from sim.runner.resuming import NoCheckpoints
from sim.runner.threads import on_threads


class Summable(Protocol):
    def __add__(self, other: Self, /) -> Self: ...


T = TypeVar("T", bound=Summable)
Reducer = Callable[[Batch, Sequence[Outcomes]], T]
"""Boils down a batch, given its outcomes under each set of rules. It runs in the worker."""


def unchanged(batch: T) -> T:
    return batch


@dataclass
class Sample:
    """The games behind one study."""

    study: str
    games: int = 0
    deals: int = 0
    capped: int = 0


@dataclass
class Runner:
    game: Game
    jobs: int | None = None
    progress: Progress = field(default_factory=Progress)
    finished: NoCheckpoints = field(default_factory=NoCheckpoints)
    cluster: Cluster | None = None
    """It plays in place of this machine's `jobs`."""
    samples: list[Sample] = field(default_factory=list)
    seats: set[int] = field(default_factory=set)
    bots: dict[str, None] = field(default_factory=dict)
    """The sizes of table and the names of the bots that have played, the latter in order."""
    _id: UUID = field(default_factory=uuid4, init=False)
    _calls: Iterator[int] = field(default_factory=count, init=False)

    def run(
        self,
        study: str,
        design: Design,
        plays: range,
        setups: Sequence[Setup],
        reducer: Reducer[T],
        on_arrival: Callable[[T], T] = unchanged,
    ) -> T:
        """Play these under each setup, and add up the reduced batches in order.

        `on_arrival` runs here, in that order, and returns what is to be added.
        """
        bots = [player.bot for player in design.players]
        if not self.cluster:
            # Before any worker starts, so that each finds the cache full and none compiles.
            self.game.load_engine(setups, bots, self.progress.compiling)
        sample = self._sample(study)
        self.seats.update(setup.seats for setup in setups)
        self.bots |= dict.fromkeys(bot.name for bot in bots if not bot.forbidden)

        def counted(done: Iterator[tuple[T, Sample]]) -> Iterator[T]:
            for reduced, part in done:
                sample.games += part.games
                sample.deals += part.deals
                sample.capped += part.capped
                advance(part.games)
                yield on_arrival(reduced)

        with (
            self.progress.playing(study, len(plays) * len(setups)) as advance,
            closing(self._batches(study, design, plays, setups, reducer)) as done,
        ):
            total: T = reduce(operator.add, counted(done))
        return total

    def _batches(
        self, study: str, design: Design, plays: range, setups: Sequence[Setup], reducer: Reducer[T]
    ) -> Generator[tuple[T, Sample], None, None]:
        """Those that an interrupted run finished, and then the rest."""
        bots = [player.bot for player in design.players]
        effort = max(setup.effort for setup in setups)
        size = -(-batch_games(bots, len(plays) * len(setups), effort) // len(setups))
        spans = deque(_spans(design, plays, size))
        # A search can play one study's numbers twice, with other fleets, so the calls are counted.
        call = f"{next(self._calls)} {study}"
        while spans and (batch := self.finished.recall(f"{call} {spans[0]}")):
            self.progress.resuming()
            spans.popleft()
            yield batch
        if not spans:
            return
        tasks = (partial(_play, design, span, setups, reducer) for span in spans)
        workers = min(self.cores, len(spans))
        if self.cluster:
            done = self.cluster.run(tasks, len(spans))
        elif game_seconds(bots):
            self.progress.expect(study, sum(map(len, spans)) * len(setups), bots, workers)
            done = in_processes(tasks, workers, self._id)
        else:
            done = on_threads(tasks, workers)
        with closing(done):
            for span, batch in zip(spans, done, strict=True):
                self.finished.keep(f"{call} {span}", batch)
                yield batch

    @property
    def cores(self) -> int:
        """Those of this machine that the user lets us use."""
        return self.jobs or int(cpu_count())

    @property
    def games(self) -> int:
        return sum(sample.games for sample in self.samples)

    def _sample(self, study: str) -> Sample:
        """A study that plays on keeps its row."""
        if all(sample.study != study for sample in self.samples):
            self.samples.append(Sample(study))
        return next(sample for sample in self.samples if sample.study == study)


def _spans(design: Design, plays: range, size: int) -> Iterator[range]:
    """Batches of about this size, cut only between deals."""
    start = plays.start
    for cut in plays[size::size]:
        if (stop := design.deal_start(cut)) > start:
            yield range(start, stop)
            start = stop
    yield range(start, plays.stop)


def _play(
    design: Design, plays: range, setups: Sequence[Setup], reducer: Reducer[T]
) -> tuple[T, Sample]:
    batch = design.batch(plays)
    played = [setup.play(batch.schedule) for setup in setups]
    capped = sum(int((each.games["ending"] == each.endings.index(CAPPED)).sum()) for each in played)
    return reducer(batch, played), Sample("", len(plays) * len(setups), len(batch.starts), capped)
