"""The results folder: written whole or not at all, and never over anything but our own results."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from sim.inputs.errors import InputError
from sim.page.locking import locked
from sim.page.manifest import (
    MANIFEST,
    WORKING,
    Manifest,
    NoManifest,
    checksum,
    entries,
    is_folder,
    listed_files,
    read_manifest,
)

_NEW, _ARRIVING, _OLD = "new", "arriving", "old"
_CHOOSE = "Choose a new or empty folder for --out."


class Occupied(InputError):
    """The error for a folder that holds something that is not ours to replace."""


def check_writable(folder: Path) -> str:
    """Refuse now a folder that could not take the results later. Returns its `state`."""
    try:
        nearest, found = nearest_folder(folder), ""
        if not nearest.is_dir() or (folder.is_symlink() and not folder.exists()):
            blocker = folder if nearest.is_dir() else nearest
            raise InputError(f"'{blocker}' is not a folder. Choose another place for --out.")
        if nearest == folder:
            with holding(folder):
                _check_ours(folder, folder)
                found = state(folder)
        tempfile.TemporaryFile(prefix=WORKING, dir=nearest).close()
    except OSError as error:
        raise InputError(
            f"Cannot write to '{folder}': {error.strerror}. Choose another place for --out."
        ) from error
    return found


def state(folder: Path) -> str:
    """A text that stands for the results in it, and is empty if there are none."""
    return checksum(folder / MANIFEST) if (folder / MANIFEST).is_file() else ""


def nearest_folder(folder: Path) -> Path:
    """Itself, or else the nearest above it that exists."""
    return next(path for path in (folder, *folder.absolute().parents) if path.exists())


def numbered(path: Path, suffix: str = "") -> Iterator[Path]:
    """Itself, and then with -2, -3 and so on before the suffix."""
    yield path
    for number in count(2):
        yield path.with_name(f"{path.name.removesuffix(suffix)}-{number}{suffix}")


@contextmanager
def writing(file: Path) -> Iterator[None]:
    """A failure meanwhile names this file, where the system would name a stand-in or none."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(file)) from error


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Meanwhile the folder holds one whole result, or none, and no other run touches it."""
    with locked(folder):
        _finish_or_undo(folder)
        yield


@contextmanager
def replacing(folder: Path, found: str | None = None) -> Iterator[Path]:
    """Gives an empty folder, whose contents replace those of `folder` if all goes well.

    The folder itself stays where it is: it may be a link, a mount or the working directory.
    `found` is its `state` when the run began. Other results that have come since are kept.
    """
    check_writable(folder)
    is_new, working = not folder.exists(), folder / WORKING
    folder.mkdir(parents=True, exist_ok=True)
    with holding(folder):
        try:
            (working / _NEW).mkdir(parents=True)
            yield working / _NEW
            if found is not None and state(folder) not in ("", found, state(working / _NEW)):
                raise Occupied(f"The results in '{folder}' changed while this run played.")
            _swap(folder, working)
        finally:
            _finish_or_undo(folder)
            if is_new and not any(folder.iterdir()):
                folder.rmdir()


def _swap(folder: Path, working: Path) -> None:
    manifest = _check_ours(folder, folder)
    if manifest and not manifest.vouches_for_all:
        _keep_a_copy(folder)
    _flush(working / _NEW, folder)
    (working / _OLD).mkdir()
    _move(entries(folder), working / _OLD)
    _check_ours(working / _OLD, folder)  # here, no editor can save over them after the check
    (working / _NEW).rename(working / _ARRIVING)


def _check_ours(place: Path, folder: Path) -> Manifest | None:
    """`place` is where the contents of `folder` are at present."""
    try:
        manifest = read_manifest(place)
    except NoManifest:
        manifest = None
    except InputError as error:
        raise Occupied(str(error).replace(str(place), str(folder))) from None
    ours = {MANIFEST, *manifest.files} if manifest else set()
    emptied = {name.rpartition("/")[0] for name in ours}
    for name in listed_files(place):
        if is_folder(place / name) and name in emptied:
            continue
        if not manifest or name not in ours or not (place / name).is_file():
            raise Occupied(
                f"The folder '{folder}' holds '{name}', which is not a blipsim result, so it is "
                f"left alone. {_CHOOSE}"
            )
        if how := _sign_of_edit(manifest, name):
            raise Occupied(
                f"'{folder / name}' {how}, so it is left alone. Move it out of the folder, or "
                "choose another for --out."
            )
    return manifest


def _sign_of_edit(manifest: Manifest, name: str) -> str | None:
    if manifest.differs(name):
        return "was edited after blipsim wrote it"
    file, last_written = manifest.folder / name, manifest.folder / MANIFEST
    if name not in manifest.checksums and file.stat().st_mtime > last_written.stat().st_mtime:
        return "is newer than the results around it, and may have been edited"
    return None


def _keep_a_copy(folder: Path) -> None:
    """Of results without checksums. Their dates show no edit, but copying a folder resets those."""
    whole = folder.resolve()
    copy = _unused(whole.with_name(f"{whole.name}-earlier"))
    with writing(copy):
        ours = shutil.ignore_patterns(WORKING)
        shutil.copytree(folder, copy, symlinks=True, ignore=ours, copy_function=shutil.copyfile)
    _flush(copy, copy)
    logging.getLogger(__name__).warning(
        "The results in '%s' had no checksums to show an edit, so they are kept in '%s'.",
        folder,
        copy,
    )


def _flush(place: Path, folder: Path) -> None:
    """To the disk, or after a power cut the old results could be gone and the new ones empty."""
    for name in listed_files(place):
        if (place / name).is_file():
            with writing(folder / name), (place / name).open("rb+") as file:
                os.fsync(file.fileno())


def _finish_or_undo(folder: Path) -> None:
    """Finish a replacement that got past its one decisive rename, or else undo it.

    The manifest leaves first and arrives last, so it never describes a mix of two results.
    """
    working = folder / WORKING
    if working.is_symlink():
        return
    for staying in (working / _ARRIVING, working / _OLD):
        if is_folder(staying):
            _move(reversed(entries(staying)), folder)
            break
    # The old results go first: left alone by a kill, they would look like those to put back.
    with suppress(OSError):
        if (working / _OLD).exists():
            shutil.rmtree(working / _OLD)
        shutil.rmtree(working)


def _move(paths: Iterable[Path], folder: Path) -> None:
    """What the user has saved there since a move was cut short keeps its place."""
    for path in paths:
        if is_folder(path) and is_folder(folder / path.name):
            _move(entries(path), folder / path.name)
        else:
            path.rename(_unused(folder / path.name, path.suffix))


def _unused(path: Path, suffix: str = "") -> Path:
    return next(each for each in numbered(path, suffix) if not os.path.lexists(each))
