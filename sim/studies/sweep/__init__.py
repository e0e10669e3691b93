"""A sweep: every combination of some values of some parameters."""

from sim.commands.options import FLEET, METRIC, PLAYING, Option, Settings
from sim.commands.record import Study

AXES = Option(
    "axes",
    Settings,
    "KEY=VALUES",
    "As in players=2,3,4, blip_count=12..24:3 or ship.scout.dice=1..3.",
    position="several",
)
VALUES = Option("values", bool, "", "Also measure every unit's value at each point.", False)
OPTIONS = (AXES, VALUES, FLEET, METRIC, *PLAYING)
STUDY = Study(__name__, "How does the game move with these numbers?", OPTIONS)
