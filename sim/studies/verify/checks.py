"""The checks. Each plays the rules in force and their alternatives, with all of the game's bots."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import NamedTuple

from sim.experiment.metrics import ended
from sim.kit.bots.bot import Bot
from sim.kit.contract import Game, Setup
from sim.kit.plays import CAPPED, Outcomes, Schedule
from sim.kit.trials import trial_games
from sim.page.wording import counted, percent
from sim.runner.batch_sizes import default_plays
from sim.runner.processes import helper_process

PASSED, FAILED, SKIPPED = "passed", "failed", "not tried"
MOST_CAPPED = 0.001
PYTHON_GAME, PYTHON_SECONDS_A_PLAY = 0.04, 0.001
"""Roughly what a usual game takes interpreted; and the time for each bot's, for each of -n."""
Columns = dict[str, list[object]]


class Verdict(NamedTuple):
    result: str
    detail: str


@dataclass(frozen=True)
class Trial:
    game: Game
    setups: dict[str, Setup]
    """By the words for those rules, as they can follow a sentence."""
    plays: int
    seed: int

    def games(self, setup: Setup, name: str) -> Schedule:
        bots = [setup.bot(name)]
        plays = default_plays(bots, self.plays, setup.effort)
        return self._in_python(setup, name) if bots[0].seconds else self._of(setup, bots, plays)

    def _in_python(self, setup: Setup, name: str) -> Schedule:
        """As many as take about the same time with any bot, and at least one."""
        bot = setup.bot(name)
        seconds = bot.seconds or PYTHON_GAME * bot.effort * setup.effort
        plays = PYTHON_SECONDS_A_PLAY * self.plays / len(self.setups) / seconds
        return self._of(setup, [bot], math.ceil(plays))

    def each(self, *, in_python: bool = False) -> Iterator[tuple[str, Setup, str, Schedule]]:
        """The games of each bot under each set of rules."""
        for (rules, setup), bot in product(self.setups.items(), self.game.ladder):
            yield rules, setup, bot, (self._in_python if in_python else self.games)(setup, bot)

    def _of(self, setup: Setup, bots: Sequence[Bot], plays: int) -> Schedule:
        return trial_games(setup, bots, plays, self.seed)


def ends(trial: Trial) -> Verdict:
    """Weak players may wander for ever in a sound game, so only the usual bot must finish."""
    games = 0
    for rules, setup, bot, schedule in trial.each():
        capped = ended(CAPPED)(setup.play(schedule))
        games += len(capped)
        if capped.mean() > MOST_CAPPED and bot == setup.default_bot:
            return Verdict(
                FAILED,
                f"{percent(capped.mean())} of the games of {bot} are cut off unfinished {rules}. "
                "Call self.win or self.end_game when the game is over, or raise move_cap.",
            )
    return Verdict(PASSED, f"{counted(games, 'game')} were played without an error.")


def repeats(trial: Trial) -> Verdict:
    """In another order, and in another process, where a set of words has another order too."""
    backwards, games = slice(None, None, -1), 0
    with helper_process(_nothing) as submit:
        for rules, setup, _, schedule in trial.each():
            parts = {n: getattr(schedule, n)[backwards] for n in ("deals", "fleets", "seated_bots")}
            again = submit(partial(_played, setup, replace(schedule, **parts)))
            games += len(schedule.deals)
            if _columns(setup.play(schedule), backwards) != again.result():
                return Verdict(
                    FAILED,
                    f"The same seed gave other games {rules}. Look for a loop over a set, for "
                    "something outside the class that a game changes, or for a clock.",
                )
    return Verdict(PASSED, f"{counted(games, 'game')} came out the same in another order.")


def hides_its_secrets(trial: Trial) -> Verdict:
    decisions = 0
    for rules, setup, _, schedule in trial.each(in_python=True):
        tried, leaks = setup.leaks(schedule)
        decisions += tried
        if leaks:
            return Verdict(FAILED, f"{leaks[0]} That is {rules}.")
    return Verdict(PASSED, f"{counted(decisions, 'decision')} stayed the same with other secrets.")


def plays_the_same_compiled(trial: Trial) -> Verdict:
    games = 0
    for rules, setup, _, schedule in trial.each(in_python=True):
        if why := setup.why_interpreted:
            return Verdict(SKIPPED, f"It is played as plain Python. {why}")
        games += len(schedule.deals)
        if _played(setup, schedule) != _columns(setup.play(schedule, compiled=False)):
            return Verdict(
                FAILED,
                f"Some games went otherwise {rules}, so do not trust its figures. Look for a huge "
                "number, or for a call in self.say that changes the game.",
            )
    return Verdict(PASSED, f"{counted(games, 'game')} came out the same as in plain Python.")


CHECKS: dict[str, Callable[[Trial], Verdict]] = {
    "It ends": ends,
    "A seed repeats it": repeats,
    "No bot can peek": hides_its_secrets,
    "It plays the same compiled": plays_the_same_compiled,
}


def _played(setup: Setup, schedule: Schedule) -> Columns:
    return _columns(setup.play(schedule))


def _columns(outcomes: Outcomes, order: slice = slice(None)) -> Columns:
    return {n: cells[order].tolist() for n, cells in {**outcomes.games, **outcomes.seats}.items()}


def _nothing() -> None:
    pass
