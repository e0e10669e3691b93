"""Two results, figure by figure and verdict by verdict."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sim.commands.runs import TEAMS, Run
from sim.experiment.context import Tables
from sim.experiment.effects import EFFECT
from sim.stats.differences import difference, relative_change
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.diff.readings import Key, Reading, estimates_in, readings

IDENTICAL = "identical"
CHANGED = (EFFECT.under, EFFECT.over)
ONLY_OLD, ONLY_NEW = "only in the old", "only in the new"
UNKNOWN = "this blipsim does not know how to match it"
NO_ESTIMATES = "it holds no measured figures"
DECLINED = {
    "findings": "its figures were picked from the other tables, so only its words are compared",
    "plays": "it holds raw games; their averages are compared in summary",
    "steps": "each run has changes of its own; the advised ones are compared in goals",
    "unused_skill": "each run trained bots of its own",
    "by_skill": "its figures are among those of robustness",
}
Cells = dict[str, Any]


class Pair(NamedTuple):
    key: Key
    old: Reading
    new: Reading


def diff_tables(old: Run, new: Run, versions: int = 1) -> Tables:
    """`differences` is in order of importance, and is empty if nothing can be compared.

    `versions` is how many are set against the old one. They share the risk of a false alarm.
    """
    before, after = readings(old), readings(new)
    pairs, unmatched = [], []
    for key, reading in (before | after).items():
        was, now = before.get(key), after.get(key)
        why = ONLY_OLD if now is None else ONLY_NEW if was is None else ""
        if was and now and not (why := _why_not(old, new, was, now)):
            pairs.append(Pair(key, *_in_one_currency(was, now, old.currency, new.currency)))
            continue
        figures = [each.quoted.value if each else math.nan for each in (was, now)]
        unmatched.append((*key[:2], reading.name, *figures, why))
    same_deals = old.meta["seed"] == new.meta["seed"]
    # The few main figures share half of the risk of a false alarm, and the many others the rest.
    families = Counter(pair.old.figure.main for pair in pairs)
    comparisons = {main: versions * len(families) * size for main, size in families.items()}
    compared = {
        pair.key: _compared(pair, comparisons[pair.old.figure.main], same_deals) for pair in pairs
    }
    ranked = sorted(pairs, key=lambda pair: _importance(pair.old, compared[pair.key]))
    words = [*_findings(old, new), *_verdicts(before, after, compared)]
    tables = {
        "differences": pd.DataFrame(compared[pair.key] for pair in ranked),
        "verdicts": pd.DataFrame(
            sorted(words, key=lambda row: TOO_CLOSE in row[2:4] and row[4] not in CHANGED),
            columns=["table", "about", "old", "new", "its_figure"],
        ),
        "unmatched": pd.DataFrame(
            unmatched, columns=["table", "column", "figure", "old", "new", "why"]
        ),
    }
    coverage = _coverage(old, new, [*before, *after], [*compared.values()], tables["unmatched"])
    return tables | {"coverage": pd.DataFrame(coverage)}


def _why_not(old: Run, new: Run, was: Reading, now: Reading) -> str:
    if math.isnan(was.quoted.value + now.quoted.value):
        return "not measured on both sides"
    metric = old.metrics.get(was.row.get("metric", ""))
    for basis in (*was.figure.same, *([TEAMS] if metric and metric.of_teams else [])):
        if basis.read(old, was.row) != basis.read(new, now.row):
            return old.words.say(basis.otherwise)
    if not (was.row.get("finalist", True) or now.row["finalist"]):
        return "a finalist on neither side"
    if not (was.row.get("played", True) and now.row.get("played", True)):
        return "not played on both sides"
    return ""


def _in_one_currency(was: Reading, now: Reading, old: float, new: float) -> tuple[Reading, Reading]:
    """The old one's, so that costs which were all doubled change no value."""
    if not was.band.in_points:
        return was, now
    band = was.band if was.band.relative else was.band._replace(margin=old * was.band.margin)
    value, low, high = (figure * (old / new) for figure in now.quoted[:3])
    quoted = now.quoted._replace(value=value, low=low, high=high)
    note = was.figure.note if old == new else "converted to the old result's points"
    figure = replace(was.figure, note=note)
    return replace(was, band=band, figure=figure), replace(now, quoted=quoted)


