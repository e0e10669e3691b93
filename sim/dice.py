"""The games' dice, as exact fractions and as samples over NumPy arrays.

>>> odds(2, 1).win
Fraction(125, 216)
>>> opposed([[1], [2], [3]], [1, 2], size=(1000, 3, 2), seed=0).hits.shape
(1000, 3, 2)
"""

from collections.abc import Sequence
from enum import IntEnum
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim.engine import exact, sampling
from sim.engine.exact import MAX_EXACT_DICE, Odds, Side
from sim.engine.rolls import (
    ESCAPE_ON,
    FACES,
    FEWEST_SIDES,
    MOST_SIDES,
    REPAIR_ON,
    DiceReading,
    HitsReading,
    largest_pool,
)
from sim.engine.streams import Key
from sim.inputs.errors import InputError, unknown

__all__ = [
    "Odds",
    "Opposed",
    "escape",
    "escape_odds",
    "hit_odds",
    "odds",
    "opposed",
    "repair",
    "repair_odds",
]

Seed = int | np.random.Generator | None
Size = int | Sequence[int] | None

_REROLLS = {
    "none": (False, False),
    "attacker": (True, False),
    "defender": (False, True),
    "both": (True, True),
}


class Opposed(NamedTuple):
    """Sampled opposed rolls."""

    outcome: NDArray[np.int16]
    """1 where the attacker wins, 0 for a tie, -1 where the defender wins."""
    hits: NDArray[np.int16]
    """The hits that the attacker does."""


def odds(
    attack: int, defence: int, *, reroll: str = "none", dice: str = "highest", sides: int = FACES
) -> Odds:
    """The attacker's exact chances to win, tie and lose.

    `reroll` is none, attacker, defender or both; `dice` is highest, next-highest or sum; and a die
    has 4 to 12 `sides`.
    """
    chance = _chances(attack, defence, reroll, _readings(dice, "one"), sides)
    return Odds(chance[1], chance[0], chance[-1])


def hit_odds(
    attack: int,
    defence: int,
    *,
    reroll: str = "none",
    dice: str = "highest",
    hits: str = "one",
    sides: int = FACES,
) -> list[Fraction]:
    """The exact chance that the attacker does 0, 1, 2… hits. `hits` is one or per-die."""
    chance = _chances(attack, defence, reroll, _readings(dice, hits), sides)
    return [chance[-1] + chance[0], *(chance[count] for count in chance if count > 0)]


def repair_odds(
    dice: int, *, reroll: bool = False, sides: int = FACES, on: int | None = None
) -> list[Fraction]:
    """The exact chance that a repair roll removes 0, 1, 2… hits. A die succeeds `on` 5 or more."""
    return exact.success_odds(_side("dice", dice, reroll, sides), _face(on, REPAIR_ON, sides))


def escape_odds(
    dice: int, *, reroll: bool = False, sides: int = FACES, on: int | None = None
) -> Fraction:
    """The exact chance that an escape roll succeeds. A die succeeds `on` 6 or more."""
    needed = _face(on, ESCAPE_ON, sides)
    return 1 - exact.success_odds(_side("dice", dice, reroll, sides), needed)[0]


def opposed(
    attack: ArrayLike,
    defence: ArrayLike,
    *,
    reroll: ArrayLike = "none",
    dice: str = "highest",
    hits: str = "one",
    sides: int = FACES,
    size: Size = None,
    seed: Seed = None,
) -> Opposed:
    """Roll `attack` dice against `defence` dice. Both, and `reroll`, broadcast to `size`."""
    rules, most = (*_readings(dice, hits), _sides(sides)), largest_pool(sides)
    pools = _counts("attack", attack, most), _counts("defence", defence, most)
    shape, (attack, defence, attacker, defender) = _rows(size, *pools, *_reroll_flags(reroll))
    results = sampling.sample_opposed(_key(seed), (attack, defence), (attacker, defender), rules)
    return Opposed(*(each.reshape(shape) for each in results))


def repair(
    dice: ArrayLike,
    *,
    reroll: ArrayLike = False,
    sides: int = FACES,
    on: int | None = None,
    size: Size = None,
    seed: Seed = None,
) -> NDArray[np.int16]:
    """Make repair rolls: the number of successes in each."""
    needed = _face(on, REPAIR_ON, sides)
    shape, (dice, reroll) = _rows(size, _counts("dice", dice, largest_pool(sides)), _flags(reroll))
    return sampling.sample_successes(_key(seed), dice, reroll, needed, int(sides)).reshape(shape)


