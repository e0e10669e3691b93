"""What does each blip do to the game, and how many should we lay?"""

from sim.analyses.star_crashers.blips.chapters import (
    favours_chapters,
    kinds_chapter,
    scaling_chapters,
)
from sim.analyses.star_crashers.blips.kinds import kind_tables
from sim.analyses.star_crashers.blips.scaling import scaling_tables
from sim.analyses.star_crashers.length import length_chapter
from sim.reporting.sections import Chapter
from sim.studies.bench import Bench

KINDS = 10
"""Games for the kinds, as a multiple of those for each count."""


def blips_chapters(bench: Bench, plays: int) -> list[Chapter]:
    kinds = kind_tables(bench, KINDS * plays)
    return [
        kinds_chapter(kinds),
        *favours_chapters(kinds),
        length_chapter(bench, plays),
        *scaling_chapters(scaling_tables(bench, plays)),
    ]
