"""What to say of whether the findings hold."""

from collections.abc import Mapping, Sequence

import pandas as pd

from sim.experiment.context import Tables
from sim.experiment.effects import BASELINE
from sim.kit.parameters import READING
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import MORE_GAMES, Row, judged, listed, rows, sentences
from sim.stats.verdicts import FAILS, HOLDS, TOO_CLOSE
from sim.studies.robustness.standing import DEPENDS, standing

TOPIC = "Do the findings hold?"
MOST_NAMED = 3
METHOD = (
    "We tested each finding again in new games: once with each other kind of player in every "
    "seat, and once for each other way to read an unclear rule. It counts as still true only if "
    "its whole margin of error bears it out. More games went to the tests that were in doubt."
)


def robustness_chapter(tables: Tables, names: Names) -> Chapter:
    trials = tables["robustness"]
    told = {str(name): evidence(own, names) for name, own in trials.groupby("finding")}
    reliance = tables["reliance"].assign(in_words=tables["reliance"]["finding"].map(told))
    chart = chart_of(
        "trials", "robustness", "condition", "estimate", "", series="finding", where="played"
    )
    view = View(
        "reliance", ("finding", "sureness", "in_words"), headings={"in_words": "What the tests say"}
    )
    idle = [names.condition(name) for name in trials["condition"][~trials["played"]].unique()]
    method = sentences(METHOD, f"No game went differently {_either(idle)}." if idle else "")
    finding = _finding(rows(reliance), trials, names)
    section = Section(TOPIC, finding, method, (chart,), (view,))
    return Chapter(section, tables | {"reliance": reliance})


def exceptions(trials: pd.DataFrame, names: Names, about: Mapping[str, str] | None = None) -> str:
    """Where these rows of `robustness` are untrue. `about` tells several findings apart."""
    failed = trials[trials["played"] & (trials["verdict"] == FAILS)]
    causes = []
    for name, own in failed.groupby("condition", sort=False):
        cause = "in a second set of games" if name == BASELINE else names.condition(str(name))
        is_of_some = about and len(own) < len(about)
        causes.append(
            f"{cause} (for {listed(own['finding'].map(about or {}))})" if is_of_some else cause
        )
    return f"Not true {_either(causes, MOST_NAMED)}." if causes else ""


def evidence(trials: pd.DataFrame, names: Names, about: Mapping[str, str] | None = None) -> str:
    """All that these rows show, condition by condition."""
    _, shown, unsettled, failed, _ = standing(trials)
    is_in_part = (trials["condition"].isin(unsettled) & (trials["verdict"] == HOLDS)).any()
    in_doubt = f"{'Part of the' if is_in_part else 'The'} finding is too close to call"
    # The shorter list is named, and the longer is then the rest.
    (first, few), (second, many) = sorted(
        [("The finding is still true", shown), (in_doubt, unsettled)],
        key=lambda each: len(each[1]),
    )
    readings = " and reading" if (trials["kind"] == READING).any() else ""
    rest = (
        "in our other tests of it"
        if failed or few
        else f"with every other kind of player{readings}"
    )
    return sentences(
        exceptions(trials, names, about),
        f"{first} {_either(list(map(names.condition, few)), MOST_NAMED + 1)}." if few else "",
        f"{second.replace('The finding', 'It') if few else second} {rest}." if many else "",
    )


def _either(cases: Sequence[str], most: int | None = None) -> str:
    """The cases have commas and "and" of their own."""
    if most and len(cases) > most:
        cases = [*cases[: most - 1], f"in {len(cases) - most + 1} more tests"]
    return ", or ".join(cases)


def _finding(findings: Sequence[Row], trials: pd.DataFrame, names: Names) -> Finding:
    """A remark, since each finding names its own exceptions."""
    sure, fragile, unsure = (judged(findings, each) for each in (HOLDS, DEPENDS, TOO_CLOSE))
    if fragile:
        depend = "One finding depends" if len(fragile) == 1 else f"{len(fragile)} findings depend"
        headline = f"{depend} on who plays, or on how a rule is read"
    elif unsure:
        headline = "No finding is shown to depend on who plays, or on how a rule is read"
    elif sure:
        headline = "What we retested stays true whoever plays, and however the rules are read"
    else:
        headline = "There is no other kind of player or reading to try"
    detail = sentences(
        *(
            f"“{row['finding']}”: {exceptions(trials[trials['finding'] == row['finding']], names)}"
            for row in fragile[:MOST_NAMED]
        ),
        f"True in every test: {'; '.join(row['finding'] for row in sure)}." if sure else "",
        "The figure names the rest." if len(fragile) > MOST_NAMED else "",
        f"Some tests were too close to call. {MORE_GAMES}" if unsure else "",
    )
    return Finding(headline, detail, Concern.NOTE, is_remark=True)
