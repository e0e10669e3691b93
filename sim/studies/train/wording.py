"""What to say of a trained bot."""

import pandas as pd

from sim.experiment.teams import EVEN
from sim.kit.contract import Bot, Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, listed, percent, rows, sentences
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
    start, name = gain[0], gain[0]["opponent"]
    figure = start.key_figure(f"win share against {name}", "win_share")
    if not trained.is_better:
        headline = f"Training found no bot surely better than {name}"
        return Finding(headline, _why_not(trained, name), Concern.NOTE, figure)
    shares = [f"{row.quoted('win_share', percent)} against {row['opponent']}" for row in gain]
    detail = f"Head to head it wins {listed(shares)}. To seat it, give {BOT_FILE} to --bot."
    if start.ends("win_share")[0] > EVEN:
        headline = f"The trained bot wins {percent(start['win_share'])} of its games against {name}"
        return Finding(headline, detail, Concern.NOTE, figure)
    headline = f"The trained bot passed its check, but its gain on {name} is too close to call"
    return finding_of(headline, detail, Concern.OPEN, figure)


def _why_not(trained: Trained, start: str) -> str:
    check = Row(trained.check.columns("share")).quoted("share", percent)
    but = ", but fell short at the full table" if trained.check.interval().low > EVEN else ""
    return (
        f"In its check, the new bot won {check} against {start}{but}. So it was thrown away: "
        f"{BOT_FILE} plays just as {start} does, and the table is of that. More --minutes may "
        "find a better one."
    )
