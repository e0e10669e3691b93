"""Does taking off the luck move any mean, and how much noise does it take?

    python experiments/benchmarks/luck.py [GAMES]

Three fleets play a million games under each of three sets of rules with effects. Every figure is
tallied raw and less the luck, on the same games, so even a small bias would show. Exits with 1 if
one does.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from sim.commands.request import Given, Request
from sim.experiment.context import Condition
from sim.experiment.experiment import Experiment
from sim.experiment.luck import less_luck
from sim.experiment.metrics import Counts
from sim.kit.fleets import legal_fleets
from sim.runner.batches import Runner
from sim.stats.estimates import normal_quantile

FLEETS = "carrier, 3 fighters, bomber", "3 cruisers, scout", "7 fighters"
EXPANSION = Path(__file__).parents[1] / "expansions/deep-space.toml"
RULES = {
    "The example expansion": {},
    "With the Galleon, eight-sided dice and two players": {
        "galleon_of_death": True,
        "die_sides": 8,
        "dice": "next-highest",
        "players": 2,
    },
    "With advanced blips and Adversity, in Prison Break": {
        "advanced_blips": True,
        "adversity": True,
        "scenario": "prison-break",
    },
}


def totals(batch, outcomes, teams):
    found = {"games": batch.by_deal(np.ones(len(batch.plays)))}
    for is_raw, each in ((True, outcomes), (False, less_luck(batch, outcomes, *outcomes.luck))):
        found["rounds", is_raw] = batch.by_deal(each.games["rounds"])
        for column in ("win_share", "score", "crippled"):
            by_fleet = batch.by_deal_and_side(each.seats[column], len(FLEETS))
            found |= {(f"{column} {n}", is_raw): own for n, own in enumerate(by_fleet.T)}
    return found


def tally_under(settings, games):
    context = Request("luck", Given(rules=EXPANSION, set=settings, seed=-1)).context()
    context = replace(context, runner=Runner(context.runner.game))
    design = context.named_fleets(legal_fleets(FLEETS, context.setup))
    experiment = Experiment({0: Condition("luck", context.setup, design)}, [Counts(totals)])
    return experiment.run(context, games).tally()


def main(games):
    agrees = True
    for name, settings in RULES.items():
        tally = tally_under(settings, games)
        figures = [key[0] for key in tally.names[1:] if key[1]]
        print(name)
        for figure in figures:
            raw, steady = (((figure, is_raw), "games") for is_raw in (True, False))
            gap, noise = tally.difference(steady, raw), tally.mean(*raw).variance
            errors = gap.value / gap.variance**0.5
            agrees &= abs(errors) < normal_quantile(len(RULES) * len(figures))
            left = tally.mean(*steady).variance / noise
            moved = f"{gap.value:+.5f}, or {errors:+.1f} standard errors"
            print(
                f"  {figure:<12} moves by {moved}; {left:.2f} of the variance is left", flush=True
            )
    return agrees


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000))
