"""Robustness: the findings tried again, with other bots and readings of the rules."""

from sim.commands.record import Study

STUDY = Study(__name__, "Do the findings hold with other bots and readings?")
