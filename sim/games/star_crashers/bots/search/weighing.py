"""Spending a budget of imagined games on the options, and picking one."""

from math import ceil, log2

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import record_type, to_records, write_record
from sim.engine.streams import Key, next_word
from sim.kit.driver import Match

from ...rules.action import END_TURN, Action
from ...rules.pieces import NOBODY
from ...rules.state import Blank, Scans, Table
from .. import tactician
from ..mind import Mind
from .candidates import candidates
from .rollouts import Option, Position, RolloutState, adopt, play_out_compiled

ROLLOUTS = 1200
"""For each decision."""
ROUNDS_AHEAD = 3
DOUBT = 0.5
"""The standard errors by which an option must beat `tactician`'s choice to replace it."""


class RolloutSampler:
    """The games that could follow from one decision."""

    def __init__(self, table: Table, scans: Scans, mind: Mind) -> None:
        self._key = Key(*(next_word(mind.rng) for _ in Key._fields))
        self._states = np.zeros(1, record_type(RolloutState))
        used = {"ships": table.ship_count, "blips": table.blip_count}
        position = Position(table, scans, mind.style, mind.odds_tables, mind.heading)
        write_record(self._states[0]["position"], position, used)
        write_record(self._states[0]["game"]["blank"], Blank(), {})
        self._samples = 0

    def leads(self, options: list[Option], samples: int, rounds: int) -> NDArray[np.float64]:
        """A row for each option, and a column for each of this many fresh samples."""
        numbers = np.arange(self._samples, self._samples + samples, dtype=np.int64)
        self._samples += samples
        leads = np.empty((len(options), samples))
        records = to_records(Option, options)
        play_out_compiled(self._states, self._key, numbers, records, rounds, leads)
        return leads


def choose(match: Match, seat: int) -> Action:
    table, scans, mind = match.game.table, match.game.scans[seat], match.minds[seat]
    ship = tactician.next_to_act(table, scans, mind)
    if ship == NOBODY:
        return END_TURN
    options = candidates(table, scans, mind, table.ships[ship])
    best = best_of(options, RolloutSampler(table, scans, mind)) if len(options) > 1 else 0
    return adopt(table, mind, options[best])


def best_of(options: list[Option], sampler: RolloutSampler) -> int:
    """Successive halving. The first option is in every stage, as the yardstick."""
    challengers = list(range(1, len(options)))
    stages = ceil(log2(len(challengers))) + 1
    gains = np.empty((len(challengers), 0))
    for _ in range(stages):
        compared = [options[index] for index in (0, *challengers)]
        samples = max(2, ROLLOUTS // (stages * len(compared)))
        leads = sampler.leads(compared, samples, ROUNDS_AHEAD)
        gains = np.hstack([gains, leads[1:] - leads[0]])
        kept = np.argsort(-gains.mean(axis=1), kind="stable")[: ceil(len(challengers) / 2)]
        challengers, gains = [challengers[index] for index in kept], gains[kept]
    error = gains[0].std() / np.sqrt(gains.shape[1])
    return challengers[0] if gains[0].mean() > DOUBT * error else 0
