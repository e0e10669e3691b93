"""Does it matter where a player sits?"""

from collections.abc import Hashable, Sequence

import numpy as np
import pandas as pd

from sim.core.contract import Outcomes
from sim.runner.designs import Batch
from sim.stats.tally import Floats, Tally
from sim.stats.verdicts import Verdicts
from sim.studies.bench import WIN_SHARE_THAT_MATTERS, Bench, Tables

SEAT = Verdicts(under="disadvantaged", within="even", over="favoured")


def seat_advantage(bench: Bench, plays: int) -> Tables:
    """Each seat's share of the wins, over random full fleets."""
    design = bench.random_fleets("seats")
    tally = bench.runner.run("seats", design, design.whole_cycles(plays), [bench.setup], _tally)
    return {"seats": seats_table(tally, bench.setup.seats)}


def seat_totals(batch: Batch, outcomes: Outcomes) -> dict[Hashable, Floats]:
    wins = batch.by_deal(outcomes.seats["win_share"])
    return {
        "games": batch.by_deal(np.ones(len(batch.plays))),
        **{("seat", seat): column for seat, column in enumerate(wins.T)},
    }


def seats_table(tally: Tally, seats: int) -> pd.DataFrame:
    shares = [tally.share(("seat", seat), "games") for seat in range(seats)]
    return pd.DataFrame(
        {
            "seat": seat,
            **share.columns("win_share"),
            **SEAT.columns(share, 1 / seats, WIN_SHARE_THAT_MATTERS, seats),
        }
        for seat, share in enumerate(shares, start=1)
    )


def _tally(batch: Batch, played: Sequence[Outcomes]) -> Tally:
    return Tally.of(seat_totals(batch, played[0]))
