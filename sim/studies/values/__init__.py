"""Values: what each unit is worth, by regression or by leaving it out."""

from sim.commands.record import Study
from sim.experiment.needs import ANY_UNITS

STUDY = Study(__name__, "What is each unit really worth?", needs=ANY_UNITS)
