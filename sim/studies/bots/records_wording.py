"""What to say of bots that each faced the same opponent, and of their abilities."""

from collections.abc import Sequence
from dataclasses import replace

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.metrics import Metric
from sim.experiment.teams import EVEN
from sim.page.sections import Chapter, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, listed, percent, rows, sentences
from sim.studies.bots.pairings_wording import side_abilities_chapter, skill_headline
from sim.studies.compare.squads_wording import one_sided
from sim.studies.seats.wording import MARGIN


def records_chapter(tables: Tables, opponent: str, margin: Metric) -> Chapter:
    ladder = tables["ladder"]
    ladder = ladder.assign(pair=ladder["bot"] + " v " + ladder["opponent"])
    finding = _finding(rows(tables["records"]), rows(ladder), opponent)
    chart = chart_of(
        "dots",
        "ladder",
        "pair",
        "win_share",
        "Share of deals on which the first did better",
        where="leads_pair",
    ).around(EVEN, WIN_SHARE_THAT_MATTERS, f"Half ± {MARGIN}")
    views = (
        View(
            "records",
            ("bot", "win_share", "credits", "margin"),
            f"Against {opponent}",
            headings={"win_share": "Wins", "credits": "Score"},
        ),
        View(
            "ladder",
            ("bot", "opponent", "win_share", "margin_lead", "verdict"),
            "Deal by deal. Above a half means better",
            where="leads_pair",
            headings={
                "opponent": "Other bot",
                "win_share": "Did better on",
                "margin_lead": "Lead in margin",
            },
        ),
    )
    method = (
        f"The bots never meet: each in turn played every squad against {opponent}, on the same "
        "deals. So the ladder's share is not of games won. It is of the deals on which one bot "
        "had a better margin than the other, with a tie as half, and above a half means better. "
        f"The margin is {margin.meaning[:1].lower()}{margin.meaning[1:]}."
    )
    section = Section("Skill", finding, method, (chart,), views)
    return Chapter(section, {"records": tables["records"], "ladder": ladder})


def _finding(records: Sequence[Row], ladder: Sequence[Row], opponent: str) -> Finding:
    bot = records[0]["bot"]
    own = [row for row in ladder if row["bot"] == bot]
    headline, concern = skill_headline(own)
    wins = (f"{row['bot']} wins {row.quoted('win_share', percent)}" for row in records)
    better = (f"than {row['opponent']} on {row.quoted('win_share', percent)}" for row in own)
    detail = sentences(
        f"Against {opponent}, {listed(wins)}.",
        f"Deal by deal, {bot} does better {listed(better)}.",
    )
    measure = f"share of deals on which {bot} does better than {own[0]['opponent']}"
    return finding_of(headline, detail, concern, own[0].key_figure(measure, "win_share"))


def squad_abilities_chapter(tables: Tables, opponent: str) -> Chapter:
    record = rows(tables["records"])[0]
    chapter = side_abilities_chapter(tables, record["bot"], "percentage points")
    finding = chapter.section.finding
    assert finding
    warning = one_sided([record["win_share"]], "the margins")
    view = View(
        "abilities",
        ("ability", "worth", "margin", "verdict", "meaning"),
        "What the squads give up without it",
        {"worth": "signed points", "margin": "signed"},
        headings={"worth": "Points of win share"},
    )
    method = (
        f"{record['bot']} played each deal again with one ability forbidden to every squad. Its "
        f"worth is the share of games that {opponent} then win in addition. Worth is to that bot: "
        "a squad can always decline an ability, so one that is worth less than nothing is the "
        "bot's fault."
    )
    finding = replace(finding, detail=sentences(finding.detail, warning))
    section = replace(chapter.section, finding=finding, method=method, views=(view,))
    return replace(chapter, section=section)
