"""A game whose truths are planted: a seat's chance to win is a logit of its ships and its place."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from types import MappingProxyType, SimpleNamespace

import numpy as np

from sim.engine.streams import draws
from sim.experiment.context import StudyContext
from sim.experiment.metrics import common_metrics
from sim.kit.bots.bot import Bot
from sim.kit.currency import currency_of_units
from sim.kit.parts import Ability, Unit, Words
from sim.kit.plays import CAPPED, Outcomes
from sim.runner.batches import Runner

LUCK = 100


def unit(name, cost, size=None, *, own=False, banned=""):
    price = None if cost is None else Fraction(str(cost))
    size = size or cost
    return Unit(name, price, None if own else Fraction(size), size, banned)


UNITS = (unit("Dart", 1), unit("Moth", 1), unit("Barge", 2), unit("Titan", 3))
BOTS = {
    "sharp": Bot("sharp", "plain", (1.0,)),
    "plain": Bot("plain", "plain"),
    "dull": Bot("dull", "plain", (-1.0,)),
    "slow": Bot("slow", "plain", (2.0,), seconds=1.0, function=max),
}


@dataclass(frozen=True)
class Toy:
    units: tuple = UNITS
    worth: tuple = (1.0, 1.0, 2.0, 3.0)
    first_seat: float = 0.0
    seats: int = 3
    points: tuple = (7,)
    fleet_limit: int = 16
    extra_rounds: int = 0
    capped_one_in: int = 10**9
    partners: bool = False
    sides: tuple = ()
    opponent = custom_rosters = None
    bots = SimpleNamespace(can_learn=False)
    settings = MappingProxyType({})
    words, default_bot = Words("ship", "credit"), "sharp"
    effort: int = 1
    shared_fleets: bool = False
    sharp_worth: tuple = ()
    """What the ships are worth when the bot `sharp` plays, if that differs."""
    escort_bonus: float = 0.0
    """For a Titan with three small ships."""
    cycle: float = 0.0
    """With two seats: Darts beat Moths beat Barges beat Darts, by this much a pair of ships."""
    rules: tuple = field(default=())
    knacks: tuple = ()
    """Abilities: the name of each, the unit that a fleet needs for it, and the strength it adds."""

    @property
    def abilities(self):
        return [Ability(name, f"Use {name}") for name, _, _ in self.knacks]

    def bot(self, name):
        return BOTS[name]

    def can_compile(self, bots):
        return all(bot.function is None for bot in bots)

    @property
    def budgets(self):
        return [Fraction(self.points[seat % len(self.points)]) for seat in range(self.seats)]

    @property
    def currency(self):
        return currency_of_units(self.units)

    @property
    def teams(self):
        return [[0, 2], [1, 3]] if self.partners else [[seat] for seat in range(self.seats)]

    def changed(self, settings):
        return replace(self, **settings)

    def head_to_head(self):
        return self if len(self.teams) == 2 else replace(self, seats=2)

    def chances(self, fleets):
        odds = np.exp(self._strength(np.array(fleets)))
        return odds / odds.sum(axis=-1, keepdims=True)

    def _strength(self, fleets):
        worth = (fleets * self.worth).sum(axis=-1)
        if self.escort_bonus:
            worth = worth + self.escort_bonus * (fleets[..., :2].sum(axis=-1) > 2) * (
                fleets[..., 3] > 0
            )
        if self.cycle:
            prey = np.roll(fleets[..., ::-1, :3], -1, axis=-1)
            worth = worth + self.cycle * (fleets[..., :3] * prey).sum(axis=-1)
        return 0.3 * worth + self.first_seat * np.eye(self.seats)[0]

    def play(self, schedule, *, compiled=True):
        if self.sharp_worth and schedule.bots[0].name == "sharp":
            return replace(self, worth=self.sharp_worth, sharp_worth=()).play(schedule)

        # Luck belongs to the deal and the seat, so the games of one deal are alike.
        deals, of_play = np.unique(schedule.deals, return_inverse=True)
        counts = np.array([7, self.capped_one_in, *[2**40] * self.seats])[:, None]
        drawn = draws(schedule.key, deals, LUCK + np.arange(len(counts))[:, None], counts)
        luck = -np.log(-np.log((drawn[2:].T + 0.5) / 2**40))[of_play]
        skill = np.array([sum(bot.weights) for bot in schedule.bots])[schedule.seated_bots]
        for name, needs, strength in self.knacks:
            denied = np.array([name in bot.forbidden for bot in schedule.bots])
            skill = skill - strength * denied[schedule.seated_bots] * (
                schedule.fleets[..., needs] > 0
            )
        score = self._strength(schedule.fleets) + skill + luck
        rounds = 5 + drawn[0, of_play]
        rounds += self.extra_rounds * (rounds == 11)
        capped = (drawn[1, of_play] == 0).astype(int)
        pooled = score
        if self.partners:
            # A team has one draw of luck, so that its chance is a logit of all of its ships.
            ships = self._strength(schedule.fleets * (0.5 if self.shared_fleets else 1))
            score = ships + skill + luck * [1, 1, 0, 0]
            pooled = np.tile(score[:, :2] + score[:, 2:], 2)
        wins = pooled == pooled.max(axis=1, keepdims=True)
        wins = wins / wins.sum(axis=1, keepdims=True)
        paid = {"wages": 3, "wits": 2 + skill, "fines": -1, "nothing": 0}
        credits = {f"credits_{name}": np.zeros(score.shape) + each for name, each in paid.items()}
        return Outcomes(
            {"rounds": rounds, "minutes": 3.0 * rounds, "ending": capped},
            {"score": score, "win_share": wins, "actions": schedule.fleets.sum(axis=2), **credits},
            ("done", CAPPED),
        )


def team_toy(**changes):
    return Toy(seats=4, partners=True, **changes)


class ToyGame:
    name, words, package = "toy", Toy.words, ""
    ladder = ("sharp", "plain", "slow")
    skilled, beginner = ladder[:2], "plain"

    def load_engine(self, setups, bots, on_compile):
        pass


def context(setup=None, *, seed=0, jobs=1, bots=None, fixed_seats=False, precision=None):
    bots = bots or [Bot("plain", "plain")]
    runner, metrics = Runner(ToyGame(), jobs), common_metrics("credit")
    return StudyContext(runner, setup or Toy(), bots, seed, fixed_seats, precision, metrics)
