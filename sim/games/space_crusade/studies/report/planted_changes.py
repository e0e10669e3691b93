"""Planted changes: those that are sure to matter, by which a measure is tested.

It may say "no effect" only if it responds to one. Kills are points, so the marines' wins can stay
put however hard the ship is made.
"""

from contextlib import suppress
from dataclasses import replace

from sim.experiment.context import StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Together
from sim.experiment.outcome_cache import OutcomeCache
from sim.inputs.errors import InputError
from sim.kit.contract import Setup

from ...boarding.engine_rules import deck_in_use
from ...decks import CHAOS_D100, D100, DECK
from .conditions import CARDS, CHAOS_SHIP, NORMAL_SHIP, Changes, options_of, under
from .questions import MATTERS, Comparison, Plan
from .sample_sizes import PlaysOf

THIN, FULL = 1 / 4, 2
"""The planted ships, as multiples of the usual `blip_count`."""
SOURCES = {DECK: CARDS, D100: NORMAL_SHIP, CHAOS_D100: CHAOS_SHIP}
HOPELESS = "random"


def kind_of_game(setup: Setup) -> Changes:
    """Its mode, players and deck. A measure may respond in one kind of game, and not in another."""
    options = options_of(setup)
    kind = {"mode": options.mode, "players": options.players, "campaign": options.campaign}
    return {**kind, **SOURCES.get(deck_in_use(options), {})}


def planted_ships(setup: Setup, kind: Changes) -> list[Changes]:
    """A thin ship, and the fullest that there is room for; or none, if the rules allow no two."""
    with suppress(InputError):
        usual = options_of(under(setup, {**kind, "blip_count": None})).blip_count
        thin = max(1, round(THIN * usual))
        for full in range(FULL * usual, thin, -1):
            with suppress(InputError):
                under(setup, {**kind, "blip_count": full})
                return [{**kind, "blip_count": count} for count in (thin, full)]
    return []


def responds(
    context: StudyContext,
    cache: OutcomeCache,
    plays: PlaysOf,
    study: str,
    plan: Plan,
    comparison: Comparison,
) -> bool:
    """Whether a planted change surely moves its metric by enough to matter.

    A fuller ship must lower it. Between seats, a hopeless player in seat 1 may move it either way.
    """
    start, metric = comparison.start
    kind, metric = kind_of_game(plan.setups[start]), replace(metric, only_where=None)
    if comparison.between_seats:
        even = context.under(under(context.setup, kind))
        contexts = [even, even.seating(even.setup.bot(HOPELESS), context.bots[0])]
    elif ships := planted_ships(context.setup, kind):
        contexts = [context.under(under(context.setup, ship)) for ship in ships]
    else:
        return False
    name = f"{study.replace('_', ' ')}: drastic change"
    conditions = {number: each.condition(name) for number, each in enumerate(contexts)}
    results = Experiment(conditions, [Together([metric])], cache=cache).run(context, plays)
    low, high = results.total_across([((1, metric), 1), ((0, metric), -1)]).interval()
    return high < -MATTERS or (comparison.between_seats and low > MATTERS)
