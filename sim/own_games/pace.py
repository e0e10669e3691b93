"""Roughly what a game takes with each bot. It reads no clock, so every machine plays the same."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from sim import kit
from sim.kit.bots.policies import Policy
from sim.own_games.bots.catalogue import TACTICIAN_HORIZON, TACTICIAN_ROLLOUTS
from sim.own_games.bots.quick import SAMPLES
from sim.own_games.worlds import copied

SURVEY_MOVES = 600
USUAL_GAME = 150e-6
"""The seconds on one core for which the studies' usual numbers of games were chosen."""
INTERPRETED = 150
"""Times as long."""


def begun(blank: kit.Game, deal: int, units: int, chance: Random) -> kit.Game:
    """At its first decision, with that many random units for each seat."""
    game = object.__new__(type(blank))
    game.__dict__ = dict(copied([*vars(blank).items()], {}))
    game._seed(deal, deal)
    for seat in range(game.players * units):
        game._buy(seat % game.players, chance.randrange(len(game.units)))
    game._begin()
    return game


@dataclass(frozen=True)
class Pace:
    moves: float = 50
    """In a game, at random."""
    choices: float = 4
    """At each."""
    cells: int = 200
    """Of the state."""
    facts: int = 0

    @classmethod
    def surveyed(cls, blank: kit.Game, units: int, cells: int, facts: int) -> "Pace":
        """The designer's errors are left for the games that count to find, and to tell."""
        games = moves = choices = 0
        chance = Random(0)
        with suppress(Exception):
            while moves < SURVEY_MOVES and games < SURVEY_MOVES:
                games += 1
                game = begun(blank, games, units, chance)
                while not game._is_over:
                    moves, choices = moves + 1, choices + len(game._moves)
                    game._make(chance.randrange(len(game._moves)))
                    game._play_on()
        return cls(moves / games, choices / moves, cells, facts) if moves else cls(cells=cells)

    @property
    def move(self) -> float:
        """The seconds that it takes to list the moves and make one."""
        return 10e-9 + 20e-9 * self.choices

    @property
    def copy(self) -> float:
        return 30e-9 + 0.2e-9 * self.cells

    def decision(self, policy: int, rollouts: int = 0, quick_policy: int = Policy.RANDOM) -> float:
        """With the move."""
        tried = self.choices * (self.copy + self.move)
        if policy == Policy.SEARCH:
            return rollouts * (self.copy + self.moves / 2 * self.decision(quick_policy))
        thought = {
            Policy.RANDOM: 0.0,
            Policy.STRATEGY: 2 * self.copy,
            Policy.TACTICIAN: TACTICIAN_ROLLOUTS * (2 * self.copy + TACTICIAN_HORIZON * self.move),
            Policy.EXPERT: tried + (1 + self.choices) * (5e-9 + 1e-9 * self.facts),
        }
        return self.move + thought.get(Policy(policy), SAMPLES * tried)
