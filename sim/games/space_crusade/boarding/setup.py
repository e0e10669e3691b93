"""The solo rules and open battles under one set of options: the contract's `Setup`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.inputs.errors import InputError
from sim.inputs.settings import overlay
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Ability, Bot, Outcomes, Setup, Side

from ..decks import DECK, SPECIAL, card_aliens
from ..setups import CrusadeSetup, Settings
from ..weights import weights_of
from .bots.odds import exact_odds
from .bots.weights import BoardingWeights
from .charting import chart_of
from .driver import DRIVER, BoardingMatch
from .engine_rules import USUAL_PLAYERS, deck_in_use, engine_rules
from .journal import BoardingJournal
from .mustering import CARDS, muster, units_of
from .outcomes import outcomes_of
from .plans import DUNGEON, LARGE, SMALL
from .rules import cards, rulebook
from .rules.rulebook import FIRST_CHAPTER, Rules
from .view import BoardingView

ABILITIES = {
    rulebook.USES_ORDERS: Ability("orders", "The commander's single-use orders"),
    rulebook.USES_EQUIPMENT: Ability("equipment", "The squad's cards, and any that it finds"),
    rulebook.USES_MELEE: Ability("melee", "A marine attacks hand to hand"),
    rulebook.USES_OVERWATCH: Ability("overwatch", "A trooper waits to fire at an alien that moves"),
}
SOLO_EFFORT, CAMPAIGN_BATTLES = 2, 10
_NEAREST_FIRST = BoardingWeights(**{field.name: 0.0 for field in fields(BoardingWeights)})


class BoardingSetup(CrusadeSetup):
    driver, ability_bits, view_type = DRIVER, ABILITIES, BoardingView
    opponent = Side("the aliens")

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
        match = BoardingMatch(odds=exact_odds())
        match.game.table.chart = chart_of(*board)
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

    def _weights(self, bot: Bot) -> BoardingWeights:
        """`greedy` shares the tactician's search for a goal, with only nearness to draw it."""
        return weights_of(bot, BoardingWeights) if bot.policy == TUNED else _NEAREST_FIRST

    def _engine_rules(self) -> Rules:
        return engine_rules(self._settings)

    def _journal(self) -> BoardingJournal:
        return BoardingJournal(self.options, self.profiles, self.layout)

    def _outcomes(self, results: NDArray[np.void]) -> Outcomes:
        return outcomes_of(results, self.options)
