"""Reading the files that users give us, with errors that name the file."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from sim.inputs.errors import InputError
from sim.inputs.toml_text import parse_toml

MAX_FILE_BYTES = 10_000_000
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
CODE_PAGES = ("cp1252", "cp1251", "cp1253", "cp932", "gb18030")
"""Windows' for Western, Cyrillic, Greek, Japanese and Chinese text."""
WESTERN_LEAN = b"The quick brown fox jumps over the lazy dog."
"""chardet is shown this after the file. A table has so few words that Navío may pass for Russian.

Its length is even, to leave UTF-16 whole. experiments/benchmarks/decoding.py measures its effect.
"""
_PACKAGE = Path(__file__).parents[1]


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
    content = read_bytes(path)
    # Our own files are known to be UTF-8, and every command would wait for chardet to load.
    encoding = "utf-8-sig" if path.is_relative_to(_PACKAGE) else encoding_of(content)
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := content.decode(encoding)):
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{path} is not text that we can read. {cure}")


def encoding_of(content: bytes) -> str:
    import chardet

    shown = content + WESTERN_LEAN
    guess = chardet.detect(shown, max_bytes=len(shown), include_encodings=UNICODE + CODE_PAGES)
    # It names none for what looks binary, as text does with a control character or two.
    return guess["encoding"] or "utf-8"


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)
