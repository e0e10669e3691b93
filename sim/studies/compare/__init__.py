"""The comparison of named fleets."""

from sim.commands.options import BOT, FIXED_SEATS, FLEETS, PLAYS, PRECISION, RUNNING, SETTING_UP
from sim.commands.record import Study
from sim.experiment.needs import ROSTERS_TO_NAME

OPTIONS = (FLEETS, *SETTING_UP, BOT, PLAYS, PRECISION, FIXED_SEATS, *RUNNING)
STUDY = Study(__name__, "Which of these fleets is best?", OPTIONS, ROSTERS_TO_NAME)
