"""The context that every study starts from, and the conditions that it can play."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from sim.engine.streams import key_for
from sim.experiment.metrics import Metric
from sim.experiment.needs import FIXED_ROSTERS
from sim.experiment.teams import are_alike, team_of_seats
from sim.inputs.errors import InputError
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.kit.fleets import Fleet, by_partner, full_fleets, legal_fleets, team_size
from sim.kit.full_fleets import FullFleets
from sim.runner.batches import Reducer, Runner, T
from sim.runner.designs import Design, Player, drawn_fleet, round_robin, same_fleet
from sim.runner.precision import Goal, Settling, Until, play_in_stages

if TYPE_CHECKING:
    import pandas as pd

Tables = dict[str, "pd.DataFrame"]

WIN_SHARE_THAT_MATTERS = 0.02
K = TypeVar("K")


@dataclass(frozen=True)
class Condition:
    """One way to play some deals: the rules, and who sits where with which roster and bot."""

    name: str
    """Its row in the `samples` table, by which `replay --study` finds its games."""
    setup: Setup
    design: Design


@dataclass(frozen=True)
class StudyContext:
    """The rules, bots, seed and runner in force.

    A study's `label` keeps its deals apart from those of the other studies on the seed. Without
    one, they are the deals of `simulate`.
    """

    runner: Runner
    setup: Setup
    bots: Sequence[Bot]
    seed: int = 0
    fixed_seats: bool = False
    precision: float | None = None
    metrics: Sequence[Metric] = ()
    fleets: Sequence[Fleet] = ()
    """Those that the user named to play in place of the usual rosters."""

    @property
    def has_mixed_bots(self) -> bool:
        return len(set(self.bots)) > 1

    def under(self, setup: Setup) -> "StudyContext":
        return replace(self, setup=setup)

    def seating(self, *bots: Bot) -> "StudyContext":
        """With these bots, which keep their seats."""
        return replace(self, bots=bots, fixed_seats=True)

    def second_opinion(self) -> "StudyContext | None":
        """With the beginner after the default bot, and the default after another.

        A slow bot plays too few games to be compared, and several bots have no one verdict.
        """
        if self.has_mixed_bots or self.bots[0].seconds:
            return None
        default, beginner = map(self.setup.bot, (self.setup.default_bot, self.runner.game.beginner))
        return replace(self, bots=[beginner if self.bots[0] == default else default])

    def condition(self, name: str, label: str = "") -> Condition:
        return Condition(name, self.setup, self._for_conditions(label))

    def conditions_by_name(
        self, setups: Mapping[str, Setup], label: str = ""
    ) -> dict[str, Condition]:
        """Each set of rules with its own players and rosters."""
        return {name: self.under(setup).condition(name, label) for name, setup in setups.items()}

    def conditions_together(
        self, name: str, setups: Mapping[K, Setup], label: str | None = None
    ) -> dict[K, Condition]:
        """Rules that suit the same rosters, to be played together. By default the deals are new."""
        design = self._for_conditions(name if label is None else label)
        return {key: Condition(name, setup, design) for key, setup in setups.items()}

    def play(
        self,
        study: str,
        design: Design,
        plays: int,
        reducer: Reducer[T],
        until: Until[T] = None,
    ) -> T:
        """At least `plays` games; or if there is a main estimate, as many as `precision` needs."""

        def play(some: range) -> T:
            return self.runner.run(study, design, some, [self.setup], reducer)

        return self.in_stages(play, plays, design.cycle, until)

    def in_stages(self, play: Callable[[range], T], plays: int, cycle: int, until: Until[T]) -> T:
        return deque(self.stages(play, plays, cycle, until), maxlen=1).pop()

    def stages(
        self,
        play: Callable[[range], T],
        plays: int,
        cycle: int,
        until: Until[T],
        preview: Callable[[range], T] | None = None,
    ) -> Iterator[T]:
        if isinstance(until, Settling):
            return play_in_stages(play, plays, cycle, until, preview)
        goal = Goal(self.precision, until) if self.precision and until else None
        return play_in_stages(play, plays, cycle, goal, preview)

    def full_fleets(self) -> FullFleets:
        """Those of the largest budget."""
        return full_fleets(self.setup, max(self.setup.budgets))

    def named_fleets(self, fleets: Sequence[Fleet], label: str = "") -> Design:
        """A side for each fleet. Its players are numbered in the order typed."""
        size = team_size(self.setup)
        typed = [range(side * size, (side + 1) * size) for side in range(len(fleets))]
        bots = self._bots_for(typed, "fleet")
        players = []
        for side, fleet in enumerate(fleets):
            flown = by_partner(fleet, self.setup)
            partners = list(zip(flown, (bots[place] for place in typed[side]), strict=True))
            # Swapping partners who fly the one fleet with the one bot would repeat a game.
            distinct = partners if fleet.partners else dict.fromkeys(partners)
            players += [Player(same_fleet(f.counts), bot, side, f.name) for f, bot in distinct]
        return self._design(players, label)

    def usual_rosters(self, label: str = "") -> Design:
        """The named fleets; or fixed ones; or each player's draw from the field, on each deal.

        It raises an `InputError` if these rules refuse a named fleet.
        """
        if self.fleets:
            # They are read afresh, since other rules may have other units, costs and budgets.
            names = [fleet.name for fleet in self.fleets]
            return self.named_fleets(legal_fleets(names, self.setup), label)
        if FIXED_ROSTERS.is_met(self.setup):
            return self._issued(label)
        fields = {each: full_fleets(self.setup, each).field for each in set(self.setup.budgets)}
        return self.drawn_fleets([[fields[budget]] for budget in self.setup.budgets], label)

    def check_seating(self, setup: Setup) -> None:
        """Raises an `InputError` unless its fleets and bots can also play under those rules."""
        self.under(setup).usual_rosters()
        moves_bots = are_alike(setup) != are_alike(self.setup) and not self.fleets
        if moves_bots and self.has_mixed_bots:
            raise InputError(
                "Bots change seats only while the sides are alike, and this alters whether they "
                "are. Its effect could not be told from theirs, so give --bot once."
            )

    def drawn_fleets(self, pools: Sequence[Sequence[FullFleets]], label: str) -> Design:
        """Each player draws from their own pools, or takes the draw of a partner who shares."""
        key, teams = key_for(self.seed, label), self.setup.teams
        bots = self._bots_for(teams, "player")
        players = []
        for seat, side in enumerate(team_of_seats(teams).tolist()):
            drawer = teams[side][0] if self.setup.shared_fleets else seat
            if seat == drawer or len({bots[partner] for partner in teams[side]}) > 1:
                players.append(Player(drawn_fleet(key, drawer, pools[drawer]), bots[seat], side))
        return self._design(players, label)

    def bots_by_seat(self) -> Sequence[Bot]:
        return self._bots_for(self.setup.teams, "side")

    def _for_conditions(self, label: str) -> Design:
        """Games on one deal share much of their luck, which helps only to compare the players."""
        design = self.usual_rosters(label)
        return design if self.fleets or self.has_mixed_bots else design.with_own_deals()

    def _issued(self, label: str) -> Design:
        """Bots change seats only between sides that are alike, and only if they differ."""
        sides, bots = self.setup.sides, list(self.bots_by_seat())
        swap = not self.fixed_seats and len(set(bots)) > 1 and are_alike(self.setup)
        orders = [bots[turn:] + bots[:turn] for turn in range(len(bots) if swap else 1)]
        players = [
            Player(same_fleet(side.units), bot, seat, side.name)
            for order in orders
            for seat, (side, bot) in enumerate(zip(sides, order, strict=True))
        ]
        seatings = np.arange(len(players)).reshape(-1, len(sides)).tolist()
        return Design(key_for(self.seed, label), players, [seatings])

    def _design(self, players: Sequence[Player], label: str) -> Design:
        key = key_for(self.seed, label)
        if self.setup.seats == 1:
            # Players who never meet are best compared on the same deals.
            return Design(key, players, [[[player] for player in range(len(players))]])
        return round_robin(key, players, self.setup.teams, fixed_seats=self.fixed_seats)

    def _bots_for(self, sides: Sequence[Sequence[int]], what: str) -> Sequence[Bot]:
        """A bot for each place in the sides, from one for all, one a side or one a place."""
        side_of = team_of_seats(sides)
        if len(self.bots) == 1:
            return [self.bots[0]] * len(side_of)
        if len(self.bots) == len(side_of):
            return self.bots
        if len(self.bots) == len(sides):
            return [self.bots[side] for side in side_of]
        cure = f"or once for each {what}"
        if team_size(self.setup) > 1:
            what, cure = "team", "once for each team, or once for each partner"
        plural = "" if len(sides) == 1 else "s"
        raise InputError(
            f"{len(self.bots)} bots were named for {len(sides)} {what}{plural}. "
            f"Give --bot once for all, {cure}."
        )


def rule_value(setup: Setup, key: str) -> Any:
    """The value in force, or None if the game has no such option."""
    return next((rule.value for rule in setup.rules if rule.key == key), None)


def rule_values(setup: Setup) -> Hashable:
    """Every value in force, the units' too. Setups with the same ones play the same games."""
    units = tuple(tuple(row.values()) for row in setup.unit_table)
    rules = ((r.key, tuple(r.value) if isinstance(r.value, list) else r.value) for r in setup.rules)
    return tuple(rules), units


def those_that_fit(setup: Setup, changes: Mapping[K, Mapping[str, object]]) -> dict[K, Setup]:
    """The rules after each of these changes, less any that the game refuses."""
    setups = {}
    for key, settings in changes.items():
        with suppress(InputError):
            setups[key] = setup.changed(settings)
    return setups
