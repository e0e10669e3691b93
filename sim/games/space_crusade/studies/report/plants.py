"""Planted changes. A measure may say "no effect" only if it responds to one that is sure to matter.

Kills are points, so the marines' wins can stay put however hard the ship is made.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.games.space_crusade.boarding.engine_rules import deck_in_use
from sim.games.space_crusade.decks import CHAOS_D100, D100, DECK
from sim.games.space_crusade.studies.report.conditions import (
    CARDS,
    CHAOS_SHIP,
    NORMAL_SHIP,
    Changes,
    options_of,
    under,
)
from sim.games.space_crusade.studies.report.gauges import Gauge
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.stats.estimates import Estimate

THIN, FULL = 1 / 4, 2
"""The planted ships, as multiples of the usual `blip_count`."""
SOURCES = {DECK: CARDS, D100: NORMAL_SHIP, CHAOS_D100: CHAOS_SHIP}
HOPELESS = "random"


class Plant(NamedTuple):
    before: StudyContext
    after: StudyContext


def ground_of(setup: Setup) -> Changes:
    """The kind of game that it is. A measure may respond in one kind, and not in another."""
    options = options_of(setup)
    ground = {"mode": options.mode, "players": options.players, "campaign": options.campaign}
    return {**ground, **SOURCES.get(deck_in_use(options), {})}


def planted_ships(setup: Setup, ground: Changes) -> list[Changes]:
    """A thin ship, and the fullest that there is room for; or none, if the rules allow no two."""
    with suppress(InputError):
        usual = options_of(under(setup, {**ground, "blip_count": None})).blip_count
        thin = max(1, round(THIN * usual))
        for full in range(FULL * usual, thin, -1):
            with suppress(InputError):
                under(setup, {**ground, "blip_count": full})
                return [{**ground, "blip_count": count} for count in (thin, full)]
    return []


def plant_for(context: StudyContext, ground: Changes, gauge: Gauge) -> Plant | None:
    """A fuller ship; or for a measure of one seat against another, a hopeless player in seat 1."""
    if gauge.between_seats:
        even = context.under(under(context.setup, ground))
        bots = [even.setup.bot(HOPELESS), context.bots[0]]
        return Plant(even, replace(even, bots=bots, fixed_seats=True))
    ships = planted_ships(context.setup, ground)
    return Plant(*(context.under(under(context.setup, ship)) for ship in ships)) if ships else None


def responds(gauge: Gauge, shift: Estimate) -> bool:
    """Whether the plant surely moved it by enough to matter. A fuller ship must lower it."""
    low, high = shift.interval()
    return high < -WIN_SHARE_THAT_MATTERS or (gauge.between_seats and low > WIN_SHARE_THAT_MATTERS)
