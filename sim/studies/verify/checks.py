"""The checks. Each plays the rules in force and their alternatives, with all of the game's bots."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from sim.experiment.metrics import ended
from sim.kit.contract import CAPPED, Game, Outcomes, Schedule, Setup
from sim.kit.trials import trial_games
from sim.page.wording import counted, percent
from sim.runner.batch_sizes import default_plays
from sim.runner.processes import helper_process

PASSED, FAILED, SKIPPED = "passed", "failed", "not tried"
MOST_CAPPED = 0.001
IN_PYTHON = 1 / 200
"""Of the games, the share for a check that must be interpreted."""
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

    def games(self, setup: Setup, bots: Sequence[str] = (), share: float = 1) -> Schedule:
        seated = [setup.bot(name) for name in bots or self.game.ladder]
        plays = default_plays(seated, self.plays, setup.effort)
        is_slow = any(bot.seconds for bot in seated)
        count = math.ceil(plays * share / (len(self.setups) if is_slow else 1))
        return trial_games(setup, seated, count, self.seed)


def ends(trial: Trial) -> Verdict:
    """Random play may wander for ever in a sound game, so it need only play without an error."""
    games = 0
    for rules, setup in trial.setups.items():
        for bot in trial.game.ladder:
            capped = ended(CAPPED)(setup.play(trial.games(setup, [bot])))
            games += len(capped)
            if capped.mean() > MOST_CAPPED and bot in trial.game.styles[:1]:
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
        for rules, setup in trial.setups.items():
            schedule = trial.games(setup, share=1 if setup.can_compile([]) else 1 / 10)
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
    for rules, setup in trial.setups.items():
        if (found := setup.leaks(trial.games(setup, share=IN_PYTHON))) is None:
            return Verdict(SKIPPED, "This game's own tests see to that.")
        tried, leaks = found
        decisions += tried
        if leaks:
            return Verdict(FAILED, f"{leaks[0]} That is {rules}.")
    return Verdict(PASSED, f"{counted(decisions, 'decision')} stayed the same with other secrets.")


def plays_the_same_compiled(trial: Trial) -> Verdict:
    games = 0
    for rules, setup in trial.setups.items():
        if why := setup.why_interpreted:
            return Verdict(SKIPPED, f"It is played as plain Python. {why}")
        for bots, share in ((trial.game.ladder[-1:], 10 * IN_PYTHON), ((), IN_PYTHON)):
            schedule = trial.games(setup, bots, share)
            games += len(schedule.deals)
            if _played(setup, schedule) != _columns(setup.play(schedule, compiled=False)):
                return Verdict(
                    FAILED,
                    f"Some games went otherwise {rules}, so do not trust its figures. Look for a "
                    "huge number, or for a call in self.say that changes the game.",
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
