"""What Space Crusade adds to the studies that any game has."""

from sim.analyses import Analysis
from sim.analyses.space_crusade import commands
from sim.analyses.space_crusade.metrics import METRICS
from sim.analyses.space_crusade.mixes import mix_words

ANALYSIS = Analysis(
    metrics=METRICS,
    figures=commands.FIGURES,
    values=commands.write_values,
    blips=commands.write_blips,
    skill_plays=commands.skill_plays,
    margin=commands.MARGIN,
    mix_words=mix_words,
    refusals=commands.REFUSALS,
)
