"""A bot, as the studies seat it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sim.inputs.user_files import FileFunction


@dataclass(frozen=True)
class Bot:
    """A player: one of the game's policies, with the weights that steer it."""

    name: str
    policy: str
    weights: tuple[float, ...] = ()
    forbidden: tuple[str, ...] = ()
    """The names of abilities that the rules deny to its seat."""
    seconds: float = 0.0
    """Roughly what a game with it takes on one core, if it is slow."""
    origin: Mapping[str, object] = field(default_factory=dict, hash=False)
    """What the manifest records of it. A user's own has its `file`, as typed."""
    function: Callable[..., object] | FileFunction | None = field(default=None, hash=False)
    """A user's own code, which makes its choices."""
    files: Sequence[Path] = field(default=(), compare=False)
    """The user's files of weights that it was read from. No result may be saved over them."""
    network: bytes = field(default=b"", repr=False)
    """What ranks its options. One that needs a network and has none uses the `shipped_network`."""
    cues: tuple[str, ...] = field(default=(), repr=False)
    """The names of that network's rows."""
    rollouts: int = 0
    """The games that it imagines: `search` for a decision, and a teacher for an option."""
    lesson_share: float = 0.0
    """Of a teacher's decisions, those that it makes lessons of."""
    effort: float = field(default=1.0, compare=False)
    """If it is not slow: about how long its games take, as a multiple of the usual."""
