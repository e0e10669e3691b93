"""The robustness command, the second trials in a report, and their figures."""

from collections.abc import Sequence
from dataclasses import replace

from sim.commands.figures import judged_figure
from sim.commands.game_studies import game_studies, names_of
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, UNLISTED_SCALE, Basis
from sim.commands.topics import Draft, Topic, if_slow
from sim.experiment.claims import Claims
from sim.experiment.context import StudyContext
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS
from sim.kit.parameters import READING
from sim.page.result import Result
from sim.page.sections import Chapter
from sim.studies import every_study
from sim.studies.robustness.by_skill_wording import by_skill_chapter
from sim.studies.robustness.retrials import Circumstance
from sim.studies.robustness.standing import by_skill, find_conditions, try_claims
from sim.studies.robustness.wording import robustness_chapter
from sim.studies.variants.changes import every_variant

PLAYS = 6000


def answer(request: Request) -> Result:
    context, plays = request.one_bot_context(), request.plays_or(PLAYS)
    context.usual_rosters()  # rules that field nobody are refused before any game is played
    chapters = _chapters(find_claims(context, plays), find_conditions(context, plays), plays)
    return request.answer("robustness", chapters, context)


def _chapters(
    found: Sequence[Claims], conditions: Sequence[Circumstance], plays: int
) -> list[Chapter]:
    tables = try_claims(found, conditions, plays)
    names = names_of(conditions[0].context.runner.game)
    chapters = [robustness_chapter(tables, names)]
    if main := [claim for each in found for claim in each.claims if not claim.is_minor]:
        chapters.append(by_skill_chapter(by_skill(tables["robustness"], conditions, main), names))
    return chapters


def find_claims(context: StudyContext, plays: int) -> list[Claims]:
    """What the topics of a report find, under the rules in force."""
    topics = game_studies(context.runner.game).report_topics(every_study(), context)
    return [claims for topic in topics if topic.find for claims in topic.find(context, plays)]


def _robustness(draft: Draft) -> list[Chapter]:
    context, found = draft.context, [point.claims for point in draft.points if point.claims.claims]
    if not found:
        return []
    games = sum(claims.games for claims in found)
    most = len(context.runner.game.styles) + len(every_variant(context.setup, [READING]).setups)
    trained = [draft.trained] if draft.trained else []
    conditions = find_conditions(context, draft.plays_for(games * most), trained)
    plays = draft.plays_for(games * sum(not condition.idle for condition in conditions))
    return _chapters(found, conditions, plays)


ROBUSTNESS = Topic(
    "Other players and readings",
    _robustness,
    150_000,
    first=True,
    why_not=if_slow,
    needs=BOUGHT_ROSTERS,
    place=180,
)
TOPICS = (ROBUSTNESS, replace(ROBUSTNESS, games=200_000, needs=FIXED_ROSTERS))

# Each run searched for its own rival, and neither names it.
_UNNAMED_RIVAL = Basis(
    "a rival that may differ", lambda run, row: "best other" in row["measure"] and id(run)
)
_SAME = (PLAYERS, UNLISTED_SCALE, _UNNAMED_RIVAL)
FIGURES = [
    judged_figure(
        "robustness", "estimate", "the figure for ‘{finding}’ under {condition}", None, *_SAME
    )
]
