"""Balancing: a search for the smallest change that meets a designer's goals."""

from sim.commands.options import FLEET, PLAYING, Option, Settings
from sim.commands.record import Study

FREE = Option(
    "free",
    Settings | None,
    "KEY[=LO..HI]",
    "What may change, as in 'ship.*.shoot' or blip_count=15..24. By default, units' abilities.",
)
TARGET = Option(
    "target",
    Settings | None,
    "GOAL",
    "As in tune, or on best_fleet, mispricing, seat_gap, player_gap or value.NAME.",
)
MAX_CHANGES = Option("max_changes", int, "N", "The most that may change.", 6)
STUDY = Study(
    __name__,
    "What is the smallest change that meets my goals? Writes the files.",
    (FREE, TARGET, MAX_CHANGES, FLEET, *PLAYING),
)
