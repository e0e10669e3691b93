"""The command that repeats a saved study."""

import hashlib
import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from sim.api.run.consent import check_own_results, mark_of, seek_consent
from sim.api.run.keys import RULES, SET, WORKERS, keys
from sim.api.run.reading import ExperimentFile, read_experiment
from sim.commands.asking import ask
from sim.commands.bots import given_bots, is_python
from sim.commands.destination import ExperimentFolder, default_folder
from sim.commands.options import File
from sim.commands.record import Study
from sim.commands.request import Request
from sim.commands.typed import changes as typed_changes
from sim.inputs.errors import InputError
from sim.inputs.files import read_bytes
from sim.inputs.settings import gather_settings, overlay, placed
from sim.kit.catalogue import DEFAULT_GAME, find_game

DISPLACES = {
    "plays": ("precision", "budget"),
    "precision": ("plays",),
    "bot": ("names",),
    **dict.fromkeys(WORKERS, tuple(WORKERS)),
}
"""The file's other ways to say the same thing."""


def answer(
    request: Request, experiment: str | PathLike[str], allow_code: bool, **overrides: object
) -> Any:
    """The file's own Python and scheduler need `allow_code`, or a yes on a terminal."""
    given = {name: value for name, value in overrides.items() if value is not None}
    path = Path(experiment).expanduser()
    saved = read_experiment(path)
    try:
        options = _overridden(saved, given)
        if allow_code is not True:
            kept = saved.options.keys() & options.keys() - given.keys()
            seek_consent(path, saved.study, {n: v for n, v in options.items() if n in kept})
        return ask(saved.study, options | {"out": _out(path, saved.study, options, "out" in given)})
    except InputError as error:
        whose = f"{path}, with the options given" if given.keys() - {"out", *WORKERS} else path
        raise placed(error, path, whose) from error


def _out(file: Path, study: Study, options: Mapping[str, Any], is_typed: bool) -> File:
    if "out" not in options:
        return default_folder(file.stem, _asked(study, options))
    folder = Path(options["out"]).expanduser()
    if not is_typed:
        check_own_results(file, folder)
    return ExperimentFolder(folder, mark_of(file, folder))


def _overridden(saved: ExperimentFile, given: Mapping[str, Any]) -> dict[str, Any]:
    for name in given:
        if name not in keys(saved.study):
            flag = f"--{name.replace('_', '-')}"
            raise InputError(f"The study {saved.study.name} does not take {flag}. Leave it out.")
    displaced = {other for name in given for other in DISPLACES.get(name, ())}
    options = {name: value for name, value in saved.options.items() if name not in displaced}
    options |= given
    changes = gather_settings(None, saved.options.get(SET))
    if isinstance(options.get(RULES), Mapping):
        changes = overlay(options.pop(RULES), changes)
    elif RULES in given and changes:  # or the file's [set] would win over the command line
        changes = overlay(changes, gather_settings(Path(given[RULES]).expanduser(), None))
    changes = overlay(changes, gather_settings(None, given.get(SET)))
    return options | {SET: changes} if changes else options


def _asked(study: Study, options: Mapping[str, Any]) -> str | None:
    """All of the input that can change a figure. With a bot in Python, that cannot be known."""
    game = find_game(options.get("game", DEFAULT_GAME))
    if game.configure({}).why_interpreted:
        return None
    asked: dict[str, object] = {"study": study.name} | (
        {"engine": game.version} if game.description else {}
    )
    for name in sorted(options.keys() - WORKERS):
        key, value = keys(study)[name], options[name]
        if key.is_path:
            files = value if isinstance(value, list) else [value]
            value = [(file, _digest(file)) for file in files]
        elif key.takes_versions:
            value = [(c, _digest(c)) if isinstance(c, Path) else c for c in typed_changes(value)]
        elif key.is_bot:
            if any(map(is_python, given_bots(value))):
                return None
            # A bot's origin covers the files that its own file leans on.
            bots = map(game.configure({}).bot, given_bots(value))
            value = [(bot.name, dict(bot.origin)) for bot in bots]
        asked[name] = value
    return json.dumps(asked, default=str)


def _digest(file: str | PathLike[str]) -> str:
    return hashlib.sha256(read_bytes(Path(file).expanduser())).hexdigest()
