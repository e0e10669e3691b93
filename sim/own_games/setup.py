"""A designer's game under one set of rules, as the studies see it."""

import hashlib
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from fractions import Fraction
from functools import cache, cached_property, partial
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.inputs.errors import InputError
from sim.kit.bot_catalogue import BotCatalogue
from sim.kit.bots.bot import Bot
from sim.kit.bots.policies import Policy
from sim.kit.bots.weight_files import EXPERT, TUNED
from sim.kit.checking import checked_options
from sim.kit.contract import Setup
from sim.kit.currency import currency_of_units
from sim.kit.declarations import ROLE
from sim.kit.parameters import Parameter
from sim.kit.parts import Side, Words
from sim.kit.plays import CAPPED, Outcomes
from sim.own_games.blueprint import BUDGET, PLAYERS
from sim.own_games.bots.catalogue import TACTICIAN_HORIZON, TACTICIAN_ROLLOUTS, BotFiles
from sim.own_games.bots.mind import Style
from sim.own_games.bots.view import OwnView
from sim.own_games.engine import Engine
from sim.own_games.journal import OwnJournal
from sim.own_games.options import options_class
from sim.own_games.pace import INTERPRETED, USUAL_GAME, Pace, begun
from sim.own_games.playing import CarefulPlaying
from sim.own_games.translation import FLEET_LIMIT, Image
from sim.own_games.translator.kinds import MOVE
from sim.own_games.units import UnitKinds, UnitType
from sim.own_games.worlds import BLANK, WORLDS

ENDINGS = ("finished", CAPPED)
ORDINALS = ("first", "second")
SLOW = 20
"""Usual games. A bot whose games take longer is told of as slow, and gets fewer."""
LONGEST_ROLLOUT = 2
"""In games of random moves."""
LEAST_EFFORT = 1 / 16

_options_of = cache(options_class)
kinds_of = cache(UnitKinds)


def words_of(engine: Engine) -> Words:
    return Words(engine.blueprint.unit_name, engine.blueprint.cls.score_name)


