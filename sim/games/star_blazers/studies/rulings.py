"""How far do the three weightiest rulings move the result, compared with skill?"""

from collections.abc import Iterator

import pandas as pd

from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Condition, StudyContext, Tables
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import IN_100, Row, finding_of, judged, rows, sentences
from sim.stats.verdicts import TOO_CLOSE, Verdicts
from sim.studies.seats.wording import MARGIN

from .choices import judging_bot

TOPIC = "Unclear rules against skill"
KEYS = ("ties", "opening_hand", "repair_cards")
CONDITIONS = 7
BEGINNER = "greedy"
SIZE = Verdicts(under="less than skill", within="as much as skill", over="more than skill")
IN_FORCE = "in force"
WEAK_STAR_FORCE, WEAK_GAMILONS = f"{BEGINNER} as the Star Force", f"{BEGINNER} as the Gamilons"


def _conditions(context: StudyContext) -> dict[str, Condition]:
    bot, beginner = judging_bot(context), context.setup.bot(BEGINNER)
    usual = context.seating(bot, bot)
    changes = [change for change in context.setup.alternatives if change.key in KEYS]
    contexts = {
        IN_FORCE: usual,
        WEAK_STAR_FORCE: context.seating(beginner, bot),
        WEAK_GAMILONS: context.seating(bot, beginner),
        **{str(c): usual.under(context.setup.changed({c.key: c.value})) for c in changes},
    }
    return {name: c.condition(f"rulings: {name}", "rulings") for name, c in contexts.items()}


def ruling_tables(context: StudyContext, plays: int) -> Tables:
    conditions = _conditions(context)
    results = Experiment(conditions, [WINS]).run(context, plays)
    changes = [
        name for name in conditions if name not in (IN_FORCE, WEAK_STAR_FORCE, WEAK_GAMILONS)
    ]
    skill = results.total({WEAK_GAMILONS: 1, WEAK_STAR_FORCE: -1}, WINS).scaled(1 / 2)
    table = []
    for change in changes:
        effect = results.total(results.against_baseline(change), WINS)
        # Both are compared by size, whichever side they help.
        way, skill_way = (1 if each.value >= 0 else -1 for each in (effect, skill))
        parts = {
            change: 2 * way,
            IN_FORCE: -2 * way,
            WEAK_GAMILONS: -skill_way,
            WEAK_STAR_FORCE: skill_way,
        }
        excess = results.total(parts, WINS).scaled(1 / 2)
        table.append(
            {"change": change, **effect.columns("difference"), **excess.columns("excess")}
            | SIZE.columns(excess, 0, WIN_SHARE_THAT_MATTERS, len(changes))
        )
    yardstick = {"bot": judging_bot(context).name, "instead_of": BEGINNER, **skill.columns("gain")}
    return {"rulings": pd.DataFrame(table), "yardstick": pd.DataFrame([yardstick])}


def rulings_chapter(tables: Tables, names: Names) -> Chapter:
    """Other sections give the size of each ruling and of skill, so this shows only the gap."""
    changes, (skill,) = rows(tables["rulings"]), rows(tables["yardstick"])
    chart = chart_of(
        "dots", "rulings", "change", "excess", "How much more it moves the wins than skill does"
    ).around_no_gap(WIN_SHARE_THAT_MATTERS, f"As much as skill, give or take {MARGIN}")
    view = View(
        "rulings",
        ("change", "excess", "verdict"),
        f"How far each reading moves the wins, less how far skill does, in {IN_100}",
        {"excess": "signed points"},
        headings={"change": "Reading", "excess": "Beyond skill"},
    )
    better, worse = names.player(skill["bot"]), names.player(BEGINNER)
    method = (
        f"All were played on the same deals. Skill is what a side gains with {better} in place of "
        f"{worse}, against {better}, on average over the two sides. The players did not adapt to "
        "each reading. The size of each is given with the other changes to the rules."
    )
    finding = _finding(changes, skill, names)
    return Chapter(Section(TOPIC, finding, method, (chart,), (view,)), tables)


def _finding(changes: list[Row], skill: Row, names: Names) -> Finding:
    figure = skill.key_figure("worth of skill", "gain")
    if weighty := judged(changes, SIZE.over):
        detail = sentences(*_leanings(weighty, names), "The rules should say which is meant.")
        return Finding("An unclear rule matters more than skill", detail, Concern.ACT, figure)
    headline, concern = f"Whether an unclear rule outweighs skill is {TOO_CLOSE}", Concern.OPEN
    # An interval that only straddles "less" and "as much" still rules out "more".
    if all(row["corrected_to"] <= WIN_SHARE_THAT_MATTERS for row in changes):
        headline, concern = (
            "No unclear rule that we tried matters much more than skill",
            Concern.NOTE,
        )
    leanings = list(_leanings(changes, names))
    detail = sentences(
        "The rulebook leaves open who wins a tie, how many cards to start with, and how repair "
        "cards work. We tried the other readings.",
        *leanings,
        "If you play one of those ways, the most even distance will be another one."
        if leanings
        else "",
    )
    return finding_of(headline, detail, concern, figure)


def _leanings(changes: list[Row], names: Names) -> Iterator[str]:
    """Of those that surely help a side by enough to matter."""
    least = WIN_SHARE_THAT_MATTERS
    helping = {
        "more": [row for row in changes if row["difference_low"] > least],
        "less": [row for row in changes if row["difference_high"] < -least],
    }
    for way, own in helping.items():
        if cases := ", or ".join(names.condition(row["change"]) for row in own):
            yield f"The Star Force wins {way} often {cases}."


def _write(draft: Draft) -> list[Chapter]:
    tables = ruling_tables(draft.context, draft.plays_for(CONDITIONS))
    return [rulings_chapter(tables, names_of(draft.context.runner.game))]


RULINGS = Topic(TOPIC, _write, 70_000, conditions=lambda context: _conditions(context).values())
