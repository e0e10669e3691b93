"""What is common to games of two sides, whose pieces the rules hand out and nobody buys."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Self

from sim.engine.hashes import source_hash
from sim.inputs.errors import InputError, unknown
from sim.inputs.user_files import split_address
from sim.kit.bots.weight_files import TUNED, WeightFiles, is_weight_file
from sim.kit.contract import Bot, Side
from sim.kit.parameters import BaseOptions, Change, Parameter


class SidedSetup:
    """The parts of a `Setup` that such a game need not write."""

    options: BaseOptions

    seats = 2
    opponent: Side | None = None
    custom_rosters: Callable[[Sequence[str]], list[tuple[int, ...]]] | None = None
    effort = 1
    teams: Sequence[Sequence[int]] = ((0,), (1,))
    shared_fleets = False
    budgets: Sequence[Fraction] = ()
    fleet_limit = 0

    @property
    def currency(self) -> Fraction:
        return Fraction(1)

    @property
    def mix(self) -> Mapping[str, int]:
        return {}

    @property
    def rules(self) -> list[Parameter]:
        return list(self.options.listed())

    @property
    def parameters(self) -> list[Parameter]:
        return self.rules

    @property
    def alternatives(self) -> list[Change]:
        return list(self.options.alternatives())

    def remixed(self, mix: Mapping[str, int]) -> Self:
        return self

    def head_to_head(self) -> Self:
        return self


def find_bot(typed: str | Callable[..., object], plain: Sequence[str], files: WeightFiles) -> Bot:
    """One of the `plain` policies, or the tuned one with the weights of some file."""
    if callable(typed) or split_address(typed.strip()):
        raise InputError(
            "This game takes no bot written in Python. Name a built-in one, or a .toml file of "
            "weights."
        )
    name = typed.strip().casefold()
    if name in plain:
        return Bot(name, name)
    if name in files.built_in:
        return _weighted(name, files.read(files.built_in[name]))
    if is_weight_file(name):
        path = Path(typed.strip()).expanduser()
        return _weighted(path.name, files.read(path), file=typed.strip())
    error = unknown("bot", typed, [*plain, *files.built_in])
    raise InputError(f"{error} A bot of your own is FILE.toml.")


def _weighted(name: str, weights: Mapping[str, float], **origin: str) -> Bot:
    return Bot(name, TUNED, tuple(weights.values()), origin={**origin, "weights": dict(weights)})


def game_version(file: str) -> str:
    """A hash of all in that file's folder that can change how a game goes."""
    return source_hash([Path(file).parent], without=("studies", "replay", "sheet"))
