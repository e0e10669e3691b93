"""The parts of a game that the studies know of: its units, abilities, sides and words."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Unit:
    """One kind of thing that fleets are made of."""

    name: str
    cost: Fraction | None
    """As printed or as the user typed it, in whole hundredths. None for one not yet priced."""
    rulebook_cost: Fraction | None
    """None for a user's own. These alone set the scale of measured values."""
    size: int
    """A rough cost that no typed price moves, for drawing fleets when measuring values."""
    banned: str = ""
    """Why no fleet may start with it under these rules, if none may."""
    limit: int | None = None
    """The most that one fleet may hold."""
    berths: int = 0
    """How many small units it can carry, or −1 if it is small itself."""


@dataclass(frozen=True)
class Ability:
    """Something that the rules allow, and that a side can be made to do without."""

    name: str
    meaning: str
    seats: tuple[int, ...] = ()
    """In a game of unlike sides, those that have it, if not all."""
    units: tuple[int, ...] = ()
    """For a designer's own, those that have it."""
    is_choice: bool = True
    """Whether a player may leave it unused, so that it can do a good player no harm."""


@dataclass(frozen=True)
class Side:
    """One party to a game, with its roster: the units that it starts with, fixed or bought."""

    name: str
    """As it stands in a sentence: "the Star Force"."""
    units: tuple[int, ...] = ()
    """A fixed roster: how many of each unit the rules hand out. A study may leave some out."""
    budget: Fraction | None = None
    """A bought roster: what its player may spend."""


@dataclass(frozen=True)
class Words:
    """What a game calls things, each in the singular. Shared code has no words of its own."""

    unit: str
    """What rosters are made of: ship, card."""
    score: str
    """What a score counts: credit, point."""

    def fields(self) -> dict[str, str]:
        """For a template: {unit}, {units}, {score} and {scores}, and each with a capital."""
        words = {"unit": self.unit, "score": self.score}
        words |= {f"{name}s": f"{word}s" for name, word in words.items()}
        return words | {name.capitalize(): word.capitalize() for name, word in words.items()}

    def say(self, template: str) -> str:
        """The template must hold no text of the user's, which may have braces of its own."""
        return template.format_map(self.fields())
