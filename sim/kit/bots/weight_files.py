"""Bots as files of weights: the built-in styles, and users' own."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import cast

from sim.inputs.errors import InputError, unknown
from sim.inputs.files import is_remote, read_toml
from sim.inputs.settings import normal_key
from sim.kit.bots.policies import MOST_WEIGHT

TUNED = "tactician"
LIKE = "like"


def is_weight_file(name: str) -> bool:
    return name.casefold().endswith(".toml")


@dataclass(frozen=True)
class WeightFiles:
    weights: type
    """The game's dataclass of them."""
    folder: Path
    """It holds the file of `TUNED`, and may hold other bots' files in `styles`."""

    @property
    def built_in(self) -> dict[str, Path]:
        files = [self.folder / f"{TUNED}.toml", *sorted(self.folder.glob("styles/*.toml"))]
        return {path.stem: path for path in files}

    def read(self, path: Path) -> dict[str, float]:
        """The file's weights over those of the bot that it is like, in the dataclass's order."""
        usual = {field.name: field.default for field in fields(self.weights)}
        weights: dict[str, float] = {}
        followed: list[Path] = []
        while True:
            lines = _lines(path)
            followed.append(path)
            like = lines.pop(LIKE, TUNED)
            weights = _checked(path, lines, list(usual)) | weights
            if path == self.built_in[TUNED]:
                return {name: weights.get(name, cast(float, usual[name])) for name in usual}
            path = _model(path, like, self.built_in)
            if path.exists() and any(map(path.samefile, followed)):
                loop = " is like ".join(map(str, [*followed, path]))
                raise InputError(f"{loop}, which is a loop. Take '{LIKE}' out of one of them.")


def _lines(path: Path) -> dict[str, object]:
    lines: dict[str, object] = {}
    for word, value in read_toml(path).items():
        if normal_key(word) in lines:
            raise InputError(f"{path}: '{word}' is set twice. Keep one.")
        lines[normal_key(word)] = value
    return lines


def _model(path: Path, like: object, built_in: Mapping[str, Path]) -> Path:
    """The file that `like` names."""
    cure = f"Choose from {', '.join(built_in)}, or name a .toml file, in quotes."
    if not isinstance(like, str):
        raise InputError(f"{path}: '{LIKE}' must name a bot. {cure}")
    if is_weight_file(like := like.strip()):
        if is_remote(model := path.parent / like.replace("\\", "/"), path):
            raise InputError(
                f"{path}: it is like {model}, on another machine. Copy that file here."
            )
        if not model.is_file():
            raise InputError(f"{path}: it is like {model}, but there is no such file.")
        return model
    if like.casefold() not in built_in:
        raise InputError(f"{path}: it is like '{like}', which is no bot with weights. {cure}")
    return built_in[like.casefold()]


def _checked(path: Path, lines: Mapping[str, object], names: list[str]) -> dict[str, float]:
    weights = {}
    for name, value in lines.items():
        if isinstance(value, dict):
            raise InputError(
                f"{path}: '{name}' is a table. Write only lines of name = number, with no headings."
            )
        if name not in names:
            raise InputError(f"{path}: {unknown('weight', name, [*names, LIKE])}")
        weights[name] = _number(path, name, value)
    return weights


def _number(path: Path, name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        typed = str(value).lower() if isinstance(value, bool) else repr(value)
        raise InputError(f"{path}: {name} must be a number without quotes, as in 1.5, not {typed}.")
    if not abs(value) <= MOST_WEIGHT:  # written so that nan fails too
        raise InputError(
            f"{path}: {name} must be from -{MOST_WEIGHT} to {MOST_WEIGHT}, not {value}."
        )
    return float(value)
