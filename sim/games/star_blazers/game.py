"""Star Blazers as the studies see it: the game contract, fulfilled."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sim.kit.bot_catalogue import BotCatalogue
from sim.kit.bots.weight_files import WeightFiles
from sim.kit.checking import checked_options
from sim.kit.contract import Game, Setup, game_version
from sim.kit.journal import word
from sim.kit.parameters import Parameter
from sim.kit.parts import Side, Unit, Words
from sim.kit.plays import CAPPED, Outcomes

from .abilities import ABILITIES
from .bots.weights import TUNING, Weights
from .cards import CARD_TABLE, SIDES, CardType, edited, load_cards, stock_cards
from .driver import DRIVER
from .engine_rules import engine_rules
from .journal import StarBlazersJournal
from .options import Options
from .rules.state import Ending, Rules
from .view import StarBlazersView

COUNTS = ("damage", "attacks", "planet_attacks", "tied", "losses", "first_loss", "repairs")
DETAILS = ("encounter_phases", "chances_after_loss", "losses_after_loss", "fought", "combined")
WEIGHT_FILES = WeightFiles(Weights, Path(__file__).with_name("bots"))


class StarBlazersSetup(Setup):
    words = Words(unit="card", score="point")
    driver, bots = DRIVER, BotCatalogue(WEIGHT_FILES, ("greedy", "random", "passive"))
    ability_bits = ABILITIES
    view_type, python_seconds = StarBlazersView, 0.03
    action_seconds, tuning = 0.68e-6, TUNING
    options: Options

    def __init__(self, settings: Mapping[str, object], cards: Sequence[CardType]) -> None:
        super().__init__(settings)
        self._card_table = cards
        plain = {key: value for key, value in self._typed.items() if not CARD_TABLE.is_key(key)}
        self.options = checked_options(Options, plain)
        self.cards = edited(cards, self._typed)
        printed = {card.name: _cost(card) for card in stock_cards()}
        self.units = [Unit(c.name, _cost(c), printed.get(c.name), 1) for c in self.cards]
        self.unit_table = [card.as_row() for card in self.cards]
        self.sides = [
            Side(f"the {name}", tuple(c.copies if c.seat == seat else 0 for c in self.cards))
            for seat, name in enumerate(SIDES)
        ]

    @property
    def parameters(self) -> list[Parameter]:
        return [*self.rules, *CARD_TABLE.parameters(self.cards, stock_cards())]

    def engine_rosters(self, fleets: NDArray[np.int64]) -> NDArray[np.int64]:
        issued = np.array([side.units for side in self.sides])
        if fleets.shape[1:] != issued.shape or (fleets > issued).any():
            raise ValueError("A schedule may leave cards out of a deck, but cannot add any")
        return fleets

    def _remade(self, settings: Mapping[str, object]) -> Setup:
        return StarBlazersSetup(settings, self._card_table)

    def _engine_rules(self) -> Rules:
        return engine_rules(self.options, self.cards)

    def _journal(self) -> StarBlazersJournal:
        return StarBlazersJournal(self.rules, self.cards)

    def outcomes_of(self, results: NDArray[np.void]) -> Outcomes:
        arrived = results["ending"] == Ending.ARRIVED
        by_seat = {
            "score": np.column_stack([results["parsecs"], results["damage"]]),
            "win_share": np.column_stack([arrived, ~arrived]).astype(np.float64),
            "actions": results["actions"],
        }
        by_game = {
            "rounds": results["rounds"],
            "minutes": results["actions"].sum(axis=1) * self.options.seconds_per_action / 60,
            **{name: results[name] for name in ("ending", "parsecs", *COUNTS, "cards_lost")},
        }
        details = {name: results[name] for name in DETAILS}
        # The turn limit ends every game, so none is ever capped.
        endings = [CAPPED if ending == Ending.PLAYING else word(ending) for ending in Ending]
        return Outcomes(by_game, by_seat, endings, details)


def _cost(card: CardType) -> Fraction | None:
    return None if card.force is None else Fraction(card.force)


GAME = Game(
    name="star-blazers",
    title="Star Blazers",
    credit="Star Blazers: The Quest for Iscandar is a fan-made card game on the Star Blazers "
    "series. Its text names no author.",
    words=StarBlazersSetup.words,
    version=game_version(__file__),
    make_setup=lambda settings, cards, _: StarBlazersSetup(settings, cards),
    load_units=lambda _, table: load_cards(table),
)
