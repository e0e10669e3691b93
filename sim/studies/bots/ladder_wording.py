"""What to say of bots that played each other."""

from collections.abc import Sequence
from dataclasses import replace

from sim.experiment.context import Tables
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.kit.fleets import Fleet
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, percent, rows, sentences, some_of
from sim.studies.bots.duels_wording import mirror_method, population
from sim.studies.bots.ladder import SKILL
from sim.studies.seats.wording import MARGIN, win_share_chart

TOPIC = "How much does skill matter?"
MOST_WINNERS = 2


def ladder_chapter(tables: Tables, setup: Setup, fleets: Sequence[Fleet], names: Names) -> Chapter:
    rivals, even = len(setup.teams) - 1, even_share(setup)
    # With two sides, a pair's second row is only the rest of its first.
    where = "leads_pair" if rivals == 1 else ""
    ladder = rows(tables["ladder"])
    finding = _finding(ladder, setup, fleets, names)
    pairs = {r["pair"]: f"{names.player(r['bot'])} v {names.player(r['opponent'])}" for r in ladder}
    chart = win_share_chart("ladder", "pair", finding.headline, even, ranked=True)
    chart = replace(chart, axis="Games won by the first named", where=where, names={"pair": pairs})
    caption = f"{_seating(setup, fleets)}. A fair share is {percent(even)}"
    columns = ("bot", "opponent", "win_share", "lead", "verdict")
    views = [View("ladder", columns, caption, {"win_share": "percent", "lead": "signed"})]
    if "ladder_by_fleet" in tables:
        columns = ("bot", "opponent", "fleet", "win_share", "verdict")
        views.append(View("ladder_by_fleet", columns, "With each fleet"))
    method = sentences(
        mirror_method(setup, fleets),
        f"The lead is in {setup.words.score}s a game,",
        "over the opponent." if rivals == 1 else "over the average opponent.",
        f"Within {MARGIN} of a fair share counts as level. These are gaps between computer "
        "players: people may be closer together, or further apart.",
    )
    headings = {"opponent": "Against", "lead": setup.words.say("Lead in {scores}")}
    shown = tuple(replace(view, where=where, headings=headings) for view in views)
    return Chapter(Section(TOPIC, finding, method, (chart,), shown), tables)


def _seating(setup: Setup, fleets: Sequence[Fleet]) -> str:
    rivals = len(setup.teams) - 1
    how = "Head to head" if rivals == 1 else f"Playing one against {rivals}"
    return f"{how}, {population(fleets)}" if setup.budgets else how


def _finding(ladder: Sequence[Row], setup: Setup, fleets: Sequence[Fleet], names: Names) -> Finding:
    """Verbs are in the past tense, which suits a user's own bot as well as "beginners"."""
    leaders = sorted((row for row in ladder if row["leads_pair"]), key=lambda r: -r["win_share"])
    best = _beats_all(ladder)
    # The best bot's closest contest says more of skill than its rout of the worst.
    told = [best[-1], best[0]] if best else [leaders[0], leaders[-1]]
    told = told[:1] if told[0] is told[1] else told
    concern = Concern.NOTE
    if len(best) > 1:
        headline = f"Skill matters: {names.player(best[0]['bot'])} beat every other kind of player"
    elif wins := [row for row in leaders if row["verdict"] == SKILL.over]:
        headline = f"Skill matters: {_who_beat_whom(wins[::-1], names)}"
    elif all(row["verdict"] == SKILL.within for row in ladder):
        headline = "These kinds of player are evenly matched"
    else:
        headline, concern = "Which kind of player is stronger is too close to call", Concern.OPEN
    shares = _wins(told, names)
    detail = f"{_seating(setup, fleets)}, {shares}. A fair share is {percent(even_share(setup))}."
    figure = told[0].key_figure(f"win share of {told[0]['pair']}", "win_share")
    return finding_of(headline, detail, concern, figure)


def _who_beat_whom(wins: Sequence[Row], names: Names) -> str:
    beaten: dict[str, list[str]] = {}
    for row in wins:
        beaten.setdefault(names.player(row["bot"]), []).append(names.player(row["opponent"]))
    told = [f"{winner} beat {some_of(losers)}" for winner, losers in beaten.items()]
    return ", and ".join(told[:MOST_WINNERS])


def _beats_all(ladder: Sequence[Row]) -> list[Row]:
    """The rows of a bot that met every other and is the stronger each time, the widest first."""
    bots = dict.fromkeys(row["bot"] for row in ladder)
    for bot in bots:
        own = [row for row in ladder if row["bot"] == bot and row["leads_pair"]]
        if sum(row["verdict"] == SKILL.over for row in own) == len(bots) - 1:
            return sorted(own, key=lambda row: -row["win_share"])
    return []


def _wins(told: Sequence[Row], names: Names) -> str:
    first = told[0]

    def share(row: Row) -> str:
        who = "" if row is not first and row["bot"] == first["bot"] else names.player(row["bot"])
        games = row.quoted("win_share", percent) + " of games" * (row is first)
        return sentences(who and f"{who} won", games, "against", names.player(row["opponent"]))

    return ", and ".join(map(share, told))
