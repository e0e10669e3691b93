"""What Star Crashers adds to the common report."""

from sim.analyses import Analysis, Topic
from sim.analyses.star_crashers.galleon import galleon_chapter
from sim.analyses.star_crashers.length import length_chapter
from sim.analyses.star_crashers.metrics import METRICS

ANALYSIS = Analysis((Topic(length_chapter, 10_000), Topic(galleon_chapter, 40_000)), METRICS)
