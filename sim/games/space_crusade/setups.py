"""What the setups of all three modes have in common."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sim.kit.bot_catalogue import BotCatalogue
from sim.kit.bots.weight_files import WeightFiles
from sim.kit.contract import Setup, typed_settings
from sim.kit.parameters import Parameter
from sim.kit.parts import Words

from .decks import PILE, Decks, is_deck_key, listed, read_decks
from .options.all_modes import Options, read_options
from .options.common import OPEN_BATTLE
from .profiles import PROFILE_TABLE, Profile, currency_of, edited, stock_profiles
from .weights import Weights

WEIGHT_FILES = WeightFiles(Weights, Path(__file__).parent)


@dataclass(frozen=True)
class Settings:
    """All that a user set, checked as far as it can be without building a game."""

    typed: Mapping[str, object]
    table: Sequence[Profile]
    """Before any `figure.NAME.COLUMN`."""
    profiles: Sequence[Profile]
    options: Options
    decks: Decks

    @classmethod
    def read(cls, settings: Mapping[str, object], table: Sequence[Profile]) -> "Settings":
        typed = typed_settings(settings)
        plain = {k: v for k, v in typed.items() if not (PROFILE_TABLE.is_key(k) or is_deck_key(k))}
        options, profiles = read_options(plain), edited(table, typed)
        decks = read_decks(typed, profiles)
        if options.mode == OPEN_BATTLE and "blip_count" not in typed:
            options = replace(options, blip_count=sum(decks[PILE].values()))
        return cls(typed, table, profiles, options, decks)


class CrusadeSetup(Setup):
    """The part of a setup that every mode has. `make` builds the setup of any mode."""

    words = Words(unit="figure", score="point")
    bots = BotCatalogue(WEIGHT_FILES)
    options: Options

    def __init__(self, settings: Settings, make: Callable[[Settings], Setup]) -> None:
        super().__init__(settings.typed)
        self._settings, self._make = settings, make
        self.options, self.profiles = settings.options, settings.profiles
        self.unit_table = [profile.as_row() for profile in self.profiles]
        self.currency = currency_of(self.profiles)

    @property
    def rules(self) -> list[Parameter]:
        return [*super().rules, *listed(self._settings.decks)]

    @property
    def parameters(self) -> list[Parameter]:
        return [*self.rules, *PROFILE_TABLE.parameters(self.profiles, stock_profiles())]

    def _remade(self, settings: Mapping[str, object]) -> Setup:
        return self._make(Settings.read(settings, self._settings.table))
