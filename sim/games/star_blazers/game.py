"""Star Blazers as the studies see it: the game contract, fulfilled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import record_type, to_records
from sim.games.star_blazers.abilities import ABILITIES
from sim.games.star_blazers.bots.mind import Style, style_of
from sim.games.star_blazers.bots.weights import FILES
from sim.games.star_blazers.cards import (
    CARD_TABLE,
    SIDES,
    CardType,
    edited,
    load_cards,
    stock_cards,
)
from sim.games.star_blazers.driver import Match, play_compiled, play_games
from sim.games.star_blazers.engine_rules import engine_rules
from sim.games.star_blazers.journal import Journal, word
from sim.games.star_blazers.options import Options
from sim.games.star_blazers.rules.state import Ending, Rules, Tally
from sim.inputs.settings import flatten, overlay
from sim.inputs.unit_tables import Loaded
from sim.kit.bots.weight_files import TUNED
from sim.kit.checking import checked_options
from sim.kit.contract import CAPPED, Bot, Game, Outcomes, Schedule, Setup, Side, Unit, Words
from sim.kit.parameters import Parameter
from sim.kit.setups import SidedSetup, find_bot, game_version

COUNTS = ("damage", "attacks", "planet_attacks", "tied", "losses", "first_loss", "repairs")
DETAILS = ("encounter_phases", "chances_after_loss", "losses_after_loss", "fought", "combined")


class StarBlazersSetup(SidedSetup):
    words = Words(unit="card", score="point")
    options: Options
    abilities = tuple(ABILITIES.values())

    def __init__(self, settings: Mapping[str, object], cards: Sequence[CardType]) -> None:
        self._settings = {k: value for k, value in flatten(settings).items() if value is not None}
        self._card_table = cards
        plain = {k: value for k, value in self._settings.items() if not CARD_TABLE.is_key(k)}
        self.options = checked_options(Options, plain)
        self.cards = edited(cards, self._settings)
        printed = {card.name: _cost(card) for card in stock_cards()}
        self.units = [Unit(c.name, _cost(c), printed.get(c.name), 1) for c in self.cards]
        self.unit_table = [card.as_row() for card in self.cards]
        self.sides = [
            Side(f"the {name}", tuple(card.copies * (card.seat == seat) for card in self.cards))
            for seat, name in enumerate(SIDES)
        ]

    @property
    def parameters(self) -> list[Parameter]:
        return [*self.rules, *CARD_TABLE.parameters(self.cards, stock_cards())]

    @property
    def settings(self) -> dict[str, object]:
        values = {rule.key: rule.value for rule in self.rules}
        return {key: values.get(key, typed) for key, typed in self._settings.items()}

    def changed(self, settings: Mapping[str, object]) -> "StarBlazersSetup":
        return StarBlazersSetup(overlay(self._settings, flatten(settings)), self._card_table)

    def bot(self, name: str | Callable[..., object]) -> Bot:
        return find_bot(name, ("greedy", "random", "passive"), FILES)

    def play(self, schedule: Schedule, *, compiled: bool = True) -> Outcomes:
        tallies = self._play_compiled(schedule) if compiled else self._interpret(schedule)
        return self._outcomes(tallies)

    def watch(self, schedule: Schedule) -> tuple[Outcomes, list[dict[str, Any]]]:
        journal = Journal(self.rules, self.cards)
        return self._outcomes(self._interpret(schedule, journal.record)), journal.events

    def new_match(self) -> Match:
        """A match under these rules, as dataclasses, waiting for `set_up`."""
        match = Match()
        match.game.table.rules = engine_rules(self.options, self.cards)
        return match

    def _interpret(
        self, schedule: Schedule, watcher: Callable[..., None] | None = None
    ) -> NDArray[np.void]:
        match, tallies = self.new_match(), [Tally() for _ in schedule.deals]
        match.game.watcher = watcher
        deals, decks, seated = (array.tolist() for array in self._arrays(schedule))
        styles = [style_of(bot) for bot in schedule.bots]
        play_games([match], schedule.key, deals, decks, styles, seated, tallies)
        return to_records(Tally, tallies)

    def _play_compiled(self, schedule: Schedule) -> NDArray[np.void]:
        tallies = np.empty(len(schedule.deals), record_type(Tally))
        styles = to_records(Style, [style_of(bot) for bot in schedule.bots])
        deals, decks, seated = self._arrays(schedule)
        match = np.zeros(1, record_type(Match))
        match["game"]["table"]["rules"] = self._rules_record
        play_compiled(match, schedule.key, deals, decks, styles, seated, tallies)
        return tallies

    @cached_property
    def _rules_record(self) -> NDArray[np.void]:
        return to_records(Rules, [engine_rules(self.options, self.cards)])

    def _arrays(self, schedule: Schedule) -> list[NDArray[np.int64]]:
        """Fresh copies, in the one layout that the entry is compiled for."""
        issued, decks = np.array([side.units for side in self.sides]), schedule.fleets
        if decks.shape[1:] != issued.shape or (decks > issued).any():
            raise ValueError("A schedule may leave cards out of a deck, but cannot add any")
        arrays = schedule.deals, decks, schedule.seated_bots
        return [np.array(array, np.int64, order="C") for array in arrays]

    def _outcomes(self, tallies: NDArray[np.void]) -> Outcomes:
        arrived = tallies["ending"] == Ending.ARRIVED
        by_seat = {
            "score": np.column_stack([tallies["parsecs"], tallies["damage"]]),
            "win_share": np.column_stack([arrived, ~arrived]).astype(np.float64),
            "actions": tallies["actions"],
        }
        by_game = {
            "rounds": tallies["rounds"],
            "minutes": tallies["actions"].sum(axis=1) * self.options.seconds_per_action / 60,
            **{name: tallies[name] for name in ("ending", "parsecs", *COUNTS, "cards_lost")},
        }
        details = {name: tallies[name] for name in DETAILS}
        # The turn limit ends every game, so none is ever capped.
        endings = [CAPPED if ending == Ending.PLAYING else word(ending) for ending in Ending]
        return Outcomes(by_game, by_seat, endings, details)


def _cost(card: CardType) -> Fraction | None:
    return None if card.force is None else Fraction(card.force)


@dataclass(frozen=True)
class StarBlazers:
    name: str = "star-blazers"
    title: str = "Star Blazers"
    credit: str = (
        "Star Blazers: The Quest for Iscandar is a fan-made card game on the Star Blazers series. "
        "Its text names no author."
    )
    notice: str = ""
    words: Words = StarBlazersSetup.words
    takes_table: bool = True
    default_bot: str = TUNED
    ladder: tuple[str, ...] = (TUNED, "greedy", "random")
    styles: tuple[str, ...] = (TUNED, "greedy")
    version: str = game_version(__file__)

    def configure(
        self, settings: Mapping[str, object], ships: Path | None = None, fleets_named: int = 0
    ) -> StarBlazersSetup:
        return StarBlazersSetup(settings, load_cards(ships).units)

    def load_units(self, settings: Mapping[str, object], ships: Path | None) -> Loaded[CardType]:
        return load_cards(ships)

    def load_engine(
        self, setups: Sequence[Setup], bots: Sequence[Bot], on_compile: Callable[[], None]
    ) -> None:
        play_compiled.load(on_compile)


GAME: Game = StarBlazers()
