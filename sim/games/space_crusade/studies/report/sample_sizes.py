"""Sample sizes: how often each set of rules is played, given how long its games take."""

import math
from collections.abc import Callable

from sim.commands.topics import Draft
from sim.experiment.context import StudyContext
from sim.kit.contract import Setup

from .conditions import options_of

WORK = 4200
"""A condition's plays in a full report, times the root of its effort. Of all ways to share out the
same time, that gives the narrowest intervals on the whole."""
LONE_SQUAD = 4
"""One squad gets so many times that: the questions about it turn on the smallest differences."""
FEWEST_PLAYS = 12
"""Enough for an interval."""
FEWER_CAMPAIGNS = 4
"""A campaign is several battles, so there is one for so many that would be played singly."""

PlaysOf = Callable[[Setup], int]


def usual_plays(setup: Setup, scale: float = 1) -> int:
    if options_of(setup).campaign:
        return usual_plays(setup.changed({"campaign": None}), scale / FEWER_CAMPAIGNS)
    work = WORK * (LONE_SQUAD if setup.seats == 1 else 1)
    return max(FEWEST_PLAYS, round(scale * work / math.sqrt(setup.effort)))


def plays_in(draft: Draft, setup: Setup) -> int:
    """The same in every section, so that shared rules show the same figures in each."""
    if draft.plays is None:
        return usual_plays(setup, draft.scale)
    return math.ceil(draft.plays / (FEWER_CAMPAIGNS if options_of(setup).campaign else 1))


def same_work(context: StudyContext, plays: int) -> PlaysOf:
    """For any rules, the plays that take as long as so many under the context's."""
    return lambda setup: max(1, round(plays * context.setup.effort / setup.effort))
