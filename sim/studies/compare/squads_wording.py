"""What to say of squads that faced the same opponent, and of their seats."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.page.sections import Chapter, Chart, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import (
    IN_100,
    Row,
    finding_of,
    in_100,
    listed,
    percent,
    rows,
    sentences,
    tenths,
)
from sim.studies.compare.wording import MOST_GAPS_SHOWN, leader
from sim.studies.seats.wording import MARGIN, TOPIC, fixed_seats_chapter, seats_finding

STYLES: dict[str, StyleName] = {
    "win_share": "percent",
    "opponent_share": "percent",
    "lead": "signed points",
    "credits_lead": "signed",
    "difference": "points",
}
LEAD = f"Lead over the others ({IN_100})"


def squads_chapter(tables: Tables, context: StudyContext) -> Chapter:
    assert context.setup.opponent
    squads, gaps, opponent = (
        rows(tables["fleets"]),
        rows(tables["gaps"]),
        context.setup.opponent.name,
    )
    finding = _strongest(squads, gaps, opponent)
    if context.fixed_seats and gaps and context.setup.seats > 1:
        finding = replace(finding, headline=f"{finding.headline}, seated as typed")
    headings = {
        "fleet": "Squad",
        "points": "Cost",
        "credits": "Score",
        "opponent_share": f"Won by {opponent}",
    }
    bots = ("bot",) if context.has_mixed_bots else ()
    columns = ("fleet", *bots, "points", "win_share", "opponent_share", "credits")
    views = [View("fleets", columns, styles=STYLES, headings=headings)]
    if len(squads) > 2:
        caption = "Each squad's lead over the average of the others"
        leads = headings | {"lead": f"In wins ({IN_100})", "credits_lead": "In score"}
        shown = ("fleet", "lead", "credits_lead", "verdict")
        views.append(View("fleets", shown, caption, STYLES, headings=leads))
    if 0 < len(gaps) <= MOST_GAPS_SHOWN:
        caption = f"How many more {IN_100} each squad wins than its rival"
        shown = ("fleet", "rival", "difference", "verdict")
        views.append(View("gaps", shown, caption, STYLES, headings=headings))
    method = sentences(
        _seating(context, len(squads)),
        f"A squad's wins are out of the games that it played, and a tie is part of a win. What no "
        f"squad wins goes to {opponent}, so no share of the wins is fair in itself. We judge each "
        f"squad against the others that you named, and a gap of under {MARGIN} counts as level.",
    )
    charts = (_chart("fleets", "fleet", finding.headline, squads),) if gaps else ()
    section = Section("Squads", finding, method, charts, tuple(views))
    return Chapter(section, {name: tables[name] for name in ("fleets", "gaps")})


def opposed_seats_chapter(tables: Tables, context: StudyContext) -> Chapter:
    assert context.setup.opponent
    seats, opponent = rows(tables["seats"]), context.setup.opponent.name
    if len(seats) == 1:
        section = Section(
            "Seats", method=f"One squad plays {opponent} at a time, so there is only one seat."
        )
        return Chapter(section, {"seats": tables["seats"]})
    if context.fixed_seats and len(tables["fleets"]) > 1:
        return fixed_seats_chapter(tables)
    shares = seats
    wins = (
        f"seat {each['seat']} ({each['side']}) wins {each.quoted('win_share', percent)}"
        for each in shares
    )
    finding = seats_finding(shares, f"Of all games, {listed(wins)}.")
    method = (
        "Each squad played each deal in every seat. A seat is a place in the turn order and at the "
        "table. It also sets the side that a squad takes if it names none, and we cannot tell "
        f"these apart. A seat within {MARGIN} of the others' average counts as even."
    )
    columns = ("seat", "side", "win_share", "lead", "verdict")
    view = View("seats", columns, styles=STYLES, headings={"lead": LEAD})
    chart = _chart("seats", "seat", finding.headline, seats)
    return Chapter(Section(TOPIC, finding, method, (chart,), (view,)), {"seats": tables["seats"]})


def _seating(context: StudyContext, squads: int) -> str:
    if context.setup.seats == 1:
        return "Every squad played the same deals, alone." if squads > 1 else ""
    if context.fixed_seats:
        return (
            "The squads kept the seats in the order typed, so a seat's advantage is in their wins."
        )
    return sentences(
        "Every group of squads played each of its deals in every seating order.",
        "Copies of a squad filled the spare seats, and its figures are those of one copy."
        if squads < context.setup.seats
        else "",
    )


def _chart(table: str, labels: str, title: str, measured: Sequence[Row]) -> Chart:
    """A lead over the others is n / (n − 1) times the lead over the average of all n."""
    return chart_of(
        "dots",
        table,
        labels,
        "win_share",
        "Share of games won",
        title=title,
        ranked=table == "fleets",
    ).around(
        fmean(row["win_share"] for row in measured),
        WIN_SHARE_THAT_MATTERS * (1 - 1 / len(measured)),
        f"Within {MARGIN} of the others",
    )


def _strongest(squads: Sequence[Row], gaps: Sequence[Row], opponent: str) -> Finding:
    best = max(squads, key=lambda squad: squad["win_share"])
    figure = best.key_figure(f"games won by {best['fleet']}", "win_share")
    wins = (
        f"“{best['fleet']}” wins {best.quoted('win_share', percent)} of its games, and "
        f"{opponent} {best.quoted('opponent_share', percent)}."
    )
    if not gaps:
        detail = f"{wins} Name another squad to compare it with."
        return Finding(f"Only “{best['fleet']}” played", detail, Concern.NOTE, figure)
    headline, concern, lead = leader(squads, gaps, "squad")
    scorer = max(squads, key=lambda squad: squad["credits"])
    who = "It" if scorer["fleet"] == best["fleet"] else f"“{scorer['fleet']}”"
    detail = sentences(
        wins,
        f"Its lead over “{lead['rival']}” is {lead.quoted('difference', in_100, IN_100)}.",
        f"{who} scores most: {scorer.quoted('credits_lead', tenths)} above the others' average.",
        one_sided([1 - squad["opponent_share"] for squad in squads], "the scores"),
    )
    return finding_of(headline, detail, concern, figure)


def one_sided(wins: Sequence[float], instead: str) -> str:
    """A warning, if the seats win so seldom or so often that no change has room to show."""
    room = 5 * WIN_SHARE_THAT_MATTERS
    if max(wins) > room and min(wins) < 1 - room:
        return ""
    return f"These games are too one-sided for wins to show much, so go by {instead}."
