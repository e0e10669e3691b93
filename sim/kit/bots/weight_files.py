"""Bots as files of weights: the built-in styles, users' own, and those that `train` writes."""

import reprlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple, cast

from sim.inputs.errors import InputError, unknown
from sim.inputs.files import is_remote, read_toml
from sim.inputs.settings import normal_key
from sim.kit.bots.network_files import NETWORK, network_lines, read_network
from sim.kit.bots.policies import MOST_WEIGHT

TUNED, EXPERT, SEARCH = "tactician", "expert", "search"
LIKE, ROLLOUTS = "like", "rollouts"
USUAL_ROLLOUTS, FEWEST_ROLLOUTS, MOST_ROLLOUTS = 600, 10, 100_000
"""The most games that `search` imagines for one decision."""


def is_weight_file(name: str) -> bool:
    return name.casefold().endswith(".toml")


class Recipe(NamedTuple):
    """What a file says of a bot, with all that it takes from those that it is like."""

    weights: dict[str, float]
    """In the order of the game's dataclass."""
    policy: str = TUNED
    network: bytes = b""
    """Empty unless it has one of its own."""
    rollouts: int = 0
    cues: tuple[str, ...] = ()
    """The names of the network's rows."""


@dataclass(frozen=True)
class WeightFiles:
    weights: type
    """The game's dataclass of them."""
    folder: Path
    """It holds the file of `TUNED`, and may hold other bots' files in `styles`."""
    cues: Sequence[str] = ()
    """Their names, in a game that has `EXPERT` and `SEARCH`."""

    @property
    def built_in(self) -> dict[str, Path]:
        files = [self.folder / f"{TUNED}.toml", *sorted(self.folder.glob("styles/*.toml"))]
        return {path.stem: path for path in files}

    @property
    def names(self) -> list[str]:
        """Of the bots that a file can be like."""
        return [*self.built_in, *([EXPERT, SEARCH] if self.cues else [])]

    def named(self, name: str) -> Recipe:
        if name == TUNED:
            usual = {field.name: cast(float, field.default) for field in fields(self.weights)}
            path = self.built_in[TUNED]
            return self._laid_over(Recipe(usual), path, _lines(path))
        if name in self.built_in:
            return self.read(self.built_in[name])
        rollouts = USUAL_ROLLOUTS if name == SEARCH else 0
        return self.named(TUNED)._replace(policy=name, rollouts=rollouts)

    def read(self, path: Path) -> Recipe:
        files, model = self.follow(path)
        recipe = self.named(model)
        for file, lines in reversed(files):
            recipe = self._laid_over(recipe, file, lines)
        return recipe

    def follow(self, path: Path) -> tuple[list[tuple[Path, dict[str, object]]], str]:
        """The file and each that it is like, with their lines; and the built-in bot at the end."""
        files: list[tuple[Path, dict[str, object]]] = []
        model: Path | str = path
        while isinstance(model, Path):
            followed = [each for each, _ in files]
            if model.exists() and any(map(model.samefile, followed)):
                loop = " is like ".join(map(str, [*followed, model]))
                raise InputError(f"{loop}, which is a loop. Take '{LIKE}' out of one of them.")
            files.append((model, lines := _lines(model)))
            model = _model(model, lines.pop(LIKE, TUNED), self.names)
        return files, model

    def text(self, recipe: Recipe, remark: str) -> str:
        """A file that stands alone, and that no later tuning of the built-in bots can change."""
        like = TUNED if recipe.network and recipe.policy == EXPERT else recipe.policy
        lines = [f"# {remark}", f'{LIKE} = "{like}"']
        lines += [f"{ROLLOUTS} = {recipe.rollouts}"] if recipe.policy == SEARCH else []
        lines += network_lines(recipe.network, recipe.cues) if recipe.network else []
        lines += [f"{name} = {weight}" for name, weight in recipe.weights.items()]
        return "\n".join(lines) + "\n"

    def _laid_over(self, recipe: Recipe, path: Path, lines: dict[str, object]) -> Recipe:
        if self.cues and NETWORK in lines:
            network, cues = read_network(path, lines.pop(NETWORK), self.cues)
            policy = SEARCH if recipe.policy == SEARCH else EXPERT
            recipe = recipe._replace(policy=policy, network=network, cues=cues)
        if self.cues and ROLLOUTS in lines:
            if recipe.policy != SEARCH:
                raise InputError(f'{path}: only {SEARCH} has {ROLLOUTS}. Add {LIKE} = "{SEARCH}".')
            recipe = recipe._replace(rollouts=checked_rollouts(str(path), lines.pop(ROLLOUTS)))
        return recipe._replace(weights=recipe.weights | _checked(path, lines, list(recipe.weights)))


def checked_rollouts(where: str, count: object) -> int:
    if type(count) is not int or not FEWEST_ROLLOUTS <= count <= MOST_ROLLOUTS:
        raise InputError(
            f"{where}: {ROLLOUTS} must be a whole number from {FEWEST_ROLLOUTS} to "
            f"{MOST_ROLLOUTS:,}, not {reprlib.repr(count)}."
        )
    return count


def _lines(path: Path) -> dict[str, object]:
    lines: dict[str, object] = {}
    for word, value in read_toml(path).items():
        if normal_key(word) in lines:
            raise InputError(f"{path}: '{word}' is set twice. Keep one.")
        lines[normal_key(word)] = value
    return lines


def _model(path: Path, like: object, built_in: Sequence[str]) -> Path | str:
    """The file or the built-in bot that `like` names."""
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
    return like.casefold()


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
