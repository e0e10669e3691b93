"""Designs: who sits where, on which deal, in each numbered play.

A play depends on its number and the key alone, never on how many are played or in what batches,
so any one of them can be rebuilt.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations, combinations_with_replacement, permutations, product
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from sim.engine.streams import Key, draws
from sim.inputs.errors import InputError
from sim.kit.bots.bot import Bot
from sim.kit.plays import Schedule

Ints = NDArray[np.int64]
FleetSource = Callable[[Ints], Ints]
"""From deal numbers to one player's fleet on each: (deals,) to (deals, units)."""

Teams = Sequence[Sequence[int]]
"""The seats of each team."""

MOST_LINEUPS = 5000


class Field(Protocol):
    """Numbered fleets, from which one is drawn with an even chance."""

    @property
    def count(self) -> int: ...

    def at(self, ranks: Ints, /) -> Ints: ...


@dataclass(frozen=True)
class Player:
    """A fleet and its bot, which change seats together."""

    fleet: FleetSource
    bot: Bot
    side: int
    """Players of one side are partners. A side's only player takes all of its team's seats."""
    name: str = ""
    """That of the fleet, unless it is drawn."""


@dataclass(frozen=True)
class Batch:
    """Some consecutive plays of a design."""

    plays: range
    schedule: Schedule
    players: Ints
    """(plays, seats): who is in each seat."""
    sides: Ints
    """(plays, seats): the side of each seat's player."""
    starts: Ints
    """The first play of each deal, counted from the start of the batch."""
    lineup: Ints
    """Which of the design's line-ups each deal has."""
    lineups: int

    @cached_property
    def games_by_deal(self) -> Ints:
        return np.diff(self.starts, append=len(self.plays))

    def by_deal_and_side(self, per_seat: NDArray[Any], sides: int) -> NDArray[np.float64]:
        """(deals, sides): totals over the seats that each of the first so many sides had."""
        deals, width = len(self.starts), max(sides, int(self.sides.max()) + 1)
        cells = np.repeat(np.arange(deals) * width, self.games_by_deal)[:, None] + self.sides
        weights = np.broadcast_to(per_seat, cells.shape).ravel()
        totals = np.bincount(cells.ravel(), weights, deals * width).astype(np.float64)
        return totals.reshape(deals, width)[:, :sides]

    def by_deal(self, per_play: NDArray[Any]) -> NDArray[np.float64]:
        """Totals over the plays of each deal."""
        plays = per_play.astype(np.float64)
        return plays if len(plays) == len(self.starts) else np.add.reduceat(plays, self.starts)


