"""What is counted in a play. In a campaign the counts run on over all of its battles."""

from dataclasses import dataclass
from enum import IntEnum

from sim.engine.records import slots

from ...kinds import ALIEN_KINDS, MAX_PLAYERS


class Ending(IntEnum):
    WITHDRAWN = 0
    """Every marine left alive went back to dock."""
    OUT_OF_TIME = 1
    WIPED_OUT = 2
    QUEST = 3
    TOP_RANK = 4
    CAPPED = 5


@dataclass(slots=True)
class SeatResult:
    score: int = 0
    actions: int = 0
    kills: int = 0
    losses: int = 0
    stranded: int = 0
    """These three are in points. The losses include the stranded."""
    hits: int = 0
    """Lives lost."""
    commanders_lost: int = 0
    survived: int = 0
    """Battles that some marine of the squad lived through, and was not stranded by."""
    battles_won: int = 0
    rank: int = 0
    promotions: int = 0
    awards: int = 0
    resets: int = 0
    bought: int = 0
    won: bool = False


@dataclass(slots=True)
class KindResult:
    met: int = 0
    killed: int = 0
    """By the marines."""
    hits: int = 0
    """Lives that it took from them."""


@dataclass(slots=True)
class GameResult:
    rounds: int = 0
    ending: int = 0
    battles: int = 0
    blips_dealt: int = 0
    points_dealt: int = 0
    alien_score: int = 0
    primary: int = 0
    secondary: int = 0
    boards_scanned: int = 0
    reinforcements: int = 0
    alien_actions: int = 0
    wakings: int = 0
    lurk_rolls: int = 0
    lurks: int = 0
    overwatch_shots: int = 0
    alien_battles_won: int = 0
    alien_rank: int = 0
    marks: int = 0
    """Summed over the battles that they were held in."""
    first_winner: int = 0
    """The seat, from 1, of the first squad to win a battle outright."""
    defences: int = 0
    repeats: int = 0
    """Battles that followed a squad's win and were won by a squad; and by the same one."""
    aliens_won: bool = False
    seats: list[SeatResult] = slots(SeatResult, MAX_PLAYERS)
    kinds: list[KindResult] = slots(KindResult, ALIEN_KINDS)
