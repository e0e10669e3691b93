"""The names of a game's bots."""

from dataclasses import dataclass
from pathlib import Path

from sim.kit.bots.weight_files import SEARCH, TUNED, USUAL_ROLLOUTS, Recipe, WeightFiles

GREEDY, RANDOM = "greedy", "random"
TACTICIAN_ROLLOUTS, TACTICIAN_HORIZON = 48, 6


@dataclass(frozen=True)
class BotFiles(WeightFiles):
    """No bot has weights. A file is like one of them, and may hold a network."""

    own: tuple[str, ...] = ()

    @classmethod
    def of(cls, own: tuple[str, ...], cues: tuple[str, ...]) -> "BotFiles":
        return cls(object, Path(), cues, own)

    @property
    def names(self) -> list[str]:
        return [*self.own, TUNED, GREEDY, RANDOM, SEARCH]

    def named(self, name: str) -> Recipe:
        return Recipe({}, name, rollouts=USUAL_ROLLOUTS if name == SEARCH else 0)
