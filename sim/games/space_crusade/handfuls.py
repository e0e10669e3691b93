"""Handfuls of dice as people write them, such as 2R+2W, and their exact odds."""

import re
from fractions import Fraction
from functools import cache
from itertools import product

from sim.games.space_crusade.dice import RED, RED_FACES, WHITE, WHITE_FACES, reds, whites

MOST_DICE = 4
"""Of each colour in one entry. Equipment adds to it, and the sum must fit in a handful."""
WANTED = f"red and white dice, up to {MOST_DICE} of each, such as 2R, 3W or 2R+2W"
_DICE = re.compile(r"([0-9]?) ?([rw])")


def read_handful(text: str) -> int | None:
    """None if it cannot be read."""
    found = [_DICE.fullmatch(part.strip()) for part in text.lower().split("+")]
    counts = {each[2]: int(each[1] or 1) for each in found if each}
    if len(counts) < len(found) or max(counts.values()) > MOST_DICE:
        return None
    return counts.get("r", 0) * RED + counts.get("w", 0) * WHITE


def written(handful: int) -> str:
    counts = {"R": reds(handful), "W": whites(handful)}
    return "+".join(f"{count}{colour}" for colour, count in counts.items() if count) or "0W"


@cache
def totals(handful: int) -> tuple[Fraction, ...]:
    """The chance of each total, from 0."""
    if not handful:
        return (Fraction(1),)
    die, faces = (WHITE, WHITE_FACES) if whites(handful) else (RED, RED_FACES)
    rest = totals(handful - die)
    chances = [Fraction(0)] * (len(rest) + max(faces))
    for (total, chance), face in product(enumerate(rest), faces):
        chances[total + face] += chance / len(faces)
    return tuple(chances)


def chance_to_beat(handful: int, armour: int) -> Fraction:
    return sum(totals(handful)[armour + 1 :], Fraction(0))
