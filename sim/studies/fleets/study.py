"""The fleets command, the best fleets in a report, and their figures."""

from collections.abc import Callable

from sim.commands.figures import PICKED, SHARE, judged_figure, win_share_figure
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, TEAMS, Basis, cell
from sim.commands.topics import Draft, Point, Topic, if_slow, unless_needless
from sim.experiment.context import StudyContext
from sim.experiment.needs import BOUGHT_ROSTERS
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.page.result import Result
from sim.page.sections import Advice, Chapter
from sim.page.wording import percent, rows
from sim.studies.compare.study import GAP_WORDS
from sim.studies.fleets import matchups, ranking
from sim.studies.fleets.claims import edge_claims, find_fleet_claims
from sim.studies.fleets.matchups import matchup_tables
from sim.studies.fleets.matchups_wording import matchup_chapters
from sim.studies.fleets.ranking_wording import TOPIC, ranking_chapter, size_of_best
from sim.studies.fleets.reasons import best_fleet_chapter

PLAYS = 8000
NO_FIX_TRIED = "Weaken its {units} or raise their costs, and report again."
WATCH = "Does one fleet keep winning? Please try very different ones."


def answer(request: Request) -> Result:
    context, plays = searching_context(request), request.plays_or(PLAYS)
    search = ranking.rank_fleets(context, plays)
    chapters = [ranking_chapter(ranking.ranking_tables(search), search)]
    if search.pool.count > 1:
        if declared := request.game_studies.reasons:
            chapters.append(best_fleet_chapter(search, declared(context.setup), plays))
        chapters += matchup_chapters(matchup_tables(search, plays))
    return request.answer("the best fleets", chapters, context)


def searching_context(request: Request) -> StudyContext:
    """With rules that allow a search."""
    context = request.one_bot_context()
    ranking.check_no_handicap(context.setup)
    context.full_fleets()
    return context


def why_no_search(context: StudyContext, *checks: Callable[[Setup], None]) -> str:
    """A search is left out of a report where its own command would refuse."""
    try:
        for check in (ranking.check_no_handicap, *checks):
            check(context.setup)
    except InputError as error:
        return str(error)
    return if_slow(context)


def _why_no_counters(context: StudyContext) -> str:
    if why := why_no_search(context):
        return why
    return "There is only one full fleet." if context.full_fleets().count == 1 else ""


def _ranking(draft: Draft) -> list[Chapter]:
    games = ranking.ranking_games(draft.context.full_fleets().count)
    draft.kept[RANKING.name] = search = ranking.rank_fleets(draft.context, draft.plays_for(games))
    return [ranking_chapter(ranking.ranking_tables(search), search)]


def _counters(draft: Draft) -> list[Chapter]:
    plays = draft.plays_for(matchups.GAMES)
    return matchup_chapters(matchup_tables(draft.kept[RANKING.name], plays))


def _point(draft: Draft) -> Point | None:
    search = draft.kept[RANKING.name]
    if search.pool.count == 1:
        return None
    setup, finding, best = (
        draft.context.setup,
        draft.finding(TOPIC),
        rows(draft.tables["ranking"])[0],
    )
    cure = draft.cures.get(TOPIC, setup.words.say(NO_FIX_TRIED))
    size = size_of_best(setup, percent(best["win_share"]))
    if best["fleet"] not in finding.headline:
        size = f"The strongest is “{best['fleet']}”. {size}"
    advice = Advice(finding.headline, size, unless_needless(finding.concern, cure), watch=WATCH)
    fleet, found = ranking.finalists(search)[0], best.with_ends("win_share")
    return Point(TOPIC, advice, edge_claims(draft.context, fleet, finding.concern, found))


RANKING = Topic(
    "The best fleets",
    _ranking,
    110_000,
    first=True,
    point=_point,
    why_not=why_no_search,
    find=find_fleet_claims,
    needs=BOUGHT_ROSTERS,
    place=20,
)
TOPICS = (
    RANKING,
    Topic(
        "Head to head", _counters, 20_000, why_not=_why_no_counters, needs=BOUGHT_ROSTERS, place=50
    ),
)

_MIX = Basis(
    "another mix of fleets to beat",
    lambda run, _: {(f, round(w, 2)) for f, w in run.pairs("equilibrium", "fleet", "weight")},
)
FIGURES = (
    win_share_figure("ranking", "“{fleet}” against the field", PLAYERS, main=True, note=PICKED),
    judged_figure("leads", "difference", f"{GAP_WORDS} in the final", SHARE, PLAYERS, note=PICKED),
    win_share_figure("matchups", "“{fleet}” against “{rival}”", TEAMS),
    win_share_figure(
        "counters", "the counter to “{fleet}”", TEAMS, cell("counter", "another counter")
    ),
    win_share_figure(
        "challenger", "the challenger", TEAMS, cell("fleet", "another challenger"), _MIX
    ),
)
