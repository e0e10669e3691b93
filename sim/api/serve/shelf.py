"""The shelf: one game's versions. The draft is the one that is being edited."""

import csv
import io
import os
import re
import shutil
from functools import partial
from itertools import count
from pathlib import Path

import tomli_w

from sim.api.init.study import EXPERIMENT_FILE
from sim.api.run.keys import RULES
from sim.api.serve.editing.rewriting import table_of, with_files
from sim.api.serve.folder import OWN, REPORTS, VERSIONS, content_of, inside
from sim.api.serve.notes import ORIGINAL
from sim.api.serve.versions import Files, Version, files_in, put, read_version, setup_under
from sim.inputs.errors import InputError, unknown
from sim.kit.catalogue import file_of
from sim.kit.contract import Game
from sim.page.folder import numbered
from sim.page.input_files import RULES_FILE, SHIPS_FILE
from sim.page.wording import opening

DRAFT = "draft"
EXPERIMENT = "# One version of the game. Measure it with: blipsim run {file}\n"
NO_RULES = b"# The rules that differ from the usual ones. `blipsim rules` lists them all.\n"
_NAME = re.compile(r"\w([\w .+-]{0,58}\w)?")


class Shelf:
    def __init__(self, game: Game, address: str) -> None:
        """`address` is the game as --game takes it, from the project's folder."""
        self.game, self.address = game, address
        self.home, self.own = VERSIONS / game.name, OWN / game.name
        self._read: dict[str, Version] = {}

    def folder(self, name: str) -> Path:
        return self.home / name

    def names(self) -> list[str]:
        """Without the draft, and the oldest first."""
        found = [file for file in inside(self.home).glob(f"*/{EXPERIMENT_FILE}") if file.is_file()]
        found.sort(key=lambda file: (file.parent.name != ORIGINAL, file.stat().st_mtime_ns))
        return [file.parent.name for file in found if file.parent.name != DRAFT]

    def version(self, name: str) -> Version:
        """As its files are now."""
        if name != DRAFT and name not in self.names():
            raise unknown("version", name, self.names())
        known = self._read.get(name)
        if not known or known.game is not self.game or known.files != files_in(self.folder(name)):
            self._read[name] = read_version(self.game, self.folder(name))
        return self._read[name]

    def tried(self, files: Files) -> Version:
        """Those files, read somewhere that harms nothing. An error speaks of no place in them."""
        put(files, trial := self.own / "trial")
        try:
            return read_version(self.game, trial)
        except InputError as error:
            place = (
                rf"{re.escape(str(trial))}.[\w.]+(, line \d+|, row (\d+), column '(.+?)')?[:,]? "
            )
            message = re.sub(place, partial(_whose_cell, files), str(error))
            raise InputError(opening(message)) from None

    def frozen(self, version: Version) -> Version:
        """A copy for a job, whose command must give the same figures after the next edit."""
        put(version.files, folder := self.frozen_folder(version.digest))
        return read_version(self.game, folder)

    def frozen_folder(self, digest: str) -> Path:
        return REPORTS / "inputs" / digest

    def save(self, files: Files, name: str) -> str:
        """Under that name, or with none under a number."""
        taken = {each.name.casefold() for each in inside(self.home).glob("*")} | {DRAFT}
        numbers = (f"version {number}" for number in count(1))
        name = " ".join(name.split()) or next(each for each in numbers if each not in taken)
        if not _NAME.fullmatch(name):
            raise InputError("Name it with up to 60 letters, digits, spaces and dashes.")
        if name.casefold() in taken:
            raise InputError(f"There is already a version called “{name}”. Choose another name.")
        put(files, self.folder(name))
        return name

    def remove(self, name: str) -> Path:
        """Returns where its files have gone."""
        if name not in self.names():
            raise unknown("version", name, self.names())
        place = next(each for each in numbered(self.own / "removed" / name) if not each.exists())
        inside(place).parent.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(inside(self.folder(name)), place))

    def stock(self, start: dict[str, object]) -> None:
        """If it is empty: from those options, whose files are copied and left as they are."""
        if files_in(self.folder(DRAFT)):
            return
        setup, lines = setup_under(self.game, start), {"game": self._game_key, "study": "glance"}
        kept = {key: self._from_draft(start[key]) for key in ("bot", "seed") if key in start}
        experiment = EXPERIMENT.format(file=EXPERIMENT_FILE) + tomli_w.dumps(lines | kept)
        rules = content_of(Path(str(start[RULES]))) if RULES in start else None
        files = {EXPERIMENT_FILE: experiment.encode(), RULES_FILE: rules or NO_RULES}
        table = table_of(self.game, setup) if self.game.takes_table else None
        files = with_files(Version(self.game, files, start, setup), setup, table, whole_table=True)
        if ORIGINAL not in self.names():
            put(files, self.folder(ORIGINAL))
        put(files, self.folder(DRAFT))

    @property
    def _game_key(self) -> str:
        if (address := file_of(self.address)) is None:
            return self.address
        return ":".join(filter(None, [str(self._from_draft(address[0])), address[1]]))

    def _from_draft(self, value: object) -> object:
        is_path = isinstance(value, Path)
        return (
            Path(os.path.relpath(str(value), self.folder(DRAFT))).as_posix() if is_path else value
        )


def _whose_cell(files: Files, place: re.Match[str]) -> str:
    if not place[2]:
        return ""
    rows = list(csv.reader(io.StringIO(files[SHIPS_FILE].decode("utf-8-sig"))))
    return f"{rows[int(place[2]) - 1][0]}'s {place[3]}: "
