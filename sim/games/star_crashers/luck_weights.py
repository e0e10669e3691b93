"""The names in luck.csv, which `make luck` writes."""

from pathlib import Path

from sim.kit.journal import word
from sim.kit.luck_weights import LuckWeights

from .rules.luck import Circumstance, Happening
from .rules.pieces import Encounter, Role


def _names(happening: Happening) -> list[str]:
    if happening < Happening.FLIP:
        return [word(happening)]
    run = Encounter if happening < Happening.WIN_ATTACK else Role
    return [f"{word(happening)}: {word(each)}" for each in run]


LUCK_WEIGHTS = LuckWeights(
    Path(__file__).with_name("luck.csv"),
    [name for happening in Happening for name in _names(happening)],
    [word(each) for each in Circumstance],
    ("score", "crippled", "rounds", "actions"),
)
