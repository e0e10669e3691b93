"""What to say of whether the findings hold."""

from collections import Counter
from collections.abc import Mapping, Sequence

import pandas as pd

from sim.experiment.context import Tables
from sim.experiment.effects import BASELINE
from sim.kit.parameters import READING
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import MORE_GAMES, Row, judged, listed, rows, sentences, some_of
from sim.stats.verdicts import FAILS, HOLDS, TOO_CLOSE
from sim.studies.robustness.retrials import BOT
from sim.studies.robustness.standing import DEPENDS, standing

TOPIC = "Do the findings hold?"
MOST_NAMED = 4


def robustness_chapter(tables: Tables) -> Chapter:
    trials = rows(tables["robustness"])
    finding = _finding(rows(tables["reliance"]), trials)
    chart = chart_of(
        "trials",
        "robustness",
        "condition",
        "estimate",
        "",
        series="finding",
        key="Where it holds",
        where="played",
    )
    view = View("reliance", ("finding", "verdict", "fails_under", "unsettled_under"))
    idle = list(dict.fromkeys(row["condition"] for row in trials if not row["played"]))
    method = sentences(
        "The findings were made under the rules in force. Each was then tried on fresh deals with "
        "each other bot in every seat, and under each other reading of the rules, one at a time. "
        "It holds only where its whole interval bears it out, and more games went to the trials "
        "that were in doubt. The trials share their deals, so each speaks for its own bot or "
        "reading alone. In the figure, each line is the interval under one condition: first the "
        "rules in force, then the bots, then the readings.",
        f"These readings changed none of the games tried: {listed(idle)}." if idle else "",
    )
    return Chapter(Section(TOPIC, finding, method, (chart,), (view,)), tables)


def evidence(trials: pd.DataFrame, about: Mapping[str, str]) -> str:
    """What the trials of some findings show, condition by condition.

    `about` has the word that tells each finding from the others.
    """
    _, shown, unsettled, failed = standing(trials)
    played = trials[trials["played"]]
    kinds = dict(zip(played["condition"], played["kind"], strict=True))
    causes = [_cause(name, kinds[name], played, about) for name in failed]
    overturned = f"Overturned by {some_of(causes, MOST_NAMED)}." if failed else ""
    # The shorter list is named, and the longer is then the rest.
    (first, few), (second, many) = sorted(
        [("Shown to hold", shown), ("Not settled", unsettled)], key=lambda each: len(each[1])
    )
    all_of_them = "every other bot and reading tried" if shown else "any other bot or reading"
    rest = "the rest" if failed or few else all_of_them
    return sentences(
        overturned,
        f"{first} {_conditions(few, kinds)}." if few else "",
        f"{second} with {rest}." if many else "",
    )


def _cause(name: str, kind: str, trials: pd.DataFrame, about: Mapping[str, str]) -> str:
    cause = "fresh deals" if kind == BASELINE else f"the {kind} {_short(name)}"
    failed = trials["finding"][(trials["condition"] == name) & (trials["verdict"] == FAILS)]
    return f"{cause} (for {some_of(failed.map(about))})" if len(about) > 1 else cause


def _conditions(names: Sequence[str], kinds: Mapping[str, str]) -> str:
    phrases = []
    for kind, word in ((BOT, "with"), (READING, "under")):
        some = [_short(name) for name in names if kinds[name] == kind]
        if len(some) == 1:
            phrases.append(f"{word} the {kind} {some[0]}")
        elif some and len(some) == list(kinds.values()).count(kind):
            phrases.append(f"{word} every other {kind} tried")
        elif some:
            phrases.append(f"{word} the {kind}s {some_of(some, MOST_NAMED)}")
    return ", and ".join(phrases)


def _short(condition: str) -> str:
    return condition.removeprefix(f"{BOT}=")


def _finding(findings: Sequence[Row], trials: Sequence[Row]) -> Finding:
    sure, fragile, unsure = (judged(findings, each) for each in (HOLDS, DEPENDS, TOO_CLOSE))
    if fragile:
        verb = "depends" if len(fragile) == 1 else "depend"
        headline = f"{len(fragile)} of {len(findings)} findings {verb} on the bot or the reading"
    elif unsure:
        verb = "is" if len(unsure) == 1 else "are"
        headline = (
            f"{len(unsure)} of {len(findings)} findings {verb} {TOO_CLOSE} with some bot or reading"
        )
    elif sure:
        headline = "Every finding holds with every bot and reading tried"
    else:
        headline = "There is no other bot or reading to try"
    failed = [row for row in trials if row["played"] and row["verdict"] == FAILS]
    culprits = Counter(row["condition"] for row in failed).most_common(MOST_NAMED)
    detail = sentences(
        *(f"{condition} overturns {count} of them." for condition, count in culprits),
        f"Shown with every bot and reading tried: {_named(sure)}." if sure else "",
        f"Too close to call with some: {_named(unsure)}. {MORE_GAMES}" if unsure else "",
    )
    concern = Concern.ACT if fragile else Concern.OPEN if unsure else Concern.NOTE
    return Finding(headline, detail, concern)


def _named(findings: Sequence[Row]) -> str:
    return "; ".join(row["finding"] for row in findings)
