"""Writing to a stream whose encoding lacks some of our signs, or the letters of a user's name."""

import codecs
import io
import sys

from sim.inputs.text import DASHES

RESPELL = "blipsim-respell"
"""The name of the error handler."""
PLAIN_SIGNS = {
    **dict.fromkeys(DASHES, "-"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”„″", '"'),
    "±": "+/-",
    "×": "x",
    "≤": "<=",
    "≥": ">=",
    "→": "->",
    "…": "...",
    "\xa0": " ",
}


def respell_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=RESPELL)


def as_written(text: str, encoding: str) -> str:
    """What such a stream will make of the text, for laying it out beforehand."""
    return text.encode(encoding, RESPELL).decode(encoding)


def _respell(error: UnicodeError) -> tuple[str, int]:
    """A letter gets its escape, so that two names are never shown as one."""
    assert isinstance(error, UnicodeEncodeError)
    plain = error.object[error.start : error.end].translate(str.maketrans(PLAIN_SIGNS))
    return plain.encode("ascii", "backslashreplace").decode(), error.end


codecs.register_error(RESPELL, _respell)
