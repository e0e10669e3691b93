"""The report's topics in the order of the page, and the findings that are tried again."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.claims import Claims
from sim.experiment.context import StudyContext
from sim.games.space_crusade.studies.report import fare, papers
from sim.games.space_crusade.studies.report.asking import Asked, Ledgers, ask, same_work
from sim.games.space_crusade.studies.report.campaigns import ELDAR, SNOWBALL
from sim.games.space_crusade.studies.report.conditions import options_of, under
from sim.games.space_crusade.studies.report.dice import DICE
from sim.games.space_crusade.studies.report.difficulty import DIFFICULTY
from sim.games.space_crusade.studies.report.extra_players import EXTRA_PLAYERS
from sim.games.space_crusade.studies.report.ledger import plays_in, rules_key, usual_plays
from sim.games.space_crusade.studies.report.plants import ground_of, planted_ships
from sim.games.space_crusade.studies.report.questions import Plan, Question, plan_of
from sim.games.space_crusade.studies.report.skirmish import SKIRMISH_EDGES
from sim.games.space_crusade.studies.report.slips import SLIPS
from sim.games.space_crusade.studies.report.squads import SQUADS
from sim.games.space_crusade.studies.report.threats import HARDER_SHIPS, WANDERING
from sim.kit.contract import Setup
from sim.kit.parameters import READING
from sim.page.sections import Chapter
from sim.stats.estimates import Estimate
from sim.studies.replay.study import EXAMPLES
from sim.studies.robustness.standing import find_conditions, try_claims
from sim.studies.robustness.study import ROBUSTNESS
from sim.studies.robustness.wording import robustness_chapter
from sim.studies.seats.claims import find_side_claims
from sim.studies.seats.study import SIDES

EIGHT = (EXTRA_PLAYERS, SQUADS, DICE, HARDER_SHIPS, WANDERING, SNOWBALL, ELDAR, SKIRMISH_EDGES)
QUESTIONS = (DIFFICULTY, *EIGHT, SLIPS)
TRIAL = 1 / 6
"""Games for a condition when a finding is tried again, as a share of those that made it."""
TRIALS = 60
"""About as many conditions are played in all the trials."""
FOR_EXAMPLES, PART = 1 / 10, 1 / 3


@dataclass
class _Desk:
    """What the topics of one report share."""

    ledgers: Ledgers = field(default_factory=Ledgers.blank)
    asked: dict[str, Asked] = field(default_factory=dict)
    budgeted: set[Hashable] = field(default_factory=set)

    def topic(self, name: str, play: Callable[[Draft], Asked], setups: Iterable[Setup]) -> Topic:
        """Its share of the budget is the games that no earlier topic plays."""

        def write(draft: Draft) -> list[Chapter]:
            self.asked[name] = play(draft)
            return [self.asked[name].chapter]

        new = {key: each for each in setups if (key := rules_key(each)) not in self.budgeted}
        self.budgeted.update(new)
        games = sum(map(usual_plays, new.values()))
        return Topic(name, write, games, True, lambda _: self.asked[name].point)

    def question(self, question: Question, setup: Setup) -> Topic:
        plan = plan_of(question, setup)
        setups = [*plan.setups.values(), *_planted(plan, setup)]
        return self.topic(question.topic, partial(self._ask, question, plan), setups)

    def _ask(self, question: Question, plan: Plan, draft: Draft) -> Asked:
        return ask(question, plan, draft.context, self.ledgers, partial(plays_in, draft))

    def fare(self, draft: Draft) -> Asked:
        context = replace(draft.context, precision=draft.precision)
        return fare.ask_fare(context, self.ledgers, plays_in(draft, context.setup))

    def trials(self, draft: Draft) -> list[Chapter]:
        """The readings are those of the mode in force, so they try only that mode's findings.

        Those about campaigns would need more games than there are to spare.
        """
        context, plays = draft.context, math.ceil(TRIAL * plays_in(draft, draft.context.setup))
        near: list[Claims] = []
        far: list[Claims] = []
        for point in (point for point in draft.points if point.claims.claims):
            setups = self.asked[point.topic].setups if point.topic in self.asked else ()
            if point.topic == fare.TOPIC or not any(options_of(s).campaign for s in setups):
                (near if _in_mode(context.setup, setups) else far).append(point.claims)
        if not near + far:
            return []
        conditions = find_conditions(context, plays)
        bots = [condition for condition in conditions if condition.kind != READING]
        tried = [try_claims(f, c, plays) for f, c in ((near, conditions), (far, bots)) if f]
        tables = {name: pd.concat([t[name] for t in tried], ignore_index=True) for name in tried[0]}
        chapter = robustness_chapter(tables)
        method = (
            f"{chapter.section.method} The readings are those of mode="
            f"{options_of(context.setup).mode}, so findings about another mode were tried with the "
            "other bot alone, and the questions about campaigns were not tried. A change holds if "
            "it still goes the same way, whatever its size."
        )
        return [replace(chapter, section=replace(chapter.section, method=method))]


def topics(context: StudyContext) -> Sequence[Topic]:
    desk, setup = _Desk(), context.setup
    plays, is_campaign = usual_plays(setup), options_of(setup).campaign
    first = (
        desk.topic(fare.TOPIC, desk.fare, [setup])
        if setup.opponent
        else replace(SIDES, games=2 * plays)
    )
    return (
        replace(first, find=_find_claims),
        *(desk.question(question, setup) for question in (DIFFICULTY, *EIGHT)),
        desk.topic(papers.ARITHMETIC, lambda draft: papers.ask_arithmetic(setup), ()),
        desk.question(SLIPS, setup),
        replace(ROBUSTNESS, write=desk.trials, games=round(TRIALS * TRIAL * plays)),
        replace(
            EXAMPLES,
            games=math.ceil(FOR_EXAMPLES * plays),
            why_not=lambda _: "A campaign takes too long to replay here." if is_campaign else "",
        ),
        Topic(papers.ASSUMED, lambda draft: [papers.assumed_chapter(setup)], 0),
    )


def _planted(plan: Plan, setup: Setup) -> list[Setup]:
    """The ships that it will play only if it has a change to call much the same."""
    starts = (each.start for each in plan.contrasts.values() if not each.start.gauge.between_seats)
    grounds = {tuple(ground_of(plan.setups[start.condition]).items()) for start in starts}
    return [under(setup, ship) for each in grounds for ship in planted_ships(setup, dict(each))]


def _in_mode(setup: Setup, others: Iterable[Setup]) -> bool:
    return all(options_of(other).mode == options_of(setup).mode for other in others)


def _find_claims(context: StudyContext, plays: int) -> list[Claims]:
    """How the squads fare, and the answers to the questions about battles in the mode in force."""
    ledgers, setup = Ledgers.blank(), context.setup
    found = [] if setup.opponent else find_side_claims(context, plays)
    asked = [fare.ask_fare(context, ledgers, plays)] if setup.opponent else []
    for question in () if options_of(setup).campaign else EIGHT:
        plan = plan_of(question, setup)
        setups = plan.setups.values()
        if _in_mode(setup, setups) and not any(options_of(each).campaign for each in setups):
            asked.append(ask(question, plan, context, ledgers, same_work(context, plays)))
    return found + [_cheaper(each.point.claims) for each in asked if each.point]


def _cheaper(claims: Claims) -> Claims:
    """Every finding needs games of its own under each condition, so each gets a part."""

    def measure(under: StudyContext, name: str, plays: int) -> Sequence[Estimate]:
        return claims.measure(under, name, math.ceil(PART * plays))

    return replace(claims, measure=measure)
