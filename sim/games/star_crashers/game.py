"""Star Crashers as the studies see it: the game contract, fulfilled."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import copy_into, record_type, to_records
from sim.games.star_crashers.abilities import ABILITIES
from sim.games.star_crashers.bots.mind import Style, learn_odds
from sim.games.star_crashers.bots.own.pieces import Legend
from sim.games.star_crashers.bots.roster import (
    DEFAULT_BOT,
    entries_of,
    find_bot,
    hosted_style,
    style_of,
)
from sim.games.star_crashers.configuring import (
    alternatives,
    plain_options,
    read_settings,
    scenario_budget,
)
from sim.games.star_crashers.deck import is_count_key
from sim.games.star_crashers.driver import Match, play_compiled, play_games
from sim.games.star_crashers.engine_rules import engine_rules
from sim.games.star_crashers.journal import Journal
from sim.games.star_crashers.rules.state import MAX_FLEET, Ending, Rules, Source, Tally
from sim.games.star_crashers.scenarios import ban_on
from sim.games.star_crashers.ships import SHIP_TABLE, ShipType, load_ships, refitted, stock_ships
from sim.inputs.settings import flatten, overlay
from sim.inputs.unit_tables import Loaded
from sim.kit.contract import Bot, Game, Outcomes, Schedule, Setup, Side, Unit, Words
from sim.kit.currency import currency_of_units, is_own
from sim.kit.parameters import Change, Parameter
from sim.kit.setups import game_version

_PREPARING = threading.Lock()
"""Without it, every thread would work out the same cached records at once."""


class StarCrashersSetup:
    words = Words(unit="ship", score="credit")
    fleet_limit = MAX_FLEET
    opponent = custom_rosters = None
    effort = 1
    abilities = tuple(ABILITIES.values())

    def __init__(
        self, settings: Mapping[str, object], ships: Sequence[ShipType], fleets_named: int = 0
    ) -> None:
        self._settings = {k: value for k, value in flatten(settings).items() if value is not None}
        self._ship_table, self._fleets_named = ships, fleets_named
        self.ships = ships = refitted(ships, self._settings)
        self.options, self.deck = read_settings(self._settings, fleets_named)
        self.seats = self.options.players
        points = [Fraction(budget) for budget in self.options.points]
        self.budgets = points * (self.seats // len(points))
        self.sides = [Side(f"seat {n}", budget=each) for n, each in enumerate(self.budgets, 1)]
        self.teams = [[0, 2], [1, 3]] if self.options.teams else [[s] for s in range(self.seats)]
        self.shared_fleets = self.options.teams and self.options.team_fleets == "shared"
        self.units = [
            Unit(s.name, s.cost, s.rulebook_cost, s.figures.dice, ban_on(s.name, self.options))
            for s in ships
        ]
        self.currency = currency_of_units(self.units)
        self.unit_table = [ship.as_row() for ship in ships]

    @property
    def rules(self) -> list[Parameter]:
        return [*self.options.listed(), *self.deck.listed()]

    @property
    def parameters(self) -> list[Parameter]:
        return [*self.rules, *SHIP_TABLE.parameters(self.ships, stock_ships())]

    @property
    def settings(self) -> dict[str, object]:
        values = {rule.key: rule.value for rule in self.options.listed()}
        return {key: values.get(key, typed) for key, typed in self._settings.items()}

    @property
    def alternatives(self) -> list[Change]:
        return alternatives(self.options)

    @property
    def mix(self) -> dict[str, int]:
        return self.deck.mix

    @property
    def sources(self) -> list[str]:
        """The names of the sources of credit, in the engine's order."""
        fixed = [source.name.lower() for source in Source if source != Source.BLIPS]
        return [*fixed, *(kind.name for kind in self.deck.kinds)]

    def changed(self, settings: Mapping[str, object]) -> "StarCrashersSetup":
        changes = flatten(settings)
        if "scenario" in changes and "points" not in changes and is_own(self.currency):
            changes |= scenario_budget(self.options, changes["scenario"], self.currency)
        merged = overlay(self._settings, changes)
        return StarCrashersSetup(merged, self._ship_table, self._fleets_named)

    def remixed(self, mix: Mapping[str, int]) -> "StarCrashersSetup":
        unset = dict.fromkeys(filter(is_count_key, self._settings))
        return self.changed(unset | {f"deck.{kind}": mix.get(kind, 0) for kind in self.mix})

    def head_to_head(self) -> "StarCrashersSetup":
        if len(self.teams) == 2:
            return self
        credits = self.options.seat_credits[:2] or None
        return self.changed(
            {"players": 2, "points": self.options.points[0], "seat_credits": credits}
        )

    def bot(self, name: str | Callable[..., object]) -> Bot:
        return find_bot(name)

    def play(self, schedule: Schedule, *, compiled: bool = True) -> Outcomes:
        compiled = compiled and _can_compile(schedule.bots)
        tallies = self._play_compiled(schedule) if compiled else self.interpret(schedule)
        return self._outcomes(tallies)

    def watch(self, schedule: Schedule) -> tuple[Outcomes, list[dict[str, Any]]]:
        journal = Journal(self.rules, [ship.name for ship in self.ships], self.sources)
        return self._outcomes(self.interpret(schedule, journal.record)), journal.events

    def new_match(self) -> Match:
        """A match under these rules, as dataclasses, waiting for `set_up`."""
        match = _match_with_odds(self._rules.dice)
        copy_into(match.game.table.rules, self._rules)
        return match

    def interpret(
        self, schedule: Schedule, watcher: Callable[..., None] | None = None
    ) -> NDArray[np.void]:
        """Play as plain Python, telling the watcher of every event."""
        match = self.new_match()
        match.game.watcher = watcher
        tallies = [Tally() for _ in schedule.deals]
        plays = zip(*(array.tolist() for array in _arrays(schedule)), tallies, strict=True)
        for deal, fleets, seated, tally in plays:
            # Made anew for each game, so that a user's bot starts with an empty memory.
            styles = [self._style(bot) for bot in schedule.bots]
            play_games([match], schedule.key, [deal], [fleets], styles, [seated], [tally])
        return to_records(Tally, tallies)

    def _style(self, bot: Bot) -> Style:
        return style_of(bot) if bot.function is None else hosted_style(bot, self._legend)

    def _play_compiled(self, schedule: Schedule) -> NDArray[np.void]:
        tallies = np.empty(len(schedule.deals), record_type(Tally))
        styles = to_records(Style, [style_of(bot) for bot in schedule.bots])
        deals, fleets, seated = _arrays(schedule)
        with _PREPARING:
            match = _blank_match(self._rules.dice).copy()
            match["game"]["table"]["rules"] = self._rules_record
        play_compiled(match, schedule.key, deals, fleets, styles, seated, tallies)
        return tallies

    @cached_property
    def _rules(self) -> Rules:
        return engine_rules(self.options, self.deck, self.ships)

    @cached_property
    def _legend(self) -> Legend:
        rules = {
            r.key: tuple(r.value) if isinstance(r.value, list) else r.value for r in self.rules
        }
        return Legend([s.name for s in self.ships], [kind.name for kind in self.deck.kinds], rules)

    @cached_property
    def _rules_record(self) -> NDArray[np.void]:
        return to_records(Rules, [self._rules])

    def _outcomes(self, tallies: NDArray[np.void]) -> Outcomes:
        seats = tallies["seats"][:, : self.seats]
        winners = self._leaders(seats["score"])
        wins = winners / winners.sum(axis=1, keepdims=True)
        by_seat = {
            "score": seats["score"],
            "win_share": wins,
            **{name: seats[name] for name in ("actions", "hits", "crippled", "flips")},
            **{f"credits_{name}": seats["credits"][..., n] for n, name in enumerate(self.sources)},
        }
        by_game = {
            "rounds": tallies["rounds"],
            "minutes": seats["actions"].sum(axis=1) * self.options.seconds_per_action / 60,
            "ending": tallies["ending"],
            "galleon": tallies["galleon"],
            "lead_changes": tallies["lead_changes"],
            "comeback": (wins * ~self._leaders(seats["half_time"])).sum(axis=1),
        }
        by_blip = {name: tallies[name][:, : len(self.deck.kinds)] for name in ("dealt", "hits_by")}
        endings = [ending.name.lower().replace("_", "-") for ending in Ending]
        return Outcomes(by_game, by_seat, endings, by_blip | {"strays": tallies["strays"]})

    def _leaders(self, credits: NDArray[np.int64]) -> NDArray[np.bool_]:
        """(plays, seats): whose team has the most, alone or not."""
        pooled = np.empty_like(credits)
        for team in self.teams:
            pooled[:, team] = credits[:, team].sum(axis=1, keepdims=True)
        return np.asarray(pooled == pooled.max(axis=1, keepdims=True))


