"""Skill and abilities: the whole of the `bots` command, and the part of it that a report has."""

from collections.abc import Sequence
from itertools import combinations

from sim.commands.topics import Draft, Topic, if_slow
from sim.experiment.context import StudyContext
from sim.kit.fleets import Fleet
from sim.page.sections import Chapter
from sim.runner.batch_sizes import default_plays
from sim.runner.replay_runner import Plan
from sim.studies.bots.ability_worth import ability_duels, ability_tables
from sim.studies.bots.ability_worth_wording import abilities_chapter, slow_abilities_chapter
from sim.studies.bots.duels import Duel, duel_design, play_duel
from sim.studies.bots.ladder import Meeting, ladder_duels, ladder_tables
from sim.studies.bots.ladder_wording import ladder_chapter
from sim.studies.bots.sources import sources_table
from sim.studies.bots.sources_wording import sources_chapter

COMMAND, REPORT = "bots", "skill"
"""How their studies' names begin. They seat different numbers, so a replay must tell them apart."""
PAIR_PLAYS = 10_000
ABILITY_PLAYS = 20_000


def write_skill(
    context: StudyContext, fleets: Sequence[Fleet], plays: int | None, abilities: bool | None
) -> list[Chapter]:
    meetings = [
        Meeting(duel, play_duel(context, duel, plays or default_plays(duel.bots, PAIR_PLAYS)))
        for duel in _every_pair(context, fleets)
    ]
    chapters = [ladder_chapter(ladder_tables(meetings, context.setup), context.setup, fleets)]
    if sources := sources_table(meetings):
        chapters.append(sources_chapter(sources, context.setup))
    duels = ability_duels(COMMAND, context, fleets)
    if not duels or abilities is False:
        return chapters
    if context.bots[0].seconds and not abilities:
        return [*chapters, slow_abilities_chapter(context.bots[0])]
    tables = ability_tables(context, duels, plays or default_plays(duels[0].bots, ABILITY_PLAYS))
    return [*chapters, abilities_chapter(tables, context.setup, fleets)]


def skill_plans(context: StudyContext, fleets: Sequence[Fleet]) -> list[Plan]:
    """Everything that `write_skill` can play."""
    return _plans(
        context, [*_every_pair(context, fleets), *ability_duels(COMMAND, context, fleets)]
    )


def _every_pair(context: StudyContext, fleets: Sequence[Fleet]) -> list[Duel]:
    return ladder_duels(COMMAND, combinations(context.bots, 2), fleets)


def _plans(context: StudyContext, duels: Sequence[Duel]) -> list[Plan]:
    return [Plan(duel.study, duel_design(context, duel), [context.setup]) for duel in duels]


def _report_pairs(context: StudyContext) -> list[Duel]:
    """The report's bot against each fast one of the game's ladder."""
    bot, ladder = context.bots[0], map(context.setup.bot, context.runner.game.ladder)
    rivals = (rival for rival in ladder if rival.name != bot.name and not rival.seconds)
    return ladder_duels(REPORT, ((bot, rival) for rival in rivals))


def _report_bans(context: StudyContext) -> list[Duel]:
    return ability_duels(REPORT, context)


def _report_ladder(draft: Draft) -> list[Chapter]:
    context, duels = draft.context, _report_pairs(draft.context)
    plays = draft.plays_for(len(duels))
    meetings = [Meeting(duel, play_duel(context, duel, plays)) for duel in duels]
    return [ladder_chapter(ladder_tables(meetings, context.setup), context.setup, ())]


def _report_abilities(draft: Draft) -> list[Chapter]:
    context, duels = draft.context, _report_bans(draft.context)
    tables = ability_tables(context, duels, draft.plays_for(len(duels)))
    return [abilities_chapter(tables, context.setup, ())]


SKILL = Topic(
    "Skill",
    _report_ladder,
    6000,
    why_not=lambda context: (
        "This game has no other fast bot." if not _report_pairs(context) else ""
    ),
    plans=lambda context: _plans(context, _report_pairs(context)),
)
ABILITIES = Topic(
    "Abilities",
    _report_abilities,
    30_000,
    why_not=lambda context: (
        if_slow(context) or ("This game names none." if not context.setup.abilities else "")
    ),
    plans=lambda context: _plans(context, _report_bans(context)),
)
