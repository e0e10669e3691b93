"""The units' values, ever sharper."""

from contextlib import suppress

from sim.experiment.blocks import BLOCK_GAMES
from sim.experiment.context import StudyContext
from sim.kit.contract import Setup
from sim.page.wording import rows
from sim.stats.estimates import Estimate
from sim.stats.fits import NoFit
from sim.studies.glance.looks import NOW, PINNED, Look, Looks
from sim.studies.values.ability_use import misusing_units
from sim.studies.values.regression import ValueGames, value_player
from sim.studies.values.tables import CHECKS, own_values, values_tables
from sim.studies.variants.value_effects import moves_between

PRECISION = 0.05
"""In the rulebook's points, of the intervals that a reader is shown."""
STAGES = (1 / 8, 1 / 2, 1.25, 2.3, 2.75, 3.5, 4.5, 6, 10)
"""The games at each look, as multiples of the glance's `plays`. They are the same after any edit,
so that those of the other version are remembered."""


def value_looks(context: StudyContext, pinned: Setup | None, plays: int) -> Looks:
    play, cycle = value_player(context, f"{NOW}: values", "values", CHECKS, is_telling=True)
    other = pinned and _Other(context, pinned)
    games: ValueGames | None = None
    for deals in sorted({max(1, round(stage * plays / cycle)) for stage in STAGES}):
        more = play(range(games.total_games if games else 0, deals * cycle))
        games = games + more if games else more
        yield (look := Look(values_tables(games)))
        if other and (moves := other.moves(games, deals)):
            yield Look({}, {"values": moves})
        if _is_sharp(look, PRECISION * float(context.setup.currency)):
            break
    assert games
    yield Look(own_values(context, games, misusing_units(context, games.total_games)))


def _is_sharp(look: Look, precision: float) -> bool:
    ends = (row.ends("value") for row in rows(look.tables["values"].dropna(subset="value")))
    widths = [high - low for low, high in ends]
    return bool(widths) and all(width <= 2 * precision for width in widths)


class _Other:
    """The other version's games, on the same deals."""

    def __init__(self, context: StudyContext, pinned: Setup) -> None:
        study, under = f"{PINNED}: values", context.under(pinned)
        self._play, self._cycle = value_player(under, study, "values", (), is_telling=True)
        self._games: ValueGames | None = None

    def moves(self, now: ValueGames, deals: int) -> dict[str, Estimate]:
        """None once either is too long to be one block, which alone can be paired."""
        if now.earlier or deals * self._cycle > BLOCK_GAMES:
            return {}
        more = self._play(range(self._games.games if self._games else 0, deals * self._cycle))
        self._games = self._games + more if self._games else more
        with suppress(NoFit):
            return {name: move for name, _, move in moves_between(self._games.latest, now.latest)}
        return {}
