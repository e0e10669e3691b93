"""Are planet attacks, hoarding and repairing real choices, or does one fixed policy do as well?"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS
from sim.games.star_blazers.bots.weights import Weights
from sim.games.star_blazers.options import MAX_PLAYED
from sim.games.star_blazers.rules.state import GAMILONS, STAR_FORCE
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Bot
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    MORE_GAMES,
    Row,
    listed,
    opening,
    points,
    quoted,
    rows,
    sentences,
    signed_points,
)
from sim.stats.verdicts import TOO_CLOSE, Verdicts

TOPIC = "Real choices"
HABIT = Verdicts(under="does worse", within="does as well", over="does better")
RECON = (
    "Recon is measured, among the abilities, only for tactician as the Gamilons. No bot acts on "
    "what it sees as the Star Force, so the value of its recon is unmeasured."
)


@dataclass(frozen=True)
class Habit:
    """One end of a choice, followed whatever the position."""

    choice: str
    policy: str
    seat: int
    forbidden: tuple[str, ...] = ()
    weights: Mapping[str, float] = field(default_factory=dict)

    def given_to(self, bot: Bot) -> Bot:
        weights = asdict(Weights(*bot.weights)) | dict(self.weights)
        return replace(bot, forbidden=self.forbidden, weights=tuple(weights.values()))


_ALL_IN = {"thrift": 0.0, "wait_for_cards": 0.0}
_AT_ONCE = {f"{way}_repair_{level}": 0.0 for way in ("card", "die") for level in (1, 2, 3)}
HABITS = (
    Habit("where to attack", "never on a planet", GAMILONS, ("planet attacks",)),
    Habit("where to attack", "always on a planet", GAMILONS, ("space attacks",)),
    Habit("hoarding", "never holding back", GAMILONS, weights=_ALL_IN),
    Habit(
        "hoarding",
        "always waiting for a full hand",
        GAMILONS,
        weights=_ALL_IN | {"wait_for_cards": MAX_PLAYED},
    ),
    Habit("repairing", "never repairing", STAR_FORCE, ("repairing",)),
    Habit("repairing", "always repairing", STAR_FORCE, weights=_AT_ONCE | {"time_to_repair": 0.0}),
)


def judging_bot(context: StudyContext) -> Bot:
    """The report's own if it has weights, since no other judges these things."""
    return context.bots[0] if context.bots[0].policy == TUNED else context.setup.bot(TUNED)


def choice_tables(context: StudyContext, plays: int) -> Tables:
    bot = judging_bot(context)
    conditions = {"as judged": context.seating(bot, bot).condition("choices: as judged", "choices")}
    for habit in HABITS:
        bots = [habit.given_to(bot) if seat == habit.seat else bot for seat in (0, 1)]
        conditions[habit.policy] = context.seating(*bots).condition(
            f"choices: {habit.policy}", "choices"
        )
    results = Experiment(conditions, [WINS]).run(context, plays)
    table = []
    for habit in HABITS:
        gain = results.total(results.against_baseline(habit.policy), WINS).scaled(
            -1 if habit.seat else 1
        )
        side = context.setup.sides[habit.seat].name
        table.append(
            {"choice": habit.choice, "side": side, "policy": habit.policy, **gain.columns("gain")}
            | HABIT.columns(gain, 0, WIN_SHARE_THAT_MATTERS, len(HABITS))
        )
    return {"choices": pd.DataFrame(table)}


def choices_chapter(tables: Tables, bot: str) -> Chapter:
    finding = _finding(rows(tables["choices"]))
    chart = chart_of(
        "dots", "choices", "policy", "gain", "Win share gained by the fixed policy"
    ).around(0, WIN_SHARE_THAT_MATTERS, f"Under {points(WIN_SHARE_THAT_MATTERS)} points")
    view = View(
        "choices",
        ("choice", "side", "policy", "gain", "verdict"),
        f"Points of win share, against {bot}'s own judgement",
        {"gain": "signed points"},
    )
    method = (
        f"{bot} played both sides, and each deal was played again with one side held to a fixed "
        "policy. A choice is real if the policies at both of its ends do worse than judging each "
        "case. A better bot might find more in a choice, and every difference shrinks when one "
        "side nearly always wins."
    )
    return Chapter(Section(TOPIC, finding, method, (chart,), (view,)), tables)


def _finding(habits: list[Row]) -> Finding:
    real, fixed, unsure, told = [], [], [], []
    for choice in dict.fromkeys(row["choice"] for row in habits):
        ends = [row for row in habits if row["choice"] == choice]
        verdicts = {row["verdict"] for row in ends}
        if verdicts == {HABIT.under}:
            real.append(choice)
        elif verdicts & {HABIT.within, HABIT.over}:
            fixed.append(choice)
        else:
            unsure.append(choice)
        gains = (
            f"{r['policy']} is worth {quoted(r, 'gain', signed_points, 'points')}" for r in ends
        )
        told.append(f"To {ends[0]['side']}, {listed(gains)}.")
    groups = {
        f"{'are real choices' if len(real) > 1 else 'is a real choice'}": real,
        f"can be left to {'fixed policies' if len(fixed) > 1 else 'a fixed policy'}": fixed,
        f"{'are' if len(unsure) > 1 else 'is'} {TOO_CLOSE}": unsure,
    }
    headline = "; ".join(f"{listed(names)} {words}" for words, names in groups.items() if names)
    detail = sentences(*told, RECON, MORE_GAMES if unsure else "")
    return Finding(opening(headline), detail, Concern.OPEN if unsure else Concern.NOTE)


def _write(draft: Draft) -> list[Chapter]:
    tables = choice_tables(draft.context, draft.plays_for(1 + len(HABITS)))
    return [choices_chapter(tables, judging_bot(draft.context).name)]


CHOICES = Topic(TOPIC, _write, 105_000)
