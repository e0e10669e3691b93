"""Unused skill in a report: whether these rules need a bot of their own, and training it if so."""

from dataclasses import replace

import pandas as pd

from sim.commands.topics import Draft, Topic, if_slow
from sim.experiment.context import StudyContext
from sim.experiment.needs import Need
from sim.experiment.teams import EVEN
from sim.kit.bots.bot import Bot
from sim.kit.bots.weight_files import EXPERT, Recipe
from sim.page.sections import Chapter
from sim.stats.estimates import Share
from sim.studies.train import MINUTES
from sim.studies.train.keeping import kept_or_learnt
from sim.studies.train.learning import learn
from sim.studies.train.meeting import win_share
from sim.studies.train.training import CHECK_PLAYS, WORK_A_MINUTE, the_better
from sim.studies.train.unused_wording import FULL, SHORT, TOPIC, unmeasured_chapter, unused_chapter
from sim.studies.train.wording import bot_file

SHORT_MINUTES = 0.25
PLAYS = 8000
SMALLEST_SCALE, FEWEST_PLAYS = 0.25, 5000
"""A report with less of the usual budget, or a smaller -n, is meant to be quick."""
TRAINED = "trained"

_NEW_RULES = Need(lambda setup: bool(setup.shipped_network) and not setup.is_trained_for)


def _unused_skill(draft: Draft) -> list[Chapter]:
    if draft.scale < SMALLEST_SCALE and (draft.plays or 0) < FEWEST_PLAYS:
        return [unmeasured_chapter()]
    # One bot serves every --seed, and its games are no part of the report's budget.
    context = replace(draft.context, seed=0, runner=draft.context.runner.aside())
    expert = context.setup.bot(EXPERT)
    short = _learnt(context, expert, SHORT_MINUTES)
    shares = {SHORT: win_share(context, short, expert, PLAYS, "unused skill")}
    if not shares[SHORT].interval().low > EVEN:
        return [unused_chapter(_table(shares), is_much=False, file="")]
    bot = _learnt(context, expert, MINUTES)
    if not the_better(context, bot, expert, CHECK_PLAYS).is_better:
        return [unused_chapter(_table(shares), is_much=True, file="")]
    shares[FULL] = win_share(context, bot, expert, PLAYS, "trained skill")
    draft.trained = bot
    file = bot_file(context.setup, bot, "blipsim report")
    return [unused_chapter(_table(shares), is_much=True, file=file)]


def _learnt(context: StudyContext, start: Bot, minutes: float) -> Bot:
    def afresh() -> Recipe:
        context.runner.progress.training(minutes)
        return learn(context, start, WORK_A_MINUTE * minutes)

    recipe = kept_or_learnt(context.setup, minutes, afresh)
    return context.setup.bots.made_from(TRAINED, recipe)


def _table(shares: dict[str, Share]) -> pd.DataFrame:
    return pd.DataFrame(
        {"training": name, **share.columns("win_share")} for name, share in shares.items()
    )


TOPICS = (Topic(TOPIC, _unused_skill, first=True, why_not=if_slow, needs=_NEW_RULES, place=175),)
