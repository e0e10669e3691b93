"""What a report says of the skill that `expert` leaves unused under a designer's rules."""

import pandas as pd

from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import percent, rows
from sim.studies.train.training import BOT_FILE

TOPIC = "Do the bots know these rules?"
SHORT, FULL = "short", "full"
_WHY = "expert, the best fast bot, was not trained on these rules."


def unmeasured_chapter() -> Chapter:
    detail = (
        "None was trained on them, and this report was too small to measure how much skill they "
        "leave unused. If your change rewards a new way of playing, its figures may be far out. "
        "A report of the usual size measures that, and trains a bot if need be. So does train."
    )
    finding = Finding(
        "The bots may not know how to play these rules", detail, Concern.OPEN, is_remark=True
    )
    return Chapter(Section(TOPIC, finding), {})


def unused_chapter(table: pd.DataFrame, is_much: bool, file: str) -> Chapter:
    """`file` is that of the trained bot, if one was surely better."""
    method = (
        f"{_WHY} So a few of its decisions were played out in imagined games, and a copy of it "
        "learnt from them. If that short training surely beats it, much skill is unused, and a "
        "full one follows, as by the train command. That bot is kept for the next report on these "
        "rules. A short training finds only large gains. None of these games is in the budget."
    )
    caption = "How the copy does against expert, head to head with the same fleet"
    view = View("unused_skill", ("training", "win_share"), caption)
    section = Section(TOPIC, _finding(table, is_much, bool(file)), method, views=(view,))
    return Chapter(section, {"unused_skill": table}, {BOT_FILE: file} if file else {})


def _finding(table: pd.DataFrame, is_much: bool, is_trained: bool) -> Finding:
    short, last = rows(table)[0], rows(table)[-1]
    figure = last.key_figure("win share of the trained copy against expert", "win_share")
    tried = f"After a short training, a copy won {short.quoted('win_share', percent)} against it."
    if is_trained:
        detail = (
            f"It wins {last.quoted('win_share', percent)} against expert, and checks this report's "
            f"findings by the name 'trained'. To seat it yourself, give {BOT_FILE} to --bot."
        )
        return Finding("These rules needed a bot of their own", detail, Concern.NOTE, figure)
    if is_much:
        detail = f"{tried} A full training was not surely better, so expert checks the findings."
        return Finding("expert may leave some skill unused here", detail, Concern.NOTE, figure)
    detail = f"{tried} So no bot was trained, and expert checks the findings."
    return Finding("A short training did not improve on expert here", detail, Concern.NOTE, figure)
