"""The balance report: the topics that any game has, and the game's own."""

from sim.analyses import Topic, find_analysis
from sim.analyses.skill import ABILITIES, SKILL
from sim.core.errors import InputError
from sim.reporting.chapters.fleets import league_chapter
from sim.reporting.chapters.seats import seats_chapter
from sim.reporting.chapters.values import values_chapter
from sim.reporting.sections import Chapter
from sim.runner.pace import default_plays
from sim.studies.bench import Bench
from sim.studies.league import league
from sim.studies.seats import seat_advantage
from sim.studies.values import ship_values, values_plans

QUICK_DIVISOR = 10

VALUES = Topic(
    lambda bench, n: values_chapter(ship_values(bench, n), bench.setup), 120_000, values_plans
)
LEAGUE = Topic(lambda bench, n: league_chapter(league(bench, n), bench.setup), 100_000)
SEATS = Topic(lambda bench, n: seats_chapter(seat_advantage(bench, n), "Random fleets"), 50_000)


def report_topics(bench: Bench) -> tuple[Topic, ...]:
    return (VALUES, LEAGUE, SEATS, *find_analysis(bench.runner.game).topics, SKILL, ABILITIES)


def write_report(bench: Bench, plays: int | None, quick: bool) -> list[Chapter]:
    if len(bench.bots) > 1:
        raise InputError("A report seats the same bot everywhere. Give --bot once.")
    # Budgets that buy nothing would otherwise be found only after the first topic was played.
    bench.random_fleets()
    divisor = QUICK_DIVISOR if quick else 1
    return [
        topic.write(bench, plays or default_plays(bench.bots, topic.plays // divisor))
        for topic in report_topics(bench)
        if not topic.plans or topic.plans(bench)
    ]
