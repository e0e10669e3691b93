"""What does each blip do to the game, and how many should we lay?"""

from sim.experiment.context import StudyContext
from sim.page.sections import Chapter

from ..length import length_chapter
from .chapters import favours_chapters, kinds_chapter, scaling_chapters
from .kinds import kind_tables
from .scaling import scaling_tables

KINDS = 10
"""Games for the kinds, as a multiple of those for each count."""


def blips_chapters(context: StudyContext, plays: int) -> list[Chapter]:
    kinds, length = kind_tables(context, KINDS * plays), length_chapter(context, plays)
    return [
        kinds_chapter(kinds),
        *favours_chapters(kinds),
        length,
        *scaling_chapters(scaling_tables(context, plays, length.tables["counts"])),
    ]
