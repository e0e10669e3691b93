"""What to say of what each piece is worth to its side."""

from sim.experiment.context import Tables
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import IN_100, Row, counted, finding_of, rows, sentences, signed_in_100
from sim.studies.bots.ability_worth import EITHER
from sim.studies.values.leave_one_out import ONE_IN, VALUE, VALUE_THAT_MATTERS

AT_EACH_END = 6
"""Of a side's pieces, so many of the best and of the worst are drawn."""
LITTLE = f"{counted(100 * VALUE_THAT_MATTERS, 'game')} in 100"


def leave_one_out_chapter(tables: Tables, unit: str) -> Chapter:
    """`unit` is the game's word for a piece."""
    table = tables["values"]
    by_side = table.groupby("side", sort=False)
    at_an_end = (by_side.cumcount() < AT_EACH_END) | (by_side.cumcount(False) < AT_EACH_END)
    sides = list(dict.fromkeys(sorted(table["side"])))
    marks = {f"drawn_{n}": at_an_end & (table["side"] == side) for n, side in enumerate(sides, 1)}
    finding = _finding(rows(table.dropna(subset="value")), unit)
    charts = tuple(
        chart_of(
            "dots",
            "values",
            "name",
            "value",
            "Games that its side wins thanks to one copy",
            name=f"values_{number}" if len(sides) > 1 else "values",
            title=f"The best and the worst {unit}s of {side}"
            if len(sides) > 1
            else finding.headline,
            where=mark,
        ).around_no_gap(VALUE_THAT_MATTERS, f"Matters little: under {LITTLE}")
        for number, (side, mark) in enumerate(zip(sides, marks, strict=True), 1)
    )
    columns = ("name", "side", "copies", "printed", "value", "verdict")
    shown = (c for c in columns if c in ("name", "value", "verdict") or table[c].nunique() > 1)
    view = View(
        "values",
        tuple(shown),
        f"How many more {IN_100} a side wins with each {unit} than with one copy fewer",
        {"value": "signed points"},
        headings={"printed": "Printed number", "value": "Extra wins"},
    )
    method = (
        f"In each game, each {unit} had one chance in {ONE_IN} that one copy of it was left out. "
        "We compared its side's wins in the games with it and in those without. Where another is "
        "drawn in its place, an average one adds nothing, and a burden is one that is worse than "
        "average. All the figures shrink when one side nearly always wins."
    )
    section = Section(f"What each {unit} is worth", finding, method, charts, (view,))
    return Chapter(section, {"values": table.assign(**marks)})


def _finding(measured: list[Row], unit: str) -> Finding:
    if not measured:
        return finding_of(f"No {unit} could be measured", "The games were too few.", Concern.OPEN)
    best, worst = measured[0], measured[-1]
    counts = {v: sum(row["verdict"] == v for row in measured) for v in (VALUE.over, VALUE.under)}
    is_clear = len(measured) > 1 and best["corrected_from"] > measured[1]["corrected_to"]
    headline = f"{counts[VALUE.over]} of {counted(len(measured), unit)} clearly help their side"
    if is_clear and best["verdict"] == VALUE.over:
        headline = f"Of the {unit}s, {best['name']} helps its side the most"
    elif counts[VALUE.over] < 2:
        headline = f"{'One' if counts[VALUE.over] else 'No'} {unit} clearly helps its side"
    sides = dict.fromkeys(row["side"] for row in measured)
    firsts = [next(row for row in measured if row["side"] == side) for side in sides]
    burdens = counted(counts[VALUE.under], unit)
    detail = sentences(
        *(f"Top of the list{_whose(row)} is {_told(row)}." for row in firsts),
        f"Last of all is {_told(worst)}." if worst is not best else "",
        f"We found {burdens} that a side is better off without." if counts[VALUE.under] else "",
    )
    return Finding(
        headline, detail, Concern.NOTE, best.key_figure(f"value of {best['name']}", "value")
    )


def _whose(row: Row) -> str:
    return f" for {row['side']}" if row["side"] != EITHER else ""


def _told(row: Row) -> str:
    change = row.quoted("value", signed_in_100, IN_100)
    return f"“{row['name']}”, which changes its side's wins by {change}"
