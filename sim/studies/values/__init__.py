"""Values: what each unit is worth, by regression or by leaving it out."""

from sim.commands.record import Study

STUDY = Study(__name__, "What is each unit really worth?")
