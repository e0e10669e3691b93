"""The weights."""

from dataclasses import dataclass


@dataclass
class BoardingWeights:
    pass
