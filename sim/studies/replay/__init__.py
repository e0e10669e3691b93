"""Replays: single games, told step by step. They are played as plain Python, and never compile."""

from sim.commands.options import BOT, FIXED_SEATS, FLEETS, OUT, REQUIRED, SEED, SETTING_UP, Option
from sim.commands.record import Study

PLAY = Option("play", int, "PLAY", "Its number in the run, from 0.", REQUIRED, "one")
NAME = Option("study", str | None, "NAME", "A game of values, of bots, or of a study in a report.")
DICE = Option("dice", str | None, "CODE", "The game that an error's message names by this code.")
OPTIONS = (PLAY, FLEETS, NAME, DICE, *SETTING_UP, BOT, FIXED_SEATS, SEED, OUT)
STUDY = Study(__name__, "What happened in that game? --out draws it.", OPTIONS)
