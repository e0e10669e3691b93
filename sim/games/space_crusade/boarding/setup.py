"""The solo rules and open battles under one set of options: the contract's `Setup`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.inputs.errors import InputError
from sim.inputs.settings import overlay
from sim.kit.bots.bot import Bot
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Setup
from sim.kit.journal import word
from sim.kit.parts import Ability, Side
from sim.kit.plays import Outcomes

from ..decks import DECK, SPECIAL, card_aliens
from ..setups import CrusadeSetup, Settings
from ..weights import BOARDING_TUNING, Weights
from .charting import chart_of
from .driver import DRIVER, BoardingMatch
from .engine_rules import USUAL_PLAYERS, deck_in_use, engine_rules
from .journal import BoardingJournal
from .mustering import CARDS, muster, units_of
from .plans import DUNGEON, LARGE, SMALL
from .rules import cards, rulebook
from .rules.odds import exact_odds
from .rules.result import Ending
from .rules.rulebook import FIRST_CHAPTER, Rules
from .view import BoardingView

ABILITIES = {
    rulebook.USES_ORDERS: Ability("orders", "The commander's single-use orders"),
    rulebook.USES_EQUIPMENT: Ability("equipment", "The squad's cards, and any that it finds"),
    rulebook.USES_MELEE: Ability("melee", "A marine attacks hand to hand"),
    rulebook.USES_OVERWATCH: Ability("overwatch", "A trooper waits to fire at an alien that moves"),
}
SOLO_EFFORT, CAMPAIGN_BATTLES = 2, 10
_NEAREST_FIRST = Weights(**{field.name: 0.0 for field in fields(Weights)})
GAME_COUNTS = (
    *("blips_dealt", "points_dealt", "alien_score", "primary", "secondary", "battles"),
    *("boards_scanned", "reinforcements", "wakings", "lurk_rolls", "lurks", "overwatch_shots"),
)
SEAT_COUNTS = ("actions", "kills", "losses", "stranded", "hits", "commanders_lost", "survived")
CAMPAIGN_COUNTS = (
    *("alien_battles_won", "alien_rank", "marks"),
    *("first_winner", "defences", "repeats"),
)
CAREER_COUNTS = ("battles_won", "rank", "promotions", "awards", "resets", "bought")


class BoardingSetup(CrusadeSetup):
    driver, ability_bits, view_type = DRIVER, ABILITIES, BoardingView
    opponent = Side("the aliens")
    action_seconds, tuning = 4.2e-6, BOARDING_TUNING

    def __init__(self, settings: Settings, make: Callable[[Settings], Setup]) -> None:
        super().__init__(settings, make)
        options = self.options
        ship = SMALL if options.players <= USUAL_PLAYERS else LARGE
        self.layout = DUNGEON if self.engine_rules.dungeon else ship
        self.units = units_of(self.profiles)
        self.sides = self._sides()
        self.custom_rosters = self.muster_all
        self.effort = SOLO_EFFORT * self.seats * (CAMPAIGN_BATTLES if options.campaign else 1)
        self.python_seconds = 0.1 * self.effort

    @classmethod
    def blank_match(cls, *board: Any) -> BoardingMatch:
        match = BoardingMatch()
        match.game.table.chart, match.game.table.odds = chart_of(*board), exact_odds()
        return match

    @property
    def board(self) -> tuple[str]:
        return (self.layout,)

    @property
    def abilities(self) -> list[Ability]:
        unused = 0 if self.options.overwatch else rulebook.USES_OVERWATCH
        return [ability for bit, ability in ABILITIES.items() if bit != unused]

    def _sides(self) -> list[Side]:
        try:
            squad = self.muster(self.options.squad)
        except InputError as error:
            raise InputError(f"squad: {error}") from None
        named = squad[-len(CARDS) :][: len(cards.CHAPTERS)]
        names = [
            f"the {cards.CHAPTERS[named.index(1) if any(named) else chapter]}"
            for chapter in self.engine_rules.chapters[: self.options.players]
        ]
        return [
            Side(name + (f" in seat {seat + 1}" if names.count(name) > 1 else ""), squad)
            for seat, name in enumerate(names)
        ]

    def muster(self, typed: str) -> tuple[int, ...]:
        return muster(typed, self.profiles, self.options)

    def muster_all(self, texts: Sequence[str]) -> list[tuple[int, ...]]:
        return list(map(self.muster, texts))

    @property
    def mix(self) -> dict[str, int]:
        entries = self._settings.decks[deck_in_use(self.options)]
        return {name: count for name, count in entries.items() if name != SPECIAL}

    def remixed(self, mix: Mapping[str, int]) -> Setup:
        """Several cards may hold the mission's target. A search for a mix must keep the first."""
        deck, target = deck_in_use(self.options), self.engine_rules.required
        held = (name for name, count in self.mix.items() if count and deck == DECK)
        kept = next((name for name in held if target in card_aliens(name, self.profiles)), None)
        if kept and not mix[kept]:
            raise InputError(f"The primary mission needs the card {kept}.")
        return self._remade(overlay(self._typed, {f"{deck}.{name}": n for name, n in mix.items()}))

    def engine_rosters(self, fleets: NDArray[np.int64]) -> NDArray[np.int64]:
        """With room for every kind before the cards."""
        kinds = fleets.shape[-1] - len(CARDS)
        return np.insert(fleets, [kinds] * (FIRST_CHAPTER - kinds), 0, axis=-1)

    def _weights(self, bot: Bot) -> Weights:
        """`greedy` shares the tactician's search for a goal, with only nearness to draw it."""
        return Weights(*bot.weights) if bot.policy == TUNED else _NEAREST_FIRST

    def _engine_rules(self) -> Rules:
        return engine_rules(self._settings)

    def _journal(self) -> BoardingJournal:
        return BoardingJournal(self.options, self.profiles, self.layout)

    def outcomes_of(self, results: NDArray[np.void]) -> Outcomes:
        options = self.options
        game_counts = GAME_COUNTS + CAMPAIGN_COUNTS if options.campaign else GAME_COUNTS
        seat_counts = SEAT_COUNTS + CAREER_COUNTS if options.campaign else SEAT_COUNTS
        seats = results["seats"][:, : options.players]
        shares = seats["won"] / (seats["won"].sum(axis=1) + results["aliens_won"])[:, None]
        actions = seats["actions"].sum(axis=1) + results["alien_actions"]
        by_game = {
            "rounds": results["rounds"],
            "minutes": actions * options.seconds_per_action / 60,
            "ending": results["ending"],
            "wins": shares.sum(axis=1),
            **{name: results[name] for name in game_counts},
        }
        by_seat = {"score": seats["score"], "win_share": shares}
        by_seat |= {name: seats[name] for name in seat_counts}
        by_kind = {name: results["kinds"][name] for name in ("met", "killed", "hits")}
        return Outcomes(by_game, by_seat, list(map(word, Ending)), by_kind)
