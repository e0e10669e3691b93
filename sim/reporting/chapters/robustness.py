"""What to say of whether the findings hold."""

from collections.abc import Sequence

from sim.reporting.sections import Chapter, Chart, Concern, Finding, Section, View
from sim.reporting.wording import (
    MORE_GAMES,
    Row,
    listed,
    rows,
    sentences,
    some_of,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bench import Tables
from sim.studies.robustness import DEPENDS, FAILS, HOLDS

TOPIC = "Do the findings hold?"


def robustness_chapter(tables: Tables) -> Chapter:
    trials = rows(tables["robustness"])
    finding = _finding(rows(tables["reliance"]), trials)
    chart = Chart(
        "robustness",
        "heat",
        finding.headline,
        table="robustness",
        labels="condition",
        series="finding",
        estimate="estimate",
        axis="The figure behind each finding. Blue holds, and “✕” does not",
        where="played",
        tones={HOLDS: -0.45, FAILS: 0.9},
    )
    columns = ("finding", "verdict", "holds_under", "conditions", "fails_under")
    view = View("reliance", columns, headings={"conditions": "Of"})
    idle = list(dict.fromkeys(row["condition"] for row in trials if not row["played"]))
    measures = dict.fromkeys(row["measure"] for row in trials)
    method = sentences(
        "The findings were made under the rules in force. Each was then tried on fresh deals with "
        "each other bot in every seat, and under each other reading of the rules, one at a time. "
        "It holds where its whole interval still bears it out.",
        f"The figures are, in order: {'; '.join(measures)}.",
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
    held = "; ".join(row["finding"] for row in sure)
    detail = sentences(
        f"Sure under all {findings[0]['conditions']} conditions: {held}." * bool(sure),
        *(
            f"{row['finding']}: sure under {row['holds_under']} of {row['conditions']} conditions, "
            f"and not so under {some_of(_failing(row, trials))}."
            for row in fragile
        ),
        *(
            f"{row['finding']}: never overturned, but sure under only "
            f"{row['holds_under']} of {row['conditions']}."
            for row in unsure
        ),
        MORE_GAMES * bool(unsure),
    )
    concern = Concern.ACT if fragile else Concern.OPEN if unsure else Concern.NOTE
    return Finding(headline, detail, concern)


def _failing(finding: Row, trials: Sequence[Row]) -> list[str]:
    own = (row for row in trials if row["finding"] == finding["finding"] and row["played"])
    return [row["condition"] for row in own if row["verdict"] == FAILS]
