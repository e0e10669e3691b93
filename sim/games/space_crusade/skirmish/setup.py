"""A skirmish as the studies see it: a game of two alike sides."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.kit.contract import Setup
from sim.kit.parts import Ability, Side
from sim.kit.plays import Outcomes

from ..setups import CrusadeSetup, Settings
from ..weights import SKIRMISH_TUNING
from .driver import DRIVER, SkirmishMatch
from .engine_rules import engine_ground, engine_rules
from .forces import check_capacity, check_even, cost_of, read_force
from .journal import SkirmishJournal
from .rules import state
from .rules.state import Ending, GameState, Rules, SeatResult, Table
from .terrain import read_terrain
from .view import SkirmishView

ABILITIES = {
    1 << state.MOVE_IT: Ability("Move It", "The order to move twice and then shoot"),
    1 << state.FIRE: Ability("Fire", "The order to shoot twice and then move"),
    1 << state.CHARGE: Ability("Charge", "The order to shoot, move and then assault"),
    state.OVERWATCH: Ability("overwatch", "A unit that has not fired waits for an enemy to move"),
    state.ASSAULT: Ability("assaults", "Starting a melee"),
    state.HIDING: Ability("hiding", "Troops that hide are no target until they fire"),
    state.SNIPING: Ability("picking victims", "Snipers choose the figure that they shoot"),
    state.EQUIPMENT: Ability("equipment", "What officers carry for their units"),
}
SEAT_COUNTS = [field.name for field in fields(SeatResult)]
SHARED_COLUMNS = {"blips_dealt": 0, "alien_score": 0, "primary": 0, "battles": 1}
"""Constant here, so that every mode has the same metrics."""


class SkirmishSetup(CrusadeSetup):
    driver, ability_bits = DRIVER, ABILITIES
    view_type, python_seconds = SkirmishView, 1.0
    effort = 2
    action_seconds, tuning = 1e-6, SKIRMISH_TUNING

    def __init__(self, settings: Settings, make: Callable[[Settings], Setup]) -> None:
        super().__init__(settings, make)
        self.pieces = read_terrain(self.options.terrain)
        self.units = [profile.as_unit() for profile in self.profiles]
        # The stock force is not held to the limit, so that prices and the limit can be changed.
        is_limited = "force" in settings.typed
        force = read_force(self.options.force, self.profiles, self.options, is_limited)
        self.sides = (Side("the first side", force), Side("the second side", force))
        self.custom_rosters = self.muster_all

    @classmethod
    def blank_match(cls, *board: Any) -> SkirmishMatch:
        return SkirmishMatch(game=GameState(table=Table(ground=engine_ground(*board))))

    @property
    def board(self) -> tuple[Hashable, ...]:
        options = self.options
        sight = options.sight_depth, options.shooting_range, options.upstairs_sees_over_woods
        return self.pieces, *sight

    def muster(self, typed: str) -> tuple[int, ...]:
        return read_force(typed, self.profiles, self.options)

    def muster_all(self, texts: Sequence[str]) -> list[tuple[int, ...]]:
        forces = {text: self.muster(text) for text in texts}
        check_even({text: cost_of(f, self.profiles) for text, f in forces.items()}, self.options)
        return [forces[text] for text in texts]

    def engine_rosters(self, fleets: NDArray[np.int64]) -> NDArray[np.int64]:
        forces = fleets.reshape(-1, len(self.profiles))
        check_capacity(forces, self.profiles, self.options, "A force")
        return fleets

    def _engine_rules(self) -> Rules:
        return engine_rules(self.options, self.profiles)

    def _journal(self) -> SkirmishJournal:
        return SkirmishJournal(self.rules, self.profiles, self.pieces)

    def outcomes_of(self, results: NDArray[np.void]) -> Outcomes:
        seats, scores = results["seats"], results["scores"]
        winners = results["loser"][:, None] != np.arange(self.seats)
        shares = winners / winners.sum(axis=1, keepdims=True)
        by_seat = {"score": scores, "win_share": shares, "actions": seats["actions"]}
        by_seat |= {"kills": scores} | {name: seats[name] for name in SEAT_COUNTS}
        by_game = {
            "rounds": results["rounds"],
            "minutes": seats["actions"].sum(axis=1) * self.options.seconds_per_action / 60,
            "ending": results["ending"],
            "wins": shares[:, 0],
            **{name: np.full(len(results), value) for name, value in SHARED_COLUMNS.items()},
        }
        return Outcomes(by_game, by_seat, [ending.name.lower() for ending in Ending])
