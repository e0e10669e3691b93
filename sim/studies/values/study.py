"""The values command, the values in a report, and their figures."""

from collections.abc import Iterable
from dataclasses import replace

from sim.commands.figures import VALUE, Band, Figure, judged_figure, marked_by
from sim.commands.game_studies import names_of
from sim.commands.request import Request
from sim.commands.runs import SCALE, cell
from sim.commands.topics import Draft, Point, Topic, unless_needless
from sim.experiment.context import Condition, StudyContext, Tables
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS, fitting
from sim.page.result import Result
from sim.page.sections import Advice, Chapter
from sim.studies.bots.pairings_wording import side_abilities_chapters
from sim.studies.values import leave_one_out, wording
from sim.studies.values.claims import find_price_claims, price_claims
from sim.studies.values.leave_one_out_wording import leave_one_out_chapter
from sim.studies.values.synergies import EXTRA_THAT_MATTERS
from sim.studies.values.synergies_wording import synergy_chapters
from sim.studies.values.tables import checked_values, play_values, ship_values, values_conditions
from sim.studies.values.wording import statements, values_chapter, worth_in_brief

REGRESSION_PLAYS, LEAVE_ONE_OUT_PLAYS = 120_000, 600_000
ABILITY_PLAYS = 20_000
"""For each ability, beside the usual number for leaving out, which measures all units at once."""
SECOND_BOT = 1 / 4
"""Games for a report's values with another bot, as a share of those with its own."""
NO_FIX_TRIED = "Move each cost towards what the {unit} is worth, and report again."
WATCH = "Is there a {unit} that everyone wants, or that nobody does?"


def answer(request: Request) -> Result:
    context, own = request.context(), request.game_studies.values
    write = own.write if own else fitting(_METHODS, context.setup)
    return request.answer(f"{request.game.words.unit} values", write(request, context), context)


def by_regression(request: Request, context: StudyContext) -> list[Chapter]:
    return _chapters(ship_values(context, request.plays_or(REGRESSION_PLAYS)), context)


def by_leaving_out(
    request: Request, context: StudyContext, usual: int = LEAVE_ONE_OUT_PLAYS
) -> list[Chapter]:
    plays = request.plays_or(usual)
    abilities = max(1, plays * ABILITY_PLAYS // LEAVE_ONE_OUT_PLAYS)
    return [_left_out(context, plays), *side_abilities_chapters(context, abilities)]


def _chapters(tables: Tables, context: StudyContext, *, in_report: bool = False) -> list[Chapter]:
    setup, names = context.setup, names_of(context.runner.game)
    values = values_chapter(tables, setup, names, in_report=in_report)
    return [values, *synergy_chapters(tables, setup)]


def _left_out(context: StudyContext, plays: int) -> Chapter:
    return leave_one_out_chapter(
        leave_one_out.leave_one_out_tables(context, plays), context.setup.words.unit
    )


def _values(draft: Draft) -> list[Chapter]:
    context, plays = draft.context, draft.plays_for(1 + SECOND_BOT)
    draft.kept[VALUES.name] = games = play_values(
        replace(context, precision=draft.precision), plays
    )
    again = draft.plays or max(1, round(SECOND_BOT * plays))
    return _chapters(checked_values(context, games, again), context, in_report=True)


def _point(draft: Draft) -> Point:
    say, tables = draft.context.setup.words.say, draft.tables
    finding = draft.finding(topic := say(wording.TOPIC))
    advice = Advice(
        finding.headline,
        worth_in_brief(tables) or finding.detail,
        unless_needless(finding.concern, draft.cures.get(topic, say(NO_FIX_TRIED))),
        statements=statements(tables),
        watch=say(WATCH),
    )
    rated = ("values", "name") if advice.statements else None
    return Point(topic, advice, price_claims(tables, in_report=True), rated)


def _leaving_out(context: StudyContext) -> list[Condition]:
    return [Condition("values", context.setup, leave_one_out.leave_one_out_design(context))]


def conditions(request: Request) -> Iterable[Condition]:
    context, own = request.context(), request.game_studies.values
    usual = next(topic for topic in TOPICS if topic.needs.is_met(context.setup))
    return (own and own.conditions(context)) or usual.conditions(context)


_METHODS = {BOUGHT_ROSTERS: by_regression, FIXED_ROSTERS: by_leaving_out}
VALUES = Topic(
    wording.TOPIC,
    _values,
    99_000,
    first=True,
    point=_point,
    conditions=values_conditions,
    find=find_price_claims,
    needs=BOUGHT_ROSTERS,
    place=10,
)
TOPICS = (
    VALUES,
    Topic(
        "Values",
        lambda draft: [_left_out(draft.context, draft.plays_for(1))],
        400_000,
        conditions=_leaving_out,
        needs=FIXED_ROSTERS,
        place=105,
    ),
)

_EXTRA = Band(EXTRA_THAT_MATTERS, in_points=True)
_WINS = Band(leave_one_out.VALUE_THAT_MATTERS, is_share=True)
_BY_BOT = [SCALE, cell("other_bot", "another second bot")]
_BY_COMPANY = [SCALE, cell("partner", "other company")]
FIGURES = (
    *marked_by(
        "values",
        "copies",
        judged_figure("values", "value", "the value of {name} to {side}", _WINS, main=True),
    ),
    judged_figure("values", "value", "the value of {name}", VALUE, SCALE, main=True),
    Figure("values", "by_credits", "the value of {name}, by {scores}", VALUE, [SCALE]),
    Figure("values", "other_value", "the value of {name} to the second bot", VALUE, _BY_BOT),
    judged_figure("by_company", "value", "the value of {use}", VALUE, *_BY_COMPANY),
    Figure("ability_use", "uses", "the use of {ability}"),
    judged_figure("repeats", "extra", "the extra worth of a repeated {name}", _EXTRA, SCALE),
    judged_figure("pairs", "extra", "the extra worth of {name} with {partner}", _EXTRA, SCALE),
)
