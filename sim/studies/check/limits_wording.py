"""What to say of all that a few games cannot show."""

import math

import pandas as pd

from sim.page.sections import Chapter, Concern, Finding, Section
from sim.page.wording import IN_100, Row, counted, listed, rows, sentences
from sim.stats.power import POWER
from sim.studies.check.playing import METRICS

WORDS = {metric.name: metric.words for metric in METRICS}


def limits_chapter(limits: pd.DataFrame, games: int) -> Chapter:
    *means, wins = rows(limits)
    headline = f"{counted(games, 'game')} could well miss {_missed(means[0], 'a difference of ')}"
    others = [_missed(row) for row in means[1:]]
    needed = [
        f"{_about(row['games_needed'])} for {WORDS[row['metric']]}"
        for row in means
        if not math.isnan(row["games_needed"])
    ]
    detail = sentences(
        f"The same goes for {listed(others)}." if others else "",
        f"To catch one of {means[0]['matters']:.0%} takes about this many games: {listed(needed)}."
        if needed
        else "",
        _balance(wins),
        "However many games it has, a log speaks only for the people who played them.",
    )
    method = (
        f"To catch a difference is to have a chance of {POWER:.0%} of telling it from luck. To be "
        "sure that it is large enough to matter, or that there is none, takes more games. The "
        "figures for wins are for one seat, or one fleet in every game, named beforehand."
    )
    finding = Finding(headline, detail, Concern.NOTE, is_remark=True)
    section = Section("What the log cannot show", finding, method)
    return Chapter(section, {"limits": limits})


def _missed(row: Row, lead: str = "") -> str:
    size, words = row["would_catch"], WORDS[row["metric"]]
    if math.isnan(size):
        return f"any difference in {words}"
    if size >= 1:
        return f"even a doubling of {words}"
    return f"{lead}under {max(1, math.ceil(100 * size))}% in {words}"


def _balance(wins: Row) -> str:
    edge = wins["would_catch"]
    return sentences(
        "The log cannot show that any seat or fleet is too strong."
        if math.isnan(edge)
        else f"A seat or a fleet would have to win {math.ceil(100 * edge)} {IN_100} more "
        "than a fair share to be likely to stand out.",
        f"Our verdicts on balance go by {100 * wins['matters']:g} {IN_100}, and to catch that "
        f"takes about {_about(wins['games_needed'])} games.",
    )


def _about(games: float) -> str:
    return f"{float(f'{games:.2g}'):,.0f}"
