"""What to say of changes to the rules."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import CHANGE_THAT_MATTERS, EFFECT, FAIR_WITHIN
from sim.experiment.metrics import CAPPED_THAT_SHORTENS, SHARE
from sim.kit.contract import CAPPED, Words
from sim.page.players import who_is_seated
from sim.page.sections import Chapter, Concern, Finding, KeyFigure, Section, View, chart_of
from sim.page.wording import (
    IN_100,
    MORE_GAMES,
    Row,
    counted,
    finding_of,
    listed,
    number,
    rows,
    sentences,
    signed,
    signed_in_100,
    signed_percent,
    some_of,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.wording import MARGIN
from sim.studies.variants.changes import TOGETHER
from sim.studies.variants.fleets_wording import fleets_chapter
from sim.studies.variants.versions import FILE

MOST_NAMED = 3
IN_FULL = 2
"""With more changes than this, tables show only the rows that matter."""
MOST_SHOWN = 15
CLEAR = (EFFECT.over, EFFECT.under)
SIZES = f"A change of under {CHANGE_THAT_MATTERS:.0%}, or for a share {MARGIN}, counts as none."
_WHOLE_PERCENT = replace(signed_percent, decimals=0)
KEY = "The change, in percent of the baseline. For shares of games, in percentage points"


def variant_chapters(
    tables: Tables, caveats: Mapping[str, str], context: StudyContext
) -> list[Chapter]:
    nouns = {metric.name: metric.words for metric in context.metrics}
    leading = [metric.name for metric in context.metrics if metric.leads]
    chapters = [fleets_chapter(tables, context)] if "fleet_effects" in tables else []
    chapters.append(_effects_chapter(tables, nouns, leading, caveats, who_is_seated(context)))
    if "value_effects" in tables:
        chapters.append(_values_chapter(tables, context.setup.words))
    if "interactions" in tables:
        chapters.append(_pairs_chapter(tables, nouns))
    return chapters


def clear_effects(effects: Sequence[Row]) -> list[Row]:
    """Those that surely matter, the largest first."""
    return sorted((e for e in effects if e["verdict"] in CLEAR), key=lambda e: -_magnitude(e))


def by_how_much(effect: Row) -> str:
    if effect["unit"] == SHARE:
        return effect.quoted("size", signed_in_100, IN_100)
    if math.isnan(effect["size"]):
        return effect.quoted("difference", signed, effect["unit"])
    return effect.quoted("size", signed_percent if abs(effect["size"]) < 1 else _WHOLE_PERCENT)


def _magnitude(effect: Row) -> float:
    """A change from a baseline of about nothing has no size, and comes last."""
    return 0.0 if math.isnan(effect["size"]) else float(abs(effect["size"]))


def _key_figure(effect: Row, what: str) -> KeyFigure:
    if math.isnan(effect["size"]):
        return effect.key_figure(what, "difference")
    return effect.key_figure(f"size of {what}", "size")


def _cut_short(effects: Sequence[Row]) -> set[str]:
    """The changes with which, or without which, the round cap has a hand in every amount."""
    return {
        row["change"]
        for row in effects
        if row["metric"] == CAPPED
        and row["baseline"] + max(0, row["difference"]) > CAPPED_THAT_SHORTENS
    }


def _is_idle(change: str, effects: Sequence[Row]) -> bool:
    """Whether it was played and moved nothing. One that is in force has intervals of no width."""
    own = [row for row in effects if row["change"] == change]
    return all(row["difference"] == 0 < row["difference_high"] for row in own)


def _effects_chapter(
    tables: Tables,
    nouns: Mapping[str, str],
    leading: Sequence[str],
    caveats: Mapping[str, str],
    who: str,
) -> Chapter:
    effects, changes = rows(tables["effects"]), rows(tables["changes"])
    played = [row["change"] for row in changes if row["played"]]
    finding = _effects_finding(effects, played, nouns, leading)
    warnings = (caveats[change] for change in played if change in caveats)
    finding = replace(finding, detail=sentences(finding.detail, *warnings))
    chart = chart_of(
        "heat", "effects", "change", "size", KEY, series="metric", style="whole points"
    ).around(0, 2 * CHANGE_THAT_MATTERS)
    columns = ("change", "metric", "baseline", "difference", "verdict")
    view = View("effects", columns, styles={"baseline": "number", "difference": "signed"})
    if len(played) > IN_FULL:
        view = replace(view, caption="The effects that clearly matter", verdicts=CLEAR)
    method = sentences(
        f"{who} played the same deals under the rules in force and under each change.",
        SIZES,
        *(
            f"{c['change']}{'' if c['played'] else ' was not played'}: {c['note']}"
            for c in changes
            if c["note"]
        ),
    )
    section = Section("Effects on the game", finding, method, (chart,), (view,))
    return Chapter(section, {name: tables[name] for name in ("effects", "changes")})


def _effects_finding(
    effects: Sequence[Row], changes: Sequence[str], nouns: Mapping[str, str], leading: Sequence[str]
) -> Finding:
    cut_short = _cut_short(effects)

    def is_set_by_cap(row: Row) -> bool:
        return row["change"] in cut_short and row["unit"] != SHARE

    clear = sorted(
        clear_effects(effects), key=lambda row: (is_set_by_cap(row), row["metric"] not in leading)
    )
    movers = list(dict.fromkeys(row["change"] for row in clear))
    unsure = {row["change"] for row in effects if row["verdict"] == TOO_CLOSE} - set(movers)
    idle = [change for change in changes if change not in unsure and _is_idle(change, effects)]
    mild = [change for change in changes if change not in {*movers, *unsure, *idle}]

    many = len(changes) > MOST_NAMED

    def how_far(row: Row) -> str:
        size = "an amount that the round cap sets" if is_set_by_cap(row) else by_how_much(row)
        return f"{nouns[row['metric']]} by {size}"

    def sizes(change: str, own: Sequence[Row]) -> str:
        """The leading metrics come first, whether they move or not."""
        first = [row for row in effects if row["change"] == change and row["metric"] in leading]
        told = {row["metric"]: row for row in (*first, *own)}
        return listed(map(how_far, told.values()))

    def what_it_does(change: str) -> str:
        own = [row for row in clear if row["change"] == change][: 1 if many else MOST_NAMED]
        return f"{change} changes {sizes(change, own)}."

    def what_it_may_do(change: str) -> str:
        own = (row for row in effects if row["change"] == change and row["verdict"] == TOO_CLOSE)
        row = max(own, key=_magnitude)
        return f"{change} changes {sizes(change, [row])}, which may be too little to matter."

    detail = sentences(
        *map(what_it_does, movers[:MOST_NAMED]),
        f"Nothing that we measured moves much under {some_of(mild)}." if mild else "",
        f"No figure moved at all under {some_of(idle)}: with these rules and this bot, that may "
        "never come into play."
        if idle
        else "",
        *map(what_it_may_do, sorted(unsure)[: 1 if many else MOST_NAMED]),
        MORE_GAMES if unsure else "",
    )
    if not clear:
        subject = changes[0] if len(changes) == 1 else "Every change"
        headline = f"{subject} leaves the game much the same"
        if unsure:
            headline = f"Whether {some_of(sorted(unsure))} matters is {TOO_CLOSE}"
        return Finding(headline, detail, Concern.OPEN if unsure else Concern.NOTE)
    first = clear[0]
    way = "raises" if first["verdict"] == EFFECT.over else "lowers"
    headline = f"{first['change']} {way} {nouns[first['metric']]}"
    if len(changes) > 1:
        verb = "alters" if len(movers) == 1 else "alter"
        headline = f"{len(movers)} of {len(changes)} changes clearly {verb} the game"
    figure = _key_figure(first, f"the change in {first['metric']} under {first['change']}")
    return Finding(headline, detail, Concern.NOTE, None if is_set_by_cap(first) else figure)


def _values_chapter(tables: Tables, words: Words) -> Chapter:
    moves = rows(tables["value_effects"])
    finding = _values_finding(sorted(moves, key=lambda row: -abs(row["difference"])), words.unit)
    played = (row["change"] for row in rows(tables["changes"]) if row["played"])
    if unmeasured := sorted({*played} - {row["change"] for row in moves}):
        gap = f"Values could not be measured under {some_of(unmeasured)}, so this leaves that out."
        finding = replace(finding, detail=sentences(finding.detail, gap))
    if any(row["group"] == FILE for row in rows(tables["changes"])):
        added = words.say("Any {unit} that a file adds is left out: the values command prices it.")
        finding = replace(finding, detail=sentences(finding.detail, added))
    chart = chart_of(
        "heat",
        "value_effects",
        "change",
        "difference",
        f"The change in each {words.unit}'s value, in points",
        series="name",
        style="signed",
    ).around(0, FAIR_WITHIN)
    columns = ("change", "name", "baseline", "difference", "verdict")
    view = View("value_effects", columns, styles={"difference": "signed"})
    if len({row["change"] for row in moves}) > IN_FULL:
        view = replace(view, caption="The moves that clearly matter", verdicts=CLEAR)
    method = words.say(
        "Values were measured on the same deals under each set of rules. They are relative: the "
        "rulebook's {units} that play under both always add up to their costs, so when one rises, "
        f"others fall. A move of under {FAIR_WITHIN:.0%} counts as none."
    )
    section = Section(f"Effects on {words.unit} values", finding, method, (chart,), (view,))
    return Chapter(section, {"value_effects": tables["value_effects"]})


def _values_finding(moves: Sequence[Row], unit: str) -> Finding:
    clear = [row for row in moves if row["verdict"] in CLEAR]
    told = clear[:MOST_NAMED] or moves[:1]
    detail = sentences(
        "The largest move:" if not clear else "",
        *(
            f"{row['change']} changes {row['name']} by "
            f"{row.quoted('difference', signed, 'points')}, "
            f"from {number(row['baseline'])}."
            for row in told
        ),
    )
    figure = told[0].key_figure(
        f"change in the value of {told[0]['name']} under {told[0]['change']}", "difference"
    )
    if clear:
        changes = list(dict.fromkeys(row["change"] for row in clear))
        subject = f"{changes[0]} moves" if len(changes) == 1 else f"{len(changes)} changes move"
        return Finding(f"{subject} what {unit}s are worth", detail, Concern.NOTE, figure)
    if all(row["verdict"] == EFFECT.within for row in moves):
        return Finding(
            f"No {unit}'s value moves by {FAIR_WITHIN:.0%} or more", detail, Concern.NOTE, figure
        )
    headline = f"No {unit}'s value clearly moves"
    return finding_of(headline, detail, Concern.OPEN, figure)


def _pairs_chapter(tables: Tables, nouns: Mapping[str, str]) -> Chapter:
    # Rounded, so that equal sizes keep their order on any processor.
    table = tables["interactions"].sort_values(
        "size", key=lambda size: -size.abs().round(9), kind="stable", ignore_index=True
    )
    view = View(
        "interactions",
        ("change", "other", "metric", "baseline", "difference", "verdict"),
        "What the two do together, beyond the sum of what each does alone",
        {"baseline": "number", "difference": "signed"},
        MOST_SHOWN,
        verdicts=(TOGETHER.over, TOGETHER.under),
        headings={"baseline": "If they added up"},
    )
    method = f"Each pair was played on the same deals as its two changes alone. {SIZES}"
    section = Section("Pairs of changes", _pairs_finding(rows(table), nouns), method, views=(view,))
    return Chapter(section, {"interactions": table})


def _pairs_finding(pairs: Sequence[Row], nouns: Mapping[str, str]) -> Finding:
    clear = [row for row in pairs if row["verdict"] in (TOGETHER.over, TOGETHER.under)]
    largest = {(row["change"], row["other"]): row for row in reversed(clear)}
    told = sorted(largest.values(), key=lambda row: -_magnitude(row))[:MOST_NAMED]
    played = len({(row["change"], row["other"]) for row in pairs})
    if not told:
        sure = all(row["verdict"] == TOGETHER.within for row in pairs)
        headline = "The changes add up" if sure else "No pair of changes clearly interacts"
        detail = sentences(f"{counted(played, 'pair')} played.", MORE_GAMES if not sure else "")
        return Finding(headline, detail, Concern.NOTE if sure else Concern.OPEN)
    detail = sentences(
        *(
            f"With {row['change']} and {row['other']}, the figure for {nouns[row['metric']]} is "
            f"{by_how_much(row)} off the sum of their effects."
            for row in told
        )
    )
    headline = (
        f"{len(largest)} of {played} pairs of changes interact{'s' if len(largest) == 1 else ''}"
    )
    headline = headline if played > 1 else "The two changes interact"
    figure = _key_figure(told[0], f"the largest interaction, in {told[0]['metric']}")
    return Finding(headline, detail, Concern.NOTE, figure)
