"""Random streams, one for each (key, deal, purpose), so that an extra roll disturbs no other.

The generator is Blackman and Vigna's xoshiro128**, on whole numbers masked to 32 bits, which
Python and machine code treat alike.
"""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from sim.engine.kernels import separate_kernel

MASK = 0xFFFFFFFF
Words = TypeVar("Words", int, NDArray[np.int64])


class Key(NamedTuple):
    """128 bits from which all the chance in a run follows."""

    a: int
    b: int
    c: int
    d: int


def key_for(seed: int, label: str = "") -> Key:
    """The key of a user's seed. Each label gives games unrelated to those of any other."""
    digest = hashlib.sha256(f"{seed}/{label}".encode()).digest()
    return Key(*(int.from_bytes(digest[start : start + 4]) for start in range(0, 16, 4)))


def random_for(seed: int, label: str) -> np.random.Generator:
    """For a study's own choices, such as which fleets to try."""
    return np.random.default_rng(key_for(seed, label))


@dataclass(slots=True)
class Stream:
    a: int = 1
    b: int = 0
    c: int = 0
    d: int = 0


def scramble(word: Words) -> Words:
    """MurmurHash3's finalizer: a one-to-one map of 32-bit words that spreads every bit."""
    word = word & MASK
    word = ((word ^ (word >> 16)) * 0x85EBCA6B) & MASK
    word = ((word ^ (word >> 13)) * 0xC2B2AE35) & MASK
    return word ^ (word >> 16)


def derive(word: int, deal: Words, purpose: int) -> Words:
    return scramble(scramble(word ^ deal) + purpose * 0x9E3779B9)


def start(stream: Stream, key: Key, deal: int, purpose: int) -> None:
    stream.a = derive(key.a, deal, purpose) | 1  # the generator must not be all zeros
    stream.b = derive(key.b, deal, purpose)
    stream.c = derive(key.c, deal, purpose)
    stream.d = derive(key.d, deal, purpose)


def next_word(stream: Stream) -> int:
    a, b = stream.a, stream.b
    c, d = stream.c ^ a, stream.d ^ b
    stream.a = a ^ d
    stream.b = b ^ c
    stream.c = c ^ ((b << 9) & MASK)
    stream.d = ((d << 11) & MASK) | (d >> 21)
    word = (b * 5) & MASK
    return (((word << 7) | (word >> 25)) * 9) & MASK


@separate_kernel
def branch(stream: Stream, parent: Stream) -> None:
    """Start a stream from another, for something that set-up could not foresee."""
    stream.a = scramble(next_word(parent)) | 1
    stream.b = scramble(next_word(parent))
    stream.c = scramble(next_word(parent))
    stream.d = scramble(next_word(parent))


def below(stream: Stream, count: int) -> int:
    """A whole number from 0 to `count` - 1. Its bias is under `count` in four billion."""
    return (next_word(stream) * count) >> 32


def between(stream: Stream, low: float, high: float) -> float:
    return low + (high - low) * (next_word(stream) / (MASK + 1.0))


def draws(key: Key, deals: NDArray[np.int64], purpose: int, count: Words) -> NDArray[np.int64]:
    """For each deal, a whole number below `count` that depends on no other deal.

    These are for choices made outside a game, such as its fleets, so the purposes are kept apart
    from those of the game's own streams.
    """
    high = derive(key.a, deals, -1 - purpose) >> 1
    return ((high << 32) | derive(key.b, deals, -1 - purpose)) % count
