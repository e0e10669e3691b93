"""Remembered games: the engine's results, kept so that no study and no later run plays them again.

A result is found by all that the engine was given for it, so it is the very one that playing would
give. Studies count it as played, and cannot tell the difference.
"""

import os
import pickle
import threading
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import as_bytes
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.playing import CompiledPlay
from sim.kit.plays import Outcomes, Schedule
from sim.runner.designs import Design
from sim.runner.shelves import Shelf, cache_folder, digest, trim

LIMIT, USUAL_MEGABYTES = "BLIPSIM_CACHE_MB", 500
"""The variable that bounds them, and its default. A game takes about 300 bytes."""


class NoMemory:
    """Plays every game."""

    def play(self, setup: Setup, design: Design, schedule: Schedule) -> Outcomes:
        return setup.play(schedule)


class Memory(NoMemory):
    """For one run, which may fill half of the room. Before it does, the old games make way."""

    def __init__(self, most_bytes: int) -> None:
        self._root, self._half = cache_folder("games"), most_bytes // 2
        self._written, self._lock = 0, threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process, perhaps on another machine, leaves its own cache alone."""
        return NoMemory, ()

    def play(self, setup: Setup, design: Design, schedule: Schedule) -> Outcomes:
        if not setup.can_compile(schedule.bots) or any(bot.lesson_share for bot in schedule.bots):
            return setup.play(schedule)
        games = setup.compiled_play(setup, schedule)
        shelf = self._shelf(games, design)
        if not (found := _recall(shelf, games)).all():
            if setup.twin and not found.any() and not any(bot.rollouts for bot in schedule.bots):
                twin, parted = setup.twin
                found = _recall(self._shelf(CompiledPlay(twin, schedule), design), games)
                found &= ~games.results[parted]
            games.play_afresh(~found)
            self._keep(shelf, games)
        return setup.outcomes_of(games.results)

    def _shelf(self, games: CompiledPlay, design: Design) -> Shelf:
        """The fleets' names only keep each shelf short."""
        return Shelf(self._root / digest(*games.inputs(), *(each.name for each in design.players)))

    def _keep(self, shelf: Shelf, games: CompiledPlay) -> None:
        if self._written >= self._half:
            return
        content, marks = _packed(games), games.marks
        with self._lock:
            if not self._written:
                trim(self._root, self._half)
            self._written += len(content)
            has_room = self._written <= self._half
        if has_room:
            first, last = games.deals.min(), games.deals.max()
            shelf.write(f"{first} {last} {digest(marks.tobytes())}", content)


def memory() -> NoMemory:
    typed = os.environ.get(LIMIT, "").strip() or str(USUAL_MEGABYTES)
    if not typed.isdecimal():
        raise InputError(f"{LIMIT} must be a whole number of megabytes, or 0, not '{typed}'.")
    return Memory(int(typed) * 10**6) if int(typed) else NoMemory()


def _recall(shelf: Shelf, games: CompiledPlay) -> NDArray[np.bool_]:
    """Fill in the results that the shelf has, and say which they are."""
    found, lowest, highest = np.zeros(len(games.deals), bool), games.deals.min(), games.deals.max()
    for name in shelf.names():
        first, _, rest = name.partition(" ")
        last = rest.partition(" ")[0]
        is_near = (first + last).isdecimal() and int(first) <= highest and int(last or 0) >= lowest
        if is_near and not found.all() and (content := shelf.read(name)):
            marks, used, cells = pickle.loads(content)
            place = np.argsort(marks)
            place = place[np.searchsorted(marks, games.marks, sorter=place) % len(marks)]
            here = np.flatnonzero(marks[place] == games.marks)
            rows = np.zeros((len(here), games.results.itemsize), np.uint8)
            rows[:, used] = cells[place[here]]
            as_bytes(games.results)[here], found[here] = rows, True
    return found


def _packed(games: CompiledPlay) -> bytes:
    """Most of a result's bytes are zero in every game, and are left out."""
    cells = as_bytes(games.results)
    used = np.flatnonzero(np.bitwise_or.reduce(cells, axis=0))
    return pickle.dumps((games.marks, used, cells.take(used, axis=1)), pickle.HIGHEST_PROTOCOL)
