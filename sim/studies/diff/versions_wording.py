"""What to say of several results side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pandas as pd

from sim.commands.figures import AMOUNT
from sim.experiment.context import Tables
from sim.inputs.settings import normal_key
from sim.page.sections import Chapter, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import IN_100, listed, sentences
from sim.studies.diff.inputs_wording import SAME_SEED
from sim.studies.diff.tables import CHANGED
from sim.studies.diff.versions import side_by_side, stacked, version_column
from sim.studies.diff.wording import IN_CHART, IN_TABLE, METHOD, in_words

WARNING = "Warning: "
KEY = f"The change from the first version, in percent. For shares of games, in {IN_100}"
Pairs = Mapping[str, Sequence[Chapter]]
"""By version, the chapters of its own diff with the baseline."""


def versions_chapters(baseline: str, pairs: Pairs, sides: str) -> list[Chapter]:
    """`sides` is a sentence that says which results these are."""
    tables = stacked(
        {v: {n: t for each in own for n, t in each.tables.items()} for v, own in pairs.items()}
    )
    inputs, changes, verdicts, coverage = (
        {version: own[place].section for version, own in pairs.items()} for place in range(4)
    )
    topic = "What the results say differently" if len(tables["verdicts"]) else "No verdict changed"
    views = (view for each in (*changes.values(), *verdicts.values()) for view in each.views)
    told = {name: words for v in views for own in v.names.values() for name, words in own.items()}
    return [
        _inputs_chapter(tables, inputs, sides),
        in_words(_changes_chapter(tables, changes, baseline), told),
        in_words(
            Chapter(replace(_for_all(verdicts), topic=topic), {"verdicts": tables["verdicts"]}),
            told,
        ),
        Chapter(_for_all(coverage), {name: tables[name] for name in ("unmatched", "coverage")}),
    ]


def _for_all(sections: Mapping[str, Section]) -> Section:
    """The one that has the most to explain, with a column for the version in each table."""
    section = max(sections.values(), key=lambda each: len(each.method))
    views = (
        replace(
            view,
            columns=("version", *view.columns),
            most_rows=view.most_rows and view.most_rows * len(sections),
        )
        for view in section.views
    )
    return replace(section, views=tuple(views))


def _findings(sections: Mapping[str, Section]) -> dict[str, Finding]:
    return {version: each.finding for version, each in sections.items() if each.finding}


def _inputs_chapter(tables: Tables, sections: Mapping[str, Section], sides: str) -> Chapter:
    findings = _findings(sections)
    told = (f"In {version}: {each.headline}." for version, each in findings.items())
    warned: dict[str, list[str]] = {}
    for version, each in findings.items():
        if warning := each.detail.removesuffix(SAME_SEED).removeprefix(WARNING).strip():
            warned.setdefault(warning, []).append(version)
    warnings = (f"{WARNING}in {listed(versions)}, {words}" for words, versions in warned.items())
    shares_seed = any(each.detail.endswith(SAME_SEED) for each in findings.values())
    finding = Finding(
        f"How {len(findings)} versions differ from the first",
        sentences(sides, *told, *warnings, SAME_SEED if shares_seed else ""),
        min(each.concern for each in findings.values()),
        is_remark=True,
    )
    return Chapter(replace(_for_all(sections), finding=finding), {"inputs": tables["inputs"]})


def _changes_chapter(tables: Tables, sections: Mapping[str, Section], baseline: str) -> Chapter:
    differences, findings = tables["differences"], _findings(sections)
    wide = side_by_side(differences)
    movers = differences["version"][differences["verdict"].isin(CHANGED)].nunique()
    headline = (
        f"{movers} of {len(findings)} versions clearly differ{'s' * (movers == 1)} from {baseline}"
        if movers
        else f"No version clearly differs from {baseline}"
    )
    detail = sentences(*(f"In {version}: {each.headline}." for version, each in findings.items()))
    concern = min((each.concern for each in findings.values()), default=Concern.NOTE)
    chart = chart_of(
        "heat", "leading", "figure", "size", KEY, series="version", style="signed points"
    ).around(0, AMOUNT.margin)
    method = sentences(
        f"Each version is set against {baseline} alone. A dash is a figure that could not be.",
        METHOD,
    )
    leading = _leading(tables["leading"], differences)
    section = Section(
        "Side by side",
        Finding(headline, detail, concern),
        method,
        (chart,) if len(leading) else (),
        _views([baseline, *findings]),
    )
    return Chapter(section, {"versions": wide, "differences": differences, "leading": leading})


def _leading(leading: pd.DataFrame, differences: pd.DataFrame) -> pd.DataFrame:
    """The versions take turns to pick a figure, and each is shown for them all."""
    turns = leading.groupby("version").cumcount().sort_values(kind="stable")
    picked = leading["figure"][turns.index].map(normal_key).drop_duplicates()[:IN_CHART]
    keys = differences["figure"].map(normal_key)
    shown = differences.assign(turn=keys.map({key: turn for turn, key in enumerate(picked)}))
    shown = shown.dropna(subset=["turn", "size"]).drop_duplicates(["version", "turn"])
    shown = shown.sort_values("turn", kind="stable", ignore_index=True)
    shown["figure"] = shown.groupby("turn")["figure"].transform("first")
    return shown[["version", "figure", "size", "size_low", "size_high", "verdict"]]


def _views(versions: Sequence[str]) -> tuple[View, ...]:
    headings = {version_column(n): name for n, name in enumerate(versions, 1)}
    kinds: list[tuple[str, str, StyleName]] = [
        ("Shares", "is_share", "percent"),
        ("Amounts", "is_amount", "number"),
    ]
    return tuple(
        View(
            "versions",
            ("figure", *headings),
            f"{caption}, with those that moved most first",
            dict.fromkeys(headings, style),
            IN_TABLE,
            where,
            headings=headings,
        )
        for caption, where, style in kinds
    )
