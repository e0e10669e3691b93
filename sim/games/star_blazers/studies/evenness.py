"""Which distance, or which turn limit, makes the game even?"""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables, rule_value
from sim.experiment.experiment import measure_alone
from sim.experiment.metrics import WINS
from sim.experiment.teams import EVEN
from sim.page.sections import Chapter, Chart, Concern, Section, View, chart_of
from sim.page.wording import Row, finding_of, judged, opening, percent, rows, sentences
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts
from sim.studies.seats import sides_wording as balance

from ..options import MAX_DISTANCE, MAX_TURNS

TOPIC = "What evens the game"
LEANING = Verdicts(under="favours the Gamilons", within="even", over="favours the Star Force")
PROBES, CHECK = 14, 3
"""About so many values are tried, and each answer gets the games of so many."""


@dataclass(frozen=True)
class Setting:
    """An option that is searched for the value that evens the game."""

    key: str
    words: str
    most: int
    sign: int
    """1 if more of it helps the Star Force, else -1."""


SETTINGS = (
    Setting("distance", "distance", MAX_DISTANCE, -1),
    Setting("turn_limit", "turn limit", MAX_TURNS, 1),
)


def nearest_root(excess: Callable[[int], float], start: int, most: int) -> int:
    """Where a rising function is nearest to 0, from 1 to `most`: step outwards, then bisect."""
    upwards, step = excess(start) < 0, max(1, start // 8)
    near = far = start
    while (excess(far) < 0) == upwards and far != (most if upwards else 1):
        near, far = far, min(most, far + step) if upwards else max(1, far - step)
        step *= 2
    if (excess(far) < 0) == upwards:
        return far
    low, high = sorted((near, far))
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if excess(middle) < 0 else (low, middle)
    return min((low, high), key=lambda value: abs(excess(value)))


def even_tables(context: StudyContext, plays: int) -> Tables:
    tables, answers = {}, []
    for setting in SETTINGS:
        best, tried = _search(context, setting, plays)
        share = _win_share(context, setting, best, CHECK * plays, "even check")
        answers.append(
            {
                "option": setting.key,
                "in_force": rule_value(context.setup, setting.key),
                "nearest": best,
            }
            | share.columns("win_share")
            | LEANING.columns(share, EVEN, WIN_SHARE_THAT_MATTERS, len(SETTINGS))
        )
        tables[f"{setting.key}s"] = pd.DataFrame(
            {setting.key: value, **tried[value].columns("win_share")} for value in sorted(tried)
        )
    return {"even": pd.DataFrame(answers), **tables}


def _search(context: StudyContext, setting: Setting, plays: int) -> tuple[int, dict[int, Estimate]]:
    tried: dict[int, Estimate] = {}

    def excess(value: int) -> float:
        if value not in tried:
            tried[value] = _win_share(context, setting, value, plays, "even search")
        return setting.sign * (tried[value].value - EVEN)

    return nearest_root(excess, rule_value(context.setup, setting.key), setting.most), tried


def _win_share(
    context: StudyContext, setting: Setting, value: int, plays: int, label: str
) -> Estimate:
    under = context.under(context.setup.changed({setting.key: value}))
    return measure_alone(under, f"{label}: {setting.key}={value}", WINS, plays, label)


def even_chapter(tables: Tables) -> Chapter:
    answers = rows(tables["even"])
    found = [
        (d, row)
        for d, row in zip(SETTINGS, answers, strict=True)
        if row["verdict"] == LEANING.within
    ]
    unsure = judged(answers, TOO_CLOSE)
    headline, concern = "No distance or turn limit was found that evens the game", Concern.NOTE
    if found:
        settings = " or ".join(f"a {setting.words} of {row['nearest']}" for setting, row in found)
        headline = f"The game is even with {settings}"
    elif unsure:
        headline, concern = f"Which setting evens the game is {TOO_CLOSE}", Concern.OPEN
    detail = sentences(*map(_told, SETTINGS, answers))
    figure = answers[0].key_figure("win share of the Star Force at that distance", "win_share")
    method = (
        "Each option was searched alone, by bisection on one set of deals. The value nearest to "
        "even was then played on fresh deals, which give its figure and verdict. The answer is "
        "for these bots: a change of skill on either side moves it."
    )
    view = View(
        "even",
        ("option", "in_force", "nearest", "win_share", "verdict"),
        "The win share of the Star Force, on fresh deals",
    )
    finding = finding_of(headline, detail, concern, figure)
    return Chapter(Section(TOPIC, finding, method, tuple(map(_chart, SETTINGS)), (view,)), tables)


def _told(setting: Setting, row: Row) -> str:
    verdict = {
        LEANING.within: "which is even",
        TOO_CLOSE: "which may or may not be even",
    }.get(row["verdict"], f"which still {row['verdict']}")
    now = "as now" if row["nearest"] == row["in_force"] else f"now {row['in_force']}"
    return (
        f"The nearest {setting.words} found is {row['nearest']} ({now}): the Star Force wins "
        f"{row.quoted('win_share', percent)}, {verdict}."
    )


def _chart(setting: Setting) -> Chart:
    return chart_of(
        "lines",
        f"{setting.key}s",
        setting.key,
        "win_share",
        opening(setting.words),
        title=f"Each {setting.words} that the search tried",
        panels={"win_share": "The Star Force wins"},
        shares=("win_share",),
    )


def _write(draft: Draft) -> list[Chapter]:
    tables = even_tables(draft.context, draft.plays_for(PROBES + CHECK * len(SETTINGS)))
    if even := judged(rows(tables["even"]), LEANING.within):
        settings = " or ".join(f"{row['option']}={row['nearest']}" for row in even)
        draft.cures[balance.TOPIC] = f"Set {settings}, which was even on fresh deals."
    return [even_chapter(tables)]


EVENNESS = Topic(TOPIC, _write, 160_000, first=True)
