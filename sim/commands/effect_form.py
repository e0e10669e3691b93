"""The form in which a game's effects are written, as data for the workbench."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class EffectField:
    key: str
    """It follows HEADING.NAME in a setting."""
    label: str
    meaning: str
    choices: Mapping[str, str] = field(default_factory=dict)
    """Some of what may be typed, each with its meaning."""


@dataclass(frozen=True)
class EffectForm:
    headings: Mapping[str, str]
    """The kinds of effect, each with its meaning."""
    fields: Sequence[EffectField]
    in_sight: int
    """How many of them most effects need. The rest are folded away."""
    steps: str
    """The key that says what it does, which is a list of its choices."""
    held: str
    column: str
    """The heading of the effects that units hold, and the column in which a unit lists them."""
