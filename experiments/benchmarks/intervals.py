"""Do 95% intervals cover the long-run figure 95% of the time?

Each small study of three-player games is repeated on many seeds, at a fixed size and under
`--precision`, and set against one long run on a seed of its own. `greedy` plays, for speed.
Exits with 1 if a rate is outside 92% to 98%.

    python experiments/benchmarks/intervals.py [REPEATS]
"""

import sys
from dataclasses import replace

import numpy as np
from joblib import Parallel, delayed

from sim.api.request import Request, Workers
from sim.core.fleets import legal_fleets
from sim.runner.batches import Runner
from sim.studies.company import company_figures
from sim.studies.compare import compare_fleets
from sim.studies.metrics import CREDITS, FIRST_SEAT_EDGE, MARGIN, ROUNDS
from sim.studies.paired import against_baseline, play_conditions
from sim.studies.trial import play_trial
from sim.studies.values import values_tables

LONG_RUN = 1_000_000
HONEST = (0.92, 0.98)
FLEETS = ["7 bombers", "carrier, 4 fighters", "3 cruisers, scout"]
METRICS = [ROUNDS, CREDITS, MARGIN, FIRST_SEAT_EDGE]


def estimates(table, column):
    return table[[column, f"{column}_low", f"{column}_high"]].to_numpy()


def win_shares(bench, plays):
    tables = compare_fleets(bench, legal_fleets(FLEETS, bench.setup), plays)
    return estimates(tables["fleets"], "win_share")


def paired_differences(bench, plays):
    conditions = {"without": bench.setup, "with": bench.setup.changed({"galleon_of_death": True})}
    change, bench = against_baseline(1), replace(bench, metrics=METRICS)
    paired = play_conditions(bench, conditions, plays, lambda p: p.total(change, ROUNDS).reach())
    differences = (paired.total(change, metric) for metric in METRICS)
    return np.array([(each.value, *each.interval()) for each in differences])


def values(bench, plays):
    trial = play_trial(bench, plays, main=True, also=[company_figures])
    return estimates(values_tables(trial)["values"], "value")


# Each with its fixed size, and a precision that the first look does not reach.
STUDIES = ((win_shares, 600, 0.018), (paired_differences, 900, 0.03), (values, 1800, 0.2))


def repeat(bench, study, plays, precision, seed):
    runner = Runner(bench.runner.game, jobs=1)
    found = study(replace(bench, runner=runner, seed=seed, precision=precision), plays)
    return found, runner.samples[0].games


def main(repeats):
    bench, honest = Request("coverage").bench("greedy", -1, Workers()), True
    print("| Estimate | Stopping | Mean games | Figures | Covered, lowest | Highest |")
    print("|---|---|---|---|---|---|")
    for study, plays, precision in STUDIES:
        truth = study(bench, LONG_RUN)[:, 0]
        for size, width in ((plays, None), (LONG_RUN, precision)):
            runs = Parallel(-1)(
                delayed(repeat)(bench, study, size, width, seed) for seed in range(repeats)
            )
            found, games = (np.array(each) for each in zip(*runs, strict=True))
            rates = ((found[..., 1] <= truth) & (truth <= found[..., 2])).mean(axis=0)
            honest &= HONEST[0] <= rates.min() and rates.max() <= HONEST[1]
            stopping = f"`--precision {width}`" if width else "`-n`"
            cells = (
                study.__name__.replace("_", " ").capitalize(),
                stopping,
                f"{games.mean():,.0f}",
            )
            ends = (f"{rate:.1%}" for rate in (rates.min(), rates.max()))
            print(f"| {' | '.join([*cells, str(len(rates)), *ends])} |", flush=True)
    return honest


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 1000))
