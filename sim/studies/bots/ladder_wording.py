"""What to say of bots that played each other."""

from collections.abc import Sequence
from dataclasses import replace

from sim.experiment.context import Tables
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.kit.fleets import Fleet
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, opening, percent, rows, sentences
from sim.studies.bots.duels_wording import mirror_method, population
from sim.studies.bots.ladder import SKILL
from sim.studies.seats.wording import MARGIN, win_share_chart

TOPIC = "How much does skill matter?"


def ladder_chapter(tables: Tables, setup: Setup, fleets: Sequence[Fleet]) -> Chapter:
    rivals, even = len(setup.teams) - 1, even_share(setup)
    # With two sides, a pair's second row is only the rest of its first.
    where = "leads_pair" if rivals == 1 else ""
    finding = _finding(rows(tables["ladder"]), setup, fleets)
    chart = win_share_chart("ladder", "pair", finding.headline, even, ranked=True)
    chart = replace(chart, axis="Share of games won by the first named", where=where)
    seating = "Each pair" if rivals == 1 else f"One of the bot against {rivals} of its opponent"
    caption = f"{seating}, {population(fleets)}. An even share is {percent(even)}"
    columns = ("bot", "opponent", "win_share", "lead", "verdict")
    views = [View("ladder", columns, caption, {"win_share": "percent", "lead": "signed"})]
    if "ladder_by_fleet" in tables:
        columns = ("bot", "opponent", "fleet", "win_share", "verdict")
        views.append(View("ladder_by_fleet", columns, "With each fleet"))
    method = sentences(
        mirror_method(setup, fleets),
        f"The lead is in {setup.words.score}s a game,",
        "over the opponent." if rivals == 1 else "over the average opponent.",
        f"A share within {MARGIN} of an even one counts as level. The gaps are between these "
        "bots: people may be closer together, or further apart.",
    )
    shown = tuple(replace(view, where=where) for view in views)
    return Chapter(Section(TOPIC, finding, method, (chart,), shown), tables)


def _finding(ladder: Sequence[Row], setup: Setup, fleets: Sequence[Fleet]) -> Finding:
    leaders = sorted((row for row in ladder if row["leads_pair"]), key=lambda r: -r["win_share"])
    best = _beats_all(ladder)
    # The best bot's closest contest says more of skill than its rout of the worst.
    told = [best[-1], best[0]] if best else [leaders[0], leaders[-1]]
    told = told[:1] if told[0] is told[1] else told
    concern = Concern.NOTE
    if best:
        beaten = best[0]["opponent"] if len(best) == 1 else "every other bot here"
        headline = f"Skill matters: {best[0]['bot']} beats {beaten}"
    elif wins := [row for row in leaders if row["verdict"] == SKILL.over]:
        headline = f"One bot is clearly the stronger in {len(wins)} of {len(leaders)} pairs"
    elif all(row["verdict"] == SKILL.within for row in ladder):
        headline = "These bots are evenly matched"
    else:
        headline, concern = "Which bot is the stronger is too close to call", Concern.OPEN
    shares = "; ".join(_wins(row, len(setup.teams) - 1) for row in told)
    detail = sentences(
        f"{opening(population(fleets))}, {shares}. An even share is {percent(even_share(setup))}.",
    )
    figure = told[0].key_figure(f"win share of {told[0]['pair']}", "win_share")
    return finding_of(headline, detail, concern, figure)


def _beats_all(ladder: Sequence[Row]) -> list[Row]:
    """The rows of a bot that met every other and is the stronger each time, the widest first."""
    bots = dict.fromkeys(row["bot"] for row in ladder)
    for bot in bots:
        own = [row for row in ladder if row["bot"] == bot and row["leads_pair"]]
        if sum(row["verdict"] == SKILL.over for row in own) == len(bots) - 1:
            return sorted(own, key=lambda row: -row["win_share"])
    return []


def _wins(row: Row, rivals: int) -> str:
    opponent = row["opponent"] if rivals == 1 else f"{rivals} of {row['opponent']}"
    return f"{row['bot']} wins {row.quoted('win_share', percent)} against {opponent}"
