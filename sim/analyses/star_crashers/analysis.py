"""What Star Crashers adds to the studies that every game has."""

from sim.analyses import Analysis
from sim.analyses.star_crashers import adversity
from sim.analyses.star_crashers.blips import blips_chapters
from sim.analyses.star_crashers.galleon import OPTION, find_galleon_claims, galleon_chapter
from sim.analyses.star_crashers.metrics import METRICS
from sim.analyses.star_crashers.sheet.house_rules import rule_in_words
from sim.analyses.star_crashers.topics import TOPICS
from sim.studies.claims import COMMON_HEADLINES

ANALYSIS = Analysis(
    topics=TOPICS,
    metrics=METRICS,
    headlines=(*COMMON_HEADLINES, find_galleon_claims),
    variants={OPTION: galleon_chapter, adversity.OPTION: adversity.adversity_chapter},
    caveats={
        f"{adversity.OPTION}=true": adversity.CAVEAT,
        "scenario=nebula": "In the Nebula, the harm that pirates do grows with their number, which "
        "the rules leave to the models that you own. Set pirate_models to yours.",
    },
    blips=blips_chapters,
    in_words=rule_in_words,
)
