"""Finding the strongest of many fleets, by spending the games on those that show promise."""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass, field

import numpy as np

from sim.engine.streams import random_for
from sim.experiment.context import StudyContext
from sim.kit.full_fleets import FullFleets
from sim.runner.designs import Field, Ints
from sim.stats.estimates import Share
from sim.stats.fits import Floats
from sim.studies.fleets.strength_model import StrengthModel
from sim.studies.fleets.tournament_round import TournamentRound, play_round

MOST_LISTED = 3000
SAMPLED = 500
"""Of a pool with more fleets than can be listed."""
CLIMBERS = 12
MOST_WANTED = 8
"""The kinds of unit that a climber buys between one look at all of them and the next."""
QUIRK = 0.012
"""The win share by which a fleet typically departs from what the model expects."""
GAME_VARIANCE = 0.25


@dataclass
class Entrant:
    counts: tuple[int, ...]
    games: float = 0.0
    wins: float = 0.0
    """Both over all of its rounds. They flatter a fleet that was kept on for them."""
    share: Share = field(default_factory=Share)
    last_round: str = ""
    """Its latest round, whose games alone are in `share`."""


@dataclass
class EliminationSearch:
    """The pool's fleets against the `rivals`, or else against the pool's field.

    A fleet that leaves points unspent is nobody's rival, but may still be the strongest.
    """

    context: StudyContext
    study: str
    pool: FullFleets
    rivals: Field | None = None
    model: StrengthModel | None = None
    barred: Container[tuple[int, ...]] = ()
    """Fleets that it must not pick."""
    entrants: list[Entrant] = field(init=False)

    def __post_init__(self) -> None:
        self._random = random_for(self.context.seed, self.study)
        ranks = np.arange(self.pool.count) if self.lists_all else self._some_ranks()
        self.entrants = [Entrant(tuple(counts)) for counts in self.pool.at(ranks).tolist()]

    @property
    def lists_all(self) -> bool:
        return self.pool.count <= MOST_LISTED

    def entrant(self, counts: tuple[int, ...]) -> Entrant:
        """That fleet, which is entered if it was not drawn."""
        if not (found := [each for each in self.entrants if each.counts == counts]):
            self.entrants.append(Entrant(counts))
        return (found or self.entrants)[-1]

    def screen(self, games: float, *, everyone: bool = False) -> None:
        """With too few games to go round, some sit out unless `everyone` must play."""
        deal = math.factorial(len(self.context.setup.teams))
        count = len(self.entrants) if everyone else min(len(self.entrants), math.ceil(games / deal))
        picked = np.sort(self._random.choice(len(self.entrants), count, replace=False))
        among_themselves = self.rivals is None and count == self.pool.count == self.pool.field.count
        entrants = [self.entrants[e] for e in picked]
        self.hold_round("screening", entrants, games / count, among_themselves=among_themselves)

    def best(self, count: int) -> list[Entrant]:
        """The most promising. In a pool that is not listed, it first looks for better ones."""
        if not self.lists_all:
            self._scout()
        return self._ranked()[:count]

    def strongest(self, games: float) -> Entrant:
        """A quick search. Measure its answer again before quoting it."""
        self.screen(0.4 * games)
        self.hold_round("heats", self.best(8), 0.3 * games / 8)
        self.hold_round("final", self.best(3), 0.3 * games / 3)
        return self._ranked()[0]

    def hold_round(
        self,
        name: str,
        entrants: Sequence[Entrant],
        games_each: float,
        *,
        among_themselves: bool = False,
        main: bool = False,
    ) -> None:
        rivals = None if among_themselves else self.rivals or self.pool.field
        study = f"{self.study}: {name}"
        played = play_round(self.context, study, counts_of(entrants), rivals, games_each, main=main)
        self.model = played.model if self.model is None else self.model + played.model
        _record(entrants, played, name)

    def _ranked(self) -> list[Entrant]:
        ranked = [self.entrants[e] for e in np.argsort(-self._promise(), kind="stable")]
        return [entrant for entrant in ranked if entrant.counts not in self.barred] or ranked

    def _promise(self) -> Floats:
        """The model's guess, amended by each fleet's own results as their number warrants."""
        games, wins = np.array([(each.games, each.wins) for each in self.entrants]).T
        sides = len(self.context.setup.teams)
        expected = self._strength(counts_of(self.entrants)) * (1 - 1 / sides)
        expected += (wins - games * expected).sum() / max(1.0, games.sum())
        return np.asarray(expected + (wins - games * expected) / (games + GAME_VARIANCE / QUIRK**2))

    def _strength(self, fleets: Ints) -> Floats:
        return np.zeros(len(fleets)) if self.model is None else self.model.strength(fleets)

    def _scout(self) -> None:
        """Extreme fleets are too rare to be drawn, so climb to them, and enter all on the way."""
        known = {entrant.counts for entrant in self.entrants}
        for start in self._ranked()[:CLIMBERS]:
            fleet: tuple[int, ...] | None = start.counts
            while fleet:
                fleet = self._climb(fleet, known)

    def _climb(self, fleet: tuple[int, ...], known: set[tuple[int, ...]]) -> tuple[int, ...] | None:
        """Look at trades for every unit, then go as far as the best few units lead, if anywhere."""
        nearby = self._trades(fleet, 1)
        wanted, reached = _most_wanted(fleet, nearby), None
        step = self._enter(nearby, known)
        # Trades for two kinds of unit are many times as many, so they are the last resort.
        step = step or self._enter(self._trades(fleet, 2, wanted), known)
        while step:
            reached = step
            step = self._enter(self._trades(step, 1, wanted), known) if wanted else None
        return reached

    def _trades(self, fleet: Sequence[int], kinds: int, among: Sequence[int] | None = None) -> Ints:
        """Its neighbours, the best first."""
        nearby = self.pool.neighbours(fleet, kinds, among)
        return nearby[np.argsort(-self._strength(nearby), kind="stable")]

    def _enter(self, ranked: Ints, known: set[tuple[int, ...]]) -> tuple[int, ...] | None:
        """Enter the first three, and return the very first if that one is new."""
        best = [*map(tuple, ranked[:3].tolist())]
        fresh = [step for step in best if step not in known]
        known.update(fresh)
        self.entrants += map(Entrant, fresh)
        return best[0] if best[0] in fresh else None

    def _some_ranks(self) -> Ints:
        return np.unique(self._random.integers(self.pool.count, size=SAMPLED))


def counts_of(entrants: Sequence[Entrant]) -> Ints:
    return np.array([entrant.counts for entrant in entrants], np.int64)


def _most_wanted(fleet: Sequence[int], ranked: Ints) -> list[int] | None:
    """The units that its best trades buy, or None if there are few enough to try them all."""
    if len(fleet) <= MOST_WANTED:
        return None
    _, bought = np.nonzero(ranked > fleet)
    return [*dict.fromkeys(bought.tolist())][:MOST_WANTED] or None


def _record(entrants: Sequence[Entrant], played: TournamentRound, name: str) -> None:
    for entrant, games, share in zip(entrants, played.games.tolist(), played.shares(), strict=True):
        entrant.games += games
        entrant.wins += games * share.value
        entrant.share, entrant.last_round = share, name
