"""The sheet: a game in words and counters, ready to print. It plays no games."""

from sim.commands.options import OUT, SETTING_UP
from sim.commands.record import Study

STUDY = Study(
    __name__, "What do I print for game night? Writes a page under reports/.", (*SETTING_UP, OUT)
)