def _compared(pair: Pair, comparisons: int, same_deals: bool) -> Cells:
    (table, column, _), old, new = pair
    figure, band = old.figure, old.band
    change = size = difference(old.quoted, new.quoted, as_percent=band.is_share)
    matters = band.margin
    if band.relative:
        size = relative_change(old.quoted, new.quoted, old.row.get(figure.of))
        matters *= abs(old.row[figure.of or column])
    judged = EFFECT.columns(change, 0, matters, comparisons)
    if same_deals and np.array_equal(old.quoted[:3], new.quoted[:3], equal_nan=True):
        judged["verdict"] = IDENTICAL
    low, high = change.interval(comparisons)
    sides = {
        side + end: cell
        for side, reading in (("old", old), ("new", new))
        for end, cell in zip(("", "_low", "_high"), reading.quoted, strict=False)
    }
    return {
        "table": table,
        "column": column,
        "figure": new.name,
        **sides,
        **change.columns("difference"),
        **judged,
        **size.columns("size"),
        "beyond_noise": low > 0 or high < 0,
        "matters": matters,
        "band": band.margin,
        "is_share": band.is_share,
        "is_amount": not band.is_share,
        "relative": band.relative,
        "subject": old.subject,
        "main": figure.main,
        "note": figure.note,
    }


def _importance(reading: Reading, row: Cells) -> tuple[bool, bool, bool, float]:
    """Sure changes go by the least that they can be, and the rest by how nearly sure they are."""
    low, high = row["corrected_from"], row["corrected_to"]
    top, bottom = abs(row["difference"]), high - low
    if row["beyond_noise"]:
        top, bottom = min(abs(low), abs(high)), row["matters"]
    weight = top / bottom if bottom > 0 else math.inf if row["beyond_noise"] else 0
    weight = round(weight, 9)  # or rounding errors would order figures that are in proportion
    return row["verdict"] not in CHANGED, not row["beyond_noise"], not reading.figure.main, -weight


def _verdicts(
    before: dict[Key, Reading], after: dict[Key, Reading], compared: dict[Key, Cells]
) -> Iterator[tuple[str, ...]]:
    """A verdict can change with no change in its figure: by luck, or with a ship's cost."""
    for key in sorted(filter(after.get, before), key=lambda key: not before[key].figure.main):
        old, new, column = before[key].row, after[key].row, before[key].figure.verdict
        is_shown = key in compared or "finalist" not in old
        if is_shown and column in old and column in new and old[column] != new[column]:
            behind = compared[key]["verdict"] if key in compared else "not compared"
            yield key[0], after[key].name, old[column], new[column], behind


def _findings(old: Run, new: Run) -> Iterator[tuple[str, ...]]:
    """Those that say something else, apart from their numbers."""
    before, after = _said(old), _said(new)
    for key in before | after:
        was, now = before.get(key, "–"), after.get(key, "–")
        # A claim that one side never made is among the unmatched rows of robustness.
        is_shown = key[0] == "findings" or (key in before and key in after)
        if is_shown and _without_figures(was) != _without_figures(now):
            yield *key, was, now, ""


def _said(run: Run) -> dict[tuple[str, str], str]:
    topics, headlines, statuses = (
        run.column("findings", c) for c in ("topic", "finding", "status")
    )
    standings = run.column("findings", "holds") or [""] * len(topics)
    said = {
        ("findings", topic): f"{headline} ({'; '.join(filter(None, labels))})"
        for topic, headline, *labels in zip(topics, headlines, statuses, standings, strict=True)
    }
    claims = zip(run.column("reliance", "finding"), run.column("reliance", "verdict"), strict=True)
    return said | {("reliance", finding): verdict for finding, verdict in claims}


def _without_figures(words: str) -> str:
    """Measured figures have decimals, or follow 'about'. A fleet's and a seat's numbers stay."""
    return re.sub(r"\d+\.\d+|(?<=about )\d+", "", words)


def _coverage(
    old: Run, new: Run, read: Sequence[Key], compared: Sequence[Cells], unmatched: pd.DataFrame
) -> Iterator[Cells]:
    """A row for every table of either side, so that none is passed over in silence."""
    known = {key[:2] for key in read} | {(each.table, each.restated) for each in new.figures}
    for name in old.tables | new.tables:
        verdicts = Counter(row["verdict"] for row in compared if row["table"] == name)
        reasons = Counter(unmatched["why"][unmatched["table"] == name])
        tables = [run.tables[name] for run in (old, new) if name in run.tables]
        columns = dict.fromkeys(c for table in tables if len(table) for c in estimates_in(table))
        notes = [f"{why} ({count})" for why, count in reasons.most_common()]
        notes += [f"{column}: {UNKNOWN}" for column in columns if (name, column) not in known]
        if len(tables) == 1:
            notes = [ONLY_OLD if name in old.tables else ONLY_NEW]
        elif name in DECLINED or not columns:
            notes = [DECLINED.get(name, NO_ESTIMATES)]
        yield {
            "table": name,
            "compared": verdicts.total(),
            "changed": sum(verdicts[word] for word in CHANGED),
            "too_close": verdicts[TOO_CLOSE],
            "unmatched": reasons.total(),
            "note": "; ".join(notes),
        }
