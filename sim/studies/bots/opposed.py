"""The chapters of `compare` and `bots`, where the rules play an opponent against every seat."""

from collections.abc import Sequence

from sim.experiment.context import StudyContext
from sim.experiment.metrics import Metric
from sim.kit.contract import Bot
from sim.kit.fleets import Fleet
from sim.page.sections import Chapter
from sim.page.summary import summary_chapter
from sim.studies.bots.against_opponent import skill_tables
from sim.studies.bots.against_opponent_wording import abilities_chapter, records_chapter
from sim.studies.compare.against_opponent import compare_squads
from sim.studies.compare.against_opponent_wording import opposed_seats_chapter, squads_chapter


def write_compare(context: StudyContext, squads: Sequence[Fleet], plays: int) -> list[Chapter]:
    tables = compare_squads(context, squads, plays)
    seats = opposed_seats_chapter(tables, context)
    return [squads_chapter(tables, context), seats, summary_chapter(tables)]


def write_skill(
    context: StudyContext,
    bots: Sequence[Bot],
    margin: Metric,
    plays: int,
    squads: Sequence[Fleet] = (),
    abilities: bool = True,
) -> list[Chapter]:
    """`plays` is for each bot, and for each ability."""
    setup, forbidden = context.setup, context.setup.abilities if abilities else ()
    tables = skill_tables(context, bots, forbidden, margin.measure, plays, squads)
    assert setup.opponent
    chapters = [records_chapter(tables, setup.opponent.name, margin)]
    return [*chapters, abilities_chapter(tables, setup.opponent.name)] if forbidden else chapters
