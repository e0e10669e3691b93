"""Reading the files that users give us, with errors that name the file."""

import codecs
from pathlib import Path, PureWindowsPath
from typing import Any

from sim.core.errors import InputError
from sim.core.toml_text import parse_toml

MAX_FILE_BYTES = 10_000_000


def is_remote(path: Path, named_in: Path) -> bool:
    """Whether it is on a network share, other than that of the file which names it.

    Windows signs in to a share, as the user, merely to see whether a file is there.
    """
    paths = (str(path), str(named_in.absolute()))
    share, own = (PureWindowsPath(each).drive.casefold() for each in paths)
    return share.startswith("\\\\") and share != own


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(
            f"{path} is larger than {MAX_FILE_BYTES // 10**6} MB. Is it the right file?"
        )
    return content


def read_text(path: Path, cure: str = "Save it as UTF-8.") -> str:
    """Text in UTF-8, in UTF-16 with a byte-order mark, or else in Windows' Western encoding."""
    content = read_bytes(path)
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{path} is not text that we can read. {cure}")


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)
