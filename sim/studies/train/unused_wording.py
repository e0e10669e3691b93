"""What a report says of the skill that `expert` leaves unused under a designer's rules."""

import pandas as pd

from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import percent, rows
from sim.studies.train.training import BOT_FILE

TOPIC = "Do the bots know these rules?"
SHORT, FULL = "short", "full"
_WHY = "Our experts, the best computer players that are quick, did not learn on these rules."


def unmeasured_chapter() -> Chapter:
    detail = (
        "None of them learnt on these rules, and this report was too small to measure how much "
        "better they could play. If your change rewards a new way of playing, its figures may be "
        "far out. A report of the usual size measures that, and trains new players if need be. So "
        "does the train command."
    )
    headline = "Our computer players may not know how to play these rules"
    finding = Finding(headline, detail, Concern.OPEN, is_remark=True)
    return Chapter(Section(TOPIC, finding), {})


def unused_chapter(table: pd.DataFrame, is_much: bool, file: str) -> Chapter:
    """`file` is that of the trained bot, if one was surely better."""
    method = (
        f"{_WHY} So we played out a few of their decisions in imagined games, and a copy learnt "
        "from them. If it surely beats them after that short training, there is much to learn, and "
        "a full training follows, as by the train command. That bot is kept for the next report on "
        "these rules. A short training finds only large gains. None of these games is in the "
        "budget."
    )
    caption = "How the copy does against the experts, head to head with the same fleet"
    view = View("unused_skill", ("training", "win_share"), caption)
    section = Section(TOPIC, _finding(table, is_much, bool(file)), method, views=(view,))
    return Chapter(section, {"unused_skill": table}, {BOT_FILE: file} if file else {})


def _finding(table: pd.DataFrame, is_much: bool, is_trained: bool) -> Finding:
    short, last = rows(table)[0], rows(table)[-1]
    figure = last.key_figure("win share of the trained copy against expert", "win_share")
    tried = (
        f"After a short training on these rules, a copy of them won "
        f"{short.quoted('win_share', percent)} of its games against them."
    )
    headline = "A short training on these rules did not improve on our experts"
    detail = f"{tried} So we trained no further, and the usual experts check the findings."
    if is_trained:
        headline = "These rules needed computer players of their own"
        detail = (
            f"We trained some, who won {last.quoted('win_share', percent)} of their games against "
            "our usual experts. They check this report's findings, as “experts in your rules”. To "
            f"use them yourself, give {BOT_FILE} to --bot."
        )
    elif is_much:
        headline = "Our experts may have more to learn about these rules"
        detail = (
            f"{tried} A full training was not surely better, so the usual experts check the "
            "findings."
        )
    return Finding(headline, detail, Concern.NOTE, figure, is_remark=True)
