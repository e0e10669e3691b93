"""A game's event log as sentences, and as scenes for its page to draw."""

from collections.abc import Sequence

from sim.page.story import Event, Story

from ..options.common import SKIRMISH
from . import boarding, skirmish


def narrate(log: Sequence[Event]) -> Story:
    return skirmish.narrate(log) if log[0]["mode"] == SKIRMISH else boarding.narrate(log)
