"""What to say of how each finding's figure moves as the players improve."""

from collections.abc import Sequence

import pandas as pd

from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, judged, listed, number, percent, rows, sentences
from sim.stats.verdicts import FAILS, HOLDS

TOPIC = "As players improve"
MOST_TOLD = 3


def by_skill_chapter(table: pd.DataFrame) -> Chapter:
    """The table has each finding's bots from the weakest up."""
    trials, bots = rows(table), list(dict.fromkeys(table["bot"]))
    chart = chart_of(
        "rungs", "by_skill", "bot", "estimate", "", series="finding", key="Where the finding holds"
    )
    view = View("by_skill", ("finding", "bot", "estimate", "verdict"))
    method = (
        f"Each finding was tried with {listed(bots)} in every seat, from the weakest bot to the "
        "strongest. These are the trials of the section before, on fresh deals. A figure that "
        "moves steadily with skill may move further still among strong players."
    )
    section = Section(TOPIC, _finding(trials, bots), method, (chart,), (view,))
    return Chapter(section, {"by_skill": table})


def _finding(trials: Sequence[Row], bots: Sequence[str]) -> Finding:
    findings = list(dict.fromkeys(row["finding"] for row in trials))
    failed = list(dict.fromkeys(row["finding"] for row in judged(trials, FAILS)))
    unsure = list(dict.fromkeys(row["finding"] for row in trials if row["verdict"] != HOLDS))
    span = f"from {bots[0]} up to {bots[-1]}"
    if failed:
        verb = "depends" if len(failed) == 1 else "depend"
        told = (_told(each, trials) for each in failed[:MOST_TOLD])
        headline = f"{len(failed)} of {len(findings)} findings {verb} on the players' skill"
        return Finding(headline, sentences(*told), Concern.ACT)
    if unsure:
        detail = f"Too close to call with some bot {span}: {'; '.join(unsure)}."
        return finding_of("No finding is shown to depend on skill", detail, Concern.OPEN)
    detail = f"Each was shown with every bot {span}."
    return Finding("Every finding holds as players improve", detail, Concern.NOTE)


def _told(finding: str, trials: Sequence[Row]) -> str:
    own = [row for row in trials if row["finding"] == finding]
    style = percent if own[0]["is_share"] else number
    figures = listed(f"{style(row['estimate'])} with {row['bot']}" for row in own)
    against = listed(row["bot"] for row in judged(own, FAILS))
    return f"“{finding}” does not hold with {against} ({own[0]['measure']}: {figures})."
