"""What Space Crusade adds to the studies that any game has."""

from sim.analyses import Analysis
from sim.analyses.space_crusade import report
from sim.analyses.space_crusade.metrics import METRICS
from sim.studies.diff.figures import SIDED_FIGURES

CAVEATS = {
    "mode=skirmish": "A skirmish has no aliens, so its wins are those of the first side.",
    "campaign=true": "A play is then a whole campaign, and its amounts add up over the battles.",
}

ANALYSIS = Analysis(
    metrics=METRICS,
    headlines=report.HEADLINES,
    caveats=CAVEATS,
    figures=(*SIDED_FIGURES, *report.FIGURES),
    report=report.topics,
)
