"""A user's text: rid of what editors slip into it, and kept from becoming a formula."""

import re
import unicodedata

INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
"""Soft hyphens, spaces of no width and marks of direction. Joiners stay: emoji need them."""
DASHES = "‐‑–—−"
_UNSEEN = str.maketrans("", "", INVISIBLE)
_STRAIGHT = str.maketrans(f"‘’“”„{DASHES}", '\'\'"""' + "-" * len(DASHES))
# Text that already starts with apostrophes gets one more, so that taking one off is exact.
_FORMULA = re.compile(r"'*(?!-[0-9.]+(e[+-]?[0-9]+)?\Z)(\s*[=+\-@]|[\t\r])")


def tidy(text: str) -> str:
    """As it looked on the screen, on one line."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_UNSEEN)).split())


def fold(text: str) -> str:
    """The same for all the ways to type one name."""
    return tidy(unicodedata.normalize("NFKC", text)).translate(_STRAIGHT).casefold()


def guarded(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
