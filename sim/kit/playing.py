"""The two ways to play a schedule, compiled and interpreted. Both give the driver's results."""

import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import Blanks, copies, to_records
from sim.kit.bots.lessons import LessonRows, collect
from sim.kit.driver import Chooser

if TYPE_CHECKING:
    from sim.kit.contract import Schedule, Setup

Records = NDArray[np.void]

_PREPARING = threading.Lock()
"""Without it, every thread would work out the same cached records at once."""


def interpret(
    setup: "Setup", schedule: "Schedule", watcher: Callable[..., None] | None = None
) -> Records:
    match, results = setup.new_match(), [setup.driver.result() for _ in schedule.deals]
    match.game.watcher = watcher
    styles = [setup.style(bot) for bot in schedule.bots]
    plays = zip(*(array.tolist() for array in _arrays(setup, schedule)), results, strict=True)
    for deal, rosters, seated, result in plays:
        choosers = [setup.chooser(bot) for bot in schedule.bots]
        play = setup.driver.loop(_by_seat([choosers[index] for index in seated]))
        play([match], setup.seats, schedule.key, [deal], [rosters], styles, [seated], [result])
    return to_records(setup.driver.result, results)


class CompiledPlay:
    """A schedule, ready for the compiled engine. Each game's result is blank until it is played."""

    def __init__(self, setup: "Setup", schedule: "Schedule") -> None:
        self._setup, self._key = setup, schedule.key
        self.results = copies(_blank_result(setup.driver.result), len(schedule.deals))
        bots = list(dict.fromkeys(schedule.bots))
        self._styles = to_records(setup.driver.style, [setup.style(bot) for bot in bots])
        self._deals, self._rosters, seated = _arrays(setup, schedule)
        self._seated = np.array([bots.index(bot) for bot in schedule.bots], np.int64)[seated]
        self.match = match_record(setup)

    def play(self, some: slice) -> None:
        deals, rosters, seated = self._deals[some], self._rosters[some], self._seated[some]
        plays = deals, rosters, self._styles, seated, self.results[some]
        self._setup.driver.compiled(self.match, self._setup.seats, self._key, *plays)


def play_compiled(setup: "Setup", schedule: "Schedule") -> tuple[Records, list[LessonRows]]:
    """With the lessons of each game, if a teacher is seated."""
    games = CompiledPlay(setup, schedule)
    if not any(bot.lesson_share for bot in schedule.bots):
        games.play(slice(None))
        return games.results, []
    lessons = []
    for number in range(len(schedule.deals)):  # a match has room for the lessons of one game
        games.play(slice(number, number + 1))
        lessons.append(collect(games.match[0]["lessons"]))
    return games.results, lessons


def match_record(setup: "Setup") -> Records:
    """A new match under these rules, as an array of one record for compiled code."""
    with _PREPARING:
        match = _blank_matches(setup.blank_match, *setup.board).fresh()
        match["game"]["table"]["rules"] = setup.rules_record
        if setup.keeps_luck:
            match["game"]["luck"]["is_kept"] = True
    return match


def _arrays(setup: "Setup", schedule: "Schedule") -> list[NDArray[np.int64]]:
    """Fresh copies, in the one layout that the driver is compiled for."""
    arrays = schedule.deals, setup.engine_rosters(schedule.fleets), schedule.seated_bots
    return [np.array(array, np.int64, order="C") for array in arrays]


def _by_seat(choosers: Sequence[Chooser]) -> Chooser:
    return lambda match, seat: choosers[seat](match, seat)


@cache
def _blank_result(result: type) -> Records:
    return to_records(result, [result()])


@cache
def _blank_matches(make: Callable[..., object], *board: Hashable) -> Blanks:
    """Shared by all rules: a study may try hundreds, and one can take 50 ms to build."""
    return Blanks(make(*board))
