"""How far do the three weightiest rulings move the result, compared with skill?"""

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Condition, StudyContext, Tables
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    IN_100,
    Row,
    finding_of,
    in_100,
    judged,
    listed,
    rows,
    sentences,
    signed_in_100,
)
from sim.stats.verdicts import TOO_CLOSE, Verdicts

from .choices import judging_bot

TOPIC = "Rulings against skill"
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


def rulings_chapter(tables: Tables) -> Chapter:
    changes, (skill,) = rows(tables["rulings"]), rows(tables["yardstick"])
    finding = _finding(changes, skill)
    chart = chart_of(
        "dots", "rulings", "change", "difference", "Change in the Star Force's win share"
    ).around(0, abs(skill["gain"]), f"The size of skill: {in_100(abs(skill['gain']))} points")
    view = View(
        "rulings",
        ("change", "difference", "excess", "verdict"),
        "In points of the Star Force's win share",
        dict.fromkeys(("difference", "excess"), "signed points"),
        headings={"excess": "Its size, less that of skill"},
    )
    method = (
        f"All were played on the same deals. Skill is what a side gains with {skill['bot']} in "
        f"place of {BEGINNER}, against {skill['bot']}, on average over the two sides. The bots "
        "were not tuned again for each ruling."
    )
    return Chapter(Section(TOPIC, finding, method, (chart,), (view,)), tables)


def _finding(changes: list[Row], skill: Row) -> Finding:
    # An interval that only straddles "less" and "as much" still rules out "more".
    none_can = all(row["corrected_to"] <= WIN_SHARE_THAT_MATTERS for row in changes)
    weighty = [row["change"] for row in judged(changes, SIZE.over)]
    headline, concern = "None of these rulings matters much more than skill", Concern.NOTE
    if weighty:
        headline = f"The result moves more with {listed(weighty)} than with skill"
        concern = Concern.ACT
    elif not none_can:
        headline, concern = f"Whether a ruling outweighs skill is {TOO_CLOSE}", Concern.OPEN
    effects = (
        f"{row.quoted('difference', signed_in_100, IN_100)} with {row['change']}" for row in changes
    )
    detail = sentences(
        f"The Star Force's win share moves by {listed(effects)}.",
        f"In place of {skill['instead_of']}, {skill['bot']} is worth "
        f"{skill.quoted('gain', signed_in_100, IN_100)} to a side.",
        "The rules should say which reading is meant." if weighty else "",
    )
    return finding_of(headline, detail, concern, skill.key_figure("worth of skill", "gain"))


def _write(draft: Draft) -> list[Chapter]:
    return [rulings_chapter(ruling_tables(draft.context, draft.plays_for(CONDITIONS)))]


RULINGS = Topic(TOPIC, _write, 70_000, conditions=lambda context: _conditions(context).values())
