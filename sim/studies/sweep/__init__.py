"""A sweep: every combination of some values of some parameters."""

from sim.commands.options import METRIC, PLAYING, Option, Settings
from sim.commands.record import Study

AXES = Option(
    "axes",
    Settings,
    "KEY=VALUES",
    "As in players=2,3,4, blip_count=12..24:3 or ship.scout.dice=1..3.",
    position="several",
)
STUDY = Study(__name__, "How does the game move with these numbers?", (AXES, METRIC, *PLAYING))
