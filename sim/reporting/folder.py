"""The results folder: written whole or not at all, and never over anything but our own results."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sim.core.errors import InputError
from sim.reporting.locking import locked

TOOL = "blipsim"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"
WORKING = ".blipsim-working"
_NEW, _ARRIVING, _OLD = "new", "arriving", "old"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}
"""File browsers leave these in any folder that they show."""


def check_writable(folder: Path) -> None:
    """Refuse now a folder that could not take the results later."""
    try:
        nearest = nearest_folder(folder)
        if not nearest.is_dir() or (folder.is_symlink() and not folder.exists()):
            blocker = folder if nearest.is_dir() else nearest
            raise InputError(f"'{blocker}' is not a folder. Choose another place for --out.")
        if nearest == folder:
            with holding(folder):
                _check_ours(folder)
        tempfile.TemporaryFile(prefix=WORKING, dir=nearest).close()
    except OSError as error:
        raise InputError(
            f"Cannot write to '{folder}': {error.strerror}. Choose another place for --out."
        ) from error


def nearest_folder(folder: Path) -> Path:
    """Itself, or else the nearest above it that exists."""
    return next(path for path in (folder, *folder.absolute().parents) if path.exists())


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Meanwhile the folder holds one whole result, or none, and no other run touches it."""
    with locked(folder):
        _settle(folder)
        yield


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder, whose contents replace those of `folder` if all goes well.

    The folder itself stays where it is: it may be a link, a mount or the working directory.
    """
    check_writable(folder)
    is_new, working = not folder.exists(), folder / WORKING
    folder.mkdir(parents=True, exist_ok=True)
    with holding(folder):
        try:
            (working / _NEW).mkdir(parents=True)
            yield working / _NEW
            _check_ours(folder)
            (working / _OLD).mkdir()
            _move(_entries(folder), working / _OLD)
            (working / _NEW).rename(working / _ARRIVING)
        finally:
            _settle(folder)
            if is_new and not any(folder.iterdir()):
                folder.rmdir()


def write_manifest(folder: Path, contents: Mapping[str, Any]) -> None:
    """Write it last: it lists the files that are ours to replace."""
    manifest = {"tool": TOOL, "format_version": FORMAT_VERSION, **contents}
    manifest["files"] = sorted(_files(folder))
    # These are written to be used, and so get edited.
    manifest["checksums"] = {n: _checksum(folder / n) for n in contents.get("own_files", ())}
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


def _check_ours(folder: Path) -> None:
    try:
        manifest = read_manifest(folder)
        ours = {MANIFEST, *manifest.get("files", ())}
    except InputError:
        manifest, ours = {}, set()
    for name, checksum in manifest.get("checksums", {}).items():
        if (folder / name).is_file() and _checksum(folder / name) != checksum:
            raise InputError(
                f"'{folder / name}' was edited after blipsim wrote it, so it is left alone. Move "
                "it out of the folder, or choose another for --out."
            )
    if foreign := next((name for name in _files(folder) if name not in ours), None):
        raise InputError(
            f"The folder '{folder}' holds '{foreign}', which is not a blipsim result, so it "
            "is left alone. Choose a new or empty folder for --out."
        )


def _checksum(file: Path) -> str:
    """Line ends apart, since version control may change those."""
    return hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]


def _files(folder: Path, under: str = "") -> Iterator[str]:
    """Links and empty folders count as files."""
    for path in _entries(folder):
        if path.is_dir() and not path.is_symlink() and _entries(path):
            yield from _files(path, f"{under}{path.name}/")
        else:
            yield under + path.name


def _entries(folder: Path) -> list[Path]:
    """The manifest comes first."""
    kept = (p for p in folder.iterdir() if p.name not in _LITTER and not p.name.startswith(WORKING))
    return sorted(kept, key=lambda path: (path.name != MANIFEST, path.name))


def _settle(folder: Path) -> None:
    """Finish a replacement that got past its one decisive rename, or else undo it.

    The manifest leaves first and arrives last, so it never describes a mix of two results.
    """
    working = folder / WORKING
    if working.is_symlink():
        return
    for staying in (working / _ARRIVING, working / _OLD):
        if staying.is_dir() and not staying.is_symlink():
            _move(reversed(_entries(staying)), folder)
            break
    # The old results go first: left alone by a kill, they would look like those to put back.
    with suppress(OSError):
        if (working / _OLD).exists():
            shutil.rmtree(working / _OLD)
        shutil.rmtree(working)


def _move(paths: Iterable[Path], folder: Path) -> None:
    for path in paths:
        path.rename(folder / path.name)