class OwnSetup(CarefulPlaying):
    ability_bits: Mapping[int, Any] = {}
    view_type, fleet_limit = OwnView, FLEET_LIMIT

    def __init__(
        self,
        engine: Engine,
        settings: Mapping[str, object],
        units: Sequence[UnitType],
        named: int = 0,
    ) -> None:
        """`named` fleets set the number of players, unless the settings do."""
        super().__init__(settings)
        self.engine, self._table, self._named = engine, units, named
        blueprint, self.words, self.driver = engine.blueprint, words_of(engine), engine.driver
        self._kinds = kinds = kinds_of(blueprint) if blueprint.cls.units else None
        self._edited = kinds.table.edited(units, self._typed, kinds.read) if kinds else []
        plain = {
            k: v
            for k, v in self._typed.items()
            if not (kinds and "." in k and kinds.table.is_key(k))
        }
        players = blueprint.options[PLAYERS]
        usual = {PLAYERS: named} if (players.low or 0) <= named <= (players.high or 0) else {}
        self.options = checked_options(_options_of(blueprint), usual | plain)
        self._values = asdict(self.options)
        self.units = kinds.for_studies(self._edited) if kinds else []
        self.unit_table = [unit.as_row() for unit in self._edited]
        self.currency = currency_of_units(self.units)
        budget = Fraction(str(self._values[BUDGET])) if kinds else None
        self.sides = [Side(name, budget=budget) for name in self._side_names()]
        self.default_bot = next(iter(blueprint.bots), TUNED)

    def __reduce__(self) -> tuple[Any, ...]:
        return OwnSetup, (self.engine, self._typed, self._table, self._named)

    def without_luck(self) -> Setup:
        return self

    def _side_names(self) -> Sequence[str]:
        seats, own = self._values[PLAYERS], self.engine.blueprint.cls.sides
        return own[:seats] or [f"seat {number}" for number in range(1, seats + 1)]

    @property
    def parameters(self) -> list[Parameter]:
        kinds = self._kinds
        return [*self.rules, *(kinds.table.parameters(self._edited, kinds.stock) if kinds else ())]

    def head_to_head(self) -> Setup:
        can_be_two = self.engine.blueprint.options[PLAYERS].low == 2
        return self.changed({PLAYERS: 2}) if self.seats > 2 and can_be_two else self

    def _remade(self, settings: Mapping[str, object]) -> Setup:
        return OwnSetup(self.engine, settings, self._table, self._named)

    def _journal(self) -> OwnJournal:
        return OwnJournal(self.engine.blueprint, [side.name for side in self.sides])

    @cached_property
    def blank(self) -> Any:
        units = self._kinds.for_the_game(self._edited) if self._kinds else ()
        return self.engine.blank(self.engine.class_under(self._values, units))

    @cached_property
    def _image(self) -> Image | None:
        return self.engine.translation.image(self.blank) if self.engine.translation else None

    def _engine_rules(self) -> Any:
        """With all of the cells, of which a game in play changes only its worlds."""
        rules = self.driver.match().game.table.rules
        if (image := self._image) and (translation := self.engine.translation):
            rules.cells[: len(image.cells.numbers)] = image.cells.numbers
            rules.facts, rules.fact_count = image.first_fact, len(image.facts.by_seat[0])
            rules.move_facts, rules.move_fact_count = (
                image.first_move_fact,
                len(image.facts.of_moves),
            )
            rules.first_move, rules.move_size = translation.first_move, MOVE.width
        return rules

    def blank_match(self, *board: Any) -> Any:  # type: ignore[override]
        return self.driver.match()

    def new_match(self) -> Any:
        match = super().new_match()
        match.game.worlds = [self.blank if world == BLANK else None for world in range(WORLDS)]
        if (image := self._image) and (translation := self.engine.translation):
            match.game.write_cells = partial(translation.write_world, image)
        return match

    def outcomes_of(self, results: NDArray[np.void]) -> Outcomes:
        seats, most = self.seats, self.engine.blueprint.most_players
        by_seat = {name: results[name][:, :seats] for name in ("score", "win_share", "actions")}
        by_seat["score"] = _whole_if_so(by_seat["score"])
        waits = by_seat["actions"].sum(axis=1) - results["overlaps"]
        by_game = {
            "rounds": results["rounds"],
            "minutes": waits * self._values["seconds_per_move"] / 60,
            "ending": results["is_capped"].astype(np.int64),
        }
        for number, (name, state) in enumerate(self.engine.blueprint.tallies.items()):
            counts = _whole_if_so(results["tallies"][:, number * most :][:, :seats])
            (by_seat if state.is_per_seat else by_game)[name] = (
                counts if state.is_per_seat else counts[:, 0]
            )
        return Outcomes(by_game, by_seat, ENDINGS)

    @cached_property
    def cues(self) -> tuple[str, ...]:
        return self._image.facts.cues if self._image else ()

    @cached_property
    def bots(self) -> BotCatalogue:  # type: ignore[override]
        return BotCatalogue(
            BotFiles.of(tuple(self.engine.blueprint.bots), self.cues), (), cost=self._with_cost
        )

    @cached_property
    def pace(self) -> Pace:
        translation = self.engine.translation
        bought = (
            round(self.budgets[0] * len(self.units) / sum(unit.size for unit in self.units))
            if self.units
            else 0
        )
        cells = translation.state_size if translation else Pace.cells
        return Pace.surveyed(self.blank, min(bought, FLEET_LIMIT), cells, len(self.cues) // 2)

    @cached_property
    def first_seat(self) -> int | None:  # type: ignore[override]
        """If it is the same in many deals. The designer's errors are left for the games to tell."""
        with suppress(Exception):
            games = (begun(self.blank, n, 2 * bool(self.units), Random(n)) for n in range(24))
            first, *others = {None if game.at_once else game.seat for game in games}
            return None if others else first
        return None

    @cached_property
    def python_seconds(self) -> float:  # type: ignore[override]
        return INTERPRETED * self.pace.moves * self.pace.decision(Policy.STRATEGY)

    @cached_property
    def action_seconds(self) -> float:  # type: ignore[override]
        """Only training asks, and here a learned bot plays its rollouts."""
        return self.pace.decision(Policy.EXPERT)

    def bot(self, name: str | Callable[..., object]) -> Bot:
        if isinstance(name, str) and name.strip().casefold() == EXPERT:
            raise InputError(
                "A game has no expert until you train one. Then give --bot its bot.toml."
            )
        return super().bot(name)

    def _with_cost(self, bot: Bot) -> Bot:
        policy, quick = self._policy(bot.policy), self._policy(self._quick_bot)
        seconds = self.pace.moves * self.pace.decision(policy, bot.rollouts, quick)
        if not self.engine.translation:
            return replace(bot, seconds=INTERPRETED * seconds)
        if seconds > SLOW * USUAL_GAME:
            return replace(bot, seconds=seconds)
        return replace(bot, effort=max(LEAST_EFFORT, seconds / USUAL_GAME))

    @property
    def _horizon(self) -> int:
        """Players who stall must not make every rollout last until the cap."""
        return math.ceil(LONGEST_ROLLOUT * self.pace.moves)

    @property
    def _quick_bot(self) -> str:
        """What plays on in the games that `search` imagines."""
        own = self.engine.blueprint.bots.items()
        return next((name for name, _ in own if self._policy(name) == Policy.STRATEGY), "random")

    def _policy(self, name: str) -> Policy:
        own = self.engine.blueprint.bots.get(name)
        return Policy.__members__.get((getattr(own, ROLE) if own else name).upper(), Policy.RANDOM)

    def style(self, bot: Bot) -> Style:
        policy, names = self._policy(bot.policy), list(self.engine.blueprint.bots)
        style = Style(policy=policy, rollouts=bot.rollouts, lesson_share=bot.lesson_share)
        named = bot.policy if bot.policy in names else self._quick_bot
        style.own = names.index(named) if named in names else 0
        style.quick_policy, style.horizon = self._policy(self._quick_bot), self._horizon
        if policy == Policy.TACTICIAN:
            style.rollouts, style.horizon = TACTICIAN_ROLLOUTS, TACTICIAN_HORIZON
            style.quick_policy = Policy.RANDOM
        if policy == Policy.TEACHER:
            usual = self._policy(self.default_bot)
            style.quick_policy = usual if names else Policy.GREEDY
            style.own, style.rival_policy = 0, usual if names else Policy.EXPERT
        if bot.network:
            style.network.weights = self.network_of(bot)
            style.quick_policy = Policy.EXPERT if policy == Policy.SEARCH else style.quick_policy
        digest = hashlib.sha256(repr(style).encode() + style.network.weights).digest()
        style.mark = int.from_bytes(digest[:7])
        return style


def _whole_if_so(numbers: NDArray[np.float64]) -> NDArray[Any]:
    whole = numbers.astype(np.int64)
    return whole if (whole == numbers).all() else numbers
