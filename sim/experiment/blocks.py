"""For fits that need a row for every game: a long run is fitted a block at a time.

A block's rows are let go once its estimates are made, so memory does not grow with the run.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic, TypeVar

from sim.experiment.context import StudyContext
from sim.runner.batches import Reducer
from sim.runner.designs import Design
from sim.stats.estimates import Estimate, average

BLOCK_GAMES = 200_000
"""Averaging keeps a fit's bias while its error shrinks. At this size the bias is negligible."""

B = TypeVar("B")
K = TypeVar("K", bound=Hashable)
Method = Callable[[B], Mapping[Any, Estimate]]
"""Makes named estimates from one block, leaving out any that it cannot."""


@dataclass(frozen=True)
class Blocks(Generic[B]):
    """The rows of the latest block, and what each method made of the earlier ones."""

    join: Callable[[list[Any]], B]
    methods: Sequence[Method[B]]
    batches: list[Any]
    games: int
    earlier: tuple[tuple[int, Mapping[Method[B], Mapping[Any, Estimate]]], ...] = ()

    @cached_property
    def latest(self) -> B:
        return self.join(self.batches)

    @property
    def total_games(self) -> int:
        return self.games + sum(games for games, _ in self.earlier)

    def estimates(self, method: Callable[[B], Mapping[K, Estimate]]) -> dict[K, Estimate]:
        assert method in self.methods
        earlier = [(games, found[method]) for games, found in self.earlier]
        return averaged([*earlier, (self.games, method(self.latest))])

    def __add__(self, other: "Blocks[B]") -> "Blocks[B]":
        earlier, games = self.earlier + other.earlier, self.games + other.games
        if games <= BLOCK_GAMES or min(self.games, other.games) < BLOCK_GAMES // 4:
            return replace(self, batches=self.batches + other.batches, games=games, earlier=earlier)
        found = {method: method(self.latest) for method in self.methods}
        return replace(other, earlier=(*earlier, (self.games, found)))


def block_player(
    context: StudyContext,
    study: str,
    design: Design,
    reducer: Reducer[list[Any]],
    join: Callable[[list[Any]], B],
    methods: Sequence[Method[B]],
) -> Callable[[range], Blocks[B]]:
    """What plays any whole cycles of the design, for a caller that plays in stages."""

    def play_block(block: range) -> Blocks[B]:
        batches = context.runner.run(study, design, block, [context.setup], reducer)
        return Blocks(join, methods, batches, len(block))

    def play(some: range) -> Blocks[B]:
        first, *rest = blocks_of(some, design.cycle)
        total = play_block(first)
        for block in rest:  # `reduce` would keep one more block alive
            total += play_block(block)
        return total

    return play


def blocks_of(plays: range, cycle: int) -> list[range]:
    """Whole cycles, in blocks of about one size."""
    cycles, count = len(plays) // cycle, -(-len(plays) // BLOCK_GAMES)
    cuts = (plays.start + cycle * (cycles * block // count) for block in range(count + 1))
    return [range(start, stop) for start, stop in pairwise(cuts)]


def averaged(blocks: Sequence[tuple[int, Mapping[K, Estimate]]]) -> dict[K, Estimate]:
    """Each estimate over the blocks that have it, weighted by their games."""
    by_name: dict[K, list[tuple[Estimate, int]]] = {}
    for games, found in blocks:
        for name, estimate in found.items():
            by_name.setdefault(name, []).append((estimate, games))
    return {
        name: parts[0][0] if len(parts) == 1 else average(*zip(*parts, strict=True))
        for name, parts in by_name.items()
    }
