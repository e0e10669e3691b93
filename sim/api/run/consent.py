"""What an experiment may do only if the user agrees. It may have come from anyone."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from sim.api.run.keys import keys
from sim.commands.bots import given_bots, is_python
from sim.commands.destination import EXPERIMENT
from sim.commands.record import Study
from sim.commands.terminal import agrees
from sim.inputs.errors import InputError
from sim.inputs.files import is_remote
from sim.kit.catalogue import file_of
from sim.page.folder import check_writable
from sim.page.manifest import read_manifest

NUMBA_SETTINGS = Path(".numba_config.yaml")
"""Numba obeys it in the working directory, and it can name a cache of machine code to run."""


def seek_consent(file: Path, study: Study, options: Mapping[str, Any]) -> None:
    """`options` are those that come from the file, and not from the user."""
    deeds = "".join(f"\n  - {deed}" for deed in dict.fromkeys(_deeds(file, study, options)))
    if not deeds:
        return
    answer = agrees(f"{_shown(file)} would, with your rights:{deeds}\nDo you trust it?")
    if answer is None:
        raise InputError(
            f"It would, with your rights:{deeds}\nNothing was run. If you trust it, give "
            "--allow-code, or allow_code=True in Python."
        )
    if not answer:
        raise InputError("You did not agree, so nothing was run.")


def mark_of(file: Path, out: Path) -> str:
    """Stands for the experiment in its results, and stays the same if the two move together."""
    whole, folder = file.resolve(), out.resolve()
    way = Path(os.path.relpath(whole, folder)) if whole.anchor == folder.anchor else whole
    return hashlib.sha256(os.fsencode(way.as_posix())).hexdigest()[:16]


def check_own_results(file: Path, out: Path) -> None:
    """A file's `out` replaces only what that file wrote."""
    if not check_writable(out):
        return
    manifest = read_manifest(out)
    # Results without checksums cannot say whose they are, and a copy of them is kept.
    if manifest.vouches_for_all and manifest.contents.get(EXPERIMENT) != mark_of(file, out):
        raise InputError(
            f"Its out, {_shown(out)}, holds results that it did not write, so they are left alone. "
            "Change that line, or give that folder as --out to replace them."
        )


def _deeds(file: Path, study: Study, options: Mapping[str, Any]) -> Iterator[str]:
    if NUMBA_SETTINGS.exists() and file.resolve().is_relative_to(Path.cwd()):
        yield f"run the compiled code that {_shown(NUMBA_SETTINGS)} may point to"
    for name, value in options.items():
        if name == "scheduler":
            yield f"connect to the scheduler at {_shown(value)}, which can run code here"
        if keys(study)[name].is_game and file_of(value):
            yield f"run the Python in {_shown(value)}"
        if keys(study)[name].is_bot:
            python = filter(is_python, given_bots(value))
            yield from (f"run the Python in {_shown(bot)}" for bot in python)
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, Path) and is_remote(each, file):
                yield f"sign in to another machine, for {_shown(each)}"


def _shown(name: object) -> str:
    """With any control character spelt out, so that none can hide a line of the question."""
    return f"'{name}'" if str(name).isprintable() else repr(str(name))
