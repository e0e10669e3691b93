"""Does fighting or mining beat simply racing, and is cloaking ever useful?"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import cast

import pandas as pd

from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Topic, experiment_topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, rule_value
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS
from sim.experiment.results import Results
from sim.experiment.teams import EVEN
from sim.kit.bots.bot import Bot
from sim.kit.bots.weight_files import TUNED
from sim.page.sections import Chapter, Concern, Section, View
from sim.page.wording import Row, finding_of, judged, opening, percent, sentences
from sim.stats.verdicts import TOO_CLOSE, Verdicts
from sim.studies.bots.ability_worth import EITHER
from sim.studies.bots.pairings import restated_worth

from ..abilities import ABILITIES
from ..rules.pieces import Ability
from .mines import other_reading, rests_on, setting
from .words import wins_chart

RESULT = Verdicts(under="loses", within="does as well", over="wins")
FIGHTING, MINING, BOTH = "picking fights", "laying mines", "doing both"
OTHERWISE = "laying mines, under the other reading"
MOST_TOLD = 3
BY_CHOICE = "cloaking by choice"
AMBUSH = {False: "with no ambush", True: "with ambush"}
CLOAKING: Mapping[str, Mapping[str, float]] = {
    BY_CHOICE: {},
    "cloaking when exposed": {"cloak": -1.0, "cloak_exposed": 2.0, "cloak_risk": 0.0},
    "cloaking on any open space": {"cloak": 1.0, "cloak_exposed": 0.0, "cloak_risk": 0.0},
}


def _duels(contexts: Mapping[str, StudyContext]) -> Experiment:
    """By strategy, its bot and then its rival's. They play both seats, on the same deals."""
    conditions = {
        (name, team): each.seating(*bots).condition(f"{name}, as the {team} team", "strategies")
        for name, each in contexts.items()
        for team, bots in (("first", each.bots), ("second", each.bots[::-1]))
    }
    return Experiment(conditions, [WINS])


def _win_shares(results: Results, *strategies: str) -> list[Row]:
    """Of these, or else of all."""
    names = strategies or dict.fromkeys(name for name, _ in results.teams)
    shares = {n: results.over_both_sides((n, "first"), (n, "second"), WINS) for n in names}
    return [
        Row(
            strategy=name,
            **share.columns("win_share"),
            **RESULT.columns(share, EVEN, WIN_SHARE_THAT_MATTERS, len(shares)),
        )
        for name, share in shares.items()
    ]


def _without(bot: Bot, *abilities: int) -> Bot:
    return replace(bot, forbidden=tuple(ABILITIES[each].name for each in abilities))


def _weighted_bot(context: StudyContext) -> Bot:
    """The plain bots have no strategy to vary."""
    return context.bots[0] if context.bots[0].weights else context.setup.bot(TUNED)


def _players(context: StudyContext) -> str:
    return names_of(context.runner.game).player(_weighted_bot(context).name)


def _chapter(
    name: str,
    topic: str,
    found: list[Row],
    headline: str,
    rival: str,
    method: str,
    caveat: str = "",
) -> Chapter:
    is_open = bool(judged(found, TOO_CLOSE)) and not judged(found, RESULT.over)
    told = found if len(found) <= MOST_TOLD else [max(found, key=lambda row: row["win_share"])]
    detail = sentences(
        f"We tried each way to play against {rival}.",
        "" if told is found else "Here is the one that won most often.",
        *(
            f"“{opening(r['strategy'])}” wins {r.quoted('win_share', percent)} of games."
            for r in told
        ),
        caveat,
    )
    finding = finding_of(headline, detail, Concern.OPEN if is_open else Concern.NOTE)
    chart = wins_chart(name, "strategy", headline, "Games won")
    view = View(name, ("strategy", "win_share", "verdict"))
    return Chapter(Section(topic, finding, method, (chart,), (view,)), {name: pd.DataFrame(found)})


def _against_a_racer(context: StudyContext) -> Experiment:
    bot = _weighted_bot(context)
    racer = _without(bot, Ability.LAY, Ability.PICK_FIGHTS)
    tried = {
        FIGHTING: _without(bot, Ability.LAY),
        MINING: _without(bot, Ability.PICK_FIGHTS),
        BOTH: bot,
    }
    contexts = {name: context.seating(each, racer) for name, each in tried.items()}
    other = contexts[MINING].under(other_reading(context.setup))
    return _duels(contexts | {OTHERWISE: other})


