"""The rules that a question plays under: its own settings, on top of the user's."""

from collections.abc import Iterable, Mapping

from sim.kit.contract import Setup
from sim.page.cells import as_typed

from ...boarding.engine_rules import deck_in_use
from ...options.all_modes import Options
from ...options.common import OPEN_BATTLE, SKIRMISH, SOLO
from ...setups import CrusadeSetup

Changes = Mapping[str, object]
"""None unsets an option."""

CARDS: Changes = {"blip_source": "cards", "chaos_ship": None}
NORMAL_SHIP: Changes = {"blip_source": "dice", "chaos_ship": None}
CHAOS_SHIP: Changes = {"blip_source": "dice", "chaos_ship": True}


def crusade(setup: Setup) -> CrusadeSetup:
    assert isinstance(setup, CrusadeSetup)
    return setup


def options_of(setup: Setup) -> Options:
    return crusade(setup).options


def is_in_mode(setup: Setup, others: Iterable[Setup]) -> bool:
    return all(options_of(other).mode == options_of(setup).mode for other in others)


def solo(players: int = 1, **changes: object) -> Changes:
    return {"mode": SOLO, "players": players, "campaign": None, **changes}


def open_battle(players: int = 2, **changes: object) -> Changes:
    return {"mode": OPEN_BATTLE, "players": players, "campaign": None, **changes}


def skirmish(**changes: object) -> Changes:
    return {"mode": SKIRMISH, "players": None, "campaign": None, **changes}


def under(setup: Setup, changes: Changes) -> Setup:
    """A `blip_count` counts cards, areas or blips, so it goes only with the deck it was set for."""
    uncounted = setup.changed({"blip_count": None, **changes})
    same_deck = deck_in_use(options_of(uncounted)) == deck_in_use(options_of(setup))
    return setup.changed(changes) if same_deck and "blip_count" in setup.settings else uncounted


def as_settings(setup: Setup) -> str:
    """All that `simulate` needs to play the same games."""
    return "; ".join(f"{key}={as_typed(value)}" for key, value in setup.settings.items())
