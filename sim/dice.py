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
from sim.engine.rolls import ESCAPE_ON, MAX_POOL, REPAIR_ON, DiceReading, HitsReading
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


def odds(attack: int, defence: int, *, reroll: str = "none", dice: str = "highest") -> Odds:
    """The attacker's exact chances to win, tie and lose.

    `reroll` is none, attacker, defender or both; `dice` is highest, next-highest or sum.
    """
    return exact.opposed_odds(*_sides(attack, defence, reroll), _readings(dice, "one")[0])


def hit_odds(
    attack: int, defence: int, *, reroll: str = "none", dice: str = "highest", hits: str = "one"
) -> list[Fraction]:
    """The exact chance that the attacker does 0, 1, 2… hits. `hits` is one or per-die."""
    chance = exact.chances(*_sides(attack, defence, reroll), *_readings(dice, hits))
    return [chance[-1] + chance[0], *(chance[count] for count in chance if count > 0)]


def repair_odds(dice: int, *, reroll: bool = False) -> list[Fraction]:
    """The exact chance that a repair roll removes 0, 1, 2… hits."""
    return exact.success_odds(_side("dice", dice, reroll), REPAIR_ON)


def escape_odds(dice: int, *, reroll: bool = False) -> Fraction:
    """The exact chance that an escape roll succeeds."""
    return 1 - exact.success_odds(_side("dice", dice, reroll), ESCAPE_ON)[0]


def opposed(
    attack: ArrayLike,
    defence: ArrayLike,
    *,
    reroll: ArrayLike = "none",
    dice: str = "highest",
    hits: str = "one",
    size: Size = None,
    seed: Seed = None,
) -> Opposed:
    """Roll `attack` dice against `defence` dice. Both, and `reroll`, broadcast to `size`."""
    readings = _readings(dice, hits)
    shape, (attack, defence, attacker, defender) = _rows(
        size, _counts("attack", attack), _counts("defence", defence), *_reroll_flags(reroll)
    )
    results = sampling.sample_opposed(
        _key(seed), (attack, defence), (attacker, defender), *readings
    )
    return Opposed(*(each.reshape(shape) for each in results))


def repair(
    dice: ArrayLike, *, reroll: ArrayLike = False, size: Size = None, seed: Seed = None
) -> NDArray[np.int16]:
    """Make repair rolls: the number of fives and sixes in each."""
    return _successes(dice, reroll, REPAIR_ON, size, seed)


def escape(
    dice: ArrayLike, *, reroll: ArrayLike = False, size: Size = None, seed: Seed = None
) -> NDArray[np.bool_]:
    """Make escape rolls: whether each shows a six."""
    return _successes(dice, reroll, ESCAPE_ON, size, seed) > 0


def _successes(
    dice: ArrayLike, reroll: ArrayLike, needed: int, size: Size, seed: Seed
) -> NDArray[np.int16]:
    shape, (dice, reroll) = _rows(size, _counts("dice", dice), _flags(reroll))
    return sampling.sample_successes(_key(seed), dice, reroll, needed).reshape(shape)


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


def _sides(attack: int, defence: int, reroll: str) -> tuple[Side, Side]:
    attacker, defender = _who_rerolls(reroll)
    return _side("attack", attack, attacker), _side("defence", defence, defender)


def _side(what: str, dice: int, reroll: bool) -> Side:
    if np.ndim(dice):
        raise InputError(f"Exact odds are for one roll: give {what} as a single number of dice.")
    return Side(int(_counts(what, dice, MAX_EXACT_DICE)), bool(_flags(reroll)))


def _counts(what: str, dice: ArrayLike, most: int = MAX_POOL) -> NDArray[np.uint8]:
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
