"""What Space Crusade adds to the studies that any game has."""

from sim.commands.game_studies import GameStudies, OwnValues

from . import commands
from .metrics import METRICS, leading
from .mixes import mix_words
from .premise import for_playtesters, premise
from .report.figures import FIGURES
from .report.topics import TOPICS

CAVEATS = {
    "mode=skirmish": "A skirmish has no aliens, so its wins are those of the first side, and "
    "it has no mission.",
    "campaign=true": "Each game is then a whole campaign, and its amounts add up over the battles.",
}

STUDIES = GameStudies(
    premise=premise,
    for_playtesters=for_playtesters,
    metrics=METRICS,
    leading=leading,
    caveats=CAVEATS,
    figures=(*commands.FIGURES, *FIGURES),
    topics=TOPICS,
    usual_topics=False,
    values=OwnValues(commands.write_values, commands.values_conditions),
    blips=commands.write_blips,
    skill_plays=commands.skill_plays,
    margin=commands.MARGIN,
    mix_words=mix_words,
    refusals=commands.REFUSALS,
)
