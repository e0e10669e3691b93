"""What is measured under each condition, and the estimates of it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.metrics import Measure, per_game, per_player
from sim.games.space_crusade.studies.report.ledger import count_of
from sim.kit.contract import Outcomes
from sim.stats.estimates import SHARES, Estimate
from sim.stats.tally import Floats, Tally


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
    between_seats: bool = False
    """Whether it tells of one seat against another, and not of how hard the battle is."""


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
BATTLES = per_game("battles")
SURVIVAL = Gauge(
    "survival", "a squad's survival", "Squad survives", per_player("survived"), BATTLES
)
PRIMARY = Gauge("primary", "primary missions done", "Mission done", per_game("primary"), BATTLES)
OF_A_BATTLE = (SURVIVAL, PRIMARY, WINS, LEAD)


def among(gauge: Gauge, picked: Measure) -> Gauge:
    """Over only those plays."""
    return replace(
        gauge,
        total=lambda outcomes: gauge.total(outcomes) * picked(outcomes),
        count=lambda outcomes: gauge.count(outcomes) * picked(outcomes),
    )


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
    return Tally.of(totals).combine(ratios, [weight for weight, _, _ in terms], SHARES)
