"""What a report's fix does to the wins of two fixed sides."""

from sim.commands.fixes import FAIRNESS, Band, Shift
from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.experiment.teams import EVEN
from sim.kit.contract import Setup
from sim.page.wording import Row, opening, percent
from sim.stats.estimates import Estimate

WINS_IN_WORDS = ("Too few wins", "Fair", "Too many wins")
"""For `Fix.sides`."""
EVEN_ENOUGH = Band(EVEN, WIN_SHARE_THAT_MATTERS)


def side_shift(side: str, before: Row, after: Estimate) -> Shift:
    """Of the first side, since the other has the rest."""
    noun = "the balance between the sides"
    return Shift(opening(side), noun, before.with_ends("win_share"), after, EVEN_ENOUGH)


def leaning_with(
    players: str, setup: Setup, share: Estimate, before: Estimate | None = None
) -> str:
    """Where the new game favours a side with other players, given the first side's wins."""
    first, second = (side.name for side in setup.sides)
    favoured = {FAIRNESS.over: first, FAIRNESS.under: second}
    verdict = str(EVEN_ENOUGH.judged(share)["verdict"])
    if (side := favoured.get(verdict)) is None:
        return f"With {players}, the new game does not clearly favour a side."
    is_old = before is not None and abs(share.value - before.value) < WIN_SHARE_THAT_MATTERS
    favours = f"favours {side}" + (", much as the old one did" if is_old else "")
    return f"With {players}, the new game {favours}: {first} won {percent(share.value)}."
