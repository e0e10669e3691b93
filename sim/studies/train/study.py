"""The train command, its part in a report, and its figures."""

from dataclasses import replace

import pandas as pd

from sim.commands.bots import given_bots
from sim.commands.figures import win_share_figure
from sim.commands.game_studies import names_of
from sim.commands.request import Request
from sim.commands.typed import positive_number
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.teams import EVEN
from sim.inputs.errors import InputError
from sim.kit.bots.bot import Bot
from sim.kit.bots.weight_files import EXPERT, TUNED
from sim.kit.contract import Setup
from sim.page.result import Result
from sim.studies.bots.ladder import SKILL
from sim.studies.train.meeting import win_share
from sim.studies.train.topics import TOPICS as TOPICS
from sim.studies.train.training import BOT_FILE, CHECK_PLAYS, train
from sim.studies.train.wording import bot_file, training_chapter

MOST_MINUTES = 24 * 60


def answer(request: Request, minutes: float, weights: bool) -> Result:
    request.options["minutes"] = minutes = positive_number("--minutes", minutes)
    if minutes > MOST_MINUTES:
        raise InputError(f"--minutes must be at most {MOST_MINUTES:,}, a day, not {minutes:,g}.")
    weights = bool(weights) or not request.setup.bots.can_learn
    if weights and not request.setup.bot(TUNED).weights:
        why = request.setup.why_interpreted
        raise InputError(
            f"Only a game that compiles can train a bot.\n{why}"
            if why
            else "This game's bots have no weights. Leave out --weights."
        )
    if not given_bots(request.given.bot):
        request.given = replace(request.given, bot=_usual_start(request.setup, weights))
    context = request.one_bot_context()
    start, plays = _start(context), request.plays_or(CHECK_PLAYS)
    context.usual_rosters()  # rules that field nobody are refused before any game is played
    request.save_by_default()
    trained = train(context, start, minutes, weights, plays)
    gain = _gain(context, trained.bot, start, plays)
    file = bot_file(context.setup, trained.bot, request.meta("")["reproduce"])
    chapter = training_chapter(context.setup, trained, gain, weights, file, names_of(request.game))
    return request.answer("training", [chapter], context)


def _usual_start(setup: Setup, weights: bool) -> str:
    return TUNED if weights else EXPERT if setup.shipped_network else setup.default_bot


def _start(context: StudyContext) -> Bot:
    [bot] = context.bots
    has_no_weights = not context.setup.bot(TUNED).weights
    if bot.policy not in (TUNED, EXPERT) and (bot.rollouts or bot.function or not has_no_weights):
        why = "is too slow to train" if bot.rollouts else "has no weights to start from"
        also = f", {EXPERT}" if context.setup.shipped_network else ""
        raise InputError(f"{bot.name} {why}. Give --bot {TUNED}{also} or a FILE.toml like one.")
    # The file of an earlier training has the same name as the new one.
    return replace(bot, name="the starting bot") if bot.name == BOT_FILE else bot


def _gain(context: StudyContext, bot: Bot, start: Bot, plays: int) -> pd.DataFrame:
    """Against the start, and then the game's own bots down to the beginner."""
    names = context.runner.game.skilled
    opponents = [start, *(context.setup.bot(name) for name in names if name != start.name)]
    shares = (win_share(context, bot, each, plays, f"gain: {each.name}") for each in opponents)
    return pd.DataFrame(
        {"opponent": opponent.name, **share.columns("win_share")}
        | SKILL.columns(share, EVEN, WIN_SHARE_THAT_MATTERS, len(opponents))
        for opponent, share in zip(opponents, shares, strict=True)
    )


FIGURES = [win_share_figure("gain", "bot.toml against {opponent}", main=True)]
