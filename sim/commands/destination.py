"""Where a run's results go, so that neither they nor anything already there is lost."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from uuid import uuid4

from sim.inputs.errors import InputError
from sim.page.folder import Occupied, check_writable, numbered
from sim.page.result import Result
from sim.runner.version import software

EXPERIMENT = "experiment"


@dataclass(frozen=True)
class ExperimentFolder(PathLike[str]):
    """An `out` whose manifest is to say which experiment wrote it."""

    path: Path
    mark: str

    def __fspath__(self) -> str:
        return fspath(self.path)


def default_folder(name: str, asked: str | None) -> Path:
    """Named for the input and the software, so that only the same results ever replace these.

    `asked` is None where no two runs are sure to be alike. A folder with an edit is passed over.
    """
    whole = uuid4().hex if asked is None else f"{software()} {asked}"
    digest = hashlib.sha256(whole.encode(errors="backslashreplace")).hexdigest()
    return next(filter(_is_free, numbered(Path("reports", f"{name}-{digest[:8]}"))))


def _is_free(folder: Path) -> bool:
    with suppress(Occupied):
        check_writable(folder)
        return True
    return False


class Destination:
    """A folder that was fit for the results when their run began."""

    def __init__(self, folder: Path, inputs: Iterable[Path], *, is_default: bool = False) -> None:
        # Files that studies write lie in results folders, and a new result replaces those.
        for file in inputs:
            if file.resolve().is_relative_to(folder.resolve()):
                raise InputError(
                    f"The folder '{folder}' holds '{file}', which this result is made from, so it "
                    "is left alone. Choose a new or empty folder for --out."
                )
        self._folder, self._is_default = folder, is_default
        self._found = check_writable(folder)

    def save(self, result: Result, spare: Callable[[], Path]) -> None:
        """If the folder was changed while the games were played, they go to a spare one."""
        try:
            result.save_over(self._folder, self._found)
        except Occupied as error:
            saved = result.save(spare())
            if not self._is_default:
                raise InputError(f"{error} This run's results are in '{saved}'.") from None
