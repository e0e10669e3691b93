"""What to say of whether the findings hold."""

from collections import Counter
from collections.abc import Sequence

from sim.reporting.sections import Chapter, Chart, Concern, Finding, Section, View
from sim.reporting.wording import (
    MORE_GAMES,
    Row,
    listed,
    rows,
    sentences,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bench import Tables
from sim.studies.robustness import DEPENDS, FAILS, HOLDS

TOPIC = "Do the findings hold?"
MOST_NAMED = 4


def robustness_chapter(tables: Tables) -> Chapter:
    trials = rows(tables["robustness"])
    finding = _finding(rows(tables["reliance"]), trials)
    chart = Chart(
        "robustness",
        "trials",
        finding.headline,
        table="robustness",
        labels="condition",
        series="finding",
        estimate="estimate",
        axis="",
        key="Where it holds",
        where="played",
    )
    columns = ("finding", "verdict", "holds_under", "conditions", "fails_under")
    view = View("reliance", columns, headings={"conditions": "Of"})
    idle = list(dict.fromkeys(row["condition"] for row in trials if not row["played"]))
    method = sentences(
        "The findings were made under the rules in force. Each was then tried on fresh deals with "
        "each other bot in every seat, and under each other reading of the rules, one at a time. "
        "It holds where its whole interval still bears it out. In the figure, each line is the "
        "95% interval under one condition: first the rules in force, then the bots, then the "
        "readings.",
        f"These readings changed none of the games tried: {listed(idle)}." if idle else "",
    )
    return Chapter(Section(TOPIC, finding, method, (chart,), (view,)), tables)


def _finding(findings: Sequence[Row], trials: Sequence[Row]) -> Finding:
    def judged(verdict: str) -> list[Row]:
        return [row for row in findings if row["verdict"] == verdict]

    sure, fragile, unsure = map(judged, (HOLDS, DEPENDS, TOO_CLOSE))
    if fragile:
        verb = "depends" if len(fragile) == 1 else "depend"
        headline = f"{len(fragile)} of {len(findings)} findings {verb} on the bot or the reading"
    elif unsure:
        headline = "No finding is overturned by another bot or reading"
    else:
        headline = "Every finding holds with every bot and reading"
    failed = [row for row in trials if row["played"] and row["verdict"] == FAILS]
    culprits = Counter(row["condition"] for row in failed).most_common(MOST_NAMED)
    counts = {row["conditions"] for row in findings}
    every = f"all {counts.pop()} conditions" if len(counts) == 1 else "every condition tried"
    detail = sentences(
        *(f"{condition} overturns {count} of them." for condition, count in culprits),
        f"Sure under {every}: {_named(sure)}." * bool(sure),
        f"Never overturned, but not always sure: {_named(unsure)}." * bool(unsure),
        MORE_GAMES * bool(unsure),
    )
    concern = Concern.ACT if fragile else Concern.OPEN if unsure else Concern.NOTE
    return Finding(headline, detail, concern)


def _named(findings: Sequence[Row]) -> str:
    return "; ".join(row["finding"] for row in findings)
