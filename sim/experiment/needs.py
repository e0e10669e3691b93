"""Needs: what a study or a method requires of a game. Studies declare these, and ask no more."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:  # records name needs, and --help must not wait for NumPy
    from sim.kit.contract import Setup

T = TypeVar("T")
_NOBODY_BUYS = "In {title} the rules give each side its {units}, and nobody buys a fleet."
_ELSEWHERE = "So {command} does not apply. Try report, values, variants or sweep."


class Need(NamedTuple):
    is_met: Callable[["Setup"], bool]
    refusal: str = ""
    """Why a command does not apply otherwise, with the fields of `Words`, title and command."""


ANY_GAME = Need(lambda setup: True)
BOUGHT_ROSTERS = Need(lambda setup: bool(setup.budgets), f"{_NOBODY_BUYS} {_ELSEWHERE}")
FIXED_ROSTERS = Need(lambda setup: not setup.budgets)
ANY_UNITS = Need(
    lambda setup: bool(setup.units), "{title} has no units, so {command} does not apply."
)
IN_DUELS = Need(lambda setup: bool(setup.budgets) or (not setup.units and setup.seats > 2))
"""A bot is judged alone among copies of another, and not by taking each of two sides in turn."""
ON_EACH_SIDE = Need(lambda setup: not IN_DUELS.is_met(setup))
ROSTERS_TO_NAME = Need(
    lambda setup: bool(setup.budgets or setup.custom_rosters), BOUGHT_ROSTERS.refusal
)
NAMED_ROSTERS_ALLOWED = ROSTERS_TO_NAME._replace(refusal=f"{_NOBODY_BUYS} Leave out the fleets.")
AN_OPPONENT = Need(lambda setup: setup.opponent is not None)
NO_OPPONENT = Need(lambda setup: setup.opponent is None)
A_DECK = Need(
    lambda setup: bool(setup.mix), "{title} has no deck of blips, so {command} does not apply."
)


def fitting(choices: Mapping[Need, T], setup: "Setup") -> T:
    """The first whose need is met."""
    return next(choice for need, choice in choices.items() if need.is_met(setup))
