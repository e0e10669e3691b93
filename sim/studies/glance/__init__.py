"""A glance: the few figures that the workbench keeps in view, sharpened in turns."""

from os import PathLike

from sim.commands.options import BOT, PLAYS, RUNNING, SETTING_UP, Option, Settings
from sim.commands.record import Study

AGAINST = Option(
    "against",
    Settings | PathLike[str] | None,
    "FILE",
    "Also give each figure's difference from the version that these make: a file of rules, a "
    "table of units, and any KEY=VALUE.",
)
STUDY = Study(
    __name__,
    "How does the game stand, in a few seconds?",
    (AGAINST, *SETTING_UP, BOT, PLAYS, *RUNNING),
)
