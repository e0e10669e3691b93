"""The study of blips, which each game that has them supplies for itself."""

from sim.commands.record import Study
from sim.experiment.needs import A_DECK

STUDY = Study(__name__, "What does each blip do to the game? How many should we lay?", needs=A_DECK)
