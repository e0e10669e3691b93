"""Handfuls of dice as people write them, such as 2R+2W."""

import re

from .dice import RED, WHITE, reds, whites

MOST_DICE = 4
"""Of each colour in one entry. Equipment adds to it, and the sum must fit in a handful."""
WANTED = f"red and white dice, up to {MOST_DICE} of each, such as 2R, 3W or 2R+2W"
_DICE = re.compile(r"([0-9]?) ?([rw])")


def read_handful(text: str) -> int | None:
    """None if it cannot be read."""
    found = [_DICE.fullmatch(part.strip()) for part in text.lower().split("+")]
    counts = {each[2]: int(each[1] or 1) for each in found if each}
    if len(counts) < len(found) or max(counts.values()) > MOST_DICE:
        return None
    return counts.get("r", 0) * RED + counts.get("w", 0) * WHITE


def written(handful: int) -> str:
    counts = {"R": reds(handful), "W": whites(handful)}
    return "+".join(f"{count}{colour}" for colour, count in counts.items() if count) or "0W"