def _racing(context: StudyContext, results: Results) -> Chapter:
    found = _win_shares(results, FIGHTING, MINING, BOTH)
    (other,) = _win_shares(results, OTHERWISE)
    winners = {row["strategy"] for row in judged(found, RESULT.over)}
    headline = "Neither fights nor mines clearly beat simply racing"
    if {FIGHTING, MINING} <= winners:
        headline = "Picking fights and laying mines each beat simply racing"
    elif alone := winners - {BOTH}:
        headline = f"{opening(alone.pop())} beats simply racing"
    elif winners:
        headline = "Fights and mines together beat simply racing"
    method = (
        f"We had {_players(context)} on both teams, which swapped places on the same deals. A team "
        "that only races lays no mine, and never moves onto an enemy that is sure to be there, "
        "unless a mine stops it. It still meets enemies by chance, and may then use Defend. It "
        "otherwise judges its moves as the others do, under either reading."
    )
    otherwise = f"{MINING} wins {other.quoted('win_share', percent)} of games"
    caveat = rests_on(context.setup, "What mines are worth, throughout this report,", otherwise)
    topic = "Fighting, mining or racing"
    chapter = _chapter("racing", topic, found, headline, "a team that only races", method, caveat)
    row = {"reading": setting(other_reading(context.setup))} | other | {"strategy": MINING}
    return replace(chapter, tables={**chapter.tables, "racing_other_reading": pd.DataFrame([row])})


def _against_no_cloak(context: StudyContext, but_for: Collection[str] = ()) -> Experiment:
    bot = _weighted_bot(context)
    weights, plain = cast(Mapping[str, float], bot.origin["weights"]), _without(bot, Ability.CLOAK)
    cloakers = {n: replace(bot, weights=(*{**weights, **w}.values(),)) for n, w in CLOAKING.items()}
    contexts = {
        f"{name}, {words}": context.under(context.setup.changed({"ambush": on})).seating(
            each, plain
        )
        for on, words in AMBUSH.items()
        for name, each in cloakers.items()
    }
    return _duels({name: each for name, each in contexts.items() if name not in but_for})


def _as_an_ability(draft: Draft) -> dict[str, Row]:
    """To cloak by choice under the rules in force wins what the report says that it is worth."""
    context, ability = draft.context, ABILITIES[Ability.CLOAK].name
    row = restated_worth(draft.tables, ability, EITHER, "win_share", RESULT, 1, EVEN)
    if row is None or _weighted_bot(context) != context.bots[0]:
        return {}
    name = f"{BY_CHOICE}, {AMBUSH[rule_value(context.setup, 'ambush')]}"
    return {name: Row(strategy=name, **row)}


def _cloaking(draft: Draft) -> list[Chapter]:
    context, known = draft.context, _as_an_ability(draft)
    experiment = _against_no_cloak(context, known)
    results = experiment.run(context, draft.plays_for(len(experiment.conditions)))
    known |= {row["strategy"]: row for row in _win_shares(results)}
    found = [known[f"{name}, {words}"] for words in AMBUSH.values() for name in CLOAKING]
    headline = "No way that we tried of hiding a drone, called cloaking, clearly pays"
    if judged(found, RESULT.over):
        headline = "Hiding a drone, called cloaking, can pay"
    elif not judged(found, TOO_CLOSE):
        headline = "Hiding a drone, called cloaking, gains little or nothing"
    method = (
        f"We let {_players(context)} cloak their Scout by choice, and then made them do so when "
        "they had the pool to spare. A Scout is exposed on a space where an enemy is likely to end "
        "the round, and an open space is one where fights are allowed. These players do not bluff "
        "or read bluffs, so people may get more from a hidden Scout."
    )
    return [_chapter("cloaking", "Cloaking", found, headline, "a team that never cloaks", method)]


RACING = experiment_topic("Fighting, mining or racing", _against_a_racer, _racing, 32_000)
CLOAKS = Topic(
    "Cloaking",
    _cloaking,
    48_000,
    conditions=lambda context: _against_no_cloak(context).conditions.values(),
    place=115,  # after the abilities
)
