"""What Star Crashers adds to a report."""

import math

from sim.commands.topics import Draft, Topic, if_slow
from sim.experiment.context import rule_value
from sim.page.sections import Chapter
from sim.page.summary import without_columns

from . import adversity, galleon, length
from .blips import scaling
from .blips.chapters import favours_chapters, kinds_chapter, scaling_chapters
from .blips.kinds import kind_tables, kinds_condition

USUAL_PLAYS = 900


def _usual_plays(draft: Draft) -> int:
    """Three topics show the game as it stands, so they play the same games."""
    return draft.plays or math.ceil(draft.scale * USUAL_PLAYS)


def _length(draft: Draft) -> list[Chapter]:
    return [length.length_chapter(draft.context, _usual_plays(draft))]


def _scaling(draft: Draft) -> list[Chapter]:
    plays, lengths = _usual_plays(draft), draft.tables["counts"]
    return scaling_chapters(scaling.scaling_tables(draft.context, plays, lengths))


def _kinds(draft: Draft) -> list[Chapter]:
    tables = kind_tables(draft.context, draft.plays_for(1))
    return [kinds_chapter(tables), *favours_chapters(tables)]


def _galleon(draft: Draft) -> list[Chapter]:
    return [without_columns(galleon.galleon_chapter(draft.context, draft.plays_for(2)), "baseline")]


def _adversity(draft: Draft) -> list[Chapter]:
    usual = length.as_counted(draft.tables["counts"], rule_value(draft.context.setup, "blip_count"))
    return [adversity.adversity_chapter(draft.context, _usual_plays(draft), usual)]


TOPICS = (
    Topic(
        length.TOPIC,
        _length,
        len(length.MULTIPLES) * USUAL_PLAYS,
        first=True,
        point=length.length_point,
        conditions=lambda context: length.length_experiment(context).conditions.values(),
    ),
    Topic(
        "Blips and players",
        _scaling,
        scaling.MOST_TABLES * USUAL_PLAYS,
        why_not=if_slow,
        conditions=lambda context: scaling.scaling_conditions(context).values(),
    ),
    Topic("Kinds of blip", _kinds, 24_000, conditions=lambda context: [kinds_condition(context)]),
    Topic(
        galleon.TOPIC,
        _galleon,
        17_000,
        first=True,
        point=galleon.galleon_point,
        conditions=lambda context: galleon.galleon_experiment(context).conditions.values(),
        find=galleon.find_galleon_claims,
    ),
    Topic(
        adversity.TOPIC,
        _adversity,
        adversity.CONDITIONS * USUAL_PLAYS,
        why_not=if_slow,
        conditions=adversity.adversity_conditions,
    ),
)
