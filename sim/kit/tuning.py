"""What a game declares beside its weights, for whoever tunes them. Compiled code imports this."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Tuning:
    """How a game's weights may move. Each goes by its name."""

    least_scale: float = 1.0
    """A weight moves in steps that go by its size, and a smaller one as if it were this large."""
    fixed: Collection[str] = ()
    limits: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """The least and the most."""
    switches: Collection[str] = ()
    """Those of which it only matters whether they are above 0."""
