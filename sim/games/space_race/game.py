"""Space! as the studies see it: the game contract, fulfilled."""

from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import NoReturn

import numpy as np
from numpy.typing import NDArray

from sim.inputs.errors import InputError
from sim.kit.bot_catalogue import BotCatalogue
from sim.kit.bots.weight_files import WeightFiles
from sim.kit.contract import Game, Setup, game_version
from sim.kit.parts import Side, Unit, Words
from sim.kit.plays import Outcomes

from .abilities import ABILITIES
from .bots.mind import TUNING, Weights
from .configuring import read_options
from .driver import DRIVER
from .engine_rules import engine_rules
from .journal import SpaceRaceJournal
from .options import Options
from .rules.pieces import DRONES, SHIP_NAMES, SWEEPER
from .rules.state import Ending, Rules, SeatResult
from .view import SpaceRaceView

WEIGHT_FILES = WeightFiles(Weights, Path(__file__).with_name("bots"))


class SpaceRaceSetup(Setup):
    words = Words(unit="drone", score="point")
    driver, bots, ability_bits = DRIVER, BotCatalogue(WEIGHT_FILES), ABILITIES
    view_type, python_seconds = SpaceRaceView, 2.0
    action_seconds, tuning = 0.38e-6, TUNING
    options: Options
    units = tuple(Unit(name, None, None, 1) for name in SHIP_NAMES[SWEEPER:])
    unit_table = tuple({"name": name} for name in SHIP_NAMES[SWEEPER:])
    sides = (Side("the first team", (1,) * DRONES), Side("the second team", (1,) * DRONES))

    def __init__(self, settings: Mapping[str, object]) -> None:
        super().__init__(settings)
        self.options = read_options(self._typed)

    def _remade(self, settings: Mapping[str, object]) -> Setup:
        return SpaceRaceSetup(settings)

    def _engine_rules(self) -> Rules:
        return engine_rules(self.options)

    def _journal(self) -> SpaceRaceJournal:
        return SpaceRaceJournal(self.rules)

    def outcomes_of(self, results: NDArray[np.void]) -> Outcomes:
        seats = results["seats"]
        winners = seats["score"] == seats["score"].max(axis=1, keepdims=True)
        by_seat = {
            "score": seats["score"],
            "win_share": winners / winners.sum(axis=1, keepdims=True),
            **{field.name: seats[field.name] for field in fields(SeatResult)},
        }
        by_game = {
            "rounds": results["rounds"],
            "minutes": seats["actions"].sum(axis=1) * self.options.seconds_per_action / 60,
            **{name: results[name] for name in ("ending", "fights", "throws")},
        }
        return Outcomes(by_game, by_seat, [ending.name.lower() for ending in Ending])


def _refuse_table(settings: Mapping[str, object], ships: Path | None) -> NoReturn:
    raise InputError(
        "Space! takes no --ships file: its drones have no figures to edit. Leave it out, "
        "and change the board, pool or leash with --set or --rules."
    )


GAME = Game(
    name="space-race",
    title="Space!",
    credit="Space! is not our game. Our copy of its rules names no author.",
    notice="The rules give no board and no scores for landing, so we made these up. Every result "
    "depends on them, and you can set your own.",
    words=SpaceRaceSetup.words,
    version=game_version(__file__),
    make_setup=lambda settings, *_: SpaceRaceSetup(settings),
    load_units=_refuse_table,
    takes_table=False,
)