def escape(
    dice: ArrayLike,
    *,
    reroll: ArrayLike = False,
    sides: int = FACES,
    on: int | None = None,
    size: Size = None,
    seed: Seed = None,
) -> NDArray[np.bool_]:
    """Make escape rolls: whether each has a success."""
    needed = _face(on, ESCAPE_ON, sides)
    return repair(dice, reroll=reroll, sides=sides, on=needed, size=size, seed=seed) > 0


def _chances(
    attack: int, defence: int, reroll: str, readings: tuple[int, int], sides: int
) -> dict[int, Fraction]:
    most, rerolls = exact.most_dice(_sides(sides), *readings), _who_rerolls(reroll)
    attacker = _side("attack", attack, rerolls[0], sides, most)
    return exact.chances(attacker, _side("defence", defence, rerolls[1], sides, most), *readings)


def _sides(sides: int) -> int:
    if sides not in range(FEWEST_SIDES, MOST_SIDES + 1):
        raise InputError(f"A die has {FEWEST_SIDES} to {MOST_SIDES} sides, not {sides!r}.")
    return int(sides)


def _face(on: int | None, usual: int, sides: int) -> int:
    """The lowest that succeeds. On a die too small for the usual one, its highest."""
    if on is None:
        return min(usual, _sides(sides))
    if on not in range(1, _sides(sides) + 1):
        raise InputError(f"on must be a face of the die, from 1 to {sides}, not {on!r}.")
    return int(on)


def _readings(dice: str, hits: str) -> tuple[int, int]:
    readings = (
        _member(DiceReading, "dice reading", dice),
        _member(HitsReading, "hits reading", hits),
    )
    if readings == (DiceReading.SUM, HitsReading.PER_DIE):
        raise InputError("hits='per-die' compares single dice, so it cannot go with dice='sum'.")
    return readings


def _member(reading: type[IntEnum], what: str, word: str) -> int:
    by_word = {member.name.lower().replace("_", "-"): member for member in reading}
    if word not in by_word:
        raise unknown(what, str(word), by_word)
    return by_word[word]


def _who_rerolls(word: str) -> tuple[bool, bool]:
    if word not in _REROLLS:
        raise unknown("reroll", str(word), _REROLLS)
    return _REROLLS[word]


def _reroll_flags(reroll: ArrayLike) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    words, where = np.unique(np.asarray(reroll, dtype=str), return_inverse=True)
    flags = np.array([_who_rerolls(word) for word in words], dtype=bool).reshape(-1, 2)
    return flags[where, 0], flags[where, 1]


def _flags(reroll: ArrayLike) -> NDArray[np.bool_]:
    if not np.isin(reroll, (False, True)).all():
        raise InputError(f"reroll must be True or False for this roll, not {reroll!r}.")
    return np.asarray(reroll, dtype=bool)


def _side(what: str, dice: int, reroll: bool, sides: int, most: int = MAX_EXACT_DICE) -> Side:
    if np.ndim(dice):
        raise InputError(f"Exact odds are for one roll: give {what} as a single number of dice.")
    return Side(int(_counts(what, dice, most)), bool(_flags(reroll)), _sides(sides))


def _counts(what: str, dice: ArrayLike, most: int) -> NDArray[np.uint8]:
    counts = np.asarray(dice)
    whole = counts.dtype.kind in "iu" or (counts.dtype.kind == "f" and not (counts % 1).any())
    if not whole or (counts.size and not 1 <= counts.min() <= counts.max() <= most):
        given = f", not {dice!r}" if counts.ndim == 0 else ""
        raise InputError(f"{what} must be a whole number of dice from 1 to {most}{given}.")
    return counts.astype(np.uint8)


def _rows(size: Size, *arrays: NDArray[Any]) -> tuple[tuple[int, ...], list[NDArray[Any]]]:
    """The arrays broadcast together and laid flat, with the shape that they had."""
    try:
        shape = np.broadcast_shapes(*map(np.shape, arrays)) if size is None else size
        spread = [np.broadcast_to(array, shape) for array in arrays]
    except ValueError:
        shapes = ", ".join(str(np.shape(array)) for array in arrays if np.ndim(array))
        target = "together" if size is None else f"to size {size}"
        raise InputError(f"The shapes {shapes or '()'} do not broadcast {target}.") from None
    return spread[0].shape, [array.flatten() for array in spread]


def _key(seed: Seed) -> Key:
    return Key(*np.random.default_rng(seed).integers(1 << 32, size=4).tolist())
