"""Playing a designer's code with care: its errors are told, and Python has the last word."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from sim.engine.records import as_bytes
from sim.inputs.errors import InputError
from sim.inputs.user_code import allow_more_time, run_user_code
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.kit.driver import Chooser
from sim.kit.failures import GameFailure
from sim.kit.playing import CompiledPlay, Records
from sim.kit.plays import Schedule
from sim.kit.trials import trial_games
from sim.own_games import peeking
from sim.own_games.engine import Engine
from sim.own_games.translator.runtime import EndlessLoop, GivesUp, OutOfRoom
from sim.own_games.translator.statements import MOST_TURNS

CHECKED_GAMES = 4
SLOWER = "is played as plain Python, which gives the same results about a hundred times slower."
OUT_OF_ROOM = (
    "A list grew too long for compiled code, so some games are played as plain Python, which is "
    "slower. Give it more room, as in kit.hidden([], room=500) or kit.shown([], room=500)."
)
GAVE_UP = (
    "Some games are played as plain Python, which is slower. Look for a huge number, or for a "
    "strategy that gives a move other kinds of argument than the method moves does."
)
DIFFERS = (
    "Compiled, a game went otherwise. Look for a huge number, or for a call in self.say that "
    "changes the game."
)


class CarefulPlay(CompiledPlay):
    """Where compiled code gives a game up, Python plays it."""

    def _run(self, places: Any, results: Records) -> None:
        setup = self._setup
        assert isinstance(setup, CarefulPlaying)
        while len(places):
            try:
                return super()._run(places, results)
            except (GivesUp, EndlessLoop) as error:
                failed = int(np.argmin(results["is_done"]))
                game = self.schedule.only(int(places[failed]))
                if isinstance(error, EndlessLoop):
                    why = f"a loop was still going after {MOST_TURNS:,} turns ({error.args[0]})"
                    raise GameFailure.of(f"The game failed: {why}", setup, game) from None
                game = replace(game, bots=[replace(bot, lesson_share=0) for bot in game.bots])
                as_bytes(results)[failed] = as_bytes(setup.interpret(game))[0]
                setup.engine.say_once(OUT_OF_ROOM if isinstance(error, OutOfRoom) else GAVE_UP)
                places, results = places[failed + 1 :], results[failed + 1 :]
        return None


class CarefulPlaying(Setup):
    engine: Engine
    compiled_play = CarefulPlay

    @property
    def why_interpreted(self) -> str:
        return self.engine.why_interpreted

    def leaks(self, schedule: Schedule) -> tuple[int, list[str]]:
        return peeking.leaks(self, schedule)

    def load_engine(self, bots: Sequence[Bot], on_compile: Callable[[], None]) -> None:
        engine = self.engine
        if self.can_compile(bots):
            super().load_engine(bots, on_compile)
            if not engine.is_checked:
                engine.is_checked = True
                engine.why_interpreted = DIFFERS if self._differs() else ""
        if engine.why_interpreted:
            engine.say_once(f"{engine.blueprint.title} {SLOWER}\n{engine.why_interpreted}")

    def _differs(self) -> bool:
        """A last guard, for what the translator cannot foresee, such as a sum that overflows."""
        schedule = trial_games(self, [self.bot("random")], CHECKED_GAMES)
        try:
            (games := CarefulPlay(self, schedule)).play(slice(None))
            return games.results.tobytes() != self.interpret(schedule).tobytes()
        except GameFailure:  # the games that were asked for will find it, if it matters to them
            return False

    def play_interpreted(self, play: Callable[[], None], game: Schedule) -> None:
        """A designer who uses Python's own `random` gets the same games from a seed too."""
        usual = random.getstate() if self.engine.why_interpreted else None
        if usual:
            random.seed(f"{game.key} {game.deals[0]}")
        try:
            run_user_code(play, lambda: "The game failed")
        except InputError as error:
            is_a_bots = isinstance(error.__cause__, InputError)
            raise GameFailure.of(
                str(error.__cause__ if is_a_bots else error), self, game
            ) from error
        finally:
            if usual:
                random.setstate(usual)

    def chooser(self, bot: Bot) -> Chooser:
        choose = super().chooser(bot)

        def in_its_own_time(match: Any, seat: int) -> Any:
            allow_more_time()
            return choose(match, seat)

        return in_its_own_time
