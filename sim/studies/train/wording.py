"""What to say of a trained bot."""

import pandas as pd

from sim.experiment.teams import EVEN
from sim.kit.contract import Bot, Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, listed, percent, rows, sentences
from sim.studies.seats.wording import win_share_chart
from sim.studies.train.meeting import how_they_meet
from sim.studies.train.training import BOT_FILE, Trained

TOPIC = "The trained bot"
BY_NETWORK = (
    "The bot lists a few options at each decision, and a small network ranks them. To teach it, "
    "options were played out several times with the same blips and dice, in four rounds, each in "
    "the games of the bot that the last had made."
)
BY_WEIGHTS = (
    "The bot's weights were tuned by an evolution strategy: each generation tried small changes "
    "on the same deals, and moved towards those that did best."
)


def bot_file(setup: Setup, bot: Bot, command: str) -> str:
    # The command holds the user's own text, and a line break in it would end the comment.
    shown = "".join(letter if letter.isprintable() else " " for letter in command)
    return setup.bots.files.text(setup.bots.recipe_of(bot), f"Written by: {shown}")


def training_chapter(
    setup: Setup, trained: Trained, gain: pd.DataFrame, weights: bool, file: str
) -> Chapter:
    finding = _finding(trained, rows(gain))
    method = sentences(
        BY_WEIGHTS if weights else BY_NETWORK,
        "It is handed back only if it then surely beats the bot that it started from. The figures "
        "here are from further deals, used neither to train it nor to check it.",
        how_they_meet(setup),
    )
    chart = win_share_chart("gain", "opponent", finding.headline, EVEN)
    view = View("gain", ("opponent", "win_share", "verdict"), f"How {BOT_FILE} does against each")
    section = Section(TOPIC, finding, method, (chart,), (view,))
    return Chapter(section, {"gain": gain}, {BOT_FILE: file})


def _finding(trained: Trained, gain: list[Row]) -> Finding:
    start = gain[0]
    name = start["opponent"]
    figure = start.key_figure(f"win share against {name}", "win_share")
    if not trained.is_better:
        check = Row(trained.check.columns("share")).quoted("share", percent)
        why = "Head to head it" if trained.check.interval().low > EVEN else "The new bot"
        full = ", but it fell short at the full table" if why != "The new bot" else ""
        detail = (
            f"{why} won {check} against {name}{full}. So {BOT_FILE} plays just as {name} does. "
            "More --minutes may find a better one."
        )
        return Finding(
            f"Training found no bot surely better than {name}", detail, Concern.NOTE, figure
        )
    shares = [f"{row.quoted('win_share', percent)} against {row['opponent']}" for row in gain]
    headline = f"The trained bot wins {percent(start['win_share'])} of its games against {name}"
    detail = f"It wins {listed(shares)}. To seat it, give its file {BOT_FILE} to --bot."
    return Finding(headline, detail, Concern.NOTE, figure)
