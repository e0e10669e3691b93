"""Playing a design in batches, with the same result however many workers there are."""

import operator
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import count, groupby
from multiprocessing import current_process
from typing import Generic, Protocol, Self, TypeVar
from uuid import UUID, uuid4

from joblib import cpu_count

from sim.kit.bots.bot import Bot
from sim.kit.contract import Game, Setup
from sim.kit.plays import CAPPED, Outcomes
from sim.runner import Cancelled
from sim.runner.batch_sizes import batch_games, game_seconds
from sim.runner.cluster import Cluster
from sim.runner.designs import Batch, Design
from sim.runner.processes import processes
from sim.runner.progress import Progress
from sim.runner.remembering import NoMemory
from sim.runner.resuming import NoCheckpoints
from sim.runner.workers import Workers, in_order, this_thread, threads


class Summable(Protocol):
    def __add__(self, other: Self, /) -> Self: ...


T = TypeVar("T", bound=Summable)
Reducer = Callable[[Batch, Sequence[Outcomes]], T]
"""What sums up a batch, given its outcomes under each set of rules. It runs in the worker."""


def unchanged(batch: T) -> T:
    return batch


@dataclass(frozen=True)
class Job(Generic[T]):
    """Some plays of a design, under each of some rules, and how to sum them up."""

    design: Design
    plays: range
    setups: Sequence[Setup]
    reducer: Reducer[T]


@dataclass
class Sample:
    """The games behind one study."""

    study: str
    games: int = 0
    deals: int = 0
    capped: int = 0


@dataclass
class Runner:
    """The player of one command's games, and its record of what has been played."""

    game: Game
    jobs: int | None = None
    progress: Progress = field(default_factory=Progress)
    finished: NoCheckpoints = field(default_factory=NoCheckpoints)
    cluster: Cluster | None = None
    """It plays in place of this machine's `jobs`."""
    memory: NoMemory = field(default_factory=NoMemory)
    samples: list[Sample] = field(default_factory=list)
    seats: set[int] = field(default_factory=set)
    bots: dict[str, None] = field(default_factory=dict)
    """The sizes of table and the names of the bots that have played, the latter in order."""
    _id: UUID = field(default_factory=uuid4, init=False)
    _calls: Iterator[int] = field(default_factory=count, init=False)
    _cancelled: Future[None] = field(default_factory=Future, init=False)
    """A future, so that a run can wait for it and for a batch at once."""

    def cancel(self) -> None:
        """Make the run in progress, and every later one, raise `Cancelled`. Any thread may."""
        with suppress(InvalidStateError):
            self._cancelled.set_result(None)

    def aside(self) -> "Runner":
        """One with the same workers, whose games are left out of this one's record."""
        other = replace(self, samples=[], seats=set(), bots={})
        other._cancelled = self._cancelled
        return other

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
        with closing(self._reduced(study, [Job(design, plays, setups, reducer)])) as done:
            total: T = reduce(operator.add, (on_arrival(reduced) for _, reduced in done))
        return total

    def run_each(self, study: str, jobs: Sequence[Job[T]]) -> list[T]:
        """The total of each. No worker waits between two jobs, however short they are."""
        with closing(self._reduced(study, jobs)) as done:
            by_job = groupby(done, operator.itemgetter(0))
            return [reduce(operator.add, (reduced for _, reduced in own)) for _, own in by_job]

    def _reduced(self, study: str, jobs: Sequence[Job[T]]) -> Generator[tuple[int, T], None, None]:
        """Each batch in order, with the number of its job."""
        self._stop_if_cancelled()
        setups = [setup for job in jobs for setup in job.setups]
        bots = list(dict.fromkeys(player.bot for job in jobs for player in job.design.players))
        if not self.cluster:
            # Before any worker starts, so that each finds the cache full and none compiles.
            self.game.load_engine(setups, bots, self.progress.compiling)
        sample, games = self._sample(study), sum(len(job.plays) * len(job.setups) for job in jobs)
        self.seats.update(setup.seats for setup in setups)
        self.bots |= dict.fromkeys(bot.name for bot in bots if not bot.forbidden)
        size = batch_games(bots, games, max(setup.effort for setup in setups))
        spans = [(n, span) for n, job in enumerate(jobs) for span in _spans(job, size)]
        with (
            self.progress.playing(study, games) as advance,
            closing(self._batches(study, jobs, deque(spans), bots)) as done,
        ):
            for (number, _), (reduced, part) in zip(spans, done, strict=True):
                sample.games += part.games
                sample.deals += part.deals
                sample.capped += part.capped
                advance(part.games)
                yield number, reduced

    def _batches(
        self,
        study: str,
        jobs: Sequence[Job[T]],
        spans: deque[tuple[int, range]],
        bots: Sequence[Bot],
    ) -> Generator[tuple[T, Sample], None, None]:
        """Those that an interrupted run finished, and then the rest."""
        # A search can play one study's numbers twice, with other fleets, so the calls are counted.
        call = f"{next(self._calls)} {study}"
        while spans and (batch := self.finished.recall(f"{call} {spans[0]}")):
            self.progress.resuming()
            spans.popleft()
            yield batch
            self._stop_if_cancelled()
        if not spans:
            return
        tasks = (partial(_play, replace(jobs[n], plays=plays), self.memory) for n, plays in spans)
        if game_seconds(bots) and not self.cluster:
            games = sum(len(plays) * len(jobs[n].setups) for n, plays in spans)
            self.progress.expect(study, games, bots, min(self.cores, len(spans)))
        workers = self._workers(not jobs[0].setups[0].can_compile(bots), len(spans))
        with closing(in_order(tasks, workers, self._cancelled)) as done:
            for span, batch in zip(spans, done, strict=True):
                self.finished.keep(f"{call} {span}", batch)
                yield batch

    def _workers(self, interpreted: bool, batches: int) -> AbstractContextManager[Workers]:
        if self.cluster:
            return self.cluster.workers(batches)
        size = min(self.cores, batches)
        # A daemon, such as a worker of the user's own pool, may start no processes.
        if size == 1 or (interpreted and current_process().daemon):
            return this_thread()
        return processes(size, self._id) if interpreted else threads(size)

    def _stop_if_cancelled(self) -> None:
        if self._cancelled.done():
            raise Cancelled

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


def _spans(job: Job[T], games: int) -> Iterator[range]:
    """Batches of about so many games, cut only between deals."""
    plays, size = job.plays, -(-games // len(job.setups))
    start = plays.start
    for cut in plays[size::size]:
        if (stop := job.design.deal_start(cut)) > start:
            yield range(start, stop)
            start = stop
    yield range(start, plays.stop)


def _play(job: Job[T], memory: NoMemory) -> tuple[T, Sample]:
    batch = job.design.batch(job.plays)
    played = [memory.play(setup, job.design, batch.schedule) for setup in job.setups]
    capped = sum(int((each.games["ending"] == each.endings.index(CAPPED)).sum()) for each in played)
    games = len(job.plays) * len(job.setups)
    return job.reducer(batch, played), Sample("", games, len(batch.starts), capped)