def _match_with_odds(reading: int) -> Match:
    match = Match()
    for mind in match.minds:
        copy_into(mind.odds_tables, learn_odds(reading))
    return match


@cache
def _blank_match(reading: int) -> NDArray[np.void]:
    """Shared by all rules: a study may try hundreds, and one takes 50 ms to build."""
    return to_records(Match, [_match_with_odds(reading)])


def _can_compile(bots: Sequence[Bot]) -> bool:
    return not any(bot.seconds for bot in bots)


def _arrays(schedule: Schedule) -> list[NDArray[np.int64]]:
    """Fresh copies, in the one layout that the entry is compiled for."""
    arrays = schedule.deals, schedule.fleets, schedule.seated_bots
    return [np.array(array, np.int64, order="C") for array in arrays]


@dataclass(frozen=True)
class StarCrashers:
    name: str = "star-crashers"
    title: str = "Star Crashers"
    credit: str = "Star Crashers is a game by Sean Patten (ironhands.com/starcrashers.htm)."
    notice: str = ""
    words: Words = StarCrashersSetup.words
    takes_table: bool = True
    default_bot: str = DEFAULT_BOT
    ladder: tuple[str, ...] = (DEFAULT_BOT, "greedy", "random")
    styles: tuple[str, ...] = (DEFAULT_BOT, "greedy", "explorer", "hunter", "cautious")
    version: str = game_version(__file__)

    def configure(
        self, settings: Mapping[str, object], ships: Path | None = None, fleets_named: int = 0
    ) -> StarCrashersSetup:
        return StarCrashersSetup(settings, self.load_units(settings, ships).units, fleets_named)

    def load_units(self, settings: Mapping[str, object], ships: Path | None) -> Loaded[ShipType]:
        return load_ships(ships, plain_options(flatten(settings)))

    def load_engine(
        self, setups: Sequence[Setup], bots: Sequence[Bot], on_compile: Callable[[], None]
    ) -> None:
        for entry in [play_compiled] if _can_compile(bots) else entries_of(bots):
            entry.load(on_compile)


GAME: Game = StarCrashers()
