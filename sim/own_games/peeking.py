"""Whether anything that a seat is offered, or that a bot picks, depends on what it cannot see."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from sim.engine.streams import next_word
from sim.kit.contract import Setup
from sim.kit.driver import Chooser
from sim.kit.playing import interpret
from sim.kit.plays import Schedule
from sim.own_games import referee
from sim.own_games.worlds import REAL, copy_world


def leaks(setup: Setup, schedule: Schedule) -> tuple[int, list[str]]:
    """The decisions that were tried with other secrets, and what then differed."""
    found: list[str] = []
    tried = 0

    def watched(name: str, choose: Chooser) -> Chooser:
        def choose_twice(match: Any, seat: int) -> Any:
            nonlocal tried
            tried += 1
            rng, offered = copy(match.minds[seat].rng), _offered(match.game.worlds[REAL])
            theirs, choice = _with_other_secrets(match, seat, choose)
            match.minds[seat].rng = rng
            where = f"In round {match.game.worlds[REAL].round}, seat {seat + 1}"
            if theirs != offered:
                found.append(
                    f"{where} has moves that depend on what it cannot see: {_odd(offered, theirs)}."
                )
            if choice != (own := choose(match, seat)) and theirs == offered:
                found.append(f"{where} ({name}) picks another move when only secrets differ.")
            return own

        return choose_twice

    interpret(setup, schedule, chooser=lambda bot: watched(bot.name, setup.chooser(bot)))
    return tried, found


def _with_other_secrets(match: Any, seat: int, choose: Chooser) -> tuple[Sequence[str], Any]:
    game, rng = match.game, match.minds[seat].rng
    real, seeds = game.worlds[REAL], copy(rng)
    copy_world(game, REAL, REAL)
    referee.forget(game, REAL, seat, next_word(seeds), next_word(seeds))
    game.worlds[REAL]._list_moves()
    offered = _offered(game.worlds[REAL])
    choice = choose(match, seat) if offered == _offered(real) else None
    game.worlds[REAL] = real
    return offered, choice


def _offered(game: Any) -> list[str]:
    return [*map(referee.in_words, game._moves)]


def _odd(ours: Sequence[str], theirs: Sequence[str]) -> str:
    return f"'{min(odd)}', for one" if (odd := set(ours) ^ set(theirs)) else "their order or number"
