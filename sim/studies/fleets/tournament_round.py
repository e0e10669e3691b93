"""One round of games, in which each entrant takes its turn against rivals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from sim.engine.streams import Key, draws, key_for
from sim.experiment.context import StudyContext
from sim.experiment.standings import by_side
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Design, Field, Ints, Player, round_robin
from sim.stats.estimates import Share, widest
from sim.stats.fits import Floats
from sim.studies.fleets.strength_model import StrengthModel


@dataclass(frozen=True)
class Listed:
    fleets: Ints

    @property
    def count(self) -> int:
        return len(self.fleets)

    def at(self, ranks: Ints) -> Ints:
        return self.fleets[ranks]


@dataclass(frozen=True)
class Opposite(Listed):
    """One rival for each entrant, in the same order."""


@dataclass(frozen=True)
class TournamentRound:
    sums: Floats
    """(6, entrants): over deals, the sums of 1, seats, wins, seats², seats × wins and wins²."""
    model: StrengthModel
    games_a_deal: int

    def __add__(self, other: "TournamentRound") -> "TournamentRound":
        return TournamentRound(self.sums + other.sums, self.model + other.model, self.games_a_deal)

    @property
    def games(self) -> Floats:
        return np.asarray(self.sums[1] * self.games_a_deal)

    def shares(self) -> list[Share]:
        return [_share(*sums) for sums in self.sums.T.tolist()]

    def half_width(self) -> float:
        return widest(self.shares())


def play_round(
    context: StudyContext,
    study: str,
    entrants: Ints,
    rivals: Field | None,
    games_each: float,
    *,
    main: bool = False,
) -> TournamentRound:
    """On deals of the study's own. With no rivals, the entrants are each other's, and all count."""
    key, count = key_for(context.seed, study), len(entrants)
    field = rivals or Listed(entrants)
    turns = partial(_in_turn, count)
    numbers: list[Callable[[Ints], Ints]] = [
        turns if side == 0 or isinstance(field, Opposite) else partial(_drawn, key, side, field)
        for side in range(len(context.setup.teams))
    ]
    sources = [Listed(entrants), *[field] * (len(numbers) - 1)]
    design = _design(context, key, sources, numbers)
    reducer = partial(_reduce, context.setup, numbers[:1] if rivals else numbers, count)

    def play(plays: range) -> TournamentRound:
        return context.runner.run(study, design, plays, [context.setup], reducer)

    half_width = TournamentRound.half_width if main else None
    return context.in_stages(
        play, max(1, round(games_each * count)), design.cycle * count, half_width
    )


def against_the_field(context: StudyContext, label: str, fleet: Sequence[int]) -> Design:
    """One fleet as the first side, for an experiment that sets it beside other rules."""
    key, field = key_for(context.seed, label), context.full_fleets().field
    rivals = [partial(_drawn, key, side, field) for side in range(1, len(context.setup.teams))]
    sources: list[Field] = [Listed(np.array([fleet], np.int64)), *[field] * len(rivals)]
    return _design(context, key, sources, [partial(_in_turn, 1), *rivals])


def _design(
    context: StudyContext,
    key: Key,
    sources: Sequence[Field],
    numbers: Sequence[Callable[[Ints], Ints]],
) -> Design:
    players = [
        Player(partial(_fleets, source, number), context.bots[0], side)
        for side, (source, number) in enumerate(zip(sources, numbers, strict=True))
    ]
    return round_robin(key, players, context.setup.teams)


def _fleets(field: Field, number: Callable[[Ints], Ints], deals: Ints) -> Ints:
    return field.at(number(deals))


def _in_turn(count: int, deals: Ints) -> Ints:
    return deals % count


def _drawn(key: Key, side: int, field: Field, deals: Ints) -> Ints:
    return draws(key, deals, side, field.count)


def _reduce(
    setup: Setup,
    counted: Sequence[Callable[[Ints], Ints]],
    count: int,
    batch: Batch,
    played: Sequence[Outcomes],
) -> TournamentRound:
    sides, deals = by_side(setup, batch, played[0]), batch.schedule.deals[batch.starts]
    entrant = np.column_stack([number(deals) for number in counted])
    # A fleet that is drawn twice on a deal is still one observation of it.
    seen, which = np.unique(np.arange(len(deals))[:, None] * count + entrant, return_inverse=True)
    seats = np.bincount(which.ravel())
    wins = np.bincount(which.ravel(), sides.wins[:, : len(counted)].ravel())
    terms = (seats > 0, seats, wins, seats * seats, seats * wins, wins * wins)
    sums = np.array([np.bincount(seen % count, term, count) for term in terms], np.float64)
    return TournamentRound(sums, StrengthModel.of(setup, sides), len(batch.plays) // len(deals))


def _share(deals: float, seats: float, wins: float, ss: float, sw: float, ww: float) -> Share:
    share = wins / seats
    spread = max(0.0, ww - 2 * share * sw + share**2 * ss)
    variance = spread / seats**2 * deals / max(1, deals - 1)
    return Share(min(1.0, max(0.0, share)), variance, int(deals) - 1, int(deals))
