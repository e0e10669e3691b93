"""Configuring: from a user's settings to checked options, on a board that fits together."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sim.inputs.errors import InputError
from sim.kit.checking import checked_options

from .options import BOARD, Options

TERRAIN = ("ports", "asteroids")


def read_options(settings: Mapping[str, object]) -> Options:
    options = checked_options(Options, settings)
    fitted: dict[str, Any] = {
        key: tuple(sorted(getattr(options, key))) if key in settings else _scaled(key, options)
        for key in TERRAIN
    }
    slots = tuple(sorted(options.slots, reverse=True))
    options = replace(options, slots=slots, **fitted)
    _check_terrain(options)
    return options


def _scaled(key: str, options: Options) -> tuple[int, ...]:
    """Our board's spaces, stretched to this length. A half rounds up."""
    usual = BOARD["colony"]
    return tuple((2 * space * options.colony + usual) // (2 * usual) for space in BOARD[key])


def _check_terrain(options: Options) -> None:
    for key in TERRAIN:
        spaces = getattr(options, key)
        for space in spaces:
            if not 0 < space < options.colony:
                raise InputError(
                    f"{key} has space {space}, but the Colony is at {options.colony}. Use spaces "
                    f"from 1 to {options.colony - 1}, or leave {key} unset to follow colony."
                )
            if spaces.count(space) > 1:
                raise InputError(f"{key} has space {space} twice. Keep one.")
    if both := set(options.ports) & set(options.asteroids):
        raise InputError(
            f"Space {min(both)} would be both a port and an asteroid field. Move one of them, "
            "with ports or asteroids."
        )
