"""Variants: changes to the rules, each played on the same deals as the rules in force."""

from os import PathLike

from sim.commands.options import FLEET, METRIC, PLAYING, Option, Settings
from sim.commands.record import Study

CHANGES = Option(
    "changes",
    Settings | PathLike[str],
    "CHANGE",
    "KEY=VALUE, or a file in place of --rules or --ships. Each is tried alone. "
    "None: every variant and house rule.",
    position="several",
)
STUDY = Study(__name__, "What does this rule change?", (CHANGES, FLEET, METRIC, *PLAYING))
