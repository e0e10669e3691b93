"""Failures in a designer's code, each with all that it takes to play that game again."""

from typing import Any

import numpy as np

from sim.engine.streams import Key
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.plays import Schedule


class GameFailure(InputError):
    deal: int
    dice: str
    """The key and the rosters, as `replay --dice` takes them."""
    bots: list[str]
    """By seat, as they would be typed."""
    settings: dict[str, Any]
    events: list[dict[str, Any]]
    """If the game was being watched: its journal so far."""

    @classmethod
    def of(cls, message: str, setup: Setup, game: Schedule) -> "GameFailure":
        failure, seated = cls(message), (game.bots[n] for n in game.seated_bots[0])
        failure.deal, failure.settings = (
            int(game.deals[0]),
            {**setup.settings, "players": setup.seats},
        )
        failure.bots = [str(bot.origin.get("file", bot.name)) for bot in seated]
        rosters = (".".join(map(str, counts)) for counts in game.fleets[0].tolist() if counts)
        failure.dice = "-".join(["".join(f"{word:08x}" for word in game.key), *rosters])
        return failure


def read_dice(dice: str, setup: Setup) -> tuple[Key, Any]:
    """The key, and the rosters as a schedule of one game holds them."""
    words, *rosters = dice.strip().split("-")
    try:
        key = Key(*(int(words[start : start + 8], 16) for start in range(0, 32, 8)))
        counts = np.array([[int(count) for count in each.split(".")] for each in rosters], np.int64)
        fleets = counts.reshape(1, setup.seats, len(setup.units))
    except (ValueError, OverflowError):
        raise InputError(f"--dice cannot be '{dice}'. Copy it from the error's message.") from None
    if fleets.sum(axis=2).max() > setup.fleet_limit:
        raise InputError(f"--dice '{dice}' has more units than a fleet can hold.")
    return key, fleets
