"""What to say of fleets that played each other."""

from collections.abc import Sequence
from dataclasses import replace

from sim.experiment.context import StudyContext, Tables
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.kit.fleets import team_size
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import IN_100, Row, finding_of, in_100, percent, rows
from sim.studies.compare.standings import GAP
from sim.studies.seats.wording import MARGIN, win_share_chart

MOST_GAPS_SHOWN = 6


def compare_chapter(tables: Tables, context: StudyContext) -> Chapter:
    fleets, gaps = rows(tables["fleets"]), rows(tables["gaps"])
    setup, side = context.setup, _side(context.setup)
    seating = (
        f"The {side}s kept the seats in the order typed, so their wins include any seat advantage."
        if context.fixed_seats
        else "Every line-up played each of its deals in every seating order."
    )
    bots = ("bot",) if context.has_mixed_bots else ()
    partners = _partners(setup, "A fleet named alone")
    views = [View("fleets", ("fleet", *bots, "points", "win_share", "credits"), partners)]
    if 0 < len(gaps) <= MOST_GAPS_SHOWN:
        columns = ("fleet", "rival", "difference", "verdict")
        caption = f"Each {side}'s lead in wins, in {IN_100}"
        views.append(View("gaps", columns, caption, {"difference": "points"}))
    finding = _strongest(fleets, gaps, setup)
    if context.fixed_seats and gaps:
        finding = replace(finding, headline=f"{finding.headline}, seated as typed")
    method = f"{seating} {_meaning(setup)}"
    return _chapter(f"{side.capitalize()}s", finding, method, views, tables, setup)


def _side(setup: Setup) -> str:
    return "team" if team_size(setup) > 1 else "fleet"


def _partners(setup: Setup, fleet: str) -> str:
    if team_size(setup) == 1:
        return ""
    flown = (
        "Each fleet is split between a team's partners"
        if setup.shared_fleets
        else f"{fleet} is flown by both partners, a copy apiece"
    )
    return f"{flown}. The figures are the whole team's."


def _meaning(setup: Setup) -> str:
    return (
        f"A {_side(setup)}'s wins are out of the games that it played. Those who tie share the "
        f"win. Differences under {MARGIN} count as level."
    )


def _chapter(
    topic: str, finding: Finding, method: str, views: list[View], tables: Tables, setup: Setup
) -> Chapter:
    chart = win_share_chart("fleets", "fleet", finding.headline, even_share(setup), ranked=True)
    headings = {"credits": setup.words.say("{Scores}"), "points": "Cost", "difference": "Lead"}
    headed = (replace(view, headings=headings) for view in views)
    section = Section(topic, finding, method, (chart,), tuple(headed))
    return Chapter(section, {name: tables[name] for name in ("fleets", "gaps")})


def leader(fleets: Sequence[Row], gaps: Sequence[Row], side: str) -> tuple[str, Concern, Row]:
    """A headline, its concern, and the gap from the first to the second.

    The leader is named the strongest only if it clears every rival's corrected interval.
    """
    best, *rivals = _ranked(fleets)
    leads = [_lead(best, rival, gaps) for rival in rivals]
    unbeaten = [lead for lead in leads if lead["verdict"] != GAP.over]
    top = (
        f"{_name(best)} and “{unbeaten[0]['rival']}”"
        if len(unbeaten) == 1
        else f"{len(unbeaten) + 1} {side}s"
    )
    if not unbeaten:
        headline, concern = f"{_name(best)} is the strongest", Concern.NOTE
    elif all(gap["verdict"] == GAP.within for gap in gaps):
        headline, concern = f"The {side}s are evenly matched", Concern.FINE
    elif all(lead["verdict"] == GAP.within for lead in unbeaten):
        headline, concern = f"{top} are level at the top", Concern.NOTE
    elif all(lead["corrected_from"] > 0 for lead in leads):
        headline = f"{_name(best)} leads, but whether by enough to matter is too close to call"
        concern = Concern.OPEN
    else:
        headline, concern = f"It is too close to call between {top}", Concern.OPEN
    return headline, concern, leads[0]


def _strongest(fleets: Sequence[Row], gaps: Sequence[Row], setup: Setup) -> Finding:
    best, *rivals = _ranked(fleets)
    if not rivals:
        detail = "Against copies of itself it wins a fair share. Name another to compare it with."
        return Finding(f"Only {_name(best)} played", detail, Concern.NOTE, is_remark=True)
    headline, concern, lead = leader(fleets, gaps, _side(setup))
    detail = (
        f"{_wins(best)} of its games, where {percent(even_share(setup))} would be a fair share. "
        f"Its lead over {_name(rivals[0])} is "
        f"{lead.quoted('difference', in_100, IN_100)}."
    )
    figure = best.key_figure(f"win share of {best['fleet']}", "win_share")
    return finding_of(headline, detail, concern, figure)


def _ranked(fleets: Sequence[Row]) -> list[Row]:
    return sorted(fleets, key=lambda fleet: -fleet["win_share"])


def _lead(fleet: Row, rival: Row, gaps: Sequence[Row]) -> Row:
    """The gap between two fleets, from the first one's side."""
    gap = next(g for g in gaps if {g["fleet"], g["rival"]} == {fleet["fleet"], rival["fleet"]})
    if gap["fleet"] == fleet["fleet"]:
        return gap
    return Row(
        rival=rival["fleet"],
        difference=-gap["difference"],
        difference_low=-gap["difference_high"],
        difference_high=-gap["difference_low"],
        corrected_from=-gap["corrected_to"],
        corrected_to=-gap["corrected_from"],
        verdict={GAP.over: GAP.under, GAP.under: GAP.over}.get(gap["verdict"], gap["verdict"]),
    )


def _name(fleet: Row) -> str:
    return f"“{fleet['fleet']}”"


def _wins(fleet: Row) -> str:
    return f"{_name(fleet)} wins {fleet.quoted('win_share', percent)}"
