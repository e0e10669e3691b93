"""The red and white dice, and handfuls of them, which people write as 2R+2W.

A handful is one number, so that adding handfuls adds their dice.
"""

import re
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from sim.engine.rolls import d6
from sim.engine.streams import Stream

WHITE_FACES, RED_FACES = (0, 0, 0, 0, 1, 2), (0, 0, 0, 1, 2, 3)
WHITE, RED = 1, 16
"""A handful of one such die."""
HANDFULS = RED * RED
MOST_DICE = 4
"""Of each colour in one entry. Equipment adds to it, and the sum must fit in a handful."""
WANTED = f"red and white dice, up to {MOST_DICE} of each, such as 2R, 3W or 2R+2W"
_DICE = re.compile(r"([0-9]?) ?([rw])")


class Roll(NamedTuple):
    total: int
    highest: int
    faces: int
    """Two bits a die, from the lowest: the red ones, then the white."""


def reds(handful: int) -> int:
    return handful >> 4


def whites(handful: int) -> int:
    return handful & (RED - 1)


def less_a_die(handful: int) -> int:
    """Its owner gives up a white one, if there is one."""
    return handful - WHITE if whites(handful) else max(0, handful - RED)


def roll(stream: Stream, handful: int, reroll: bool) -> Roll:
    """A reroll goes to the first blank. Any other face is no worse than its die's mean."""
    total = highest = faces = 0
    for die in range(reds(handful) + whites(handful)):
        blanks = 3 if die < reds(handful) else 4
        face = max(0, d6(stream) - blanks)
        if reroll and face == 0:
            face, reroll = max(0, d6(stream) - blanks), False
        total, highest, faces = total + face, max(highest, face), faces | face << 2 * die
    return Roll(total, highest, faces)


def faces_of(handful: int, faces: int) -> list[int]:
    return [faces >> 2 * die & 3 for die in range(reds(handful) + whites(handful))]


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
