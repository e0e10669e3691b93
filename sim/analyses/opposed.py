"""The chapters of `compare` and `bots`, where the rules play an opponent against every seat."""

from collections.abc import Sequence

from sim.core.contract import Bot
from sim.core.fleets import Fleet
from sim.reporting.chapters.opposed.compare import opposed_seats_chapter, squads_chapter
from sim.reporting.chapters.opposed.skill import abilities_chapter, records_chapter
from sim.reporting.chapters.summary import summary_chapter
from sim.reporting.sections import Chapter
from sim.studies.bench import Bench
from sim.studies.metrics import Metric
from sim.studies.opposed.compare import compare_squads
from sim.studies.opposed.skill import skill_tables


def write_compare(bench: Bench, squads: Sequence[Fleet], plays: int) -> list[Chapter]:
    tables = compare_squads(bench, squads, plays)
    seats = opposed_seats_chapter(tables, bench)
    return [squads_chapter(tables, bench), seats, summary_chapter(tables)]


def write_skill(
    bench: Bench,
    bots: Sequence[Bot],
    margin: Metric,
    plays: int,
    squads: Sequence[Fleet] = (),
    abilities: bool = True,
) -> list[Chapter]:
    """`plays` is for each bot, and for each ability."""
    setup, forbidden = bench.setup, bench.setup.abilities if abilities else ()
    tables = skill_tables(bench, bots, forbidden, margin.measure, plays, squads)
    chapters = [records_chapter(tables, setup.opponent, margin)]
    return [*chapters, abilities_chapter(tables, setup.opponent)] if forbidden else chapters
