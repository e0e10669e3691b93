"""Repricing: a search for the costs that leave the strongest fleet the smallest edge."""

from sim.commands.options import PLAYING, Option
from sim.commands.record import Study
from sim.experiment.needs import BOUGHT_ROSTERS

STEP = Option(
    "step",
    float | None,
    "X",
    "Costs are multiples of this. By default 0.1, or the like in your own currency.",
)
STUDY = Study(
    __name__,
    "Which costs would be fair? Writes a file for --ships.",
    (STEP, *PLAYING),
    BOUGHT_ROSTERS,
)
