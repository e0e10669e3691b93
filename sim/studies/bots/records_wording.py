"""What to say of bots that each faced the same opponent, and of their abilities."""

from collections.abc import Sequence
from dataclasses import replace

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.metrics import Metric
from sim.experiment.teams import EVEN
from sim.page.names import Names
from sim.page.sections import Chapter, Finding, Section, View, chart_of
from sim.page.wording import IN_100, Row, finding_of, listed, opening, percent, rows, sentences
from sim.studies.bots.pairings_wording import side_abilities_chapter, skill_headline
from sim.studies.compare.squads_wording import one_sided
from sim.studies.seats.wording import MARGIN


def records_chapter(tables: Tables, opponent: str, margin: Metric, names: Names) -> Chapter:
    ladder = tables["ladder"]
    ladder = ladder.assign(pair=ladder["bot"] + " v " + ladder["opponent"])
    pairs = {
        row["pair"]: opening(f"{names.player(row['bot'])} against {names.player(row['opponent'])}")
        for row in rows(ladder)
    }
    finding = _finding(rows(tables["records"]), rows(ladder), opponent, names)
    chart = chart_of(
        "dots",
        "ladder",
        "pair",
        "win_share",
        "Share of deals on which the first did better",
        names={"pair": pairs},
        where="leads_pair",
    ).around(EVEN, WIN_SHARE_THAT_MATTERS, f"Level: within {MARGIN} of half")
    views = (
        View(
            "records",
            ("bot", "win_share", "credits", "margin"),
            f"Against {opponent}",
            headings={
                "win_share": "Wins",
                "credits": "Score",
                "margin": f"Score, less that of {opponent}",
            },
        ),
        View(
            "ladder",
            ("bot", "opponent", "win_share", "margin_lead", "verdict"),
            "Who did better, deal by deal",
            where="leads_pair",
            headings={
                "opponent": "Compared with",
                "win_share": "Did better on",
                "margin_lead": "Further ahead by",
            },
        ),
    )
    method = (
        f"The kinds of player never meet: each in turn played every squad against {opponent}, on "
        "the same deals. So we count the deals on which one did better than the other, with a tie "
        "as half. More than half of the deals means that it is the better. We judge a deal by "
        f"{margin.meaning[:1].lower()}{margin.meaning[1:]}."
    )
    section = Section("Skill", finding, method, (chart,), views)
    return Chapter(section, {"records": tables["records"], "ladder": ladder})


def _finding(records: Sequence[Row], ladder: Sequence[Row], opponent: str, names: Names) -> Finding:
    bot = records[0]["bot"]
    own = [row for row in ladder if row["bot"] == bot]
    headline, concern = skill_headline(own, names)
    who = names.player
    wins = (f"{who(row['bot'])} win {row.quoted('win_share', percent)}" for row in records)
    better = (f"than {who(row['opponent'])} on {row.quoted('win_share', percent)}" for row in own)
    detail = sentences(
        f"Against {opponent}, {listed(wins)}.",
        f"Counting deal by deal, {who(bot)} do better {listed(better)}.",
    )
    measure = f"share of deals on which {bot} does better than {own[0]['opponent']}"
    return finding_of(headline, detail, concern, own[0].key_figure(measure, "win_share"))


def squad_abilities_chapter(tables: Tables, opponent: str, names: Names) -> Chapter:
    record = rows(tables["records"])[0]
    chapter = side_abilities_chapter(tables, record["bot"], names)
    finding = chapter.section.finding
    assert finding
    warning = one_sided([record["win_share"]], "the scores")
    view = View(
        "abilities",
        ("ability", "worth", "margin", "verdict", "meaning"),
        "What the squads give up without it",
        {"worth": "signed points", "margin": "signed"},
        headings={"worth": f"Wins ({IN_100})", "margin": f"Lead in score over {opponent}"},
    )
    method = (
        f"We had {names.player(record['bot'])} play each deal again, with one ability forbidden to "
        f"every squad. Its worth is how many more games {opponent} then win. That is its worth to "
        "these players. A squad can always leave an ability unused, so if one is worth less than "
        "nothing, they are using it badly."
    )
    finding = replace(finding, detail=sentences(finding.detail, warning))
    section = replace(chapter.section, finding=finding, method=method, views=(view,))
    return replace(chapter, section=section)
