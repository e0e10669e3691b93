"""The solver: a beam search for the patches with the least loss, for each number of changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

import numpy as np

from sim.optimize.space import Patch, Space
from sim.runner.designs import Ints
from sim.stats.fits import Floats

Loss = Callable[[Ints], Floats]
MOST_STEPS = 200
KEPT = 400
"""Of each number of changes. The rest could matter only if nearly all of these were barred."""


def shortlist(
    space: Space,
    loss: Loss,
    starts: Iterable[Patch],
    most_changes: int | None,
    beam: int,
    length: int,
) -> list[Patch]:
    """The `length` best patches of each number of changes; or without a most, of them all.

    It moves on from the `beam` best of each, until it has moved on from all of those.
    """
    ranked: dict[int, list[tuple[float, Patch]]] = defaultdict(list)
    seen: set[bytes] = set()
    left: set[Patch] = set()

    def best(count: int) -> Iterator[Patch]:
        for each in ranked.values():
            yield from islice(filter(space.allows, (patch for _, patch in each)), count)

    def enter(patches: Ints) -> None:
        changes = changes_of(space, patches, most_changes)
        within = changes <= (most_changes or 0)
        fresh = [n for n in np.flatnonzero(within).tolist() if _is_new(patches[n], seen)]
        if not fresh:
            return
        # Rounded, so that the last bits of a sum cannot decide between equals.
        patches, changes, losses = patches[fresh], changes[fresh], loss(patches[fresh]).round(9)
        for count in np.unique(changes).tolist():
            own = np.flatnonzero(changes == count)
            own = own[np.argsort(losses[own], kind="stable")[:KEPT]]
            more = zip(losses[own].tolist(), map(tuple, patches[own].tolist()), strict=True)
            ranked[count] = sorted([*ranked[count], *more])[:KEPT]

    frontier = list(dict.fromkeys(starts))
    enter(np.array(frontier))
    for _ in range(MOST_STEPS):
        left.update(frontier)
        enter(np.concatenate([space.moves(patch) for patch in frontier]))
        # A patch that is barred may be one move from a good one that is not.
        tops = (patch for each in ranked.values() for _, patch in each[: beam // 2])
        if not (frontier := [p for p in dict.fromkeys([*best(beam), *tops]) if p not in left]):
            break
    return list(best(length))


def changes_of(space: Space, patches: Ints, most_changes: int | None) -> Ints:
    """Where there is no most, they are not counted, and every patch has 0."""
    counts = np.count_nonzero(space.sizes(patches), axis=1)
    return np.asarray(counts if most_changes else np.zeros_like(counts))


def _is_new(patch: Ints, seen: set[bytes]) -> bool:
    known = len(seen)
    seen.add(patch.astype(np.int32).tobytes())
    return len(seen) > known
