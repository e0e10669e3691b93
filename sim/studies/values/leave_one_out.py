"""What is each piece worth to its side? On each deal, a few are left out at random.

Each is left out independently of all else, so the plain difference between the deals with it and
those without is its effect, and one run measures every piece.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from sim.engine.streams import Key, draws, key_for
from sim.experiment.context import StudyContext, Tables
from sim.experiment.teams import are_alike
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Design, Ints, Player
from sim.stats.estimates import GAPS, Estimate, average, widest
from sim.stats.tally import Floats
from sim.stats.verdicts import Verdicts
from sim.studies.bots.ability_worth import EITHER

ONE_IN = 8
"""More often would tell more, but of a game less like the real one."""
VALUE_THAT_MATTERS = 0.01
VALUE = Verdicts(under="a burden", within="matters little", over="valuable")
LEAST_DEALS = 30
"""On each side of a difference, for its spread to be trusted."""
_BITS = ONE_IN.bit_length() - 1
_UNITS_A_DRAW = 60 // _BITS


@dataclass(frozen=True)
class Sums:
    """Of 1, the win share and its square: (3, seats), and (3, seats, units) where left out."""

    everywhere: Floats
    without: Floats

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(self.everywhere + other.everywhere, self.without + other.without)

    def value(self, seat: int, unit: int) -> Estimate:
        without = self.without[:, seat, unit]
        groups = self.everywhere[:, seat] - without, without
        if (fewest := int(min(group[0] for group in groups))) < LEAST_DEALS:
            return Estimate()
        means = [total / deals for deals, total, _ in groups]
        # One more win and loss keep a group that always lost from claiming certainty.
        spreads = [(sq + 1) / (n + 2) - ((total + 1) / (n + 2)) ** 2 for n, total, sq in groups]
        variance = sum(spread / group[0] for spread, group in zip(spreads, groups, strict=True))
        return Estimate(float(means[0] - means[1]), float(variance), fewest - 1, bounds=GAPS)


def leave_one_out_tables(context: StudyContext, plays: int) -> Tables:
    setup = context.setup
    sums = context.play(
        "values",
        leave_one_out_design(context),
        plays,
        partial(_sums, np.array([side.units for side in setup.sides])),
        lambda sums: widest(value for *_, value in _values(setup, sums)),
    )
    found = list(_values(setup, sums))
    rows = (
        {"name": setup.units[unit].name, "side": side, "copies": copies}
        | {"printed": np.nan if (cost := setup.units[unit].cost) is None else float(cost)}
        | value.columns("value")
        | VALUE.columns(value, 0, VALUE_THAT_MATTERS, len(found))
        for unit, side, copies, value in found
    )
    table = pd.DataFrame(rows).sort_values("value", ascending=False, kind="stable")
    return {"values": table.reset_index(drop=True)}


def leave_one_out_design(context: StudyContext) -> Design:
    key, sides = key_for(context.seed, "values"), context.setup.sides
    players = [
        Player(partial(_thinned, key, seat, np.array(side.units)), bot, seat)
        for seat, (side, bot) in enumerate(zip(sides, context.bots_by_seat(), strict=True))
    ]
    return Design(key, players, [[range(len(players))]])


def _thinned(key: Key, seat: int, units: Ints, deals: Ints) -> Ints:
    """One copy fewer of each unit that is left out."""
    which, place = np.divmod(np.arange(len(units)), _UNITS_A_DRAW)
    purposes = range(seat * len(units), seat * len(units) + which[-1] + 1)
    words = np.column_stack([draws(key, deals, purpose, 1 << 60) for purpose in purposes])
    left_out = (words[:, which] >> (_BITS * place)) & (ONE_IN - 1) == 0
    return np.asarray(units - (left_out & (units > 0)))


def _sums(issued: Ints, batch: Batch, played: Sequence[Outcomes]) -> Sums:
    wins = played[0].seats["win_share"]
    powers = np.stack([np.ones_like(wins), wins, wins**2])
    left_out = (batch.schedule.fleets < issued).astype(float)
    return Sums(powers.sum(axis=1), np.einsum("kps,psu->ksu", powers, left_out))


def _values(setup: Setup, sums: Sums) -> Iterator[tuple[int, str, int, Estimate]]:
    """Each unit with its side, its copies and its value."""
    seats = range(setup.seats)
    owners = {EITHER: seats} if are_alike(setup) else {setup.sides[s].name: [s] for s in seats}
    for name, own in owners.items():
        for unit, copies in enumerate(setup.sides[own[0]].units):
            if copies:
                yield unit, name, copies, average([sums.value(seat, unit) for seat in own])
