"""The headline findings, each as a range in which some figure should lie."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress

import numpy as np

from sim.core.fleets import namer
from sim.stats.estimates import Estimate, apart
from sim.studies.bench import WIN_SHARE_THAT_MATTERS, Bench
from sim.studies.fleets.heats import play_heat
from sim.studies.fleets.race import Race, counts_of
from sim.studies.metrics import FIRST_SEAT_EDGE, MINUTES
from sim.studies.paired import play_conditions
from sim.studies.seats import SEAT
from sim.studies.teams import even_share
from sim.studies.trial import play_trial
from sim.studies.values import FAIR_WITHIN, PRICE, values_table

SAME_LENGTH = 0.10
FIRST_VALUES, VALUES = 24, 6
FIRST_SEARCH, SEARCH = 16, 1.5
FIRST_CHECK = 4
"""Games to make a finding and to try it, as multiples of those that a fleet or the seats get."""


@dataclass(frozen=True)
class Claim:
    finding: str
    measure: str
    low: float = -math.inf
    high: float = math.inf
    is_share: bool = False


@dataclass(frozen=True)
class Claims:
    """Findings that the same games can try."""

    claims: Sequence[Claim]
    measure: Callable[[Bench, str], Sequence[Estimate]]
    """Given a bench and a name for its games, a figure for each claim. It plays fresh deals."""

    def only(self, found: Sequence[bool]) -> "Claims":
        """Those that the first games bore out."""
        return Claims(
            [*compress(self.claims, found)],
            lambda bench, name: [*compress(self.measure(bench, name), found)],
        )


Headline = Callable[[Bench, int], Claims]
"""Plays under the rules in force, and says what it found."""


def price_claims(bench: Bench, plays: int) -> Claims:
    """The mispriced ships, or if there are none, the fair ones."""
    table = values_table(play_trial(bench, FIRST_VALUES * plays))
    wrong = table[table["verdict"].isin([PRICE.under, PRICE.over])]
    judged = wrong if len(wrong) else table[table["verdict"] == PRICE.within]

    def measure(under: Bench, name: str) -> list[Estimate]:
        trial = play_trial(under, VALUES * plays, f"{name}: values", "robust values", main=True)
        values = trial.values()
        return [values.get(unit, Estimate()) for unit in judged.index]

    return Claims(
        [*map(_price_claim, judged["name"], judged["printed"], judged["verdict"])], measure
    )


def _price_claim(name: str, cost: float, verdict: str) -> Claim:
    low, high = (1 - FAIR_WITHIN) * cost, (1 + FAIR_WITHIN) * cost
    claim = partial(Claim, measure=f"value of {name}, in points")
    if verdict == PRICE.within:
        return claim(f"{name} is fairly priced", low=low, high=high)
    finding = f"{name} is {verdict}"
    return claim(finding, low=high) if verdict == PRICE.over else claim(finding, high=low)


def fleet_claims(bench: Bench, plays: int) -> Claims:
    """That the best fleet has an edge, and that the best other one does not pass it."""
    first = Race(bench, "fleets", bench.full_fleets())
    best = first.strongest(FIRST_SEARCH * plays)
    name, least = f"“{namer(bench.setup.units)(best.counts)}”", WIN_SHARE_THAT_MATTERS
    even = even_share(bench.setup)
    claims = [
        Claim(f"{name} wins more than its share", "its win share", even + least, is_share=True),
        Claim(
            f"{name} is the strongest, or level with it",
            "its lead over the best other",
            -least,
            is_share=True,
        ),
    ]

    def measure(under: Bench, condition: str, games: int = plays) -> list[Estimate]:
        race = Race(under, f"{condition}: fleets", under.full_fleets())
        if any(n and unit.banned for n, unit in zip(best.counts, under.setup.units, strict=True)):
            return [Estimate(), Estimate()]
        race.screen(SEARCH * games)
        rivals = [each for each in race.best(2) if each.counts != best.counts]
        pair = np.concatenate([counts_of([best]), counts_of(rivals[:1] or [best])])
        own, other = play_heat(under, f"{race.study}: check", pair, race.pool, games).shares()
        return [own, apart(own, other)]

    first_look = zip(claims, measure(bench, "first look", FIRST_CHECK * plays), strict=True)
    return Claims(claims, measure).only([figure.interval().low > c.low for c, figure in first_look])


def table_claims(bench: Bench, plays: int) -> Claims:
    """The first seat's edge, and the length of a game."""

    def measure(under: Bench, name: str, label: str = "robust games") -> list[Estimate]:
        paired = play_conditions(under, {f"{name}: games": under.setup}, plays, label=label)
        return [paired.mean(0, MINUTES), paired.mean(0, FIRST_SEAT_EDGE)]

    minutes, edge = measure(bench, "first look", "")
    claims = [_length_claim(minutes.value), *_seat_claim(edge)]
    return Claims(claims, lambda under, name: measure(under, name)[: len(claims)])


def _length_claim(minutes: float) -> Claim:
    finding = f"A game takes about {minutes:.0f} minutes"
    return Claim(finding, "minutes", (1 - SAME_LENGTH) * minutes, (1 + SAME_LENGTH) * minutes)


def _seat_claim(edge: Estimate) -> list[Claim]:
    least = WIN_SHARE_THAT_MATTERS
    claim = partial(Claim, measure="its win share less an even one", is_share=True)
    by_verdict: dict[object, list[Claim]] = {
        SEAT.over: [claim("Seat 1 has an advantage", low=least)],
        SEAT.under: [claim("Seat 1 has a disadvantage", high=-least)],
        SEAT.within: [claim("Seat 1 has no edge", low=-least, high=least)],
    }
    return by_verdict.get(SEAT.columns(edge, 0, least, 1)["verdict"], [])


COMMON_HEADLINES: tuple[Headline, ...] = (price_claims, fleet_claims, table_claims)
