"""What Star Crashers adds to a report."""

from sim.commands.topics import Draft, Topic, if_slow
from sim.page.sections import Chapter

from . import adversity, galleon, length
from .blips import scaling
from .blips.chapters import favours_chapters, kinds_chapter, scaling_chapters
from .blips.kinds import kind_tables, kinds_condition


def _length(draft: Draft) -> list[Chapter]:
    return [length.length_chapter(draft.context, draft.plays_for(len(length.MULTIPLES)))]


def _scaling(draft: Draft) -> list[Chapter]:
    plays = draft.plays_for(scaling.MOST_TABLES)
    return scaling_chapters(scaling.scaling_tables(draft.context, plays))


def _kinds(draft: Draft) -> list[Chapter]:
    tables = kind_tables(draft.context, draft.plays_for(1))
    return [kinds_chapter(tables), *favours_chapters(tables)]


def _galleon(draft: Draft) -> list[Chapter]:
    return [galleon.galleon_chapter(draft.context, draft.plays_for(2))]


def _adversity(draft: Draft) -> list[Chapter]:
    plays = adversity.CONDITIONS * draft.plays_for(adversity.CONDITIONS)
    return [adversity.adversity_chapter(draft.context, plays)]


TOPICS = (
    Topic(
        length.TOPIC,
        _length,
        4000,
        first=True,
        point=length.length_point,
        conditions=lambda context: length.length_experiment(context).conditions.values(),
    ),
    Topic(
        "Blips and players",
        _scaling,
        6000,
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
        4000,
        why_not=if_slow,
        conditions=adversity.adversity_conditions,
    ),
)
