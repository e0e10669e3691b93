"""Numbers as people type them in a cell."""

import re
from fractions import Fraction

from sim.inputs.text import fold

NOTHING = ("-", "--", "---", "n/a", "n.a.", "na", "none", "nil")
"""Ways to say that there is none. An empty cell may mean that, or only that it was passed over."""
RAISED = re.compile("[¹²³⁰-₎]")
_NUMBER = (
    r"(?P<sign>[+-]?) ?(?:(?P<decimal>(\d{1,20}(\.\d{0,20})?|\.\d{1,20})(e[+-]?\d{1,2})?)"
    r"|((?P<whole>\d{1,9}) )?(?P<part>\d{1,9}/[1-9]\d{0,8}))"
)


def read_number(text: str, unit: str = "") -> Fraction | None:
    """1.5, 1,5, 3/2, 1 1/2 or 1½, perhaps followed by what the pattern `unit` matches."""
    plain = fold(re.sub("(?=[¼½¾])", " ", text)).replace(",", ".").replace("⁄", "/")
    found = re.fullmatch(rf"{_NUMBER}(?: ?(?:{unit}))?", plain)
    if not found or RAISED.search(text):  # a footnote's mark is no digit
        return None
    size = Fraction(found["decimal"] or found["part"]) + int(found["whole"] or 0)
    return -size if found["sign"] == "-" else size


def any_number(text: str) -> Fraction | None:
    """The same, whatever word follows it."""
    return read_number(text, r"d6|[^\W\d_]+\.?")
