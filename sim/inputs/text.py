"""A user's text: rid of what editors slip into it, and kept from becoming a formula or a date."""

import re
import unicodedata
from functools import lru_cache

INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
"""Soft hyphens, spaces of no width and marks of direction. Joiners stay: emoji need them."""
DASHES = "‐‑–—−"
_UNSEEN = str.maketrans("", "", INVISIBLE)
_STRAIGHT = str.maketrans(f"‘’“”„{DASHES}", '\'\'"""' + "-" * len(DASHES))
_FORMULA = r"(?!-[0-9.]+(e[+-]?[0-9]+)?\Z)(\s*[=+\-@]|[\t\r])"
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
_DAYS = (
    r"[0-9]+( +[0-9]+)?( *[/:-] *[0-9]+)+([ t.][0-9:.]+)?( *[ap]m?)?",  # 5/12, 3-4, 1 1/2, 1:35
    r"[0-9]+\.[0-9]+\.[0-9]+",
    r"[0-9]+ [ap]m?",
    rf"(?=.*[0-9])[0-9 ./-]*({_MONTH})[0-9 ,./-]*",
)
# Text that already starts with apostrophes gets one more, so that taking one off is exact.
FORMULAS = re.compile(f"'*{_FORMULA}")
FORMULAS_AND_DATES = re.compile(rf"'*({_FORMULA}|(?i: *({'|'.join(_DAYS)}) *\Z))")


def tidy(text: str) -> str:
    """As it looked on the screen, on one line."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_UNSEEN)).split())


@lru_cache(maxsize=4096)  # every change of rules reads the same few names again
def fold(text: str) -> str:
    """The same for all the ways to type one name."""
    return tidy(unicodedata.normalize("NFKC", text)).translate(_STRAIGHT).casefold()


def guarded(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would run as a formula, or turn into a date."""
    return f"'{cell}" if FORMULAS_AND_DATES.match(cell) else cell


def unguarded(cell: str, against: re.Pattern[str] = FORMULAS_AND_DATES) -> str:
    return cell[1:] if cell.startswith("'") and against.match(cell) else cell
