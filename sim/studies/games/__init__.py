"""The list of games."""

from sim.commands.options import OUT
from sim.commands.record import Study

STUDY = Study(__name__, "Which games are there?", (OUT,), function="list_games")
