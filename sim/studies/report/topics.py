"""The topics that any game's report has."""

from collections.abc import Callable
from dataclasses import replace

from sim.commands.game_studies import game_studies
from sim.commands.topics import Draft, Topic, if_slow, no_plans
from sim.experiment.context import StudyContext
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.parameters import READING
from sim.page.sections import Chapter
from sim.stats.fits import NoFit
from sim.studies.bots.skill import ABILITIES, SKILL
from sim.studies.compare.league import league
from sim.studies.compare.wording import league_chapter
from sim.studies.fleets import matchups, ranking
from sim.studies.fleets.matchups_wording import matchup_chapters
from sim.studies.fleets.ranking_wording import ranking_chapter
from sim.studies.replay.examples import example_games
from sim.studies.replay.examples_wording import examples_chapter
from sim.studies.report import sided
from sim.studies.report.points import fleet_point, seats_point, values_point
from sim.studies.reprice import repricing as reprice
from sim.studies.reprice.wording import no_prices_chapter, prices_chapter
from sim.studies.robustness import standing as robustness
from sim.studies.robustness.wording import robustness_chapter
from sim.studies.seats.shares import seat_advantage
from sim.studies.seats.wording import seats_chapter
from sim.studies.values.synergies_wording import synergy_chapters
from sim.studies.values.tables import checked_values, play_values, values_plans
from sim.studies.values.wording import values_chapter
from sim.studies.variants import seat_balancing as evening
from sim.studies.variants.changes import every_variant, house_rules, metric_effects
from sim.studies.variants.seat_balancing_wording import seat_balancing_chapter
from sim.studies.variants.wording import variant_chapters

SECOND_BOT = 1 / 4
"""Games for the values with another bot, as a share of those with the report's own."""


def report_topics(context: StudyContext) -> tuple[Topic, ...]:
    """In the order of the page."""
    analysis = game_studies(context.runner.game)
    if analysis.report:
        return tuple(analysis.report(context))
    own = analysis.topics
    if not context.setup.budgets:
        changes, trials = replace(VARIANTS, games=200_000), replace(ROBUSTNESS, games=200_000)
        return (
            sided.BALANCE,
            *own,
            sided.PIECES,
            sided.ABILITIES,
            changes,
            sided.SKILL,
            trials,
            EXAMPLES,
        )
    return (
        *(VALUES, RANKING, PRICES, LEAGUE, COUNTERS, SEATS, HOUSE_RULES),
        *(*own, VARIANTS, SKILL, ABILITIES, ROBUSTNESS, EXAMPLES),
    )


def _values(draft: Draft) -> list[Chapter]:
    context, plays = draft.context, draft.plays_for(1 + SECOND_BOT)
    draft.trial = play_values(replace(context, precision=draft.precision), plays)
    tables = checked_values(context, draft.trial, draft.plays or max(1, round(SECOND_BOT * plays)))
    return [values_chapter(tables, context.setup), *synergy_chapters(tables, context.setup)]


def _ranking(draft: Draft) -> list[Chapter]:
    games = ranking.ranking_games(draft.context.full_fleets().count)
    draft.search = search = ranking.rank_fleets(draft.context, draft.plays_for(games))
    return [ranking_chapter(ranking.ranking_tables(search), search)]


def _prices(draft: Draft) -> list[Chapter]:
    assert draft.trial
    assert draft.search
    context, step = draft.context, reprice.usual_step(draft.context.setup)
    plays = draft.plays_for(reprice.GAMES_AFTER_VALUES)
    try:
        tables = reprice.reprice_from(context, draft.trial, plays, step, draft.search)
    except NoFit as error:
        return [no_prices_chapter(str(error))]
    chapter = prices_chapter(tables, context.setup, step)
    method = f"{chapter.section.method} The reprice command can make a longer search."
    return [replace(chapter, section=replace(chapter.section, method=method))]


def _league(draft: Draft) -> list[Chapter]:
    return [league_chapter(league(draft.context, draft.plays_for(1)), draft.context.setup)]


