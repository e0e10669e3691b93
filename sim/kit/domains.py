"""Domains: the values that a parameter may take, as data for checks, searches and controls.

Engines import this file through their options, so it must import no reader.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Domain:
    """The values that one parameter may take by itself. Other rules may refuse some of them."""

    kind: Literal["switch", "choice", "whole number", "number", "list", "text"]
    low: float | None = None
    high: float | None = None
    """Both are allowed. Those of a list bound its length."""
    step: float | None = None
    """What a search or a control moves by. A number need not be a multiple of it."""
    choices: tuple[Any, ...] = ()
    """All the values of a switch or a choice; or words that may stand in place of a number."""
    may_be_unset: bool = False
    """An option then follows from others, and a unit has no such figure: it is "none"."""
    item: "Domain | None" = None
    """Of each entry of a list."""
    decimals: int | None = None
    """The most that a number may have. Such a number is held exactly."""
    wording: str = ""
    """What to tell the user, where the kind and the bounds do not say it well."""
    read: Callable[[str], str | None] | None = None
    """For text of a fixed form, given in lower case: our spelling, or None if it does not fit."""
    write: Callable[[Any], object] = list
    """How a list is written in the `rules` table."""

    @property
    def allowed(self) -> str:
        """In words that can follow "Use"."""
        if self.wording:
            return self.wording
        if self.item:
            return f"any of {', '.join(self.item.choices)}"
        if self.low is not None:
            return ", or ".join([f"a {self.kind} from {self.low} to {self.high}", *self.choices])
        *others, last = (str(each) for each in self.choices)
        return f"{', '.join(others)} or {last}" if others else last

    def is_within(self, amount: float) -> bool:
        """Whether a number, or the length of a list, is within the bounds."""
        return (self.low is None or self.low <= amount) and (
            self.high is None or amount <= self.high
        )


SWITCH = Domain("switch", choices=(False, True), wording="true or false")


def whole(low: int, high: int, **details: Any) -> Domain:
    return Domain("whole number", low, high, step=1, **details)


def number(low: float, high: float, step: float, **details: Any) -> Domain:
    return Domain("number", low, high, step, **details)


def choice(*choices: object, **details: Any) -> Domain:
    return Domain("choice", choices=choices, **details)


def list_of(item: Domain, wording: str = "", **details: Any) -> Domain:
    return Domain("list", item=item, wording=wording, **details)


def text(wording: str, read: Callable[[str], str | None] | None = None) -> Domain:
    return Domain("text", wording=wording, read=read)
