"""Do 95% intervals cover the long-run figure 95% of the time?

Each small study of three-player games is repeated on many seeds, at a fixed size and under
`--precision`, and set against one long run of raw games on a seed of its own. `greedy` plays, for
speed. Exits with 1 if a rate is outside 92% to 98%.

    python experiments/benchmarks/intervals.py [REPEATS]
"""

import sys
from dataclasses import replace

import numpy as np
from joblib import Parallel, delayed

from sim.commands.request import Given, Request
from sim.experiment.experiment import Contrast, Experiment
from sim.experiment.metrics import FIRST_SEAT_EDGE, ROUNDS
from sim.games.star_crashers.studies.metrics import CREDITS, MARGIN
from sim.kit.fleets import legal_fleets
from sim.runner.batches import Runner
from sim.studies.compare.standings import compare_fleets
from sim.studies.values.regression import play_for_values
from sim.studies.values.synergies import synergy_figures
from sim.studies.values.tables import values_tables

LONG_RUN = 1_000_000
HONEST = (0.92, 0.98)
FLEETS = ["7 bombers", "carrier, 4 fighters", "3 cruisers, scout"]
METRICS = [ROUNDS, CREDITS, MARGIN, FIRST_SEAT_EDGE]


def estimates(table, column):
    return table[[column, f"{column}_low", f"{column}_high"]].to_numpy()


def win_shares(context, plays):
    tables = compare_fleets(context, legal_fleets(FLEETS, context.setup), plays)
    return estimates(tables["fleets"], "win_share")


def paired_differences(context, plays):
    variant = context.setup.changed({"galleon_of_death": True})
    variant = variant if context.setup.keeps_luck else variant.without_luck()
    setups = {"without": context.setup, "with": variant}
    change = {"with": 1, "without": -1}
    experiment = Experiment(context.conditions_by_name(setups), METRICS, [Contrast(ROUNDS, change)])
    results = experiment.run(context, plays)
    differences = (results.total(change, metric) for metric in METRICS)
    return np.array([(each.value, *each.interval()) for each in differences])


def values(context, plays):
    games = play_for_values(context, plays, main=True, also=[synergy_figures])
    return estimates(values_tables(games)["values"], "value")


# Each with its fixed size, and a precision that the first look does not reach.
STUDIES = ((win_shares, 600, 0.013), (paired_differences, 900, 0.024), (values, 1800, 0.14))


def usual_context():
    context = Request("coverage", Given(bot="greedy", seed=-1)).context()
    return replace(context, runner=Runner(context.runner.game))


def repeat(study, plays, precision, seed):
    context = usual_context()
    runner = Runner(context.runner.game, jobs=1)
    found = study(replace(context, runner=runner, seed=seed, precision=precision), plays)
    return found, runner.samples[0].games


def main(repeats):
    raw, honest = usual_context().under(usual_context().setup.without_luck()), True
    print("| Estimate | Stopping | Mean games | Figures | Covered, lowest | Highest |")
    print("|---|---|---|---|---|---|")
    for study, plays, precision in STUDIES:
        truth = study(raw, LONG_RUN)[:, 0]
        for size, width in ((plays, None), (LONG_RUN, precision)):
            runs = Parallel(-1)(
                delayed(repeat)(study, size, width, seed) for seed in range(repeats)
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
