"""What Star Crashers adds to the studies that every game has."""

from sim.commands.game_studies import GameStudies
from sim.kit.contract import Setup
from sim.page.wording import listed

from . import adversity
from .balancing import BALANCING, change_in_words
from .blips import blips_chapters
from .effect_form import EFFECT_FORM
from .figures import FIGURES
from .galleon import OPTION, galleon_variant
from .metrics import METRICS
from .reasons import reasons_under
from .topics import TOPICS


def _premise(setup: Setup) -> str:
    budgets = listed(f"{float(budget):g}" for budget in dict.fromkeys(setup.budgets))
    return (
        f"Players spend {budgets} points on a fleet of ships, of which big ones can carry small "
        "ones. Fleets explore face-down counters, called blips, for credits. The most credits wins."
    )


STUDIES = GameStudies(
    premise=_premise,
    balancing=BALANCING,
    topics=TOPICS,
    metrics=METRICS,
    figures=FIGURES,
    variants={OPTION: galleon_variant, adversity.OPTION: adversity.adversity_chapter},
    caveats={
        f"{adversity.OPTION}=true": adversity.CAVEAT,
        "scenario=nebula": "In the Nebula, the harm that pirates do grows with their number, which "
        "the rules leave to the models that you own. Set pirate_models to yours.",
    },
    blips=blips_chapters,
    in_words=change_in_words,
    reasons=reasons_under,
    effects=EFFECT_FORM,
)
