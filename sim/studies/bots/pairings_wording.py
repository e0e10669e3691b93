"""What to say of skill and abilities on each side."""

from dataclasses import replace

from sim.commands.game_studies import names_of
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.teams import EVEN
from sim.kit.contract import Setup
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    IN_100,
    Row,
    finding_of,
    judged,
    listed,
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
from sim.studies.seats.wording import MARGIN

MOST_NAMED = 3


def pairings_chapter(tables: Tables, setup: Setup, names: Names) -> Chapter:
    first, second = (side.name for side in setup.sides)
    finding = _skill_finding(rows(tables["ladder"]), rows(tables["ladder_by_side"]), names)
    players = {
        bot: names.player(bot) for bot in tables["pairings"]["first"] if bot in names.players
    }
    sides = {"first": opening(first), "second": opening(second)}
    chart = chart_of(
        "heat",
        "pairings",
        "first",
        "win_share",
        f"Games won by {first}",
        series="second",
        panels=sides,
        style="percent",
        names=dict.fromkeys(sides, players),
    ).around(EVEN, 5 * WIN_SHARE_THAT_MATTERS)
    views = (
        View(
            "ladder",
            ("bot", "opponent", "win_share", "verdict"),
            "When they take each side equally often",
        ),
        View(
            "ladder_by_side",
            ("side", "bot", "instead_of", "gain", "verdict"),
            f"How many more {IN_100} a side wins with other players, on average over all opponents",
            {"gain": "signed points"},
        ),
        View(
            "pairings",
            ("first", "second", "win_share"),
            f"Games won by {first}, by who plays each side",
            headings=sides,
            names=dict.fromkeys(sides, players),
        ),
    )
    method = (
        "Each kind of player met every kind, its own included, on each side and on the same deals. "
        "To watch one of these games, give the replay command its number, both bots and "
        "--fixed-seats."
    )
    return Chapter(Section("Skill", finding, method, (chart,), views), tables)


def without_equals(chapter: Chapter) -> Chapter:
    """For a report, whose other sections say what happens between players of one kind."""
    table, section = chapter.tables["pairings"], chapter.section
    section = replace(
        section,
        method=sentences(section.method, "Games between players of one kind are not shown here."),
        charts=tuple(replace(chart, where="is_mixed") for chart in section.charts),
        views=tuple(
            replace(view, where="is_mixed") if view.table == "pairings" else view
            for view in section.views
        ),
    )
    table = table.assign(is_mixed=table["first"] != table["second"])
    return Chapter(section, chapter.tables | {"pairings": table})


def skill_headline(own: list[Row], names: Names) -> tuple[str, Concern]:
    """From one bot's rows of a ladder. The past tense suits one player's name, and many players."""
    players, verdicts = names.player(own[0]["bot"]), {row["verdict"] for row in own}
    if verdicts == {SKILL.over}:
        return f"Skill matters: {players} beat every other kind of player here", Concern.NOTE
    if TOO_CLOSE not in verdicts or verdicts & {SKILL.under, SKILL.within}:
        return f"Not every other kind of player here lost to {players}", Concern.NOTE
    return f"Whether {players} did better than the others is {TOO_CLOSE}", Concern.OPEN


def _skill_finding(ladder: list[Row], by_side: list[Row], names: Names) -> Finding:
    bot = ladder[0]["bot"]
    own = [row for row in ladder if row["bot"] == bot]
    headline, concern = skill_headline(own, names)
    rival, players = own[0]["opponent"], names.player(bot)
    wins = (
        f"Against {names.player(row['opponent'])}, {players} won "
        f"{row.quoted('win_share', percent)} of games."
        for row in own
    )
    gains = listed(
        f"the wins of {row['side']} by {row.quoted('gain', signed_in_100, IN_100)}"
        for row in by_side
        if (row["bot"], row["instead_of"]) == (bot, rival)
    )
    detail = sentences(
        *wins,
        f"Putting {players} in place of {names.player(rival)} changes {gains}, on average over "
        "every kind of opponent.",
    )
    figure = own[0].key_figure(f"win share of {bot} against {rival}", "win_share")
    return finding_of(headline, detail, concern, figure)


def side_abilities_chapter(tables: Tables, bot: str, names: Names) -> Chapter:
    table = tables["abilities"].sort_values("worth", ascending=False, kind="stable")
    table = table.assign(label=list(map(_label, rows(table)))).reset_index(drop=True)
    players = names.player(bot)
    finding = _abilities_finding(rows(table), players)
    chart = chart_of("dots", "abilities", "label", "worth", "Games won thanks to it").around_no_gap(
        WIN_SHARE_THAT_MATTERS, f"Worth little: under {MARGIN}"
    )
    sides = ("side",) if table["side"].nunique() > 1 else ()
    view = View(
        "abilities",
        ("ability", *sides, "worth", "verdict", "meaning"),
        f"How many more {IN_100} a side wins with each ability than without it",
        {"worth": "signed points"},
        headings={"worth": "Extra wins"},
    )
    method = (
        f"We had {players} on both sides, and played each deal again with one ability forbidden to "
        "one side. Other players may get more or less from it. A side can always leave an ability "
        "unused, so if one does harm, that is the players' fault and not the rule's."
    )
    return Chapter(Section("Abilities", finding, method, (chart,), (view,)), {"abilities": table})


def _owner(row: Row) -> str:
    return "a side" if row["side"] in (EITHER, EVERY_SQUAD) else str(row["side"])


def _label(row: Row) -> str:
    is_common = row["side"] in (EITHER, EVERY_SQUAD)
    return f"{row['ability']}" if is_common else f"{row['ability']} ({row['side']})"


def _abilities_finding(abilities: list[Row], players: str) -> Finding:
    def named(start: str, *verdicts: str) -> str:
        found = [row["label"] for row in judged(abilities, *verdicts)]
        return f"{start}: {some_of(found, 6)}." if found else ""

    paying, best = judged(abilities, WORTH.over), abilities[0]
    headline = f"No ability is clearly worth much to {players}"
    if paying:
        headline = f"The ability worth most to {players} is {paying[0]['label']}"
    detail = sentences(
        *(
            f"Having “{row['ability']}” changes the wins of {_owner(row)} by "
            f"{row.quoted('worth', signed_in_100, IN_100)}."
            for row in paying[:MOST_NAMED] or [best]
        ),
        named("Worth little", WORTH.within),
        named(
            f"No game had another winner without these, which {players} may never use",
            NO_RESULT_CHANGED,
        ),
        named(f"Better left unused by {players}", WORTH.under),
    )
    concern = Concern.NOTE if paying or not judged(abilities, TOO_CLOSE) else Concern.OPEN
    return Finding(headline, detail, concern, best.key_figure(f"worth of {best['label']}", "worth"))


def side_abilities_chapters(context: StudyContext, plays: int) -> list[Chapter]:
    if not context.setup.abilities:
        return []
    tables, names = side_ability_tables(context, plays), names_of(context.runner.game)
    return [side_abilities_chapter(tables, context.bots[0].name, names)]
