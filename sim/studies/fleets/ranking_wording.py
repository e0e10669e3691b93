"""What to say of all the full fleets, ranked against the field."""

from collections.abc import Sequence
from dataclasses import replace

from sim.experiment.context import Tables
from sim.experiment.teams import even_share
from sim.kit.full_fleets import WELL_SPENT, FullFleets
from sim.page.players import left_out
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import MORE_GAMES, Row, percent, points, rows, sentences, some_of
from sim.studies.compare.standings import FLEET, GAP
from sim.studies.fleets.elimination_search import EliminationSearch
from sim.studies.fleets.ranking import TOP
from sim.studies.seats.wording import MARGIN, win_share_chart

TOPIC = "The best fleets"
WELL_SPENT_WORDS = f"spend at least {float(WELL_SPENT):.0%} of the budget, or come nearest to it"


def ranking_chapter(tables: Tables, search: EliminationSearch) -> Chapter:
    setup, ranked = search.context.setup, rows(tables["ranking"])
    finding = _finding(ranked, rows(tables["leads"]), search)
    chart = win_share_chart("ranking", "fleet", finding.headline, even_share(setup))
    chart = replace(chart, where="finalist", axis="Share of games won against the field")
    columns = ("rank", "fleet", "win_share", "verdict", "stage")
    view = View("ranking", columns, most_rows=TOP)
    return Chapter(Section(TOPIC, finding, _method(search, len(ranked)), (chart,), (view,)), tables)


def _finding(ranked: Sequence[Row], leads: Sequence[Row], search: EliminationSearch) -> Finding:
    best, even = ranked[0], even_share(search.context.setup)
    name, among = f"“{best['fleet']}”", f"of {search.pool.count:,} full fleets"
    if search.pool.count == 1:
        return Finding(
            f"{name} is the only full fleet", "There is nothing to choose.", Concern.NOTE
        )
    close = [lead for lead in leads if lead["verdict"] != GAP.over]
    rivals = some_of(f"“{lead['rival']}”" for lead in close) if close else ""
    level = all(lead["verdict"] == GAP.within for lead in close)
    top = "is the strongest that we found" if not search.lists_all else "is the strongest"
    headline = f"{name} {'is among the strongest' if close else top} {among}"
    behind = "It is level with" if level else f"It is not surely {MARGIN} ahead of"
    detail = sentences(
        f"It wins {best.quoted('win_share', percent)} against the field, where {percent(even)} "
        "would be even.",
        f"{behind} {rivals}." if close else _lead(leads[0]),
        _spread(ranked) if search.lists_all else "",
    )
    concern = {FLEET.over: Concern.ACT, FLEET.within: Concern.FINE}.get(
        best["verdict"], Concern.OPEN
    )
    if concern == Concern.OPEN:
        headline, detail = (
            f"None {among} is clearly too strong",
            f"{name} did best. {detail} {MORE_GAMES}",
        )
    return Finding(
        headline, detail, concern, best.key_figure(f"win share of {best['fleet']}", "win_share")
    )


def _lead(lead: Row) -> str:
    return (
        f"It leads “{lead['rival']}” by {lead.quoted('difference', points, 'percentage points')}."
    )


def _spread(ranked: Sequence[Row]) -> str:
    """The last in the table is there partly by luck, so only its corrected interval is quoted."""
    weak = [row for row in ranked if row["verdict"] == FLEET.under and row["in_field"]]
    if not weak:
        return ""
    return (
        f"At the other end, “{weak[-1]['fleet']}” wins {percent(weak[-1]['corrected_to'])} at most."
    )


def _the_field(pool: FullFleets, unit: str) -> str:
    field = "all of them"
    if pool.field is not pool:
        field = f"the {pool.field.count:,} of them that {WELL_SPENT_WORDS}"
    return f"A full fleet has no room for another {unit}, and the field is {field}, equally likely."


def _method(search: EliminationSearch, played: int) -> str:
    who = (
        "Every full fleet was screened"
        if search.lists_all
        else f"Full fleets are too many to list, so a search tried {played:,}, and may have "
        "missed a better one. They were screened"
    )
    return sentences(
        _the_field(search.pool, search.context.setup.words.unit),
        left_out(search.context.setup),
        f"{who} in a few games; the most promising went on to heats, and the best of those to a "
        "final. A fleet's figure is from its last stage alone, on fresh deals, so the luck that "
        "got it there is not in it. Below the finalists the order is rough, and owes much to luck.",
    )
