"""What to say of a trained bot."""

import pandas as pd

from sim.experiment.teams import EVEN
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, listed, percent, rows, sentences
from sim.studies.seats.wording import win_share_chart
from sim.studies.train.meeting import how_they_meet
from sim.studies.train.training import BOT_FILE, Trained

TOPIC = "The trained bot"
BY_NETWORK = (
    "At each decision the bot lists a few options, and picks the one that it has learnt to rate "
    "highest. To teach it, we played out each option several times with the same blips and dice. "
    "It had four lessons, each taken from the games that it played after the last."
)
BY_WEIGHTS = (
    "The bot has a list of numbers, its weights, that say how much it cares for each thing. We "
    "tried many small changes to them on the same deals, moved towards those that did best, and "
    "did that again and again."
)


def bot_file(setup: Setup, bot: Bot, command: str) -> str:
    # The command holds the user's own text, and a line break in it would end the comment.
    shown = "".join(letter if letter.isprintable() else " " for letter in command)
    return setup.bots.files.text(setup.bots.recipe_of(bot), f"Written by: {shown}")


def training_chapter(
    setup: Setup, trained: Trained, gain: pd.DataFrame, weights: bool, file: str, names: Names
) -> Chapter:
    finding = _finding(trained, rows(gain), names)
    method = sentences(
        BY_WEIGHTS if weights else BY_NETWORK,
        "It is handed back only if it then surely beats the bot that it started from. The figures "
        "here are from new games, used neither to train it nor to check it.",
        how_they_meet(setup),
    )
    chart = win_share_chart("gain", "opponent", finding.headline, EVEN)
    view = View(
        "gain",
        ("opponent", "win_share", "verdict"),
        f"How the new bot ({BOT_FILE}) does",
        headings={"opponent": "Against"},
    )
    section = Section(TOPIC, finding, method, (chart,), (view,))
    return Chapter(section, {"gain": gain}, {BOT_FILE: file})


def _finding(trained: Trained, gain: list[Row], names: Names) -> Finding:
    start, name = gain[0], names.player(gain[0]["opponent"])
    figure = start.key_figure(f"win share against {start['opponent']}", "win_share")
    if not trained.is_better:
        headline = f"Training found no bot surely better than {name}"
        return Finding(headline, _why_not(trained, name), Concern.NOTE, figure, is_remark=True)
    shares = [
        f"{row.quoted('win_share', percent)} against {names.player(row['opponent'])}"
        for row in gain
    ]
    detail = f"Head to head it wins {listed(shares)}. To use it, give {BOT_FILE} to --bot."
    if start.ends("win_share")[0] > EVEN:
        headline = f"The trained bot wins {percent(start['win_share'])} of its games against {name}"
        return Finding(headline, detail, Concern.NOTE, figure)
    headline = f"The trained bot passed its check, but its lead over {name} is too close to call"
    return finding_of(headline, detail, Concern.OPEN, figure)


def _why_not(trained: Trained, start: str) -> str:
    check = Row(trained.check.columns("share")).quoted("share", percent)
    but = ", but fell short at the full table" if trained.check.interval().low > EVEN else ""
    return (
        f"In its check, the new bot won {check} of its games against {start}{but}. So it was "
        f"thrown away. {BOT_FILE} plays just like {start}, and the table is of that file. More "
        "--minutes may find a better one."
    )
