"""The search of all full fleets, for the strongest and for what beats it."""

from sim.commands.record import Study
from sim.experiment.needs import BOUGHT_ROSTERS

STUDY = Study(
    __name__, "What is the strongest legal fleet, and what beats it?", needs=BOUGHT_ROSTERS
)
