"""What to say of the differences between two results."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import pandas as pd

from sim.commands.figures import AMOUNT, SHARE, VALUE, Band
from sim.experiment.context import Tables
from sim.experiment.effects import EFFECT
from sim.page import wording
from sim.page.sections import (
    Chapter,
    Chart,
    Concern,
    Finding,
    Naming,
    Section,
    StyleName,
    View,
    chart_of,
)
from sim.page.wording import IN_100, Row, counted, listed, opening, rows, sentences
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.diff.tables import CHANGED, IDENTICAL, NO_ESTIMATES

IN_HEADLINE, IN_WORDS, IN_CHART, IN_TABLE = 2, 3, 8, 10
CHARTS = {"amounts": AMOUNT, "shares": SHARE, "values": VALUE}
_WORKING = ["band", "relative", "subject", "main"]
METHOD = (
    f"A figure rises or falls if it surely moved by more than {AMOUNT.margin:.0%}. For what a "
    f"piece is worth that is {VALUE.margin:.0%}, and for a share of games it is "
    f"{100 * SHARE.margin:.0f} {IN_100}. A range in brackets or small print is a margin of error: "
    "how far luck may have moved the figure. That of a change is widened for the number of "
    "figures compared. All come from computer players, not people."
)


def diff_chapters(tables: Tables, told: Mapping[str, str]) -> list[Chapter]:
    """`told` has the words for each figure, by its name in the tables."""
    changes = _changes_chapter(tables["differences"], len(tables["unmatched"]), told)
    return [
        in_words(changes, told),
        in_words(_verdicts_chapter(tables["verdicts"]), told),
        _coverage_chapter(tables),
    ]


def in_words(chapter: Chapter, told: Mapping[str, str]) -> Chapter:
    """The chapter, with those words for the figures in its views and charts."""

    def naming(table: str) -> Naming:
        cells = chapter.tables[table]
        column = "about" if "about" in cells else "figure"
        return {column: {name: told[name] for name in cells[column] if name in told}}

    section = chapter.section
    charts = tuple(replace(chart, names=naming(chart.table)) for chart in section.charts)
    views = tuple(replace(view, names=naming(view.table)) for view in section.views)
    return replace(chapter, section=replace(section, charts=charts, views=views))


def _changes_chapter(table: pd.DataFrame, unmatched: int, told: Mapping[str, str]) -> Chapter:
    every, leading = rows(table), _leading(table)
    leading["told"] = [told[opening(name)] for name in leading["figure"]]
    moved = [row for row in rows(leading) if row["beyond_noise"]]
    verdicts = Counter(row["verdict"] for row in every)
    concern = Concern.OPEN if verdicts[TOO_CLOSE] else Concern.NOTE
    detail = sentences(
        *map(_in_words, moved[:IN_WORDS]),
        _tally(every, unmatched),
        "More games on both sides may settle more." if verdicts[TOO_CLOSE] else "",
    )
    finding = Finding(
        _title(moved) if moved else _no_change(verdicts),
        detail,
        Concern.ACT if every[0]["verdict"] in CHANGED else concern,
        moved[0].key_figure(f"change in {moved[0]['figure']}", "difference") if moved else None,
        is_remark=verdicts[IDENTICAL] == len(every),
    )
    columns = ("figure", "old", "new", "difference", "verdict")
    in_points: dict[str, StyleName] = {"old": "percent", "new": "percent"}
    in_points["difference"] = "signed points"
    in_units: dict[str, StyleName] = {"old": "number", "new": "number", "difference": "signed"}
    views = tuple(
        View("differences", columns, caption, styles, IN_TABLE, where, verdicts=CHANGED)
        for caption, where, styles in (
            ("Amounts that changed", "is_amount", in_units),
            (f"Shares that changed, with the difference in {IN_100}", "is_share", in_points),
        )
    )
    section = Section("What changed", finding, METHOD, tuple(_charts(leading, finding)), views)
    shown = {"differences": table.drop(columns=_WORKING), "leading": _drawn(leading)}
    return Chapter(
        section, {name: t.assign(figure=t["figure"].map(opening)) for name, t in shown.items()}
    )


def _leading(table: pd.DataFrame) -> pd.DataFrame:
    """The first figure on each subject, with a column for each chart that says if it is drawn."""
    firsts = table.drop_duplicates("subject")
    # Of those that changed, the bands take turns: one seat's gain is only the next one's loss.
    changed = firsts["verdict"].isin(CHANGED)
    turn = firsts.groupby("band").cumcount().where(changed & firsts["main"], len(firsts))
    leading = firsts.loc[turn.sort_values(kind="stable").index[:IN_CHART]].reset_index(drop=True)
    bands = list(map(Band, leading["band"], leading["relative"], leading["is_share"]))
    return leading.assign(**{name: [b == band for b in bands] for name, band in CHARTS.items()})


def _drawn(leading: pd.DataFrame) -> pd.DataFrame:
    """Each size has the interval that its verdict rests on, in its own units."""
    scale = leading["band"] / leading["matters"]
    ends = {end: leading[end] * scale for end in ("corrected_from", "corrected_to")}
    sizes = leading[["figure", "size", "size_low", "size_high"]].assign(**ends)
    return sizes.join(leading[["verdict", *CHARTS]])


def _charts(leading: pd.DataFrame, finding: Finding) -> Iterator[Chart]:
    """One for each band in which something moved, or failing that one with the nearest misses."""
    drawable = [
        (name, row) for row in rows(leading.dropna(subset="size")) for name in CHARTS if row[name]
    ]
    moved = [(name, row) for name, row in drawable if row["beyond_noise"]]
    for name in dict(moved or drawable[:1]):
        band, own = CHARTS[name], [row for chart, row in moved if chart == name]
        yield chart_of(
            "dots",
            "leading",
            "figure",
            "size",
            "Change from the old figure" if band.relative else f"Change, in {IN_100}",
            name=name,
            title=_title(own) if own else f"{finding.headline}. These came nearest",
            where=name,
        ).around(
            0,
            band.margin,
            f"No change, give or take {100 * band.margin:.0f}{'%' if band.relative else ' in 100'}",
        )


def _title(moved: Sequence[Row]) -> str:
    changed = [row for row in moved if row["verdict"] in CHANGED]
    if changed:
        return opening(", and ".join(map(_move, changed[:IN_HEADLINE])))
    little = "too little" if moved[0]["verdict"] == EFFECT.within else "which may be too little"
    return f"{opening(_move(moved[0]))}, {little} to matter"


def _no_change(verdicts: Counter[str]) -> str:
    if verdicts[IDENTICAL] == verdicts.total():
        return "Every figure that was compared is identical"
    if verdicts[TOO_CLOSE]:
        return "No figure changed by more than luck could explain"
    return "No figure changed by enough to matter"


def _move(row: Row) -> str:
    size = abs(row["size"])
    if row["is_share"]:
        by = f"{wording.in_100(size)} {IN_100}"
    elif row["relative"] and not math.isnan(size):
        # An effect is judged against its baseline, and a percentage of that would mislead here.
        is_own = math.isclose(size * abs(row["old"]), abs(row["difference"]))
        by = wording.percent(size) if is_own else wording.number(abs(row["difference"]))
    else:
        by = wording.number(abs(row["difference"]))
    return f"{row['told']} {'rose' if row['difference'] > 0 else 'fell'} by {by}"


def _in_words(row: Row) -> str:
    style = wording.percent if row["is_share"] else wording.number
    change = (
        row.quoted("difference", wording.signed_in_100, IN_100)
        if row["is_share"]
        else row.quoted("difference", wording.signed)
    )
    note = f"; it was {row['note']}" if row["note"] else ""
    ends = f"from {style(row['old'])} to {style(row['new'])}"
    return f"{opening(row['told'])} went {ends}, a change of {change}{note}."


def _tally(every: Sequence[Row], unmatched: int) -> str:
    verdicts = Counter(row["verdict"] for row in every)
    counts = {
        "changed": sum(verdicts[word] for word in CHANGED),
        "stayed much the same": verdicts[EFFECT.within],
        "came out identical": verdicts[IDENTICAL],
        "were too close to call": verdicts[TOO_CLOSE],
    }
    parts = listed(f"{count:,} {words}" for words, count in counts.items() if count)
    sure = sum(row["beyond_noise"] and row["verdict"] == TOO_CLOSE for row in every)
    return sentences(
        f"Of {counted(len(every), 'figure')} compared, {parts}.",
        f"Of those last, {sure:,} surely moved, but perhaps too little to matter." if sure else "",
        f"Another {unmatched:,} could not be compared." if unmatched else "",
    )


def _verdicts_chapter(table: pd.DataFrame) -> Chapter:
    topic = "What the results now say differently" if len(table) else "No verdict changed"
    method = (
        "A verdict near its edge can flip by luck alone, or with the number of games. It is news "
        "if its figure rose or fell, or if you moved what it is judged against, such as a cost."
        if len(table)
        else ""
    )
    of_finding = table["its_figure"] == ""
    table = table.assign(
        about=table["about"].map(opening), of_finding=of_finding, of_figure=~of_finding
    )
    said = ("about", "old", "new")
    views = (
        View("verdicts", said, "Findings that changed", most_rows=IN_TABLE, where="of_finding"),
        View(
            "verdicts",
            (*said, "its_figure"),
            "Verdicts that changed",
            most_rows=IN_TABLE,
            where="of_figure",
        ),
    )
    return Chapter(Section(topic, method=method, views=views), {"verdicts": table})


def _coverage_chapter(tables: Tables) -> Chapter:
    coverage, unmatched = tables["coverage"], tables["unmatched"]
    plain = coverage["note"] == NO_ESTIMATES
    passed = (coverage["note"] != "") & ~plain
    method = sentences(
        "The saved table “unmatched” lists each figure that was left out."
        if len(unmatched)
        else "",
        f"These tables hold no measured figures: {listed(coverage['table'][plain])}."
        if plain.any()
        else "",
    )
    view = View(
        "coverage",
        ("table", "compared", "note"),
        "Tables with something left out",
        where="left_out",
    )
    return Chapter(
        Section("What was not compared", method=method, views=(view,)),
        {
            "unmatched": unmatched.assign(figure=unmatched["figure"].map(opening)),
            "coverage": coverage.assign(left_out=passed),
        },
    )
