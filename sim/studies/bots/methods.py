"""The three ways for bots to meet, each with what it plays and the chapters that it writes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from sim.commands.game_studies import game_studies, names_of
from sim.experiment.context import Condition, StudyContext
from sim.experiment.needs import AN_OPPONENT, FIXED_ROSTERS, IN_DUELS
from sim.kit.fleets import Fleet
from sim.page.sections import Chapter
from sim.runner.batch_sizes import default_plays
from sim.studies.bots.ability_worth import ability_duels, ability_tables
from sim.studies.bots.ability_worth_wording import abilities_chapter, slow_abilities_chapter
from sim.studies.bots.duels import Duel, duel_condition, duel_tally
from sim.studies.bots.ladder import Meeting, ladder_duels, ladder_tables
from sim.studies.bots.ladder_wording import ladder_chapter
from sim.studies.bots.pairings import pairing_tables, pairings, side_abilities
from sim.studies.bots.pairings_wording import pairings_chapter, side_abilities_chapters
from sim.studies.bots.records import record_tables, records
from sim.studies.bots.records_wording import records_chapter, squad_abilities_chapter
from sim.studies.bots.sources import sources_table
from sim.studies.bots.sources_wording import sources_chapter

PAIR_PLAYS, ABILITY_PLAYS = 10_000, 20_000


class Asked(NamedTuple):
    """What the user asked of the bots command."""

    context: StudyContext
    fleets: Sequence[Fleet] = ()
    plays: int | None = None
    abilities: bool | None = None


class Method(NamedTuple):
    chapters: Callable[[Asked], list[Chapter]]
    conditions: Callable[[Asked], Iterable[Condition]]


def ladder_chapters(
    context: StudyContext, duels: Sequence[Duel], plays: int | None
) -> list[Chapter]:
    """The ladder, and then where each bot's score comes from, if the game says."""
    meetings = [
        Meeting(duel, duel_tally(context, duel, plays or default_plays(duel.bots, PAIR_PLAYS)))
        for duel in duels
    ]
    setup, names = context.setup, names_of(context.runner.game)
    ladder = ladder_chapter(ladder_tables(meetings, setup), setup, duels[0].fleets, names)
    sources = sources_table(meetings)
    return [ladder, sources_chapter(sources, setup, names)] if sources else [ladder]


def worth_chapter(context: StudyContext, duels: Sequence[Duel], plays: int | None) -> Chapter:
    tables = ability_tables(context, duels, plays or default_plays(duels[0].bots, ABILITY_PLAYS))
    return abilities_chapter(tables, context.setup, duels[0].fleets, names_of(context.runner.game))


def _duels(asked: Asked) -> tuple[list[Duel], list[Duel]]:
    """Those of each pair, and those of each ability."""
    pairs = ladder_duels("bots", combinations(asked.context.bots, 2), asked.fleets)
    return pairs, ability_duels("bots", asked.context, asked.fleets)


def _duel_chapters(asked: Asked) -> list[Chapter]:
    context, (pairs, abilities) = asked.context, _duels(asked)
    chapters = ladder_chapters(context, pairs, asked.plays)
    if not abilities or asked.abilities is False:
        return chapters
    if context.bots[0].seconds and not asked.abilities:
        return [*chapters, slow_abilities_chapter(context.bots[0])]
    return [*chapters, worth_chapter(context, abilities, asked.plays)]


def _duel_conditions(asked: Asked) -> list[Condition]:
    return [duel_condition(asked.context, duel) for duel in chain(*_duels(asked))]


def _plays(asked: Asked) -> int:
    context = asked.context
    usual = game_studies(context.runner.game).skill_plays(context.setup)
    return asked.plays or default_plays(context.bots, usual, context.setup.effort)


def _pairing_chapters(asked: Asked) -> list[Chapter]:
    context, plays = asked.context, _plays(asked)
    tables = pairing_tables(context, context.bots, plays)
    ladder = pairings_chapter(tables, context.setup, names_of(context.runner.game))
    return (
        [ladder] if asked.abilities is False else [ladder, *side_abilities_chapters(context, plays)]
    )


def _pairing_conditions(asked: Asked) -> list[Condition]:
    experiments = pairings(asked.context, asked.context.bots), side_abilities(asked.context)
    return [condition for each in experiments for condition in each.conditions.values()]


def _record_chapters(asked: Asked) -> list[Chapter]:
    context, setup = asked.context, asked.context.setup
    assert setup.opponent
    margin = game_studies(context.runner.game).margin
    abilities = () if asked.abilities is False else setup.abilities
    tables = record_tables(context, abilities, margin.measure, asked.fleets, _plays(asked))
    opponent, names = setup.opponent.name, names_of(context.runner.game)
    ladder = records_chapter(tables, opponent, margin, names)
    return [ladder, squad_abilities_chapter(tables, opponent, names)] if abilities else [ladder]


def _record_conditions(asked: Asked) -> Iterable[Condition]:
    context, margin = asked.context, game_studies(asked.context.runner.game).margin.measure
    return records(context, context.setup.abilities, margin, asked.fleets).conditions.values()


METHODS = {
    IN_DUELS: Method(_duel_chapters, _duel_conditions),
    AN_OPPONENT: Method(_record_chapters, _record_conditions),
    FIXED_ROSTERS: Method(_pairing_chapters, _pairing_conditions),
}
