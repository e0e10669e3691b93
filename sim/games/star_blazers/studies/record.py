"""What Star Blazers adds to the studies that every game has."""

from sim.commands.figures import SHARE, Figure, judged_figure
from sim.commands.game_studies import GameStudies
from sim.commands.runs import cell
from sim.experiment.context import rule_value
from sim.kit.contract import Setup
from sim.page.wording import counted

from .choices import CHOICES
from .combinations import COMBINATIONS
from .evenness import EVENNESS
from .metrics import METRICS
from .rulings import RULINGS
from .spiral import SPIRAL

_WINS = "the Star Force's wins"
_SETTING = cell("nearest", "another setting")
FIGURES = (
    judged_figure("even", "win_share", f"{_WINS} at the most even {{option}}", SHARE, _SETTING),
    Figure("distances", "win_share", f"{_WINS} at a distance of {{distance}}", SHARE),
    Figure("turn_limits", "win_share", f"{_WINS} with {{turn_limit}} turns", SHARE),
    Figure("first_losses", "share", "the share of games by first loss ({first_loss})", SHARE),
    Figure("first_losses", "win_share", f"{_WINS} by first loss ({{first_loss}})", SHARE),
    Figure(
        "spiral", "after_loss", "the risk of a second loss in a row, {discards} discards", SHARE
    ),
    Figure("spiral", "otherwise", "the risk in other turns, {discards} discards", SHARE),
    Figure("spiral", "win_share", f"{_WINS} {{discards}} discards", SHARE),
    Figure("discards", "difference", "what discards do to the {measure}", SHARE, verdict="verdict"),
    Figure("combinations", "played", "the share of games in which {card} is played", SHARE),
    judged_figure("combinations", "share", "the share of games in which {card} combines", SHARE),
    Figure("choices", "gain", "the gain from “{policy}”", SHARE, verdict="verdict"),
    Figure("rulings", "difference", f"the effect of {{change}} on {_WINS}", SHARE),
    Figure("rulings", "excess", "the excess of {change} over skill", SHARE, verdict="verdict"),
    Figure("yardstick", "gain", "the gain from {bot} in place of {instead_of}", SHARE),
)


SCORING = "The Star Force scores the parsecs flown, and the Gamilons the damage done."


def _premise(setup: Setup) -> str:
    distance, turns = (rule_value(setup, key) for key in ("distance", "turn_limit"))
    return (
        "A card duel. One player, the Star Force, must fly a ship called the Argo a distance of "
        f"{counted(distance, 'parsec')} within {counted(turns, 'turn')}. The other, the Gamilons, "
        "attacks with cards to destroy or delay it. Each such fight is an encounter."
    )


STUDIES = GameStudies(
    premise=_premise,
    for_playtesters=lambda setup: SCORING,
    topics=(EVENNESS, SPIRAL, COMBINATIONS, CHOICES, RULINGS),
    metrics=METRICS,
    figures=FIGURES,
)
