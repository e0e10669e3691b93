"""The solo rules and open battles under one set of options: the contract's `Setup`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import cache, cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim.engine.records import record_type, to_records
from sim.games.space_crusade.boarding.bots.mind import Policy, Style
from sim.games.space_crusade.boarding.bots.odds import Odds, exact_odds
from sim.games.space_crusade.boarding.bots.weights import BoardingWeights
from sim.games.space_crusade.boarding.charting import chart_of
from sim.games.space_crusade.boarding.driver import Match, play_compiled, play_games
from sim.games.space_crusade.boarding.engine_rules import USUAL_PLAYERS, deck_in_use, engine_rules
from sim.games.space_crusade.boarding.journal import Journal
from sim.games.space_crusade.boarding.mustering import CARDS, muster, units_of
from sim.games.space_crusade.boarding.outcomes import outcomes_of
from sim.games.space_crusade.boarding.plans import DUNGEON, LARGE, SMALL
from sim.games.space_crusade.boarding.rules import cards, rulebook
from sim.games.space_crusade.boarding.rules.chart import Chart
from sim.games.space_crusade.boarding.rules.rulebook import FIRST_CHAPTER, Rules
from sim.games.space_crusade.boarding.rules.tally import Tally
from sim.games.space_crusade.decks import DECK, SPECIAL, card_aliens
from sim.games.space_crusade.setups import CrusadeSetup, Settings
from sim.games.space_crusade.weights import weights_of
from sim.inputs.errors import InputError
from sim.inputs.settings import overlay
from sim.kit.contract import Ability, Bot, Outcomes, Schedule, Setup, Side

ABILITIES = {
    rulebook.USES_ORDERS: Ability("orders", "The commander's single-use orders"),
    rulebook.USES_EQUIPMENT: Ability("equipment", "The squad's cards, and any that it finds"),
    rulebook.USES_MELEE: Ability("melee", "A marine attacks hand to hand"),
    rulebook.USES_OVERWATCH: Ability("overwatch", "A trooper waits to fire at an alien that moves"),
}
SOLO_EFFORT, CAMPAIGN_BATTLES = 2, 10
_NEAREST_FIRST = BoardingWeights(**{field.name: 0.0 for field in fields(BoardingWeights)})


class BoardingSetup(CrusadeSetup):
    opponent = Side("the aliens")

    def __init__(self, settings: Settings, make: Callable[[Settings], Setup]) -> None:
        super().__init__(settings, make)
        options = self.options
        self._rules = engine_rules(settings)
        self.seats = options.players
        self.teams = [[seat] for seat in range(self.seats)]
        self.units = units_of(self.profiles)
        self.sides = self._sides()
        self.custom_rosters = self.muster_all
        self.abilities = [
            ability
            for bit, ability in ABILITIES.items()
            if options.overwatch or bit != rulebook.USES_OVERWATCH
        ]
        self.effort = SOLO_EFFORT * self.seats * (CAMPAIGN_BATTLES if options.campaign else 1)
        self.layout = SMALL if self.seats <= USUAL_PLAYERS else LARGE
        if self._rules.dungeon:
            self.layout = DUNGEON

    def _sides(self) -> list[Side]:
        try:
            squad = self.muster(self.options.squad)
        except InputError as error:
            raise InputError(f"squad: {error}") from None
        named = squad[-len(CARDS) :][: len(cards.CHAPTERS)]
        names = [
            f"the {cards.CHAPTERS[named.index(1) if any(named) else chapter]}"
            for chapter in self._rules.chapters[: self.seats]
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

    def remixed(self, mix: Mapping[str, int]) -> Self:
        """Several cards may hold the mission's target. A search for a mix must keep the first."""
        deck, target = deck_in_use(self.options), self._rules.required
        held = (name for name, count in self.mix.items() if count and deck == DECK)
        kept = next((name for name in held if target in card_aliens(name, self.profiles)), None)
        if kept and not mix[kept]:
            raise InputError(f"The primary mission needs the card {kept}.")
        typed = overlay(self._settings.typed, {f"{deck}.{name}": n for name, n in mix.items()})
        return type(self)(Settings.read(typed, self._settings.table), self._make)

    def play(self, schedule: Schedule, *, compiled: bool = True) -> Outcomes:
        if not compiled:
            return outcomes_of(self._interpret(schedule, None), self.options)
        tallies = np.empty(len(schedule.deals), record_type(Tally))
        styles = to_records(Style, [style_of(bot) for bot in schedule.bots])
        match = _blank_match(self.layout).copy()
        match["game"]["table"]["rules"] = self._record
        deals, musters, seated = _arrays(schedule)
        play_compiled(match, schedule.key, deals, musters, styles, seated, tallies)
        return outcomes_of(tallies, self.options)

    def watch(self, schedule: Schedule) -> tuple[Outcomes, list[dict[str, Any]]]:
        journal = Journal(self.options, self.profiles, self.layout)
        return outcomes_of(self._interpret(schedule, journal.record), self.options), journal.events

    def new_match(self) -> Match:
        """A match under these rules, as dataclasses, waiting for `begin_careers` and `begin`."""
        match = Match(odds=exact_odds())
        match.game.table.rules, match.game.table.chart = self._rules, chart_of(self.layout)
        return match

    @cached_property
    def _record(self) -> NDArray[np.void]:
        return to_records(Rules, [self._rules])

    def _interpret(
        self, schedule: Schedule, watcher: Callable[..., None] | None
    ) -> NDArray[np.void]:
        match, tallies = self.new_match(), [Tally() for _ in schedule.deals]
        match.game.watcher = watcher
        deals, musters, seated = (array.tolist() for array in _arrays(schedule))
        styles = [style_of(bot) for bot in schedule.bots]
        play_games([match], schedule.key, deals, musters, styles, seated, tallies)
        return to_records(Tally, tallies)


@cache
def _blank_match(layout: str) -> NDArray[np.void]:
    match = to_records(Match, [Match()])
    match["odds"] = to_records(Odds, [exact_odds()])
    match["game"]["table"]["chart"] = to_records(Chart, [chart_of(layout)])
    return match


def style_of(bot: Bot) -> Style:
    """`greedy` shares the tactician's search for a goal, with nothing to draw it but nearness."""
    forbidden = sum(bit for bit, ability in ABILITIES.items() if ability.name in bot.forbidden)
    policy = Policy[bot.policy.upper()]
    weights = weights_of(bot, BoardingWeights) if policy == Policy.TACTICIAN else _NEAREST_FIRST
    return Style(policy, forbidden, weights)


def padded(squads: ArrayLike) -> NDArray[np.int64]:
    """Counts of units as the engine takes them, with room for every kind before the cards."""
    kinds = np.shape(squads)[-1] - len(CARDS)
    return np.insert(np.asarray(squads), [kinds] * (FIRST_CHAPTER - kinds), 0, axis=-1)


def _arrays(schedule: Schedule) -> list[NDArray[np.int64]]:
    """Fresh copies, in the one layout that the entry is compiled for."""
    arrays = schedule.deals, padded(schedule.fleets), schedule.seated_bots
    return [np.array(array, np.int64, order="C") for array in arrays]
