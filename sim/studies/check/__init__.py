"""The check of the real games that a group logged, against simulated ones."""

from os import PathLike

from sim.commands.options import BOT, PLAYS, REQUIRED, RUNNING, SETTING_UP, Option
from sim.commands.record import Study
from sim.experiment.needs import BOUGHT_ROSTERS

LOG = Option(
    "log",
    str | PathLike[str],
    "LOG",
    "Real games: a table, or a BG Stats or BGG export.",
    REQUIRED,
    "one",
)
OPTIONS = (LOG, *SETTING_UP, BOT, PLAYS, *RUNNING)
STUDY = Study(__name__, "Do my real games look like the simulated ones?", OPTIONS, BOUGHT_ROSTERS)
