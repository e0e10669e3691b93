"""What Space Crusade adds to the studies that any game has."""

from sim.analyses import Analysis
from sim.analyses.space_crusade.metrics import METRICS

ANALYSIS = Analysis(metrics=METRICS)
