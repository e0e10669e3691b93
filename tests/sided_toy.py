"""A game of two sides whose truths are planted: the first side's chance is a plain sum."""

from dataclasses import dataclass, replace

import numpy as np

from sim.engine.streams import draws
from sim.kit.bots.bot import Bot
from sim.kit.parts import Ability, Side, Unit
from sim.kit.plays import CAPPED, Outcomes
from tests.toy_game import LUCK, context

CARDS = tuple(Unit(name, None, None, 1) for name in ("Ace", "Dud", "Blank", "Sword"))
WORTH = np.array([0.10, -0.05, 0.0, 0.04])
UNLIKE = (Side("the north", (1, 2, 1, 0)), Side("the south", (0, 0, 1, 1)))
ALIKE = (Side("the north", (1, 1, 1, 0)), Side("the south", (1, 1, 1, 0)))
SHARP, DULL = Bot("sharp", "", (0.12, 0.03)), Bot("dull", "", (0.0, 0.0))
"""What each adds to the chance of the first side, and of the second."""
KNACKS = {"feint": 0.08, "bluff": 0.0}


@dataclass(frozen=True)
class SidedToy:
    sides: tuple = UNLIKE
    head_start: float = 0.1
    units = CARDS
    seats = 2
    opponent, effort, budgets = None, 1, ()
    teams = ((0,), (1,))
    abilities = (Ability("feint", "Feint", (1,)), Ability("bluff", "Bluff"))

    def can_compile(self, bots):
        return True

    def changed(self, settings):
        return replace(self, **settings)

    def play(self, schedule, *, compiled=True):
        skill = [
            [w - sum(KNACKS[name] for name in bot.forbidden) for w in bot.weights]
            for bot in schedule.bots
        ]
        strength = schedule.fleets @ WORTH + np.array(skill)[schedule.seated_bots, [0, 1]]
        luck = draws(schedule.key, schedule.deals, 1000 + LUCK, 2**40) / 2**40
        wins = 1.0 * (luck < 0.5 + self.head_start + strength[:, 0] - strength[:, 1])
        rounds = 3 + (luck * 4).astype(int)
        shares = np.column_stack([wins, 1 - wins])
        return Outcomes(
            {"rounds": rounds, "minutes": 2.0 * rounds, "ending": 1 * (luck > 0.9)},
            {"score": shares, "win_share": shares, "actions": np.ones_like(shares)},
            ("rout", "siege", CAPPED),
        )


def sided_context(setup=None, bots=(DULL,), **options):
    return context(setup or SidedToy(), bots=list(bots), **options)
