"""What harm does each alien do? Its points are paid for killing it, so they should follow that.

Each kind has a ship to itself, and is measured by the lives that it takes for each one met. A
squad that is wiped out can lose no more, so these ships are thinly held, and at equal points: what
is left of that levelling off draws a value towards the rulebook's, and never past it.
"""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sim.experiment.context import StudyContext, rule_value
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Counts, Totals
from sim.experiment.results import Results
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import Estimate
from sim.stats.tally import Ratio, Tally

from ...decks import DECK, MOST, PILE, STOCK
from ...kinds import ALIEN_KINDS, BLIP_KINDS, Kind, word
from ...options.common import OPEN_BATTLE
from ...options.solo import LARGEST_GROUP
from ...profiles import Profile, currency_of, stock_profiles
from .unpriced import profiles_of, rulebook_points, unpriced

BOX = {Kind[name.upper()]: count for name, count in STOCK[PILE].items()}
BOX_POINTS = sum(count * stock_profiles()[kind].points for kind, count in BOX.items())
CARDS_DEALT, POINTS_A_SQUAD = 8, 50
ALONE, MIXED = "alone", "mixed"


class Harm(NamedTuple):
    """The lives that one kind of alien takes, and its value in points."""

    profile: Profile
    lives: Estimate
    """For each one met."""
    value: Estimate
    """In a ship of its own kind; or for one that is never dealt, in the usual ship."""
    mixed: Estimate
    """The same in the usual ship, among the other kinds."""


def alien_ships(context: StudyContext) -> Experiment:
    """Each kind's ship, and then the usual one."""
    setup, profiles = context.setup, profiles_of(context.setup)
    ships = {word(kind): _ship_of(kind, setup) for kind in sorted(BOX)}
    ships["usual"] = {}
    setups = {
        f"values: {name} ship": unpriced(setup, profiles, aliens=True, changes=changes)
        for name, changes in ships.items()
    }

    def value(kind: int, results: Results) -> Estimate:
        return harms(results.tally(), profiles)[kind].value

    values = [partial(value, kind) for kind in range(BLIP_KINDS)]
    return Experiment(
        context.conditions_by_name(setups, "aliens"), [Counts(_counts, totals)], values
    )


def alien_harms(context: StudyContext, plays: int) -> list[Harm]:
    """`plays` is for each ship."""
    return harms(alien_ships(context).run(context, plays).tally(), profiles_of(context.setup))


def _ship_of(kind: Kind, setup: Setup) -> dict[str, object]:
    """With no mission to end the hunt, and no reinforcements."""
    name, points = word(kind).replace(" ", "_"), rulebook_points(stock_profiles()[kind])
    blips = round(POINTS_A_SQUAD * setup.seats / points)
    unset = ("primary", "secondary", "excluded", "extra_aliens", "extra_blips", "reinforcements")
    plain = dict.fromkeys(unset, "none") | {"marks": 0}
    if rule_value(setup, "mode") == OPEN_BATTLE:
        return plain | _only(setup, PILE, name, min(MOST[PILE], blips))
    # A group's size changes what each of it achieves, so each is about as dear as the usual card.
    group = min(LARGEST_GROUP, math.ceil(BOX_POINTS / CARDS_DEALT / points))
    deck = _only(setup, DECK, f"{group}_{name}", round(blips / group))
    return plain | deck | {"blip_source": "cards", "chaos_ship": False}


def _only(setup: Setup, table: str, entry: str, count: int) -> dict[str, object]:
    """The entry is set last, since another key may be another spelling of it."""
    own = f"{table}.{entry}"
    keys = (*setup.settings, *(rule.key for rule in setup.rules))
    others = {key: 0 for key in keys if key.startswith(f"{table}.") and key != own}
    return {**others, own: count, "blip_count": count}


def _counts(batch: Batch, outcomes: Outcomes, teams: Teams) -> Totals:
    """Each is (deals, kinds)."""
    return {name: batch.by_deal(outcomes.details[name]) for name in ("hits", "met")}


def totals(played: Sequence[Totals]) -> Totals:
    """From `_counts` in the ship of each kind that can be dealt, and last in the usual one."""
    named: Totals = {}
    for kind in range(ALIEN_KINDS):
        for ship, counts in ((ALONE, played[kind]), (MIXED, played[-1])):
            hits, met = _ratio(ship, kind)
            named[hits], named[met] = counts["hits"][:, kind], counts["met"][:, kind]
    return named


def _ratio(ship: str, kind: int) -> Ratio:
    return (ship, "hits", kind), (ship, "met", kind)


def harms(tally: Tally, profiles: Sequence[Profile]) -> list[Harm]:
    points = {kind: float(currency_of(profiles) * stock_profiles()[kind].points) for kind in BOX}
    alone = _scaled(tally, ALONE, points)
    # The usual ship may lack some kinds, and then those that it has keep their share of the box.
    mixed = _scaled(tally, MIXED, {k: alone[k].value for k in BOX if alone[k].value >= 0})
    return [
        Harm(profiles[kind], tally.mean(*_ratio(ALONE, kind)), value, mixed[kind])
        for kind, value in enumerate([*alone[:BLIP_KINDS], *mixed[BLIP_KINDS:]])
    ]


def _scaled(tally: Tally, ship: str, points: Mapping[Kind, float]) -> list[Estimate]:
    """By kind, such that the box's blips, of the kinds that were ever met, keep these points."""
    met = [kind for kind in points if tally.total(_ratio(ship, kind)[1])]
    box = {_ratio(ship, kind): BOX[kind] for kind in met}
    total = sum(BOX[kind] * points[kind] for kind in met)
    return [
        tally.relative({_ratio(ship, kind): 1}, box).scaled(total) if box else Estimate()
        for kind in range(ALIEN_KINDS)
    ]
