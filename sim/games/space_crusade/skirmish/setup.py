"""A skirmish as the studies see it: a game of two alike sides."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import record_type, to_records
from sim.games.space_crusade.profiles import stock_profiles
from sim.games.space_crusade.setups import CrusadeSetup, Settings
from sim.games.space_crusade.skirmish.abilities import ABILITIES, BITS
from sim.games.space_crusade.skirmish.bots.mind import Policy, Style
from sim.games.space_crusade.skirmish.driver import Match, play_compiled, play_skirmishes
from sim.games.space_crusade.skirmish.engine_rules import engine_ground, engine_rules
from sim.games.space_crusade.skirmish.forces import check_capacity, check_even, cost_of, read_force
from sim.games.space_crusade.skirmish.journal import Journal
from sim.games.space_crusade.skirmish.rules.state import Ending, Game, SeatTally, Table, Tally
from sim.games.space_crusade.skirmish.terrain import read_terrain
from sim.games.space_crusade.skirmish.weights import SkirmishWeights
from sim.games.space_crusade.weights import weights_of
from sim.kit.contract import Bot, Outcomes, Schedule, Setup, Side, Unit

SHARED_COLUMNS = {"blips_dealt": 0, "alien_score": 0, "primary": 0, "battles": 1}
"""Constant here, so that every mode has the same metrics."""


class SkirmishSetup(CrusadeSetup):
    effort = 2
    abilities = tuple(ABILITIES.values())

    def __init__(self, settings: Settings, make: Callable[[Settings], Setup]) -> None:
        super().__init__(settings, make)
        printed = {profile.name: Fraction(profile.points) for profile in stock_profiles()}
        self.pieces = read_terrain(self.options.terrain)
        self.units = [
            Unit(profile.name, Fraction(profile.points), printed.get(profile.name), 1)
            for profile in self.profiles
        ]
        # The stock force is not held to the limit, so that prices and the limit can be changed.
        force = read_force(
            self.options.force, self.profiles, self.options, "force" in settings.typed
        )
        self.sides = (Side("the first side", force), Side("the second side", force))
        self.custom_rosters = self.muster_all

    def muster(self, typed: str) -> tuple[int, ...]:
        return read_force(typed, self.profiles, self.options)

    def muster_all(self, texts: Sequence[str]) -> list[tuple[int, ...]]:
        forces = {text: self.muster(text) for text in texts}
        check_even({text: cost_of(f, self.profiles) for text, f in forces.items()}, self.options)
        return [forces[text] for text in texts]

    def play(self, schedule: Schedule, *, compiled: bool = True) -> Outcomes:
        if not compiled:
            return self._outcomes(self._interpret(schedule, None))
        tallies = np.empty(len(schedule.deals), record_type(Tally))
        styles = to_records(Style, [style_of(bot) for bot in schedule.bots])
        deals, forces, seated = self._arrays(schedule)
        play_compiled(self._record.copy(), schedule.key, deals, forces, styles, seated, tallies)
        return self._outcomes(tallies)

    def watch(self, schedule: Schedule) -> tuple[Outcomes, list[dict[str, Any]]]:
        journal = Journal(self.rules, self.profiles, self.pieces)
        return self._outcomes(self._interpret(schedule, journal.record)), journal.events

    def new_match(self) -> Match:
        """A match under these rules, as dataclasses, waiting for `driver.begin`."""
        options = self.options
        sight = options.sight_depth, options.shooting_range, options.upstairs_sees_over_woods
        table = Table(
            engine_rules(options, self.profiles), ground=engine_ground(self.pieces, *sight)
        )
        return Match(game=Game(table=table))

    @cached_property
    def _record(self) -> NDArray[np.void]:
        return to_records(Match, [self.new_match()])

    def _arrays(self, schedule: Schedule) -> list[NDArray[np.int64]]:
        """Fresh copies, in the one layout that the entry is compiled for."""
        forces = schedule.fleets.reshape(-1, len(self.profiles))
        check_capacity(forces, self.profiles, self.options, "A force")
        arrays = schedule.deals, schedule.fleets, schedule.seated_bots
        return [np.array(array, np.int64, order="C") for array in arrays]

    def _interpret(
        self, schedule: Schedule, watcher: Callable[..., None] | None
    ) -> NDArray[np.void]:
        match, tallies = self.new_match(), [Tally() for _ in schedule.deals]
        match.game.watcher = watcher
        deals, forces, seated = (array.tolist() for array in self._arrays(schedule))
        styles = [style_of(bot) for bot in schedule.bots]
        play_skirmishes([match], schedule.key, deals, forces, styles, seated, tallies)
        return to_records(Tally, tallies)

    def _outcomes(self, tallies: NDArray[np.void]) -> Outcomes:
        seats, scores = tallies["seats"], tallies["scores"]
        winners = tallies["loser"][:, None] != np.arange(self.seats)
        shares = winners / winners.sum(axis=1, keepdims=True)
        own = {field.name: seats[field.name] for field in fields(SeatTally)}
        by_seat = {
            "score": scores,
            "win_share": shares,
            "actions": seats["actions"],
            "kills": scores,
        }
        by_game = {
            "rounds": tallies["rounds"],
            "minutes": seats["actions"].sum(axis=1) * self.options.seconds_per_action / 60,
            "ending": tallies["ending"],
            "wins": shares[:, 0],
            **{name: np.full(len(tallies), value) for name, value in SHARED_COLUMNS.items()},
        }
        return Outcomes(by_game, by_seat | own, [ending.name.lower() for ending in Ending])


def style_of(bot: Bot) -> Style:
    forbidden = sum(BITS[name] for name in set(bot.forbidden))
    return Style(Policy[bot.policy.upper()], forbidden, weights_of(bot, SkirmishWeights))
