"""The raw games: a row for each play and seat."""

from sim.commands.options import BOT, FIXED_SEATS, FLEETS, PLAYS, RUNNING, SETTING_UP, Option
from sim.commands.record import Study

FORMAT = Option("format", str, "FORMAT", "How --out saves the games: csv or parquet.", "csv")
OPTIONS = (FLEETS, *SETTING_UP, BOT, PLAYS, FIXED_SEATS, *RUNNING, FORMAT)
STUDY = Study(__name__, "The raw games, of these fleets or of random ones.", OPTIONS)
