"""What Space Crusade adds to the studies that any game has."""

from sim.analyses import Analysis
from sim.analyses.space_crusade import commands, report
from sim.analyses.space_crusade.metrics import METRICS, leading
from sim.analyses.space_crusade.mixes import mix_words

CAVEATS = {
    "mode=skirmish": "A skirmish has no aliens, so its wins are those of the first side, and "
    "it has no mission.",
    "campaign=true": "A play is then a whole campaign, and its amounts add up over the battles.",
}

ANALYSIS = Analysis(
    metrics=METRICS,
    leading=leading,
    headlines=report.HEADLINES,
    caveats=CAVEATS,
    figures=(*commands.FIGURES, *report.FIGURES),
    report=report.topics,
    values=commands.write_values,
    blips=commands.write_blips,
    skill_plays=commands.skill_plays,
    margin=commands.MARGIN,
    mix_words=mix_words,
    refusals=commands.REFUSALS,
)
