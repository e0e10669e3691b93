"""Space! as the studies see it: the game contract, fulfilled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import copy_into, record_type, to_records
from sim.games.space_race.abilities import ABILITIES, BITS
from sim.games.space_race.bots.mind import Policy, Style, Weights
from sim.games.space_race.driver import Match, play_compiled, play_games
from sim.games.space_race.engine_rules import engine_rules
from sim.games.space_race.journal import Journal
from sim.games.space_race.options import Options, read_options
from sim.games.space_race.rules.state import DRONES, SHIP_NAMES, SWEEPER, Ending, SeatTally, Tally
from sim.inputs.errors import InputError
from sim.inputs.settings import flatten, overlay
from sim.kit.bots.weight_files import TUNED, WeightFiles
from sim.kit.contract import Bot, Game, Outcomes, Schedule, Setup, Side, Unit, Words
from sim.kit.setups import SidedSetup, find_bot, game_version

WEIGHT_FILES = WeightFiles(Weights, {TUNED: Path(__file__).parent / "bots" / "tactician.toml"})
PLAIN_BOTS = ("greedy", "random")


class SpaceRaceSetup(SidedSetup):
    words = Words(unit="drone", score="point")
    options: Options
    units = tuple(Unit(name, None, None, 1) for name in SHIP_NAMES[SWEEPER:])
    unit_table = tuple({"name": name} for name in SHIP_NAMES[SWEEPER:])
    sides = (Side("the first team", (1,) * DRONES), Side("the second team", (1,) * DRONES))
    abilities = tuple(ABILITIES.values())

    def __init__(self, settings: Mapping[str, object]) -> None:
        self._settings = {k: value for k, value in flatten(settings).items() if value is not None}
        self.options = read_options(self._settings)

    @property
    def settings(self) -> dict[str, object]:
        values = {rule.key: rule.value for rule in self.rules}
        return {key: values[key] for key in self._settings}

    def changed(self, settings: Mapping[str, object]) -> "SpaceRaceSetup":
        return SpaceRaceSetup(overlay(self._settings, flatten(settings)))

    def bot(self, name: str | Callable[..., object]) -> Bot:
        return find_bot(name, PLAIN_BOTS, WEIGHT_FILES)

    def play(self, schedule: Schedule, *, compiled: bool = True) -> Outcomes:
        if not compiled:
            return self._outcomes(self._interpret(schedule, None))
        tallies = np.empty(len(schedule.deals), record_type(Tally))
        styles = to_records(Style, [style_of(bot) for bot in schedule.bots])
        deals, fleets, seated = _arrays(schedule)
        play_compiled(self._record.copy(), schedule.key, deals, fleets, styles, seated, tallies)
        return self._outcomes(tallies)

    def watch(self, schedule: Schedule) -> tuple[Outcomes, list[dict[str, Any]]]:
        journal = Journal(self.rules)
        return self._outcomes(self._interpret(schedule, journal.record)), journal.events

    def new_match(self) -> Match:
        """A match under these rules, as dataclasses, waiting for `driver.begin`."""
        match = Match()
        copy_into(match.game.table.rules, engine_rules(self.options))
        return match

    @cached_property
    def _record(self) -> NDArray[np.void]:
        return to_records(Match, [self.new_match()])

    def _interpret(
        self, schedule: Schedule, watcher: Callable[..., None] | None
    ) -> NDArray[np.void]:
        match, tallies = self.new_match(), [Tally() for _ in schedule.deals]
        match.game.watcher = watcher
        deals, fleets, seated = (array.tolist() for array in _arrays(schedule))
        styles = [style_of(bot) for bot in schedule.bots]
        play_games([match], schedule.key, deals, fleets, styles, seated, tallies)
        return to_records(Tally, tallies)

    def _outcomes(self, tallies: NDArray[np.void]) -> Outcomes:
        seats = tallies["seats"]
        winners = seats["score"] == seats["score"].max(axis=1, keepdims=True)
        by_seat = {
            "score": seats["score"],
            "win_share": winners / winners.sum(axis=1, keepdims=True),
            **{field.name: seats[field.name] for field in fields(SeatTally)},
        }
        by_game = {
            "rounds": tallies["rounds"],
            "minutes": seats["actions"].sum(axis=1) * self.options.seconds_per_action / 60,
            **{name: tallies[name] for name in ("ending", "fights", "throws")},
        }
        return Outcomes(by_game, by_seat, [ending.name.lower() for ending in Ending])


def style_of(bot: Bot) -> Style:
    forbidden = sum(BITS[name] for name in set(bot.forbidden))
    return Style(Policy[bot.policy.upper()], forbidden, Weights(*bot.weights))


def _arrays(schedule: Schedule) -> list[NDArray[np.int64]]:
    """Fresh copies, in the one layout that the entry is compiled for."""
    arrays = schedule.deals, schedule.fleets, schedule.seated_bots
    return [np.array(array, np.int64, order="C") for array in arrays]


@dataclass(frozen=True)
class SpaceRace:
    name: str = "space-race"
    title: str = "Space!"
    credit: str = "Space! is not our game. Our copy of its rules names no author."
    notice: str = (
        "The rules give no board and no values for the Colony. Those used here are ours, unless "
        "you set them, and every figure is conditional on them."
    )
    words: Words = SpaceRaceSetup.words
    takes_table: bool = False
    default_bot: str = TUNED
    ladder: tuple[str, ...] = (TUNED, *PLAIN_BOTS)
    styles: tuple[str, ...] = (TUNED, "greedy")
    version: str = game_version(__file__)

    def configure(
        self, settings: Mapping[str, object], ships: Path | None = None, fleets_named: int = 0
    ) -> SpaceRaceSetup:
        if ships is not None:
            self.load_units(settings, ships)
        return SpaceRaceSetup(settings)

    def load_units(self, settings: Mapping[str, object], ships: Path | None) -> NoReturn:
        raise InputError(
            "Space! takes no --ships file: its drones have no figures to edit. Leave it out, "
            "and change the board, pool or leash with --set or --rules."
        )

    def load_engine(
        self, setups: Sequence[Setup], bots: Sequence[Bot], on_compile: Callable[[], None]
    ) -> None:
        play_compiled.load(on_compile)


GAME: Game = SpaceRace()
