"""A network as a bot file's table `[network]`: a line of weights for each cue that it knows."""

import reprlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sim.engine.vectors import WIDTH
from sim.inputs.errors import InputError, unknown
from sim.kit.bots.network import BIAS, OUTPUT, ROWS
from sim.kit.bots.policies import MOST_WEIGHT

NETWORK = "network"
PLACES = 3
"""A network is rounded before it plays, so that its file holds the very bot that was measured."""
_CURE = "This table is written by train, and is not for editing. Train the bot again."


def as_matrix(network: bytes) -> NDArray[np.float32]:
    return np.frombuffer(network, np.float32).reshape(ROWS, WIDTH)


def as_network(matrix: NDArray[np.floating]) -> bytes:
    rounded = matrix.astype(np.float64).clip(-MOST_WEIGHT, MOST_WEIGHT).round(PLACES)
    return np.array(rounded + 0.0, np.float32).tobytes()  # the sum turns -0 into 0


def network_text(network: bytes, cues: Sequence[str]) -> str:
    matrix, lines = as_matrix(network), [f"[{NETWORK}]"]
    for name, row in _rows(cues).items():
        if matrix[row].any():
            numbers = ", ".join(str(round(weight, PLACES)) for weight in matrix[row].tolist())
            lines.append(f"{name} = [{numbers}]")
    return "\n".join(lines) + "\n"


def read_network(path: Path, table: object, cues: Sequence[str]) -> bytes:
    if not isinstance(table, dict):
        raise InputError(f"{path}: '{NETWORK}' must be a table. {_CURE}")
    rows, matrix = _rows(cues), np.zeros((ROWS, WIDTH))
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
    if matrix.any() and not matrix[OUTPUT].any():
        raise InputError(f"{path}: its network has no output. Was it cut short? {_CURE}")
    return as_network(matrix)


def _rows(cues: Sequence[str]) -> dict[str, int]:
    return {"bias": BIAS, **{name: row for row, name in enumerate(cues)}, "output": OUTPUT}


def _is_row(weights: object) -> bool:
    if not isinstance(weights, list) or len(weights) != WIDTH:
        return False
    return all(type(each) in (int, float) and abs(each) <= MOST_WEIGHT for each in weights)
