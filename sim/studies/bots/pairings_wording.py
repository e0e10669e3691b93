"""What to say of skill and abilities on each side."""

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.teams import EVEN
from sim.kit.contract import Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    IN_100,
    Row,
    finding_of,
    in_100,
    judged,
    opening,
    percent,
    rows,
    sentences,
    signed_in_100,
    some_of,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bots.ability_worth import EITHER, EVERY_SQUAD, NO_RESULT_CHANGED, WORTH
from sim.studies.bots.ladder import SKILL
from sim.studies.bots.pairings import side_ability_tables

MOST_NAMED = 3


def pairings_chapter(tables: Tables, setup: Setup) -> Chapter:
    first, second = (side.name for side in setup.sides)
    finding = _skill_finding(rows(tables["ladder"]), rows(tables["ladder_by_side"]))
    chart = chart_of(
        "heat",
        "pairings",
        "first",
        "win_share",
        f"The win share of {first}",
        series="second",
        panels={"first": opening(first), "second": opening(second)},
        style="percent",
    ).around(EVEN, 5 * WIN_SHARE_THAT_MATTERS)
    views = (
        View("ladder", ("bot", "opponent", "win_share", "verdict"), "Over both sides"),
        View(
            "ladder_by_side",
            ("side", "bot", "instead_of", "gain", "verdict"),
            "The points of win share that a side gains, on average over all the opponents",
            {"gain": "signed points"},
        ),
        View(
            "pairings",
            ("first", "second", "win_share"),
            f"The win share of {first}",
            headings={"first": opening(first), "second": opening(second)},
        ),
    )
    method = (
        "Every bot played every bot, itself included, on each side and on the same deals. To watch "
        "one of these games, give replay its number, both bots and --fixed-seats."
    )
    return Chapter(Section("Skill", finding, method, (chart,), views), tables)


def skill_headline(own: list[Row]) -> tuple[str, Concern]:
    """From one bot's rows of a ladder."""
    bot, verdicts = own[0]["bot"], {row["verdict"] for row in own}
    headline, concern = f"How {bot} compares with the others is {TOO_CLOSE}", Concern.OPEN
    if verdicts == {SKILL.over}:
        headline, concern = f"Skill matters: {bot} beats every other bot here", Concern.NOTE
    elif TOO_CLOSE not in verdicts or verdicts & {SKILL.under, SKILL.within}:
        headline, concern = f"{bot} does not beat every other bot here", Concern.NOTE
    return headline, concern


def _skill_finding(ladder: list[Row], by_side: list[Row]) -> Finding:
    bot = ladder[0]["bot"]
    own = [row for row in ladder if row["bot"] == bot]
    headline, concern = skill_headline(own)
    rival = own[0]["opponent"]
    gains = (row for row in by_side if (row["bot"], row["instead_of"]) == (bot, rival))
    detail = sentences(
        *(f"Against {row['opponent']} it wins {row.quoted('win_share', percent)}." for row in own),
        *(
            f"In place of {rival}, it is worth {row.quoted('gain', signed_in_100, IN_100)} "
            f"to {row['side']}."
            for row in gains
        ),
    )
    figure = own[0].key_figure(f"win share of {bot} against {rival}", "win_share")
    return finding_of(headline, detail, concern, figure)


def side_abilities_chapter(tables: Tables, bot: str, unit: str = "points") -> Chapter:
    table = tables["abilities"].sort_values("worth", ascending=False, kind="stable")
    table = table.assign(label=list(map(_label, rows(table)))).reset_index(drop=True)
    finding = _abilities_finding(rows(table), bot, unit)
    chart = chart_of("dots", "abilities", "label", "worth", "Win share given up without it").around(
        0, WIN_SHARE_THAT_MATTERS, f"Under {in_100(WIN_SHARE_THAT_MATTERS)} {unit}"
    )
    columns = ("ability", "side", "worth", "verdict", "meaning")
    view = View("abilities", columns, "In points of win share", {"worth": "signed points"})
    method = (
        f"{bot} played both sides, and each deal was played again with one ability forbidden to "
        "one side. Worth is to that bot: a side can always decline an ability, so one that is "
        "worth less than nothing is the bot's fault."
    )
    return Chapter(Section("Abilities", finding, method, (chart,), (view,)), {"abilities": table})


def _label(row: Row) -> str:
    is_common = row["side"] in (EITHER, EVERY_SQUAD)
    return f"{row['ability']}" if is_common else f"{row['ability']} ({row['side']})"


def _abilities_finding(abilities: list[Row], bot: str, unit: str) -> Finding:
    def named(start: str, *verdicts: str) -> str:
        found = [row["label"] for row in judged(abilities, *verdicts)]
        return f"{start}: {some_of(found, 6)}." if found else ""

    paying, best = judged(abilities, WORTH.over), abilities[0]
    headline = f"No ability is clearly worth much to {bot}"
    if paying:
        headline = f"Of the abilities, {paying[0]['label']} is worth the most to {bot}"
    detail = sentences(
        *(
            f"{opening(row['label'])} is worth {row.quoted('worth', signed_in_100, unit)}."
            for row in paying[:MOST_NAMED] or [best]
        ),
        named("Worth little", WORTH.within),
        named(
            f"No game had another winner without these, which {bot} may never use",
            NO_RESULT_CHANGED,
        ),
        named("The bot would do better without", WORTH.under),
    )
    concern = Concern.NOTE if paying or not judged(abilities, TOO_CLOSE) else Concern.OPEN
    return Finding(headline, detail, concern, best.key_figure(f"worth of {best['label']}", "worth"))


def side_abilities_chapters(context: StudyContext, plays: int) -> list[Chapter]:
    if not context.setup.abilities:
        return []
    return [side_abilities_chapter(side_ability_tables(context, plays), context.bots[0].name)]
