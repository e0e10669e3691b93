"""Tuning: a search for the mix of blips that gives the game a designer wants."""

from sim.commands.options import PLAYING, Option, Settings
from sim.commands.record import Study
from sim.experiment.needs import A_DECK

TARGET = Option(
    "target", Settings | None, "GOAL", "As in rounds=8, 'hits<=6' or 'minutes.p90<=20'."
)
BOUND = Option(
    "bound", Settings | None, "RANGE", "As in ambush=2..8. blip_count=8..15 frees the count."
)
STUDY = Study(
    __name__,
    "Which mix of blips gives the game I want? Writes a rules file.",
    (TARGET, BOUND, *PLAYING),
    A_DECK,
)