def _counters(draft: Draft) -> list[Chapter]:
    assert draft.search
    return matchup_chapters(matchups.matchup_tables(draft.search, draft.plays_for(matchups.GAMES)))


def _seats(draft: Draft) -> list[Chapter]:
    return [seats_chapter(seat_advantage(draft.context, draft.plays_for(1)), "Random fleets")]


def _tried_house_rules(context: StudyContext) -> dict[str, Setup]:
    return house_rules(context.setup, every_variant(context.setup))


def _house_rules(draft: Draft) -> list[Chapter]:
    tried = _tried_house_rules(draft.context)
    plays = draft.plays_for(evening.seat_balancing_games(len(tried)))
    return [seat_balancing_chapter(evening.balance_seats(draft.context, tried, plays))]


def _variants(draft: Draft) -> list[Chapter]:
    context, tried = draft.context, every_variant(draft.context.setup)
    # Each change plays the baseline's deals, and a bigger table has more seatings for a deal.
    usual, *cycles = (
        context.under(setup).random_fleets().cycle
        for setup in (context.setup, *tried.setups.values())
    )
    plays = draft.plays_for(1 + sum(cycles) / usual)
    tables = metric_effects(context, tried, context.metrics[0], plays)
    caveats = game_studies(context.runner.game).caveats
    return variant_chapters(tables, context.metrics, caveats, context.setup)


def _robustness(draft: Draft) -> list[Chapter]:
    context, found = draft.context, [point.claims for point in draft.points if point.claims.claims]
    if not found:
        return []
    games = sum(claims.games for claims in found)
    most = len(context.runner.game.styles) + len(every_variant(context.setup, [READING]).setups)
    conditions = robustness.find_conditions(context, draft.plays_for(games * most))
    plays = draft.plays_for(games * sum(not condition.idle for condition in conditions))
    return [robustness_chapter(robustness.try_claims(found, conditions, plays))]


def _examples(draft: Draft) -> list[Chapter]:
    tables = example_games(draft.context, draft.plays_for(1))
    return [examples_chapter(tables, draft.replay_page, not draft.context.setup.budgets)]


def _unless(*checks: Callable[[Setup], None]) -> Callable[[StudyContext], str]:
    """For a search, which is left out where its own command would refuse."""

    def why_not(context: StudyContext) -> str:
        try:
            for check in (ranking.check_no_handicap, *checks):
                check(context.setup)
        except InputError as error:
            return str(error)
        return if_slow(context)

    return why_not


def _why_no_counters(context: StudyContext) -> str:
    return _unless()(context) or (
        "There is only one full fleet." if context.full_fleets().count == 1 else ""
    )


def _why_no_house_rules(context: StudyContext) -> str:
    return if_slow(context) or (
        "This game has none to try." if not _tried_house_rules(context) else ""
    )


def _why_no_variants(context: StudyContext) -> str:
    return if_slow(context) or (
        "This game has none to try." if not every_variant(context.setup).setups else ""
    )


VALUES = Topic("Ship values", _values, 150_000, True, values_point, plans=values_plans)
RANKING = Topic("The best fleets", _ranking, 200_000, True, fleet_point, _unless(), no_plans)
PRICES = Topic(
    "Prices", _prices, 190_000, True, None, _unless(reprice.check_all_can_be_valued), no_plans
)
SEATS = Topic("Seat advantage", _seats, 36_000, True, seats_point)
HOUSE_RULES = Topic("House rules", _house_rules, 60_000, True, None, _why_no_house_rules, no_plans)
ROBUSTNESS = Topic("Other bots and readings", _robustness, 330_000, True, None, if_slow, no_plans)
LEAGUE = Topic("League of fleets", _league, 20_000)
COUNTERS = Topic("Counters", _counters, 30_000, why_not=_why_no_counters, plans=no_plans)
VARIANTS = Topic("Variants", _variants, 44_000, why_not=_why_no_variants, plans=no_plans)
EXAMPLES = Topic("Games to replay", _examples, 3000, plans=no_plans)