class Design:
    """A cycle of deals that repeats. Each deal is played once in each of its seatings."""

    def __init__(
        self, key: Key, players: Sequence[Player], deals: Iterable[Sequence[Sequence[int]]]
    ) -> None:
        seatings = list(deals)
        self.key = key
        self.players = players
        self.lineups = len(seatings)
        self._seatings = np.concatenate(seatings).astype(np.int64)
        self._lineup = np.repeat(np.arange(self.lineups), [len(deal) for deal in seatings])

    def bots_by_side(self) -> list[list[str]]:
        """The names of each side's bots, without repeats."""
        return [
            list(dict.fromkeys(self.players[player].bot.name for player in side))
            for side in _sides(self.players)
        ]

    @property
    def cycle(self) -> int:
        """The fewest plays that treat every player alike."""
        return len(self._seatings)

    def whole_cycles(self, plays: int) -> int:
        return -(-plays // self.cycle) * self.cycle

    def with_players(self, players: Iterable[Player]) -> "Design":
        """The same seatings and deals, with each of these in the place of one of its own."""
        design = copy(self)
        design.players = list(players)
        return design

    def with_own_deals(self) -> "Design":
        """Each seating on a deal of its own. Where no players are compared, that tells more."""
        return Design(self.key, self.players, ([seating] for seating in self._seatings.tolist()))

    def lengthened(self, lineups: int) -> "Design":
        """The same plays, in a cycle of so many deals. That must be a multiple of its own."""
        if lineups == self.lineups:
            return self
        deals = np.split(self._seatings, np.flatnonzero(np.diff(self._lineup)) + 1)
        repeated = [deal.tolist() for deal in deals] * (lineups // self.lineups)
        return Design(self.key, self.players, repeated)

    def deal_start(self, play: int) -> int:
        """The first play on the same deal as this one."""
        row = play % len(self._seatings)
        return play - row + int(np.searchsorted(self._lineup, self._lineup[row]))

    def batch(self, plays: range) -> Batch:
        cycles, rows = np.divmod(np.arange(plays.start, plays.stop), len(self._seatings))
        deals = cycles * self.lineups + self._lineup[rows]
        seated = self._seatings[rows]
        dealt, starts, of_play = np.unique(deals, return_index=True, return_inverse=True)
        fleets = np.stack([player.fleet(dealt) for player in self.players], axis=1)
        bots = [player.bot for player in self.players]
        schedule = Schedule(self.key, deals, fleets[of_play[:, None], seated], bots, seated)
        sides = np.array([player.side for player in self.players])[seated]
        return Batch(plays, schedule, seated, sides, starts, dealt % self.lineups, self.lineups)


def round_robin(
    key: Key, players: Sequence[Player], teams: Teams, *, fixed_seats: bool = False
) -> Design:
    """Every line-up of the sides on a deal of its own, in every seating order."""
    sides = [side * (len(teams[0]) // len(side)) for side in _sides(players)]
    lineups = [[sides[side] for side in lineup] for lineup in _lineups(len(sides), len(teams))]
    if fixed_seats:
        return Design(key, players, ([_seat(lineup, teams)] for lineup in lineups))
    # A player who holds two seats makes some orders alike, and they would be the same game.
    deals = [sorted(set(_seatings(lineup, teams))) for lineup in lineups]
    return Design(key, players, _evened(deals) if len(sides) > len(teams) else deals)


def mirror(
    key: Key,
    bots: Sequence[Bot],
    fleets: Sequence[Sequence[FleetSource]],
    teams: Teams,
    *,
    both_ways: bool,
) -> Design:
    """One of two bots takes each team's seats in turn, and the other all the rest.

    Every team flies the same fleets, one for each partner. Line-ups are numbered fleet by fleet.
    """
    players = [
        Player(partner, bot, side)
        for fleet in fleets
        for side, bot in enumerate(bots)
        for partner in fleet
    ]
    numbers = np.arange(len(players)).reshape(len(fleets), len(bots), -1).tolist()
    # With two teams, each bot is alone in the same games.
    lone_sides = (0, 1) if both_ways and len(teams) > 2 else (0,)
    places = range(len(teams))
    deals = (
        [
            _seat([sides[lone if p == place else 1 - lone] for p in places], teams)
            for place in places
        ]
        for sides in numbers
        for lone in lone_sides
    )
    return Design(key, players, deals)


def _sides(players: Sequence[Player]) -> list[list[int]]:
    """The numbers of each side's players."""
    sides: list[list[int]] = [[] for _ in {player.side for player in players}]
    for number, player in enumerate(players):
        sides[player.side].append(number)
    return sides


def _seatings(lineup: Sequence[Sequence[int]], teams: Teams) -> Iterator[tuple[int, ...]]:
    """Each order of the sides, with each order of the partners in them."""
    for sides in permutations(lineup):
        for partners in product(*map(permutations, sides)):
            yield _seat(partners, teams)


def _seat(lineup: Sequence[Sequence[int]], teams: Teams) -> tuple[int, ...]:
    seated = dict(zip(chain(*teams), chain(*lineup), strict=True))
    return tuple(seated[seat] for seat in range(len(seated)))


def _evened(deals: Sequence[Sequence[Sequence[int]]]) -> list[Sequence[Sequence[int]]]:
    """More deals for a line-up with fewer seatings, so that a side meets each rival as often."""
    games = math.lcm(*map(len, deals))
    return [deal for deal in deals for _ in range(games // len(deal))]


def _lineups(sides: int, places: int) -> Iterable[tuple[int, ...]]:
    if sides < places:
        filled = combinations_with_replacement(range(sides), places)
        return (lineup for lineup in filled if len(set(lineup)) == sides)
    if (count := math.comb(sides, places)) > MOST_LINEUPS:
        raise InputError(
            f"{sides} fleets make {count:,} line-ups of {places}, and the most that can be "
            f"played is {MOST_LINEUPS:,}. Name fewer fleets."
        )
    return combinations(range(sides), places)


def same_fleet(counts: Sequence[int]) -> FleetSource:
    return lambda deals: np.tile(np.array(counts, np.int64), (len(deals), 1))


def drawn_fleet(key: Key, player: int, pools: Sequence[Field]) -> FleetSource:
    """On each deal, one of the pools at random, then any of its fleets."""
    counts = np.array([pool.count for pool in pools])

    def draw(deals: Ints) -> Ints:
        chosen = draws(key, deals, 2 * player, len(pools))
        ranks = draws(key, deals, 2 * player + 1, counts[chosen])
        fleets = [pool.at(ranks * (chosen == number)) for number, pool in enumerate(pools)]
        return np.stack(fleets)[chosen, np.arange(len(deals))]

    return draw
