"""Skill and abilities in a report: the report's bot, and the rest of the game's ladder."""

from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Topic, if_slow
from sim.experiment.context import StudyContext
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS, IN_DUELS, ON_EACH_SIDE
from sim.kit.bots.bot import Bot
from sim.page.sections import Chapter
from sim.studies.bots.ability_worth import ability_duels
from sim.studies.bots.duels import Duel, duel_condition
from sim.studies.bots.ladder import ladder_duels
from sim.studies.bots.methods import ladder_chapters, worth_chapter
from sim.studies.bots.pairings import pairing_tables, pairings, side_abilities
from sim.studies.bots.pairings_wording import (
    pairings_chapter,
    side_abilities_chapters,
    without_equals,
)

HEADING = "skill"
"""How its duels' names begin. They seat other numbers than those of the bots command."""


def _ladder(context: StudyContext) -> list[Bot]:
    bot = context.bots[0]
    return [
        bot,
        *(context.setup.bot(name) for name in context.runner.game.ladder if name != bot.name),
    ]


def _pairs(context: StudyContext) -> list[Duel]:
    bot, *rivals = _ladder(context)
    return ladder_duels(HEADING, ((bot, rival) for rival in rivals if not rival.seconds))


def _duels(draft: Draft) -> list[Chapter]:
    duels = _pairs(draft.context)
    return ladder_chapters(draft.context, duels, draft.plays_for(len(duels)))[:1]


def _worths(draft: Draft) -> list[Chapter]:
    duels = ability_duels(HEADING, draft.context)
    return [worth_chapter(draft.context, duels, draft.plays_for(len(duels)))]


def _pairings(draft: Draft) -> list[Chapter]:
    context, bots = draft.context, _ladder(draft.context)
    tables = pairing_tables(context, bots, draft.plays_for(len(bots) ** 2))
    return [without_equals(pairings_chapter(tables, context.setup, names_of(context.runner.game)))]


def _side_worths(draft: Draft) -> list[Chapter]:
    plays = draft.plays_for(len(side_abilities(draft.context).conditions))
    return side_abilities_chapters(draft.context, plays)


def _if_no_abilities(context: StudyContext) -> str:
    return "" if context.setup.abilities else "This game names none."


TOPICS = (
    Topic(
        "Skill",
        _duels,
        3000,
        why_not=lambda context: "" if _pairs(context) else "This game has no other fast bot.",
        conditions=lambda context: [duel_condition(context, each) for each in _pairs(context)],
        needs=IN_DUELS,
        place=140,
    ),
    Topic(
        "Abilities",
        _worths,
        20_000,
        why_not=lambda context: if_slow(context) or _if_no_abilities(context),
        conditions=lambda c: [duel_condition(c, each) for each in ability_duels(HEADING, c)],
        needs=BOUGHT_ROSTERS,
        place=150,
    ),
    Topic(
        "Abilities",
        _side_worths,
        180_000,
        why_not=_if_no_abilities,
        conditions=lambda context: side_abilities(context).conditions.values(),
        needs=FIXED_ROSTERS,
        place=110,
    ),
    Topic(
        "Skill",
        _pairings,
        60_000,
        conditions=lambda context: pairings(context, _ladder(context)).conditions.values(),
        needs=ON_EACH_SIDE,
        place=140,
    ),
)
