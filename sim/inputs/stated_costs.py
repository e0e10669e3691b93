"""The costs that an army list states. They set no price, so each must agree with ours."""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

_UNIT = r"(?:points?|pts?|p)\b"
_AMOUNT = rf"[0-9]{{1,6}}(?:\.[0-9]{{1,2}}|,[0-9]{{1,2}}(?= ?(?:{_UNIT}|[)\]])))?"
COST = (
    rf"(?: ?(?:[-:=@]|\.{{2,}}|,(?= ?{_AMOUNT} ?{_UNIT})) ?| |(?= ?[(\[]))(?P<open> ?[(\[] ?)?"
    rf"(?P<label>cost:? )?(?P<cost>{_AMOUNT})(?: ?(?:/|of) ?{_AMOUNT}(?= ?{_UNIT}| ?[)\]]|$))?"
    rf"(?P<unit> ?{_UNIT}\.?)?(?P<each> each| ea\.?)?(?(open) ?[)\]])"
)
"""What may follow a ship or a heading: "[3pts]", "- 3 points", "(6/7)" or a bare figure."""


class StatedCost(NamedTuple):
    """A cost that a list gives beside a ship, a heading or a total."""

    amount: Fraction
    is_points: bool
    """Whether it says so. A bare figure may be a count."""

    @classmethod
    def of(cls, found: re.Match[str]) -> "StatedCost | None":
        parts = found.groupdict()
        if not parts.get("cost"):
            return None
        is_points = any(parts[part] for part in ("label", "unit", "each"))
        return cls(Fraction(parts["cost"].replace(",", ".")), is_points)


class Prices(NamedTuple):
    """What stated costs are held against. A game that has none leaves both out."""

    each: Sequence[Fraction | int | None] = ()
    budgets: Collection[Fraction | int] = ()

    def of(self, *bought: tuple[int, int]) -> Fraction | None:
        """For pairs of a unit and its count. None if any has no price."""
        total = Fraction(0)
        for unit, count in bought:
            if not self.each or (price := self.each[unit]) is None:
                return None
            total += price * count
        return total


def disagreement(cost: Fraction | None) -> str:
    if cost is None:
        return "these rules give it no cost. Take the figure out."
    return (
        f"these rules make it {float(cost):g}. Check the counts, take the figure out, or give "
        "your own prices with --ships."
    )
