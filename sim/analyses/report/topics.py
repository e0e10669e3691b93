"""The topics that any game's report has."""

from collections.abc import Callable
from dataclasses import replace

from sim.analyses import find_analysis, sided
from sim.analyses.report.draft import Draft, Topic, if_slow, no_plans
from sim.analyses.report.points import fleet_point, seats_point, values_point
from sim.analyses.skill import ABILITIES, SKILL
from sim.core.contract import READING, Setup
from sim.core.errors import InputError
from sim.reporting.chapters.company import company_chapters
from sim.reporting.chapters.evening import evening_chapter
from sim.reporting.chapters.examples import examples_chapter
from sim.reporting.chapters.fleets import league_chapter
from sim.reporting.chapters.matchups import matchup_chapters
from sim.reporting.chapters.prices import no_prices_chapter, prices_chapter
from sim.reporting.chapters.ranking import ranking_chapter
from sim.reporting.chapters.robustness import robustness_chapter
from sim.reporting.chapters.seats import seats_chapter
from sim.reporting.chapters.values import values_chapter
from sim.reporting.chapters.variants import variant_chapters
from sim.reporting.sections import Chapter
from sim.stats.fits import NoFit
from sim.studies import evening, robustness
from sim.studies.bench import Bench
from sim.studies.examples import example_games
from sim.studies.fleets import matchups, ranking, reprice
from sim.studies.league import league
from sim.studies.seats import seat_advantage
from sim.studies.values import checked_values, play_values, values_plans
from sim.studies.variants import every_variant, house_rules, metric_effects

SECOND_BOT = 1 / 4
"""Games for the values with another bot, as a share of those with the report's own."""


def report_topics(bench: Bench) -> tuple[Topic, ...]:
    """In the order of the page."""
    analysis = find_analysis(bench.runner.game)
    if analysis.report:
        return tuple(analysis.report(bench))
    own = analysis.topics
    if bench.setup.sides:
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
    bench, plays = draft.bench, draft.plays_for(1 + SECOND_BOT)
    draft.trial = play_values(replace(bench, precision=draft.precision), plays)
    tables = checked_values(bench, draft.trial, draft.plays or max(1, round(SECOND_BOT * plays)))
    return [values_chapter(tables, bench.setup), *company_chapters(tables, bench.setup)]


def _ranking(draft: Draft) -> list[Chapter]:
    games = ranking.ranking_games(draft.bench.full_fleets().count)
    draft.race = race = ranking.rank_fleets(draft.bench, draft.plays_for(games))
    return [ranking_chapter(ranking.ranking_tables(race), race)]


def _prices(draft: Draft) -> list[Chapter]:
    assert draft.trial
    assert draft.race
    bench, step = draft.bench, reprice.usual_step(draft.bench.setup)
    plays = draft.plays_for(reprice.GAMES_AFTER_VALUES)
    try:
        tables = reprice.reprice_from(bench, draft.trial, plays, step, draft.race)
    except NoFit as error:
        return [no_prices_chapter(str(error))]
    chapter = prices_chapter(tables, bench.setup, step)
    method = f"{chapter.section.method} The reprice command can make a longer search."
    return [replace(chapter, section=replace(chapter.section, method=method))]


def _league(draft: Draft) -> list[Chapter]:
    return [league_chapter(league(draft.bench, draft.plays_for(1)), draft.bench.setup)]


def _counters(draft: Draft) -> list[Chapter]:
    assert draft.race
    return matchup_chapters(matchups.matchup_tables(draft.race, draft.plays_for(matchups.GAMES)))


def _seats(draft: Draft) -> list[Chapter]:
    return [seats_chapter(seat_advantage(draft.bench, draft.plays_for(1)), "Random fleets")]


def _tried_house_rules(bench: Bench) -> dict[str, Setup]:
    return house_rules(bench.setup, every_variant(bench.setup))


def _house_rules(draft: Draft) -> list[Chapter]:
    tried = _tried_house_rules(draft.bench)
    plays = draft.plays_for(evening.evening_games(len(tried)))
    return [evening_chapter(evening.even_the_seats(draft.bench, tried, plays))]


def _variants(draft: Draft) -> list[Chapter]:
    bench, tried = draft.bench, every_variant(draft.bench.setup)
    # Each change plays the baseline's deals, and a bigger table has more seatings for a deal.
    usual, *cycles = (
        bench.under(setup).random_fleets().cycle for setup in (bench.setup, *tried.setups.values())
    )
    plays = draft.plays_for(1 + sum(cycles) / usual)
    tables = metric_effects(bench, tried, bench.metrics[0], plays)
    caveats = find_analysis(bench.runner.game).caveats
    return variant_chapters(tables, bench.metrics, caveats, bench.setup)


def _robustness(draft: Draft) -> list[Chapter]:
    bench, found = draft.bench, [point.claims for point in draft.points if point.claims.claims]
    if not found:
        return []
    games = sum(claims.games for claims in found)
    most = len(bench.runner.game.styles) + len(every_variant(bench.setup, [READING]).setups)
    conditions = robustness.find_conditions(bench, draft.plays_for(games * most))
    plays = draft.plays_for(games * sum(not condition.idle for condition in conditions))
    return [robustness_chapter(robustness.try_claims(found, conditions, plays))]


def _examples(draft: Draft) -> list[Chapter]:
    tables = example_games(draft.bench, draft.plays_for(1))
    return [examples_chapter(tables, draft.replay_page, bool(draft.bench.setup.sides))]


def _unless(*checks: Callable[[Setup], None]) -> Callable[[Bench], str]:
    """For a search, which is left out where its own command would refuse."""

    def why_not(bench: Bench) -> str:
        try:
            for check in (ranking.check_no_handicap, *checks):
                check(bench.setup)
        except InputError as error:
            return str(error)
        return if_slow(bench)

    return why_not


def _why_no_counters(bench: Bench) -> str:
    return _unless()(bench) or "There is only one full fleet." * (bench.full_fleets().count == 1)


def _why_no_house_rules(bench: Bench) -> str:
    return if_slow(bench) or "This game has none to try." * (not _tried_house_rules(bench))


def _why_no_variants(bench: Bench) -> str:
    return if_slow(bench) or "This game has none to try." * (not every_variant(bench.setup).setups)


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
