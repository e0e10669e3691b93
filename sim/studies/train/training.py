"""Training within a budget, and handing back the better of the new bot and the old."""

import math
from dataclasses import replace
from typing import NamedTuple

from sim.experiment.context import StudyContext
from sim.experiment.teams import EVEN, even_share
from sim.kit.bots.bot import Bot
from sim.kit.bots.weight_files import EXPERT
from sim.stats.estimates import Share
from sim.studies.bots.duels import Duel, Record, duel_tally
from sim.studies.train.learning import learn
from sim.studies.train.lessons import PUPIL_GAMES
from sim.studies.train.meeting import win_share
from sim.studies.train.pace import game_seconds
from sim.studies.train.tuning import tune_weights

BOT_FILE = "bot.toml"
CHECK_PLAYS = 16_000
WORK_A_MINUTE = 90
"""Seconds of one core. The rest of two cores' minute goes on fitting and checking."""


class Trained(NamedTuple):
    bot: Bot
    """The start itself, by the new one's name, unless that was surely better."""
    is_better: bool
    check: Share
    """How the new one did against the start. It was picked by this, so it is not its gain."""


def train(context: StudyContext, start: Bot, minutes: float, weights: bool, plays: int) -> Trained:
    bots, seconds = context.setup.bots, WORK_A_MINUTE * minutes
    if weights:
        each = game_seconds(context) * (PUPIL_GAMES if start.policy == EXPERT else 1)
        recipe = bots.recipe_of(tune_weights(context, start, math.ceil(seconds / each)))
    else:
        recipe = learn(context, start, seconds)
    return the_better(context, bots.made_from(BOT_FILE, recipe), start, plays)


def the_better(context: StudyContext, new: Bot, start: Bot, plays: int) -> Trained:
    check = win_share(context, new, start, plays, "train: check")
    is_better = check.interval().low > EVEN and _holds_at_full_table(context, new, start, plays)
    return Trained(new if is_better else replace(start, name=new.name), is_better, check)


def _holds_at_full_table(context: StudyContext, new: Bot, start: Bot, plays: int) -> bool:
    """Where more than two sides play, it must also win its share among copies of the start."""
    if context.setup.head_to_head() is context.setup:
        return True
    duel = Duel("train: full table", (new, start), "train: full table", both_ways=False)
    share = Record(duel_tally(context, duel, math.ceil(plays / 2)), 0).win_share()
    return share.value >= even_share(context.setup)
