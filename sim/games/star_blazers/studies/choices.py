"""Are planet attacks, hoarding and repairing real choices, or does one fixed policy do as well?"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

import pandas as pd

from sim.commands.topics import experiment_topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS
from sim.experiment.results import Results
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Bot
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    IN_100,
    Row,
    finding_of,
    in_100,
    listed,
    opening,
    sentences,
    signed_in_100,
)
from sim.stats.verdicts import TOO_CLOSE, Verdicts

from ..bots.weights import Weights
from ..options import MAX_PLAYED
from ..rules.state import GAMILONS, STAR_FORCE

TOPIC = "Real choices"
GAIN = Verdicts(under="does worse", within="does as well", over="does better")
RECON = (
    "Recon is measured, among the abilities, only for tactician as the Gamilons. No bot acts on "
    "what it sees as the Star Force, so the value of its recon is unmeasured."
)


@dataclass(frozen=True)
class FixedPolicy:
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
FIXED_POLICIES = (
    FixedPolicy("where to attack", "never on a planet", GAMILONS, ("planet attacks",)),
    FixedPolicy("where to attack", "always on a planet", GAMILONS, ("space attacks",)),
    FixedPolicy("hoarding", "never holding back", GAMILONS, weights=_ALL_IN),
    FixedPolicy(
        "hoarding",
        "always waiting for a full hand",
        GAMILONS,
        weights=_ALL_IN | {"wait_for_cards": MAX_PLAYED},
    ),
    FixedPolicy("repairing", "never repairing", STAR_FORCE, ("repairing",)),
    FixedPolicy(
        "repairing", "always repairing", STAR_FORCE, weights=_AT_ONCE | {"time_to_repair": 0.0}
    ),
)


def judging_bot(context: StudyContext) -> Bot:
    """The report's own if it has weights, since no other judges these things."""
    return context.bots[0] if context.bots[0].policy == TUNED else context.setup.bot(TUNED)


def _experiment(context: StudyContext) -> Experiment:
    bot = judging_bot(context)
    seatings = {"as judged": [bot, bot]} | {
        each.policy: [each.given_to(bot) if seat == each.seat else bot for seat in (0, 1)]
        for each in FIXED_POLICIES
    }
    conditions = {
        name: context.seating(*bots).condition(f"choices: {name}", "choices")
        for name, bots in seatings.items()
    }
    return Experiment(conditions, [WINS])


def _chapter(context: StudyContext, results: Results) -> Chapter:
    def row(fixed: FixedPolicy) -> Row:
        change = results.total(results.against_baseline(fixed.policy), WINS)
        gain, side = change.scaled(-1 if fixed.seat else 1), context.setup.sides[fixed.seat].name
        return Row(
            {"choice": fixed.choice, "side": side, "policy": fixed.policy}
            | gain.columns("gain")
            | GAIN.columns(gain, 0, WIN_SHARE_THAT_MATTERS, len(FIXED_POLICIES))
        )

    table, bot = [*map(row, FIXED_POLICIES)], judging_bot(context).name
    chart = chart_of(
        "dots", "choices", "policy", "gain", "Win share gained by the fixed policy"
    ).around(0, WIN_SHARE_THAT_MATTERS, f"Under {in_100(WIN_SHARE_THAT_MATTERS)} points")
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
    section = Section(TOPIC, _finding(table), method, (chart,), (view,))
    return Chapter(section, {"choices": pd.DataFrame(table)})


def _finding(policies: list[Row]) -> Finding:
    real, fixed, unsure, told = [], [], [], []
    for choice in dict.fromkeys(row["choice"] for row in policies):
        ends = [row for row in policies if row["choice"] == choice]
        verdicts = {row["verdict"] for row in ends}
        if verdicts == {GAIN.under}:
            real.append(choice)
        elif verdicts & {GAIN.within, GAIN.over}:
            fixed.append(choice)
        else:
            unsure.append(choice)
        gains = (f"{r['policy']} is worth {r.quoted('gain', signed_in_100, IN_100)}" for r in ends)
        told.append(f"To {ends[0]['side']}, {listed(gains)}.")
    groups = {
        f"{'are real choices' if len(real) > 1 else 'is a real choice'}": real,
        f"can be left to {'fixed policies' if len(fixed) > 1 else 'a fixed policy'}": fixed,
        f"{'are' if len(unsure) > 1 else 'is'} {TOO_CLOSE}": unsure,
    }
    headline = "; ".join(f"{listed(names)} {words}" for words, names in groups.items() if names)
    detail = sentences(*told, RECON)
    return finding_of(opening(headline), detail, Concern.OPEN if unsure else Concern.NOTE)


CHOICES = experiment_topic(TOPIC, _experiment, _chapter, 105_000)
