"""The two ways to play a schedule, compiled and interpreted. Both give the driver's results."""

import hashlib
import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import TYPE_CHECKING
from weakref import ref

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import Blanks, as_bytes, copies, record_type, to_records
from sim.kit.bots.lessons import LessonRows, collect
from sim.kit.driver import Chooser

if TYPE_CHECKING:
    from sim.kit.bots.bot import Bot
    from sim.kit.contract import Setup
    from sim.kit.plays import Schedule

Records = NDArray[np.void]

_BLANKS: dict[Hashable, Blanks] = {}
_PREPARING = threading.Lock()
"""Without it, every thread would work out the same cached records at once."""


def interpret(
    setup: "Setup",
    schedule: "Schedule",
    watcher: Callable[..., None] | None = None,
    chooser: Callable[["Bot"], Chooser] | None = None,
) -> Records:
    match, results = setup.new_match(), [setup.driver.result() for _ in schedule.deals]
    match.game.watcher = watcher
    styles = [setup.style(bot) for bot in schedule.bots]
    plays = zip(*(array.tolist() for array in _arrays(setup, schedule)), results, strict=True)
    for number, (deal, rosters, seated, result) in enumerate(plays):
        choosers = [(chooser or setup.chooser)(bot) for bot in schedule.bots]
        play = setup.driver.loop(_by_seat([choosers[index] for index in seated]))
        game = setup.seats, schedule.key, [deal], [rosters], styles, [seated], [result]
        setup.play_interpreted(partial(play, [match], *game), schedule.only(number))
    return to_records(setup.driver.result, results)


class CompiledPlay:
    """A schedule, ready for the compiled engine. Each game's result is blank until it is played."""

    def __init__(self, setup: "Setup", schedule: "Schedule") -> None:
        self._setup, self.schedule, self._key = setup, schedule, schedule.key
        bots = list(dict.fromkeys(schedule.bots))
        styles = np.concatenate([as_bytes(_style_record(ref(setup), bot)) for bot in bots])
        self._styles = styles.view(record_type(setup.driver.style))[:, 0]
        self.deals, self._rosters, seated = _arrays(setup, schedule)
        self._seated = np.array([bots.index(bot) for bot in schedule.bots], np.int64)[seated]

    @cached_property
    def results(self) -> Records:
        return self._blank_results(len(self.deals))

    @cached_property
    def match(self) -> Records:
        return match_record(self._setup)

    def play(self, some: slice) -> None:
        self._play(some, self.results[some])

    def play_afresh(self, picked: NDArray[np.bool_]) -> None:
        """Whatever their results held."""
        results = self._blank_results(int(picked.sum()))
        self._play(picked, results)
        if picked.all():
            self.results = results
        else:
            as_bytes(self.results)[picked] = as_bytes(results)

    def inputs(self) -> list[str | bytes]:
        """All that the engine is given for every game alike."""
        setup = self._setup
        with _PREPARING:
            blank = _blanks(setup).digest
            rules = setup.rules_record.tobytes()
        engine = f"{setup.driver.compiled.version} {setup.keeps_luck} {tuple(self._key)}"
        return [engine, str(self._rosters.shape[1:]), blank, rules, self._styles.tobytes()]

    @cached_property
    def marks(self) -> NDArray[np.uint64]:
        """(plays,): a 64-bit hash of the rest, which is each game's deal, rosters and bots."""
        rosters = self._rosters.reshape(len(self.deals), -1)
        numbers = np.column_stack([self.deals, rosters, self._seated]).view(np.uint64)
        factors = np.frombuffer(hashlib.shake_128().digest(8 * numbers.shape[1]), np.uint64)
        return np.asarray(numbers @ factors)

    def _play(self, some: slice | NDArray[np.bool_], results: Records) -> None:
        self._run(np.arange(len(self.deals))[some], results)

    def _run(self, places: NDArray[np.int64], results: Records) -> None:
        deals, rosters, seated = self.deals[places], self._rosters[places], self._seated[places]
        plays = deals, rosters, self._styles, seated, results
        self._setup.driver.compiled(self.match, self._setup.seats, self._key, *plays)

    def _blank_results(self, count: int) -> Records:
        return copies(_blank_result(self._setup.driver.result), count)


def play_compiled(setup: "Setup", schedule: "Schedule") -> tuple[Records, list[LessonRows]]:
    """With the lessons of each game, if a teacher is seated."""
    games = setup.compiled_play(setup, schedule)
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
        match = _blanks(setup).fresh()
        as_bytes(match["game"]["table"]["rules"])[:] = as_bytes(setup.rules_record)
        if setup.keeps_luck:
            match["game"]["luck"]["is_kept"] = True
    return match


def _arrays(setup: "Setup", schedule: "Schedule") -> list[NDArray[np.int64]]:
    """Fresh copies, in the one layout that the driver is compiled for."""
    arrays = schedule.deals, setup.engine_rosters(schedule.fleets), schedule.seated_bots
    return [np.array(array, np.int64, order="C") for array in arrays]


def _by_seat(choosers: Sequence[Chooser]) -> Chooser:
    return lambda match, seat: choosers[seat](match, seat)


@lru_cache(maxsize=16)
def _style_record(rules: "ref[Setup]", bot: "Bot") -> Records:
    """It takes as long to make as ten games take to play. Old rules are not kept alive for it."""
    setup = rules()
    assert setup
    return to_records(setup.driver.style, [setup.style(bot)])


@cache
def _blank_result(result: type) -> Records:
    return to_records(result, [result()])


def _blanks(setup: "Setup") -> Blanks:
    """Shared by all rules: a study may try hundreds, and one can take 50 ms to build."""
    if (key := (setup.driver.match, *setup.board)) not in _BLANKS:
        _BLANKS[key] = Blanks(setup.blank_match(*setup.board))
    return _BLANKS[key]
