"""What to say of the blips."""

import math
from collections.abc import Sequence

from sim.experiment.context import Tables
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    Row,
    finding_of,
    judged,
    listed,
    opening,
    rows,
    sentences,
    signed_percent,
    some_of,
    tenths,
)
from sim.stats.verdicts import TOO_CLOSE

from .kinds import FAVOUR, FAVOUR_THAT_MATTERS
from .scaling import SAME_WITHIN, SCALING

RULE = "The rulebook's number of blips"
MOST_NAMED = 3


def kinds_chapter(tables: Tables) -> Chapter:
    blips = rows(tables["blips"])
    finding = _kinds_finding(blips)
    panels = {"credits": "Credits", "hits": "Hits", "minutes": "Minutes"}
    chart = chart_of("bars", "blips", "blip", "credits", "", panels=panels)
    view = View("blips", ("blip", *panels, "favours"), "For each blip dealt, over all players")
    method = (
        "Credits and hits are counted as they happen, with a Survivor's marker put down to the "
        "Survivor. A pirate that arrives by another rule counts as one more ambush, and a "
        "Leviathan that returns at an ambush stays a Leviathan. Minutes are the "
        "game's length shared out by how it varies with the kinds dealt, so they include the "
        "journey and the repairs. If every counter is laid in every game, we cannot tell."
    )
    section = Section("Kinds of blip", finding, method, (chart,), (view,))
    return Chapter(section, {"blips": tables["blips"]})


def _kinds_finding(blips: Sequence[Row]) -> Finding:
    richest, harshest = _most(blips, "credits"), _most(blips, "hits")
    slowest = sorted(
        (b for b in blips if not math.isnan(b["minutes"])), key=lambda b: -b["minutes"]
    )
    tops = (("credits", richest), ("hits", harshest))
    leads = [f"most {what} from {_names(kinds)} blips" for what, kinds in tops if kinds[0][what]]
    headline = f"Players get the {', and the '.join(leads)}" if leads else "No blip pays or hits"
    if len(leads) > 1 and richest == harshest:
        headline = f"{opening(_names(richest))} blips pay the most credits, and do the most damage"
    detail = sentences(
        f"Each {_names(richest[:1])} blip pays {richest[0].quoted('credits', unit='credits')}.",
        f"Each {_names(harshest[:1])} blip does {harshest[0].quoted('hits', unit='hits')}."
        if harshest[0]["hits"]
        else "",
        *(
            f"Each {_names([row])} blip takes {row.quoted('minutes', unit='minutes')}."
            for row in slowest[:1]
        ),
        *(
            f"For each {_names([row])} blip, pirates get away with "
            f"{row.quoted('looted', unit='credits')}."
            for row in blips
            if row["looted"] > 0
        ),
    )
    figure = richest[0].key_figure(f"credits for each {richest[0]['blip']}", "credits")
    return Finding(headline, detail, Concern.NOTE, figure)


def _most(blips: Sequence[Row], column: str) -> list[Row]:
    """The highest, and any whose interval meets its."""
    first, *others = sorted(blips, key=lambda row: -row[column])
    return [first, *(row for row in others if not row[f"{column}_high"] < first[f"{column}_low"])]


def _names(blips: Sequence[Row]) -> str:
    return some_of(row["blip"].replace("_", " ") for row in blips)


