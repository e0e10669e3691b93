"""Ranges of numbers as users type them: LOW..HIGH, or LOW..HIGH:STEP."""

import re
from decimal import Decimal
from typing import NamedTuple

from sim.inputs.errors import InputError

NUMBER = r"[+-]?\d{1,9}(?:\.\d{1,9})?"
_RANGE = re.compile(rf"({NUMBER})\s*(?:\.\.|–|-)\s*({NUMBER})(?:\s*(?::|\.\.)\s*({NUMBER}))?")


class Range(NamedTuple):
    low: Decimal
    high: Decimal
    step: Decimal | None
    """None, if none was typed and the ends do not imply a step of 1."""

    def size(self, step: Decimal) -> int:
        """How many `values` there are. Check it first: there may be billions."""
        return int((self.high - self.low) / step) + 1

    def values(self, step: Decimal) -> list[Decimal]:
        return [self.low + step * number for number in range(self.size(step))]


def read_range(key: str, text: str) -> Range:
    said = f"'{key}={text}'"
    if not (found := _RANGE.fullmatch(text)):
        raise InputError(f"{said} is not a range. Write 12..24, or 12..24:3 for a step.")
    low, high, step = (Decimal(each or 1) for each in found.groups())
    if low > high:
        raise InputError(f"{said} runs backwards. Write {high}..{low}.")
    if step <= 0:
        raise InputError(f"The step of {said} must be above 0.")
    has_step = found[3] or low % 1 == high % 1 == 0 or low == high
    return Range(low, high, step if has_step else None)
