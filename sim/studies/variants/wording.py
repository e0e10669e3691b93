"""What to say of changes to the rules."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from sim.commands.game_studies import names_of
from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import CHANGE_THAT_MATTERS, EFFECT, FAIR_WITHIN
from sim.experiment.metrics import CAPPED_THAT_SHORTENS, FIRST_SEAT_EDGE, SHARE
from sim.kit.parts import Words
from sim.kit.plays import CAPPED
from sim.page.names import Names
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
    opening,
    rows,
    sentences,
    signed,
    signed_in_100,
    signed_percent,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.wording import MARGIN
from sim.studies.variants.changes import TOGETHER
from sim.studies.variants.fleets_wording import fleets_chapter
from sim.studies.variants.phrases import expect, if_any, if_typed
from sim.studies.variants.versions import FILE

MOST_NAMED = 3
IN_FULL = 2
"""With more changes than this, tables show only the rows that matter."""
MOST_SHOWN = 15
CLEAR = (EFFECT.over, EFFECT.under)
SIZES = (
    f"A change of under {CHANGE_THAT_MATTERS:.0%} counts as much the same. So does one of under "
    f"{MARGIN}, for what is a share of games."
)
_WHOLE_PERCENT = replace(signed_percent, decimals=0)
KEY = f"Each figure is a change in percent, or in {IN_100} for what is a share of games"


def variant_chapters(
    tables: Tables, caveats: Mapping[str, str], context: StudyContext, seated: Collection[str] = ()
) -> list[Chapter]:
    """`seated` are the changes whose effect on the seats another section gives."""
    effects = tables["effects"]
    is_given = effects["change"].isin(seated) & (effects["metric"] == FIRST_SEAT_EDGE.name)
    tables = tables | {"effects": effects.assign(shown=~is_given)}
    names, nouns = names_of(context.runner.game), {m.name: m.words for m in context.metrics}
    chapters = [fleets_chapter(tables, context)] if "fleet_effects" in tables else []
    chapters.append(_effects_chapter(tables, nouns, caveats, context))
    if "value_effects" in tables:
        chapters.append(_values_chapter(tables, context.setup.words, names))
    if "interactions" in tables:
        chapters.append(_pairs_chapter(tables, nouns, names))
    return chapters


def effects_view(table: str, *labels: str) -> View:
    """It gives each change as `by_how_much` does."""
    return View(
        table,
        (*labels, "metric", "baseline", "size", "verdict"),
        styles={"baseline": "number", "size": "change"},
        headings={"change": "Rules", "size": "Change"},
    )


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
    tables: Tables, nouns: Mapping[str, str], caveats: Mapping[str, str], context: StudyContext
) -> Chapter:
    every, changes = rows(tables["effects"]), rows(tables["changes"])
    effects = [row for row in every if row["shown"]]
    names, leading = names_of(context.runner.game), [m.name for m in context.metrics if m.leads]
    played = [row["change"] for row in changes if row["played"]]
    finding = _effects_finding(effects, played, nouns, leading, names)
    if len(effects) < len(every) and not clear_effects(effects):
        headline = f"Apart from the seats, {finding.headline[:1].lower()}{finding.headline[1:]}"
        finding = replace(finding, headline=headline)
    warnings = (caveats[change] for change in played if change in caveats)
    finding = replace(finding, detail=sentences(finding.detail, *warnings))
    chart = chart_of(
        "heat",
        "effects",
        "change",
        "size",
        KEY,
        series="metric",
        style="whole points",
        where="shown",
    ).around(0, 2 * CHANGE_THAT_MATTERS)
    view = replace(effects_view("effects", "change"), where="shown")
    if len(played) > IN_FULL:
        view = replace(view, caption="The effects that clearly matter", verdicts=CLEAR)
    method = sentences(
        f"{who_is_seated(context, names)} played the same deals as the rules stand, and with each "
        "change on its own.",
        SIZES,
        "What house rules do to the seats is given further down." * (len(effects) < len(every)),
        *(_note(change, names) for change in changes if change["note"]),
    )
    section = Section("Effects on the game", finding, method, (chart,), (view,))
    return Chapter(section, {name: tables[name] for name in ("effects", "changes")})


def _note(change: Row, names: Names) -> str:
    when = if_typed(names, change["change"])
    if not change["played"]:
        return f"We could not try the game {when}. {change['note']}"
    return f"{opening(when)}: {change['note'][:1].lower()}{change['note'][1:]}"


def _effects_finding(
    effects: Sequence[Row],
    changes: Sequence[str],
    nouns: Mapping[str, str],
    leading: Sequence[str],
    names: Names,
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
        size = (
            "an amount that depends on where we cut games off"
            if is_set_by_cap(row)
            else by_how_much(row)
        )
        return f"{nouns[row['metric']]} by {size}"

    def sizes(change: str, own: Sequence[Row]) -> str:
        """The leading metrics come first, whether they move or not."""
        first = [row for row in effects if row["change"] == change and row["metric"] in leading]
        told = {row["metric"]: row for row in (*first, *own)}
        return listed(map(how_far, told.values()))

    def what_it_does(change: str) -> str:
        own = [row for row in clear if row["change"] == change][: 1 if many else MOST_NAMED]
        return f"{opening(if_typed(names, change))}, that changes {sizes(change, own)}."

    def what_it_may_do(change: str) -> str:
        own = (row for row in effects if row["change"] == change and row["verdict"] == TOO_CLOSE)
        row = max(own, key=_magnitude)
        when = opening(if_typed(names, change))
        return f"{when}, that changes {sizes(change, [row])}, which may be too little to matter."

    detail = sentences(
        *map(what_it_does, movers[:MOST_NAMED]),
        f"Nothing that is measured here moves much {if_any(names, mild)}." if mild else "",
        f"No figure here moved at all {if_any(names, idle)}. With these rules and these "
        "players, that may never come into play."
        if idle
        else "",
        *map(what_it_may_do, sorted(unsure)[: 1 if many else MOST_NAMED]),
        MORE_GAMES if unsure else "",
    )
    if not clear:
        when = names.condition(changes[0]) if len(changes) == 1 else "with each of these changes"
        headline = f"The game is much the same {when}"
        if unsure:
            headline = f"It is {TOO_CLOSE} whether it matters {if_any(names, sorted(unsure))}"
        return Finding(headline, detail, Concern.OPEN if unsure else Concern.NOTE)
    first = clear[0]
    headline = expect(
        first["verdict"] == EFFECT.over, nouns[first["metric"]], names.condition(first["change"])
    )
    if others := len(movers) - 1:
        alter = "alters" if others == 1 else "alter"
        headline += f"; {counted(others, 'other variant')} that we tried also {alter} the game"
    figure = _key_figure(first, f"the change in {first['metric']} under {first['change']}")
    return Finding(headline, detail, Concern.NOTE, None if is_set_by_cap(first) else figure)


def _values_chapter(tables: Tables, words: Words, names: Names) -> Chapter:
    moves = rows(tables["value_effects"])
    ranked = sorted(moves, key=lambda row: -abs(row["difference"]))
    finding = _values_finding(ranked, words.unit, names)
    played = (row["change"] for row in rows(tables["changes"]) if row["played"])
    if unmeasured := sorted({*played} - {row["change"] for row in moves}):
        gap = f"We could not measure their worth {if_any(names, unmeasured)}, so that is left out."
        finding = replace(finding, detail=sentences(finding.detail, gap))
    if any(row["group"] == FILE for row in rows(tables["changes"])):
        added = words.say("Any {unit} that a file adds is left out: the values command prices it.")
        finding = replace(finding, detail=sentences(finding.detail, added))
    chart = chart_of(
        "heat",
        "value_effects",
        "change",
        "difference",
        f"The change in what each {words.unit} is worth, in points",
        series="name",
        style="signed",
    ).around(0, FAIR_WITHIN)
    columns = ("change", "name", "baseline", "difference", "verdict")
    headings = {"change": "Rules", "baseline": "Worth now", "difference": "Change, in points"}
    view = View("value_effects", columns, styles={"difference": "signed"}, headings=headings)
    if len({row["change"] for row in moves}) > IN_FULL:
        view = replace(view, caption="The changes that clearly matter", verdicts=CLEAR)
    method = words.say(
        "We measured each {unit}'s worth on the same deals under each set of rules. Worth is "
        "relative: the rulebook's {units} that play under both always add up to their costs, so "
        f"when one rises, others fall. A change of under {FAIR_WITHIN:.0%} counts as much the same."
    )
    section = Section(f"Effects on {words.unit} values", finding, method, (chart,), (view,))
    return Chapter(section, {"value_effects": tables["value_effects"]})


def _values_finding(moves: Sequence[Row], unit: str, names: Names) -> Finding:
    clear = [row for row in moves if row["verdict"] in CLEAR]
    told = clear[:MOST_NAMED] or moves[:1]
    detail = sentences(
        "This is the largest change that we saw." if not clear else "",
        *(
            f"{opening(names.condition(row['change']))}, the worth of {row['name']} changes from "
            f"{number(row['baseline'])} by {row.quoted('difference', signed, 'points')}."
            for row in told
        ),
    )
    figure = told[0].key_figure(
        f"change in the value of {told[0]['name']} under {told[0]['change']}", "difference"
    )
    if clear:
        changes = list(dict.fromkeys(row["change"] for row in clear))
        headline = f"What {unit}s are worth changes {if_any(names, changes)}"
        return Finding(headline, detail, Concern.NOTE, figure)
    if all(row["verdict"] == EFFECT.within for row in moves):
        return Finding(
            f"No {unit}'s worth changes by {FAIR_WITHIN:.0%} or more", detail, Concern.NOTE, figure
        )
    headline = f"No {unit}'s worth clearly changes"
    return finding_of(headline, detail, Concern.OPEN, figure)


def _pairs_chapter(tables: Tables, nouns: Mapping[str, str], names: Names) -> Chapter:
    # Rounded, so that equal sizes keep their order on any processor.
    table = tables["interactions"].sort_values(
        "size", key=lambda size: -size.abs().round(9), kind="stable", ignore_index=True
    )
    view = replace(
        effects_view("interactions", "change", "other"),
        caption="What the two do together, beyond the sum of what each does alone",
        most_rows=MOST_SHOWN,
        verdicts=(TOGETHER.over, TOGETHER.under),
        headings={"change": "Rules", "other": "And", "baseline": "If they added up", "size": "Gap"},
    )
    method = f"Each pair was played on the same deals as its two changes alone. {SIZES}"
    finding = _pairs_finding(rows(table), nouns, names)
    section = Section("Pairs of changes", finding, method, views=(view,))
    return Chapter(section, {"interactions": table})


def _pairs_finding(pairs: Sequence[Row], nouns: Mapping[str, str], names: Names) -> Finding:
    clear = [row for row in pairs if row["verdict"] in (TOGETHER.over, TOGETHER.under)]
    largest = {(row["change"], row["other"]): row for row in reversed(clear)}
    told = sorted(largest.values(), key=lambda row: -_magnitude(row))[:MOST_NAMED]
    played = len({(row["change"], row["other"]) for row in pairs})
    if not told:
        sure = all(row["verdict"] == TOGETHER.within for row in pairs)
        headline = (
            "Two changes together do just what each does alone"
            if sure
            else "No two changes clearly do more together, or less, than each does alone"
        )
        detail = sentences(f"We played {counted(played, 'pair')}.", "" if sure else MORE_GAMES)
        return Finding(headline, detail, Concern.NOTE if sure else Concern.OPEN)
    detail = sentences(
        *(
            f"If {names.clause(row['change'])} and {names.clause(row['other'])}, the figure for "
            f"{nouns[row['metric']]} is {by_how_much(row)} off what the two would add up to."
            for row in told
        )
    )
    which = f"In {len(largest)} of {played} pairs, the" if played > 1 else "The"
    headline = f"{which} two changes together do not simply add up"
    figure = _key_figure(told[0], f"the largest interaction, in {told[0]['metric']}")
    return Finding(headline, detail, Concern.NOTE, figure)
