"""What to say of how each finding's figure moves as the players improve."""

from collections.abc import Sequence

import pandas as pd

from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, judged, listed, number, percent, rows, sentences
from sim.stats.verdicts import FAILS, HOLDS

TOPIC = "As players improve"
MOST_TOLD = 3
_HEADINGS = {"estimate": "Its figure", "verdict": "Still true?"}


def by_skill_chapter(table: pd.DataFrame, names: Names) -> Chapter:
    """The table has each finding's bots from the weakest up."""
    trials, players = rows(table), list(map(names.player, dict.fromkeys(table["bot"])))
    chart = chart_of(
        "rungs", "by_skill", "bot", "estimate", "", series="finding", key="Where it is true"
    )
    columns = ("finding", "bot", "estimate", "true_if", "verdict")
    view = View("by_skill", columns, headings=_HEADINGS)
    method = (
        f"Each finding was tested with {listed(players)} in every seat, from the weakest to the "
        "strongest. A figure that moves steadily with skill may move further still among strong "
        "players."
    )
    section = Section(TOPIC, _finding(trials, players, names), method, (chart,), (view,))
    return Chapter(section, {"by_skill": table.assign(true_if=list(map(_true_if, trials)))})


def _true_if(trial: Row) -> str:
    style = percent if trial["is_share"] else number
    ends = (("over", trial["holds_from"]), ("under", trial["holds_to"]))
    return " and ".join(f"{side} {style(end)}" for side, end in ends if pd.notna(end))


def _finding(trials: Sequence[Row], players: Sequence[str], names: Names) -> Finding:
    """A remark, since each finding names its own exceptions."""
    failed = list(dict.fromkeys(row["finding"] for row in judged(trials, FAILS)))
    unsure = list(dict.fromkeys(row["finding"] for row in trials if row["verdict"] != HOLDS))
    span = f"from {players[0]} up to {players[-1]}"
    headline, detail = "What we retested stays true as players improve", f"We tested each {span}."
    if failed:
        depend = "One finding depends" if len(failed) == 1 else f"{len(failed)} findings depend"
        headline = f"{depend} on the players' skill"
        detail = sentences(*(_told(each, trials, names) for each in failed[:MOST_TOLD]))
    elif unsure:
        headline = "No finding is shown to depend on skill"
        detail += f" At some level of skill, these were too close to call: {'; '.join(unsure)}."
    return Finding(headline, detail, Concern.NOTE, is_remark=True)


def _told(finding: str, trials: Sequence[Row], names: Names) -> str:
    own = [row for row in trials if row["finding"] == finding]
    style = percent if own[0]["is_share"] else number
    figures = listed(f"{style(row['estimate'])} with {names.player(row['bot'])}" for row in own)
    against = listed(names.player(row["bot"]) for row in judged(own, FAILS))
    return f"{finding}, but not with {against} ({own[0]['measure']}: {figures})."
