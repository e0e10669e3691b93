"""Versions: a game as an experiment file, a rules file and a table, in a folder of their own."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from sim.api.init.study import EXPERIMENT_FILE
from sim.api.run.keys import RULES, SET
from sim.api.run.reading import read_experiment
from sim.api.serve.folder import content_of, inside, write
from sim.commands.bots import given_bots, is_python
from sim.commands.options import is_version
from sim.commands.request import Given, Request
from sim.inputs.errors import InputError
from sim.inputs.settings import gather_settings, overlay
from sim.kit.contract import Game, Setup
from sim.page.input_files import RULES_FILE, SHIPS_FILE

Files = dict[str, bytes]
NAMES = (EXPERIMENT_FILE, RULES_FILE, SHIPS_FILE)
PLAYING = ("bot", "seed", "plays")
"""What else of an experiment file the workbench follows."""


@dataclass(frozen=True)
class Version:
    """One that was read without fault. Every version's folder is as deep as every other's."""

    game: Game
    files: Files
    options: Mapping[str, Any]
    """Its `rules`, `ships`, `set` and any of `PLAYING`, with paths from the project's folder."""
    setup: Setup

    @cached_property
    def digest(self) -> str:
        whole = repr([self.game.version, *sorted(self.files.items())])
        return hashlib.sha256(whole.encode()).hexdigest()[:10]

    @cached_property
    def values(self) -> dict[str, object]:
        return values_of(self.setup)

    def plays_like(self, other: Setup) -> bool:
        return self.values == values_of(other) and self.setup.unit_table == other.unit_table


def values_of(setup: Setup) -> dict[str, object]:
    return {each.key: each.value for each in setup.parameters}


def files_in(folder: Path) -> Files:
    found = {name: content_of(folder / name) for name in NAMES}
    return {name: content for name, content in found.items() if content is not None}


def put(files: Files, folder: Path) -> None:
    """The experiment comes last, since it names the others."""
    there = files_in(folder)
    for name in reversed(NAMES):
        if name in files and files[name] != there.get(name):
            write(folder / name, files[name])
    for name in there.keys() - files.keys():
        (folder / name).unlink()


def read_version(game: Game, folder: Path) -> Version:
    files, options = files_in(folder), options_in(folder / EXPERIMENT_FILE)
    for key, name in ((RULES, RULES_FILE), ("ships", SHIPS_FILE)):
        if options.get(key) not in (folder / name, *([] if name in files else [None])):
            raise InputError(
                f"{folder / EXPERIMENT_FILE}: '{key}' must be \"{name}\", the file beside it. To "
                "use another file, upload it."
            )
    return Version(game, files, options, setup_under(game, options))


def options_in(experiment: Path) -> dict[str, Any]:
    """Whoever wrote the file, it gets to run no code and to name no file outside the folder."""
    saved = dict(read_experiment(inside(experiment)).options)
    if isinstance(saved.get(RULES), Mapping):
        saved[SET] = overlay(saved.pop(RULES), gather_settings(None, saved.get(SET)))
    options = {key: saved[key] for key in (RULES, "ships", SET, *PLAYING) if key in saved}
    bots = given_bots(options.get("bot"))
    if len(bots) > 1 or any(map(is_python, bots)):
        raise InputError(
            f"{experiment}: the workbench seats one bot everywhere, and runs no Python that a file "
            "names. Give 'bot' one name, or one FILE.toml."
        )
    if bots:
        options["bot"] = Path(bot) if is_version(bot := str(bots[0])) else bot
    for key, value in options.items():
        if isinstance(value, Path):
            options[key] = inside(Path(os.path.normpath(value)))
    return options


def setup_under(game: Game, options: Mapping[str, Any]) -> Setup:
    setup = Request("serve", Given(**options, loaded=game)).setup
    for file in setup.bot(str(options.get("bot", setup.default_bot))).files:
        inside(file)
    return setup
