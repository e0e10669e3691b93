"""The manifest: what a results folder holds, with the checksums that show any later change."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sim.inputs.errors import InputError

TOOL = "blipsim"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"
WORKING = ".blipsim-working"
_ITSELF = "(manifest)"
"""The name of its own checksum."""
_BINARY = (".png", ".parquet", ".xlsx")
_SYSTEM_FILES = (
    *(".ds_store", "._*", "__macosx", "icon\r", ".localized", ".spotlight-v100", ".fseventsd"),
    *("thumbs.db", "ehthumbs.db", "desktop.ini", "*:zone.identifier", "system volume information"),
    *(".trashes", ".trash-*", "$recycle.bin", "lost+found", ".directory", "@eadir"),
    *(".nfs*", ".fuse_hidden*", "~$*", ".~lock.*#"),
)
"""What systems, file browsers and office programs drop into a folder, in lower case."""
_LISTS = TypeAdapter(tuple[list[str], dict[str, str]])


class NoManifest(InputError):
    """The error for a folder that has none, or has another program's."""


@dataclass(frozen=True)
class Manifest:
    """A manifest as it was read. `contents` is all but the list of files and their checksums."""

    folder: Path
    contents: dict[str, Any]
    files: list[str]
    checksums: dict[str, str]

    @property
    def vouches_for_all(self) -> bool:
        """Release 0.1.0 kept checksums only of the files beside the page, such as ships.csv."""
        return _ITSELF in self.checksums

    def differs(self, name: str) -> bool:
        """Whether the file is known not to be as it was written."""
        return name in self.checksums and checksum(self.folder / name) != self.checksums[name]


def write_manifest(folder: Path, contents: Mapping[str, Any]) -> None:
    """Write it last: it lists the files that are ours to replace."""
    files = sorted(listed_files(folder))
    checksums = {name: checksum(folder / name) for name in files}
    manifest = {"tool": TOOL, "format_version": FORMAT_VERSION, **contents}
    manifest |= {"files": files, "checksums": checksums}
    checksums[_ITSELF] = _own_checksum(json.loads(json.dumps(manifest)))
    text = json.dumps(manifest, indent=1, ensure_ascii=False, allow_nan=False)
    (folder / MANIFEST).write_text(f"{text}\n", encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    manifest = _parsed(folder)
    if not isinstance(version := manifest.get("format_version"), int):
        raise damaged(folder / MANIFEST, "it gives no format_version")
    if version != FORMAT_VERSION:
        raise InputError(
            f"The results in '{folder}' have format {version}, and this blipsim reads format "
            f"{FORMAT_VERSION}. Upgrade blipsim."
        )
    try:
        files, checksums = _LISTS.validate_python(
            (manifest.get("files"), manifest.get("checksums"))
        )
    except ValidationError:
        raise damaged(folder / MANIFEST, "it does not list the folder's files") from None
    if _ITSELF in checksums and manifest["checksums"].pop(_ITSELF) != _own_checksum(manifest):
        raise damaged(folder / MANIFEST, "it is not as blipsim wrote it")
    for key in ("tool", "format_version", "files", "checksums"):
        del manifest[key]
    return Manifest(folder, manifest, files, checksums)


def damaged(file: Path, cause: str) -> InputError:
    return InputError(
        f"'{file}' is damaged or was edited: {cause}. Put back the original, or run its command "
        "again with a new folder for --out."
    )


def checksum(file: Path) -> str:
    """Line ends apart, since version control may change those."""
    digest, is_text = hashlib.sha256(), file.suffix not in _BINARY
    with file.open("rb") as content:
        # To the end of a line, so that no part ends within a line end.
        while part := content.read(2**16) + content.readline():
            digest.update(part.replace(b"\r\n", b"\n") if is_text else part)
    return digest.hexdigest()[:16]


def listed_files(folder: Path, under: str = "") -> Iterator[str]:
    """Links and empty folders count as files."""
    for path in entries(folder):
        if is_folder(path) and entries(path):
            yield from listed_files(path, f"{under}{path.name}/")
        else:
            yield under + path.name


def entries(folder: Path) -> list[Path]:
    """The manifest comes first."""
    kept = (
        p for p in folder.iterdir() if not _is_system_file(p) and not p.name.startswith(WORKING)
    )
    return sorted(kept, key=lambda path: (path.name != MANIFEST, path.name))


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _is_system_file(path: Path) -> bool:
    return any(fnmatchcase(path.name.casefold(), pattern) for pattern in _SYSTEM_FILES)


def _parsed(folder: Path) -> dict[str, Any]:
    file, manifest = folder / MANIFEST, None
    try:
        if file.is_file():
            manifest = json.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"Cannot read '{file}': {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise damaged(file, "it is cut short, or is not JSON") from None
    if not isinstance(manifest, dict) or manifest.get("tool") != TOOL:
        raise NoManifest(f"'{folder}' holds no blipsim results. Name a folder that --out wrote.")
    return manifest


def _own_checksum(manifest: Mapping[str, Any]) -> str:
    return hashlib.sha256(json.dumps(manifest).encode()).hexdigest()[:16]
