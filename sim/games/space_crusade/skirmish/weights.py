"""The weights."""

from dataclasses import dataclass


@dataclass
class SkirmishWeights:
    pass
