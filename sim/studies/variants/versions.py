"""Versions: whole files of rules or of units, each tried in place of --rules or --ships."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sim.commands.options import RULES, SHIPS, File
from sim.commands.request import Request
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.parameters import Change

FILE = "file"


@dataclass(frozen=True)
class Version(Change):
    """A change that is a whole file. Its key is the option that it stands in for."""

    file: Path = Path()

    def __str__(self) -> str:
        return self.value


@dataclass
class VersionsRequest(Request):
    """A request whose input also holds the files among its arguments."""

    @property
    def files(self) -> list[Path]:
        return [each for each in self.arguments if isinstance(each, Path)]

    def version(self, file: Path) -> Version:
        return Version(option_for(file), str(self.recorded(file)), FILE, file)

    def setup_with(self, *files: Path) -> Setup:
        """The rules that the same command would have with these as its --rules or --ships."""
        try:
            return self._with(files).setup
        except InputError as error:
            if any(str(file.expanduser()) in str(error) for file in files):
                raise
            raise InputError(f"{' and '.join(map(str, files))}: {error}") from None

    def _with(self, files: Sequence[Path]) -> Request:
        own = {option_for(file): file for file in files}
        rules, ships = own.get(RULES.name, self.given.rules), own.get(SHIPS.name, self.given.ships)
        given = replace(self.given, rules=rules, ships=ships, fleet=None)
        return Request(self.command, given, self.fleets)

    def _input_files(self) -> list[File]:
        return [*super()._input_files(), *self.files]

    def _accounts(self) -> Iterator[tuple[File, list[str]]]:
        yield from super()._accounts()
        for file in self.files:
            self.setup_with(file)  # so that a fault is told with the name of its file
            yield from (each for each in self._with([file])._accounts() if each[0] == file)


def option_for(file: Path) -> str:
    """Notepad may have added a suffix of its own."""
    return RULES.name if ".toml" in map(str.casefold, file.suffixes[-2:]) else SHIPS.name
