"""Are planet attacks, hoarding and repairing real choices, or does one fixed habit do as well?"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

import pandas as pd

from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS
from sim.kit.bots.bot import Bot
from sim.kit.bots.weight_files import TUNED
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import IN_100, Row, finding_of, listed, opening, sentences, signed_in_100
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.bots.pairings import GAIN, restated_worth
from sim.studies.seats.wording import MARGIN

from ..bots.weights import Weights
from ..options import MAX_PLAYED
from ..rules.state import GAMILONS, STAR_FORCE

TOPIC = "Real choices"
AS_JUDGED = "as judged"
RECON = (
    "Recon is measured with the other abilities, and only for the Gamilons. No computer player "
    "acts on what it sees as the Star Force."
)


@dataclass(frozen=True)
class FixedPolicy:
    """One end of a choice, followed whatever the position."""

    choice: str
    policy: str
    habit: str
    """To follow "if": "the Star Force never repairs"."""
    seat: int
    forbidden: tuple[str, ...] = ()
    weights: Mapping[str, float] = field(default_factory=dict)

    def given_to(self, bot: Bot) -> Bot:
        weights = asdict(Weights(*bot.weights)) | dict(self.weights)
        return replace(bot, forbidden=self.forbidden, weights=tuple(weights.values()))


_ALL_IN = {"thrift": 0.0, "wait_for_cards": 0.0}
_AT_ONCE = {f"{way}_repair_{level}": 0.0 for way in ("card", "die") for level in (1, 2, 3)}
FIXED_POLICIES = (
    FixedPolicy(
        "where to attack",
        "never on a planet",
        "the Gamilons never attack on a planet",
        GAMILONS,
        ("planet attacks",),
    ),
    FixedPolicy(
        "where to attack",
        "always on a planet",
        "the Gamilons attack only on planets",
        GAMILONS,
        ("space attacks",),
    ),
    FixedPolicy(
        "hoarding", "never holding back", "the Gamilons never hold back", GAMILONS, weights=_ALL_IN
    ),
    FixedPolicy(
        "hoarding",
        "always waiting for a full hand",
        "the Gamilons always wait for a full hand",
        GAMILONS,
        weights=_ALL_IN | {"wait_for_cards": MAX_PLAYED},
    ),
    FixedPolicy(
        "repairing", "never repairing", "the Star Force never repairs", STAR_FORCE, ("repairing",)
    ),
    FixedPolicy(
        "repairing",
        "always repairing",
        "the Star Force always repairs at once",
        STAR_FORCE,
        weights=_AT_ONCE | {"time_to_repair": 0.0},
    ),
)
HABITS = {each.policy: each.habit for each in FIXED_POLICIES}


def judging_bot(context: StudyContext) -> Bot:
    """The report's own if it has weights, since no other judges these things."""
    return context.bots[0] if context.bots[0].policy == TUNED else context.setup.bot(TUNED)


def _experiment(context: StudyContext, policies: Sequence[FixedPolicy]) -> Experiment:
    bot = judging_bot(context)
    seatings = {AS_JUDGED: [bot, bot]} | {
        each.policy: [each.given_to(bot) if seat == each.seat else bot for seat in (0, 1)]
        for each in policies
    }
    conditions = {
        name: context.seating(*bots).condition(f"choices: {name}", "choices")
        for name, bots in seatings.items()
    }
    return Experiment(conditions, [WINS])


def _as_an_ability(draft: Draft, fixed: FixedPolicy) -> Row | None:
    """To do without an ability loses what it is worth, which the report may have measured."""
    context = draft.context
    if not fixed.forbidden or judging_bot(context) != context.bots[0]:
        return None
    side = context.setup.sides[fixed.seat].name
    return restated_worth(draft.tables, fixed.forbidden[0], side, "gain", GAIN, -1, 0)


def _gains(draft: Draft) -> list[Row]:
    context = draft.context
    known = {each.policy: row for each in FIXED_POLICIES if (row := _as_an_ability(draft, each))}
    experiment = _experiment(context, [each for each in FIXED_POLICIES if each.policy not in known])
    results = experiment.run(context, draft.plays_for(len(experiment.conditions)))

    def played(fixed: FixedPolicy) -> dict[str, object]:
        change = results.total(results.against_baseline(fixed.policy), WINS)
        gain = change.scaled(-1 if fixed.seat else 1)
        verdict = GAIN.columns(gain, 0, WIN_SHARE_THAT_MATTERS, len(FIXED_POLICIES))
        return gain.columns("gain") | verdict

    return [
        Row(
            choice=each.choice,
            side=context.setup.sides[each.seat].name,
            policy=each.policy,
            **(known.get(each.policy) or played(each)),
        )
        for each in FIXED_POLICIES
    ]


def _write(draft: Draft) -> list[Chapter]:
    table, names = _gains(draft), {"policy": {key: f"if {h}" for key, h in HABITS.items()}}
    chart = chart_of(
        "dots", "choices", "policy", "gain", "Change in that side's wins", names=names
    ).around_no_gap(WIN_SHARE_THAT_MATTERS, f"No change, give or take {MARGIN}")
    view = View(
        "choices",
        ("choice", "policy", "gain", "verdict"),
        f"What a fixed habit does to its side's wins, in {IN_100}",
        {"gain": "signed points"},
        headings={"policy": "Habit", "gain": "Change in wins"},
        names=names,
    )
    players = names_of(draft.context.runner.game).player(judging_bot(draft.context).name)
    method = (
        f"We had {players} on both sides, and played each deal again with one side held to a fixed "
        "habit. A choice is real if always doing it and never doing it both do worse than judging "
        "each case. Better players might find more in a choice, and every gap shrinks when one "
        f"side nearly always wins. {RECON}"
    )
    section = Section(TOPIC, _finding(table), method, (chart,), (view,))
    return [Chapter(section, {"choices": pd.DataFrame(table)})]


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
        best = max(ends, key=lambda row: row["gain"])
        told.append(
            f"If {HABITS[best['policy']]}, that side's wins change by "
            f"{best.quoted('gain', signed_in_100, IN_100)}."
        )
    groups = {
        f"{'are real choices' if len(real) > 1 else 'is a real choice'}": real,
        f"can be left to {'fixed habits' if len(fixed) > 1 else 'a fixed habit'}": fixed,
        f"{'are' if len(unsure) > 1 else 'is'} {TOO_CLOSE}": unsure,
    }
    headline = "; ".join(f"{listed(names)} {words}" for words, names in groups.items() if names)
    detail = sentences(
        "For each choice we tried two opposite habits. Here is the better of each pair.", *told
    )
    return finding_of(opening(headline), detail, Concern.OPEN if unsure else Concern.NOTE)


CHOICES = Topic(
    TOPIC,
    _write,
    70_000,
    conditions=lambda context: _experiment(context, FIXED_POLICIES).conditions.values(),
    place=115,  # after the abilities
)
