"""Replays: single games, told step by step. They are played as plain Python, and never compile."""

from sim.commands.options import BOT, FIXED_SEATS, FLEETS, OUT, REQUIRED, SEED, SETTING_UP, Option
from sim.commands.record import Study

PLAY = Option("play", int, "PLAY", "Its number in the run, from 0.", REQUIRED, "one")
NAME = Option("study", str | None, "NAME", "A game of values, of bots, or of a study in a report.")
OPTIONS = (PLAY, FLEETS, NAME, *SETTING_UP, BOT, FIXED_SEATS, SEED, OUT)
STUDY = Study(__name__, "What happened in that game? --out draws it.", OPTIONS)
