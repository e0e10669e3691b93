"""Verifying: the checks that every game must pass before its figures mean anything."""

from sim.commands.options import OUT, PLAYS, SEED, SETTING_UP
from sim.commands.record import Study

STUDY = Study(
    __name__,
    "Is my game's file sound? It ends, repeats, hides its secrets and compiles.",
    (*SETTING_UP, PLAYS, SEED, OUT),
)
