"""The balance report: every study on one budget of games, under a verdict."""

from sim.commands.options import PLAYING, Option
from sim.commands.record import Study

QUICK = Option("quick", bool, "", "Play a twentieth of the games.", False)
BUDGET = Option("budget", int | None, "N", "Games for all of the studies to share.")
STUDY = Study(
    __name__,
    "Is my game balanced, and what should I change? Writes a page.",
    (QUICK, BUDGET, *PLAYING),
)
