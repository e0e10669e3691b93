"""Seat advantage: how often each seat, or each side, wins."""

from sim.commands.record import Study

STUDY = Study(__name__, "Does it matter where a player sits?", options=None)
