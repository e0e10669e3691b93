"""What steers the tactician. One bot plays every mode, and each engine takes its own weights."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import TypeVar

from sim.kit.bots.weight_files import WeightFiles
from sim.kit.contract import Bot

from .boarding.bots.weights import BoardingWeights
from .skirmish.weights import SkirmishWeights

Part = TypeVar("Part", BoardingWeights, SkirmishWeights)


@dataclass
class Weights(SkirmishWeights, BoardingWeights):
    pass


WEIGHT_FILES = WeightFiles(Weights, Path(__file__).parent)


def weights_of(bot: Bot, part: type[Part]) -> Part:
    every = Weights(*bot.weights)
    return part(**{field.name: getattr(every, field.name) for field in fields(part)})
