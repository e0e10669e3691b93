"""The blips for each extra player in an open battle, at each allowance that is in question."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from sim.inputs.errors import InputError
from sim.kit.contract import Setup

from ...boarding.engine_rules import USUAL_PLAYERS
from ...decks import read_aliens
from ...kinds import Kind, word
from .conditions import crusade, options_of
from .odds import box_of, points_of

WITH_MARKS, WITHOUT_MARKS = 64, 56
"""The points for each player that the text gives."""


class Mix(NamedTuple):
    """The aliens that each extra player brings, and their points."""

    aliens: str
    """As `extra_blips` takes them."""
    points: int


def in_own_points(setup: Setup, rulebook_points: int) -> Fraction:
    return rulebook_points * setup.currency


def fair_share(setup: Setup) -> Fraction:
    """Of the pile's points, for each of the players that it is meant for."""
    return Fraction(points_of(setup, box_of(setup).elements()), USUAL_PLAYERS)


def mixes_of(setup: Setup) -> list[Mix]:
    """The one in force, and then one for each allowance that it does not meet."""
    typed = options_of(setup).extra_blips
    try:
        aliens = read_aliens("extra_blips", typed, crusade(setup).profiles)
    except InputError:  # no open battle can be played, and each will say why
        aliens = []
    mixes = {(points := points_of(setup, aliens)): Mix(typed, points)}
    of_the_text = (in_own_points(setup, points) for points in (WITH_MARKS, WITHOUT_MARKS))
    for target in (*of_the_text, fair_share(setup)):
        mix = nearest_mix(setup, target)
        mixes.setdefault(mix.points, mix)
    return list(mixes.values())


def nearest_mix(setup: Setup, target: Fraction | int) -> Mix:
    """Of those nearest to so many points, the nearest to the pile's ratio."""
    box = box_of(setup)
    costs = tuple(points_of(setup, [kind]) for kind in box)
    aliens = Counter(
        dict(zip(box, _nearest(tuple(box.values()), costs, Fraction(target)), strict=True))
    )
    return Mix(_written(+aliens), points_of(setup, aliens.elements()))


@cache
def _nearest(box: tuple[int, ...], costs: tuple[int, ...], target: Fraction) -> tuple[int, ...]:
    def worth(counts: tuple[int, ...]) -> int:
        return sum(count * cost for count, cost in zip(counts, costs, strict=True))

    def distance(counts: tuple[int, ...]) -> tuple[float, float]:
        apart = sum((count - each) ** 2 for count, each in zip(counts, ideal, strict=True))
        return abs(worth(counts) - float(target)), round(apart, 9)

    ideal = [count * float(target) / max(1, worth(box)) for count in box]
    return min(product(*(range(max(0, round(n) - 1), round(n) + 2) for n in ideal)), key=distance)


def _written(aliens: Counter[Kind]) -> str:
    def many(kind: Kind, count: int) -> str:
        plural = word(kind) if kind == Kind.GRETCHIN else f"{word(kind)}s".replace("ys", "ies")
        return word(kind) if count == 1 else f"{count} {plural}"

    return " + ".join(many(kind, count) for kind, count in aliens.items()) or "none"