def favours_chapters(tables: Tables) -> list[Chapter]:
    if "favours" not in tables:
        return []
    favours = sorted(rows(tables["favours"]), key=lambda row: -row["favour"])
    clear = judged(favours, FAVOUR.over)
    told = clear[:MOST_NAMED] or favours[:1]
    detail = sentences(
        *(
            f"From {_names([row])} blips, {row['ship']} earns "
            f"{row.quoted('favour', signed_percent)} for its cost, compared with the average ship."
            for row in told
        )
    )
    headline = (
        f"{told[0]['ship']} earns more for its cost than the average ship from "
        f"{_names(told[:1])} blips"
        if clear
        else "No blip clearly favours a ship"
    )
    figure = told[0].key_figure(f"favour of {told[0]['blip']} to {told[0]['ship']}", "favour")
    finding = Finding(headline, detail, Concern.NOTE, figure)
    chart = chart_of(
        "heat",
        "favours",
        "blip",
        "favour",
        "What each ship earns from each blip for its cost, in percent above the average ship",
        title=headline,
        series="ship",
        style="whole points",
    ).around(0, 2 * FAVOUR_THAT_MATTERS)
    view = View(
        "favours",
        ("blip", "ship", "favour"),
        "The clearest cases",
        {"favour": "change"},
        verdicts=(FAVOUR.over,),
    )
    method = (
        "We looked at how a fleet's credits from each kind of blip rise with each ship that it "
        f"holds, and divided by its cost. Within {FAVOUR_THAT_MATTERS:.0%} counts as average."
    )
    section = Section("Which ships each blip favours", finding, method, (chart,), (view,))
    return [Chapter(section, {"favours": tables["favours"]})]


def scaling_chapters(tables: Tables) -> list[Chapter]:
    if not tables:
        detail = "These rules fix the number of players, or the blips for other numbers do not fit."
        finding = Finding(
            "Other numbers of players were not tried", detail, Concern.NOTE, is_remark=True
        )
        return [Chapter(Section("Blips and players", finding), {})]
    by_rulebook = [row for row in rows(tables["counts_by_players"]) if row["by_rulebook"]]
    finding = _scaling_finding(rows(tables["scaling"]), by_rulebook)
    panels = {"rounds": "Rounds", "credits": "Credits a player", "minutes": "Minutes"}
    chart = chart_of(
        "lines",
        "counts_by_players",
        "blip_count",
        "rounds",
        "Blips",
        name="scaling",
        series="players",
        panels=panels,
    )
    headings = {"blip_count": "Blips", "by_rulebook": "As in the rulebook"}
    columns = ("players", "blip_count", "by_rulebook", *panels)
    view = View(
        "counts_by_players", columns, styles=dict.fromkeys(panels, "tenths"), headings=headings
    )
    method = (
        "The rulebook lays as many blips as all the fleets cost together, which is the middle dot "
        "of each line. That does its job if the rounds, "
        f"and each player's credits, stay within {SAME_WITHIN:.0%} as players are added."
    )
    return [Chapter(Section("Blips and players", finding, method, (chart,), (view,)), tables)]


def _scaling_finding(sizes: Sequence[Row], by_rulebook: Sequence[Row]) -> Finding:
    measured = (row for row in sizes if not math.isnan(row["size"]))
    ranked = sorted(measured, key=lambda row: -abs(row["size"]))
    off = judged(ranked, SCALING.over, SCALING.under)
    told = off or ranked[:1]
    minutes = listed(f"{tenths(row['minutes'])} with {row['players']}" for row in by_rulebook)
    detail = sentences(
        *(
            f"With {row['players']} players and {row['blip_count']} blips, "
            f"{row['metric']} differ by "
            f"{row.quoted('size', signed_percent)} from the game for {row['against']}."
            for row in told
        ),
        f"More players take longer: the minutes are {minutes} players.",
    )
    figure = told[0].key_figure(
        f"change in {told[0]['metric']} with {told[0]['players']} players", "size"
    )
    if off:
        what = listed(dict.fromkeys(row["metric"] for row in off))
        return Finding(
            f"{RULE} gives other {what} with another number of players", detail, Concern.ACT, figure
        )
    if all(row["verdict"] == SCALING.within for row in sizes):
        headline = (
            f"{RULE} suits {by_rulebook[0]['players']} to {by_rulebook[-1]['players']} players"
        )
        return Finding(headline, detail, Concern.FINE, figure)
    headline = f"Whether {RULE.lower()} suits any number of players is {TOO_CLOSE}"
    return finding_of(headline, detail, Concern.OPEN, figure)
