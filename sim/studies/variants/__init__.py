"""Variants: changes to the rules, each played on the same deals as the rules in force."""

from sim.commands.options import METRIC, PLAYING, Option, Settings
from sim.commands.record import Study

CHANGES = Option(
    "changes",
    Settings,
    "KEY=VALUE",
    "Each is tried alone. None: every variant and house rule.",
    position="several",
)
STUDY = Study(__name__, "What does this rule change?", (CHANGES, METRIC, *PLAYING))
