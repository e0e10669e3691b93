"""The list of a game's options and units, and of what is measured."""

from sim.commands.options import OUT, SETTING_UP
from sim.commands.record import Study

STUDY = Study(__name__, "What can I change?", (*SETTING_UP, OUT))
