"""Uploads: a rules file, a table or both, each in place of the version's own."""

import re
import shutil
from pathlib import Path, PureWindowsPath

from sim.api.run.keys import RULES
from sim.api.serve.editing.rewriting import Edited, gathered, table_of, with_files
from sim.api.serve.folder import OWN, inside, write
from sim.api.serve.versions import Version
from sim.commands.options import is_version
from sim.commands.request import Given, Request
from sim.inputs.errors import InputError
from sim.page.input_files import SHIPS_FILE
from sim.page.wording import listed
from sim.studies.variants.versions import option_for

UPLOADS = OWN / "uploads"


def upload(version: Version, files: dict[str, bytes]) -> Edited:
    """They are read together, since a table may name the abilities that a rules file defines."""
    shutil.rmtree(inside(UPLOADS), ignore_errors=True)
    paths = {option_for(path): path for path in map(_saved, files, files.values())}
    if len(paths) != len(files) or not files:
        raise InputError("Choose one file of rules, one table, or one of each.")
    kept = {key: version.options.get(key) for key in (RULES, "ships")}
    kept |= {} if RULES in paths else {"set": version.options.get("set")}
    request = Request("serve", Given(**(kept | paths), loaded=version.game))  # type: ignore[arg-type]
    try:
        setup, read = request.setup, request.read
    except InputError as error:
        raise InputError(re.sub(rf"{re.escape(str(UPLOADS))}.", "", str(error))) from None
    table = version.files.get(SHIPS_FILE)
    if "ships" in paths:
        table = table_of(version.game, setup)
    new = with_files(version, setup, table, whole_table="ships" in paths)
    if RULES in paths:
        new = gathered(version, paths[RULES].read_bytes(), table)
    notes = [f"{path.name}: {line}" for path in paths.values() for line in read[path.as_posix()]]
    return Edited(new, f"uploading {listed(path.name for path in paths.values())}", notes)


def _saved(name: str, content: bytes) -> Path:
    name = re.sub(r"[^\w .()-]", "_", PureWindowsPath(name).name).lstrip(". ")[-100:]
    if not is_version(name):
        raise InputError(f"'{name}' is no rules file (.toml) or table (.csv or .xlsx).")
    write(UPLOADS / name, content)
    return UPLOADS / name
