"""The results folder: written whole or not at all, and never over anything but our own results."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sim.core.errors import InputError

TOOL = "blipsim"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"
_WORKING = ".blipsim-working-"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}
"""File browsers leave these in any folder that they show."""


def check_writable(folder: Path) -> None:
    """Refuse now a folder that could not take the results later."""
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if not nearest.is_dir() or (folder.is_symlink() and not folder.exists()):
            blocker = folder if nearest.is_dir() else nearest
            raise InputError(f"'{blocker}' is not a folder. Choose another place for --out.")
        if nearest == folder and (foreign := _foreign(folder)):
            raise InputError(
                f"The folder '{folder}' holds '{foreign}', which is not a blipsim result, so it "
                "is left alone. Choose a new or empty folder for --out."
            )
        Path(tempfile.mkdtemp(prefix=_WORKING, dir=nearest)).rmdir()
    except OSError as error:
        raise InputError(
            f"Cannot write to '{folder}': {error.strerror}. Choose another place for --out."
        ) from error


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder, whose contents replace those of `folder` if all goes well.

    The folder itself stays where it is: it may be a link, a mount or the working directory.
    """
    check_writable(folder)
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(prefix=_WORKING, dir=folder) as working:
            new, old = Path(working, "new"), Path(working, "old")
            new.mkdir()
            old.mkdir()
            yield new
            _swap(folder, new, old)
    except BaseException:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
    for left_by_a_kill in folder.glob(f"{_WORKING}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)


def write_manifest(folder: Path, contents: Mapping[str, Any]) -> None:
    """Write it last: it lists the files that are ours to replace."""
    manifest = {"tool": TOOL, "format_version": FORMAT_VERSION, **contents}
    manifest["files"] = sorted(_files(folder))
    text = json.dumps(manifest, indent=1, ensure_ascii=False, allow_nan=False)
    (folder / MANIFEST).write_text(f"{text}\n", encoding="utf-8")


def read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        manifest = None
    if not isinstance(manifest, dict) or manifest.pop("tool", None) != TOOL:
        raise InputError(f"'{folder}' holds no blipsim results. Name a folder that --out wrote.")
    if (version := manifest.pop("format_version", None)) != FORMAT_VERSION:
        raise InputError(
            f"The results in '{folder}' have format {version}, and this blipsim reads format "
            f"{FORMAT_VERSION}. Upgrade blipsim."
        )
    return manifest


def _foreign(folder: Path) -> str | None:
    """The first thing in the folder that we did not write."""
    try:
        ours = {MANIFEST, *read_manifest(folder).get("files", ())}
    except InputError:
        ours = set()
    return next((name for name in _files(folder) if name not in ours), None)


def _files(folder: Path, under: str = "") -> Iterator[str]:
    """Links and empty folders count as files."""
    for path in _entries(folder):
        if path.is_dir() and not path.is_symlink() and _entries(path):
            yield from _files(path, f"{under}{path.name}/")
        else:
            yield under + path.name


def _entries(folder: Path) -> list[Path]:
    """The manifest comes first."""
    kept = (
        p for p in folder.iterdir() if p.name not in _LITTER and not p.name.startswith(_WORKING)
    )
    return sorted(kept, key=lambda path: (path.name != MANIFEST, path.name))


def _swap(folder: Path, new: Path, old: Path) -> None:
    """The manifest leaves first and arrives last, so it never describes a mix of two results."""
    moves = [(path, old / path.name) for path in _entries(folder)]
    moves += [(path, folder / path.name) for path in reversed(_entries(new))]
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
