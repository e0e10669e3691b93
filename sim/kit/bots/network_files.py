"""A network as a bot file's table `network`: a line of weights for each cue that it knows."""

import reprlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import tomli_w
from numpy.typing import NDArray

from sim.engine.vectors import WIDTH
from sim.inputs.errors import InputError, unknown
from sim.kit.bots.network import BIAS, MOST_CUES, OUTPUT, ROWS
from sim.kit.bots.policies import MOST_WEIGHT

NETWORK = "network"
PLACES = 3
"""A network is rounded before it plays, so that its file holds the very bot that was measured."""
_CURE = "Its network is written by train, and is not for editing. Train the bot again."


def as_matrix(network: bytes) -> NDArray[np.float32]:
    return np.frombuffer(network, np.float32).reshape(ROWS, WIDTH)


def as_network(matrix: NDArray[np.floating]) -> bytes:
    rounded = matrix.astype(np.float64).clip(-MOST_WEIGHT, MOST_WEIGHT).round(PLACES)
    return np.array(rounded + 0.0, np.float32).tobytes()  # the sum turns -0 into 0


@lru_cache(maxsize=64)
def rearranged(network: bytes, cues: tuple[str, ...], wanted: tuple[str, ...]) -> bytes:
    """With the rows that are wanted, by name. One that it lacks is left unknown."""
    old, rows, new = as_matrix(network), _rows(cues), np.zeros((ROWS, WIDTH), np.float32)
    for name, row in _rows(wanted).items():
        new[row] = old[rows[name]] if name in rows else 0
    return new.tobytes()


def network_lines(network: bytes, cues: Sequence[str]) -> Iterator[str]:
    """With no heading, so that a weight can be added anywhere in the file."""
    matrix = as_matrix(network)
    for name, row in _rows(cues).items():
        if matrix[row].any():
            key = tomli_w.dumps({name: 0}).removesuffix(" = 0\n")
            numbers = ", ".join(str(round(weight, PLACES)) for weight in matrix[row].tolist())
            yield f"{NETWORK}.{key} = [{numbers}]"


def read_network(path: Path, table: object, cues: Sequence[str]) -> tuple[bytes, tuple[str, ...]]:
    """With the names of its rows: the game's own `cues`, and then those of a designer's rules."""
    if not isinstance(table, dict):
        raise InputError(f"{path}: '{NETWORK}' must be a table. {_CURE}")
    more = (name for name in table if " " in name and name not in cues)  # "use ability.mining"
    names = (*cues, *more)
    if len(names) > MOST_CUES:
        raise InputError(f"{path}: its network has over {MOST_CUES} cues. {_CURE}")
    rows, matrix = _rows(names), np.zeros((ROWS, WIDTH))
    for name, weights in table.items():
        if name not in rows:
            raise InputError(f"{path}: {unknown('cue', name, rows)} Is it from a later blipsim?")
        if not _is_row(weights):
            raise InputError(
                f"{path}: {name} must be a list of {WIDTH} numbers from -{MOST_WEIGHT} to "
                f"{MOST_WEIGHT}, not {reprlib.repr(weights)}. {_CURE}"
            )
        matrix[rows[name]] = weights
    # It is written last, so that a file which was cut short is not taken for a weaker bot.
    if not matrix[OUTPUT].any():
        raise InputError(f"{path}: its network has no output. Was it cut short? {_CURE}")
    return as_network(matrix), names


def _rows(cues: Sequence[str]) -> dict[str, int]:
    return {"bias": BIAS, **{name: row for row, name in enumerate(cues) if name}, "output": OUTPUT}


def _is_row(weights: object) -> bool:
    if not isinstance(weights, list) or len(weights) != WIDTH:
        return False
    return all(type(each) in (int, float) and abs(each) <= MOST_WEIGHT for each in weights)
