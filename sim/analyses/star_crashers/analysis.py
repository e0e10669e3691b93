"""What Star Crashers adds to the studies that every game has."""

from sim.analyses import Analysis, Topic
from sim.analyses.star_crashers.blips import blips_chapters
from sim.analyses.star_crashers.galleon import OPTION, galleon_chapter, galleon_claims
from sim.analyses.star_crashers.length import length_chapter
from sim.analyses.star_crashers.metrics import METRICS
from sim.studies.claims import COMMON_HEADLINES

ANALYSIS = Analysis(
    topics=(Topic(length_chapter, 10_000), Topic(galleon_chapter, 40_000)),
    metrics=METRICS,
    headlines=(*COMMON_HEADLINES, galleon_claims),
    variants={OPTION: galleon_chapter},
    caveats={
        "adversity=true": "Under Adversity, robbing rivals can pay for ever, so the length of a "
        "game, and all that grows with it, is set by when our bots tire of that."
    },
    blips=blips_chapters,
)
