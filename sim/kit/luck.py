"""Luck: each seat's sums of (what happened − what was to be expected), for any engine to keep.

A *surprise* is 1 less its chance if something happened, and otherwise 0 less its chance. Its mean
is zero whatever the bots do, and stays so under any weight that was settled before the dice fell.
So the weights decide only how much noise a study can take off, and can never bias it.

At a roll or a first look, an engine writes the `circumstances` and the `standing`, calls `count`
for each thing that might have happened, and calls `book`. The loops here have fixed lengths and no
branches, so that they compile to vector instructions.
"""

from dataclasses import dataclass
from math import sqrt

from sim.engine.records import slots

MOST_SEATS = 4
MOST_HAPPENINGS, CIRCUMSTANCES = 128, 8
STAKES = 4
"""The counts of a game that luck is weighed for. The first is the score."""
ROW, TERMS = CIRCUMSTANCES * STAKES, MOST_HAPPENINGS * CIRCUMSTANCES
ABSENT = -1e9
"""The standing of a team that is not in the game."""


@dataclass(slots=True)
class Fortunes:
    """The luck of one game."""

    stakes: list[float] = slots(float, MOST_SEATS * STAKES)
    """By seat, and then by stake."""
    wins: list[float] = slots(float, MOST_SEATS)
    """By team. They add up to zero."""


@dataclass(slots=True)
class Luck:
    is_kept: bool = False
    circumstances: list[float] = slots(float, CIRCUMSTANCES)
    standing: list[float] = slots(float, MOST_SEATS + 1)
    """By team, the score that it is heading for. The compiler tells lists apart by their length."""
    news: list[float] = slots(float, ROW)
    """What has been counted and not yet booked, by circumstance and stake."""
    weights: list[float] = slots(float, MOST_HAPPENINGS * ROW)
    """For each happening, likewise."""
    is_itemized: bool = False
    items: list[float] = slots(float, MOST_SEATS * TERMS + 1)
    """If it is itemized, each seat's sums without their weights, for fitting those."""


def count(luck: Luck, seat: int, happening: int, surprise: float) -> None:
    for place in range(ROW):
        luck.news[place] += surprise * luck.weights[happening * ROW + place]
    if luck.is_itemized:
        first = seat * TERMS + happening * CIRCUMSTANCES
        for place in range(CIRCUMSTANCES):
            luck.items[first + place] += surprise * luck.circumstances[place]


def book(luck: Luck, fortunes: Fortunes, seat: int, team: int, doubt: float) -> None:
    """`doubt` is the square of the lead that makes a team about e times likelier to win."""
    first = seat * STAKES
    before = fortunes.stakes[first]
    for stake in range(STAKES):
        fortunes.stakes[first + stake] += weighed(luck, 0, stake) + weighed(luck, 4, stake)
    for place in range(ROW):
        luck.news[place] = 0.0
    book_wins(luck, fortunes, team, fortunes.stakes[first] - before, 1.0 / sqrt(abs(doubt)))


def weighed(luck: Luck, first: int, stake: int) -> float:
    """The news under four of the circumstances."""
    now, news, place = luck.circumstances, luck.news, first * STAKES + stake
    two = now[first] * news[place] + now[first + 1] * news[place + STAKES]
    return two + (
        now[first + 2] * news[place + 2 * STAKES] + now[first + 3] * news[place + 3 * STAKES]
    )


def book_wins(luck: Luck, fortunes: Fortunes, team: int, gain: float, per_point: float) -> None:
    """A gain in score is worth most when the race is close and nearly over."""
    odds, own = luck.standing, luck.standing[team]
    for other in range(MOST_SEATS):
        odds[other] = nearly_exp((odds[other] - own) * per_point)
    chance = 1.0 / ((odds[0] + odds[1]) + (odds[2] + odds[3]))
    won = gain * per_point * chance
    for other in range(MOST_SEATS):
        fortunes.wins[other] += won * (1.0 * (other == team) - odds[other] * chance)


def nearly_exp(power: float) -> float:
    """By sums and products, which every machine rounds alike."""
    root = 1.0 + power * (1.0 / 16.0)
    root = root if root > 0.0 else 0.0
    square = root * root
    fourth = square * square
    eighth = fourth * fourth
    return eighth * eighth
