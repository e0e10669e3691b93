"""How amounts and lists read, in the replay, on the sheet and in an effect."""

from typing import SupportsFloat


def dice_count(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def sticks(length: SupportsFloat) -> str:
    return "1 stick" if float(length) == 1 else f"{float(length):g} sticks"


def either(*words: str) -> str:
    *first, last = words
    return f"{', '.join(first)} or {last}" if first else last
