"""What is measured under each condition, and the estimates of it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.analyses.space_crusade.report.ledger import count_of
from sim.core.contract import Outcomes
from sim.stats.estimates import Estimate
from sim.stats.tally import Floats, Tally
from sim.studies.abilities import UNSEEN_DEALS
from sim.studies.metrics import Measure, ended, per_game


def each_play(outcomes: Outcomes) -> NDArray[Any]:
    return np.ones(count_of(outcomes))


@dataclass(frozen=True)
class Gauge:
    """The ratio of two totals over the plays."""

    name: str
    words: str
    heading: str
    total: Measure
    count: Measure = each_play
    is_share: bool = True


def _lead(outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray(outcomes.seats["score"].max(axis=1) - outcomes.games["alien_score"])


def of_seat(column: str, seat: int) -> Measure:
    return lambda outcomes: outcomes.seats[column][:, seat]


WINS = Gauge("wins", "the marines' wins", "Marines win", per_game("wins"))
LEAD = Gauge(
    "lead",
    "the best squad's lead over the aliens",
    "Best squad's lead, in points",
    _lead,
    is_share=False,
)
SURVIVAL = Gauge(
    "survival",
    "battles with a survivor",
    "Someone survives",
    lambda outcomes: ~ended("wiped-out")(outcomes),
)
OF_A_BATTLE = (WINS, SURVIVAL, LEAD)


def level(gauge: Gauge, outcomes: Outcomes) -> Estimate:
    tally = Tally.of({"total": gauge.total(outcomes), "count": gauge.count(outcomes)})
    return tally.share("total", "count") if gauge.is_share else tally.mean("total", "count")


def weighed(terms: Sequence[tuple[float, Gauge, Outcomes]]) -> Estimate:
    """A weighted sum of shares, allowing for the deals that the conditions have in common."""
    deals = [count_of(outcomes) for _, _, outcomes in terms]
    totals: dict[Hashable, Floats] = {
        (number, part): np.pad(measure(outcomes), (0, max(deals) - deals[number]))
        for number, (_, gauge, outcomes) in enumerate(terms)
        for part, measure in enumerate((gauge.total, gauge.count))
    }
    ratios = [((number, 0), (number, 1)) for number in range(len(terms))]
    total = Tally.of(totals).combine(ratios, [weight for weight, _, _ in terms])
    return replace(total, variance=total.variance + UNSEEN_DEALS / min(deals) ** 2)
