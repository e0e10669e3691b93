"""The report's topics in the order of the page, and the findings that are tried again."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import pandas as pd

from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Topic
from sim.experiment.claims import Claims
from sim.experiment.context import Condition, StudyContext, rule_values
from sim.experiment.needs import AN_OPPONENT, ANY_GAME, NO_OPPONENT
from sim.experiment.outcome_cache import OutcomeCache
from sim.kit.contract import Setup
from sim.kit.parameters import READING
from sim.page.sections import Chapter, Sureness
from sim.stats.estimates import Estimate
from sim.studies.replay.study import EXAMPLES
from sim.studies.robustness.standing import find_conditions, try_claims
from sim.studies.robustness.study import ROBUSTNESS
from sim.studies.robustness.wording import robustness_chapter
from sim.studies.seats.claims import find_side_claims
from sim.studies.seats.study import SIDES

from . import baseline_results, rule_audit
from .campaigns import ELDAR, SNOWBALL
from .conditions import crusade, is_in_mode, options_of, under
from .dice import DICE
from .difficulty import DIFFICULTY
from .errata_effects import ERRATA
from .extra_players import EXTRA_PLAYERS
from .planted_changes import kind_of_game, planted_ships
from .playing import Answered, ask, conditions_of
from .questions import Plan, Question
from .sample_sizes import plays_in, same_work, usual_plays
from .skirmish import SKIRMISH_EDGES
from .squads import SQUADS
from .threats import HARDER_SHIPS, WANDERING

EIGHT = (SQUADS, EXTRA_PLAYERS, SNOWBALL, ELDAR, DICE, HARDER_SHIPS, WANDERING, SKIRMISH_EDGES)
"""The weightiest first: what a fault would do to every battle, then to a campaign or a variant."""
QUESTIONS = (DIFFICULTY, *EIGHT, ERRATA)
TRIAL = 1 / 6
"""Games for a condition when a finding is tried again, as a share of those that made it."""
TRIALS = 60
"""About as many conditions are played in all the trials."""
FOR_EXAMPLES, PART = 1 / 10, 1 / 3


def _topic(name: str, answer: Callable[[Draft], Answered], games: Callable[[Setup], int]) -> Topic:
    def write(draft: Draft) -> list[Chapter]:
        draft.kept[name] = answered = answer(draft)
        return [answered.chapter]

    return Topic(name, write, first=True, point=lambda d: d.kept[name].point, fixed_share=games)


def _plays(draft: Draft, setup: Setup) -> int:
    """A precision changes the games of the rules in force, and every section must have the same."""
    fare = draft.kept.get(baseline_results.TOPIC)
    if fare and rule_values(setup) == rule_values(draft.context.setup):
        return int(fare.plays)
    return plays_in(draft, setup)


def _question_topic(question: Question) -> Topic:
    def answer(draft: Draft) -> Answered:
        return ask(question, draft.context, draft.cache, partial(_plays, draft))

    def conditions(context: StudyContext) -> Iterable[Condition]:
        """Not the planted changes: which of them are played follows from these games."""
        return conditions_of(context, question.name, question.plan(context.setup).setups).values()

    topic = _topic(question.topic, answer, lambda setup: _shares(crusade(setup))[question.name])
    return replace(topic, conditions=conditions)


@lru_cache(maxsize=1)
def _shares(setup: Setup) -> dict[str, int]:
    """By question, the games that no earlier topic plays."""
    shares: dict[str, int] = {}
    seen: set[Hashable] = {rule_values(setup)} if setup.opponent else set()
    for question in QUESTIONS:
        plan = question.plan(setup)
        setups = {
            rule_values(each): each for each in (*plan.setups.values(), *_planted(plan, setup))
        }
        shares[question.name] = sum(usual_plays(setups[key]) for key in setups.keys() - seen)
        seen.update(setups)
    return shares


def _planted(plan: Plan, setup: Setup) -> list[Setup]:
    """The ships that it will play only if it has a change to call much the same."""
    starts = (each.start for each in plan.comparisons.values() if not each.between_seats)
    kinds = {tuple(kind_of_game(plan.setups[name]).items()) for name, _ in starts}
    return [under(setup, ship) for each in kinds for ship in planted_ships(setup, dict(each))]


def _baseline(draft: Draft) -> Answered:
    context = replace(draft.context, precision=draft.precision)
    return baseline_results.ask_baseline(context, draft.cache, plays_in(draft, context.setup))


def _trials(draft: Draft) -> list[Chapter]:
    """The readings are those of the mode in force, so they try only that mode's findings.

    Those about campaigns would need more games than there are to spare.
    """
    context, plays = draft.context, math.ceil(TRIAL * plays_in(draft, draft.context.setup))
    near: list[Claims] = []
    far: list[Claims] = []
    for point in (point for point in draft.points if point.claims.claims):
        setups = draft.kept[point.topic].setups if point.topic in draft.kept else ()
        if point.topic == baseline_results.TOPIC or not any(options_of(s).campaign for s in setups):
            (near if is_in_mode(context.setup, setups) else far).append(point.claims)
    if not near + far:
        return []
    conditions = find_conditions(context, plays)
    bots = [condition for condition in conditions if condition.kind != READING]
    tried = [try_claims(f, c, plays) for f, c in ((near, conditions), (far, bots)) if f]
    tables = {name: pd.concat([t[name] for t in tried], ignore_index=True) for name in tried[0]}
    # A finding is not sure while its own mode's readings are untried.
    reliance = tables["reliance"]
    is_far = reliance["finding"].isin([claim.finding for each in far for claim in each.claims])
    reliance.loc[is_far & (reliance["sureness"] == Sureness.SURE), "sureness"] = (
        Sureness.LIKELY.value
    )
    names = names_of(context.runner.game)
    chapter = robustness_chapter(tables, names)
    method = (
        f"{chapter.section.method} We tried only the readings that apply when "
        f"{names.clause(f'mode={options_of(context.setup).mode}')}. So findings about another way "
        "to play were tested with other players alone, and those about campaigns not at all. A "
        "change counts as still true if it goes the same way, whatever its size."
    )
    return [replace(chapter, section=replace(chapter.section, method=method))]


def _find_claims(context: StudyContext, plays: int) -> list[Claims]:
    """How the squads fare, and the answers to the questions about battles in the mode in force."""
    cache, setup = OutcomeCache(), context.setup
    found = [] if setup.opponent else find_side_claims(context, plays)
    asked = [baseline_results.ask_baseline(context, cache, plays)] if setup.opponent else []
    for question in () if options_of(setup).campaign else EIGHT:
        setups = question.plan(setup).setups.values()
        if is_in_mode(setup, setups) and not any(options_of(each).campaign for each in setups):
            asked.append(ask(question, context, cache, same_work(context, plays)))
    return found + [_cheaper(each.point.claims) for each in asked if each.point]


def _cheaper(claims: Claims) -> Claims:
    """Every finding needs games of its own under each condition, so each gets a part."""

    def measure(under: StudyContext, name: str, plays: int) -> Sequence[Estimate]:
        return claims.measure(under, name, math.ceil(PART * plays))

    return replace(claims, measure=measure)


def _if_campaign(context: StudyContext) -> str:
    return "A campaign takes too long to replay here." if options_of(context.setup).campaign else ""


_IN_ORDER = (
    replace(
        _topic(baseline_results.TOPIC, _baseline, usual_plays),
        conditions=lambda context: [baseline_results.baseline_condition(context)],
        find=_find_claims,
        needs=AN_OPPONENT,
    ),
    replace(SIDES, find=_find_claims, needs=NO_OPPONENT, fixed_share=lambda s: 2 * usual_plays(s)),
    *map(_question_topic, (DIFFICULTY, *EIGHT)),
    _topic(rule_audit.ARITHMETIC, rule_audit.ask_arithmetic, lambda setup: 0),
    _question_topic(ERRATA),
    replace(
        ROBUSTNESS,
        write=_trials,
        needs=ANY_GAME,
        fixed_share=lambda setup: round(TRIALS * TRIAL * usual_plays(setup)),
    ),
    replace(
        EXAMPLES,
        why_not=_if_campaign,
        fixed_share=lambda setup: math.ceil(FOR_EXAMPLES * usual_plays(setup)),
    ),
    Topic(rule_audit.ASSUMED, rule_audit.assumed_chapters, fixed_share=lambda setup: 0),
)
TOPICS = [replace(topic, place=place) for place, topic in enumerate(_IN_ORDER)]
