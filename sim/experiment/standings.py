"""What each side brought to a deal, and how it did over all of that deal's seatings."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.experiment.luck import SCORE, WIN_SHARE, less_luck
from sim.experiment.teams import of_first_partner, pooled
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch
from sim.stats.fits import Floats


class Sides(NamedTuple):
    fleets: NDArray[np.int16]
    """(deals, sides, units): partners' ships are added up, and a shared fleet counts once."""
    wins: Floats
    scores: Floats
    """Both (deals, sides), as means over the deal's games."""


def team_fleets(setup: Setup, batch: Batch) -> NDArray[Any]:
    """(plays, teams, units)"""
    return (of_first_partner if setup.shared_fleets else pooled)(batch.schedule.fleets, setup.teams)


def by_side(setup: Setup, batch: Batch, outcomes: Outcomes) -> Sides:
    """Less the luck, for a design in which every side plays every game."""
    outcomes = less_luck(batch, outcomes, WIN_SHARE, SCORE)
    plays = np.arange(len(batch.plays))[:, None]
    team_of = np.argsort(of_first_partner(batch.sides, setup.teams), axis=1, kind="stable")
    games = batch.by_deal(np.ones(plays.shape))
    wins, scores = (
        batch.by_deal(pooled(outcomes.seats[column], setup.teams)[plays, team_of]) / games
        for column in (WIN_SHARE, SCORE)
    )
    fleets = team_fleets(setup, batch)[plays, team_of][batch.starts]
    return Sides(fleets.astype(np.int16), wins, scores)


def joined(parts: Sequence[Sides]) -> Sides:
    return Sides(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))
