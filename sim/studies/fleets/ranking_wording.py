"""What to say of all the full fleets, ranked against the field."""

from collections.abc import Sequence
from dataclasses import replace

from sim.experiment.context import Tables
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.kit.full_fleets import WELL_SPENT, FullFleets
from sim.page.players import left_out
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import IN_100, MORE_GAMES, Row, in_100, percent, rows, sentences, some_of
from sim.studies.compare.standings import FLEET, GAP
from sim.studies.fleets.elimination_search import EliminationSearch
from sim.studies.fleets.ranking import most_for_best
from sim.studies.seats.wording import win_share_chart

TOPIC = "The best fleets"
TYPICAL = "Fleets that a player might try first"
MOST_NAMED = 3
WELL_SPENT_WORDS = f"spend at least {float(WELL_SPENT):.0%} of their points, or come nearest to it"


def ranking_chapter(tables: Tables, search: EliminationSearch) -> Chapter:
    """Only the finalists and the typical fleets are shown. The rest had too few games."""
    setup, ranked = search.context.setup, rows(tables["ranking"])
    finding = _finding(ranked, rows(tables["leads"]), search)
    best = win_share_chart("ranking", "fleet", finding.headline, even_share(setup))
    even, most = even_share(setup), most_for_best(setup)
    best = best.around(even, most - even, f"Near enough to a fair share: up to {most:.0%}")
    best = replace(best, where="finalist", axis="Games won against random fleets")
    typical = replace(best, name="typical", title=TYPICAL, where="typical")
    view = View("ranking", ("fleet", "win_share", "verdict"), "The strongest", where="finalist")
    views = (view, replace(view, caption=TYPICAL, where="typical"))
    section = Section(TOPIC, finding, _method(search, len(ranked)), (best, typical), views)
    return Chapter(section, tables)


def too_strong(fleet: str) -> str:
    return f"The fleet “{fleet}” wins too often"


def size_of_best(setup: Setup, share: str) -> str:
    return (
        f"It wins {share} of its games against random fleets, where "
        f"{percent(even_share(setup))} would be a fair share. Some fleet must be best, so we "
        f"allow up to {most_for_best(setup):.0%}."
    )


def _finding(ranked: Sequence[Row], leads: Sequence[Row], search: EliminationSearch) -> Finding:
    best, setup = ranked[0], search.context.setup
    if search.pool.count == 1:
        headline = f"“{best['fleet']}” is the only fleet that spends its points"
        return Finding(headline, "There is nothing to choose.", Concern.NOTE, is_exact=True)
    headline, concern = _verdict(best, setup)
    close = [f"“{lead['rival']}”" for lead in leads if lead["verdict"] != GAP.over]
    among = "among the strongest" if close else "the strongest"
    found = "" if search.lists_all else " that we found"
    detail = sentences(
        f"“{best['fleet']}” is {among}{found} of the {search.pool.count:,} possible fleets.",
        size_of_best(setup, best.quoted("win_share", percent)),
        f"Close behind: {some_of(close, MOST_NAMED)}." if close else _lead(leads[0]),
        MORE_GAMES if concern == Concern.OPEN else "",
    )
    figure = best.key_figure(f"win share of {best['fleet']}", "win_share")
    return Finding(headline, detail, concern, figure)


def _verdict(best: Row, setup: Setup) -> tuple[str, Concern]:
    name, most = best["fleet"], most_for_best(setup)
    if best["verdict"] == FLEET.over:
        return too_strong(name), Concern.ACT
    if best["corrected_to"] <= most:
        return "No fleet is too strong", Concern.FINE
    if best["win_share"] > most:
        return f"The fleet “{name}” may win too often", Concern.OPEN
    return "No fleet is clearly too strong", Concern.OPEN


def _lead(lead: Row) -> str:
    return f"It leads “{lead['rival']}” by {lead.quoted('difference', in_100, IN_100)}."


def _rivals(pool: FullFleets, unit: str) -> str:
    rivals = "all of them"
    if pool.field is not pool:
        rivals = f"the {pool.field.count:,} of them that {WELL_SPENT_WORDS}"
    return f"We count only fleets with no room for another {unit}. Rivals are drawn from {rivals}."


def _method(search: EliminationSearch, played: int) -> str:
    who = (
        "Every fleet played"
        if search.lists_all
        else f"The fleets are too many to list, so a search tried {played:,}, and may have "
        "missed a better one. Each played"
    )
    return sentences(
        _rivals(search.pool, search.context.setup.words.unit),
        left_out(search.context.setup),
        f"{who} a few games. The most promising played more, and the best of those more "
        "again. A fleet's figure is from its last set of games alone, so the luck that got it "
        "there is not in it. The top one of several close fleets may still look a little too "
        "good, and its margin of error allows for that.",
    )
