"""Star Crashers as the studies see it: the game contract, fulfilled."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.inputs.accounts import unit_lines
from sim.inputs.settings import flatten, normal_key
from sim.inputs.unit_tables import Loaded
from sim.kit.bot_catalogue import BotCatalogue
from sim.kit.bots.bot import Bot
from sim.kit.bots.policies import Policy
from sim.kit.bots.weight_files import EXPERT, SEARCH, TUNED, WeightFiles
from sim.kit.contract import Game, Setup, game_version
from sim.kit.currency import currency_of_units, is_own
from sim.kit.driver import Chooser
from sim.kit.journal import word
from sim.kit.parameters import Change, Parameter
from sim.kit.parts import Side, Unit, Words
from sim.kit.playing import match_record
from sim.kit.plays import Outcomes

from .abilities import ABILITIES, own_abilities
from .bots.expert.cues import NAMES, cue_names
from .bots.mind import Mind, Style
from .bots.own.view import StarCrashersView
from .bots.search.delegate import Delegate
from .bots.weights import TUNING, Weights
from .configuring import alternatives, plain_options, read_settings, scenario_budget
from .deck import is_count_key
from .driver import DRIVER, StarCrashersMatch
from .effect_language.definitions import Definition, is_effect_key, names_under
from .effect_language.vocabulary import ABILITY, TOKEN
from .engine_rules import engine_rules
from .expansion.effects import read_effects
from .expansion.wording import in_words, title_of
from .journal import StarCrashersJournal
from .luck_weights import LUCK_WEIGHTS
from .options import MAX_SEATS, Options
from .rules.odds import learn_odds
from .rules.pieces import OWN_ABILITIES
from .rules.state import MAX_FLEET, Ending, Rules, Source
from .scenarios import ban_on
from .ships import SHIP_TABLE, ShipType, load_ships, refitted, stock_ships

WEIGHT_FILES = WeightFiles(Weights, Path(__file__).with_name("bots"), NAMES)
ABOVE_TIE_BREAKS = 1 << 24
NETWORKS = WEIGHT_FILES.folder / "networks"
"""Those of `expert`: a file for each scenario."""
TRAINED_PLAYERS = 3
"""They were trained with so many, and with two."""
EXPERT_BY_DEFAULT = ("nebula",)
"""The scenarios in which its play carries a ship's value across the edge of a fair price."""


class StarCrashersSetup(Setup):
    words = Words(unit="ship", score="credit")
    driver = DRIVER
    bots = BotCatalogue(WEIGHT_FILES, ("random", "greedy"), rollout_seconds=0.001)
    view_type, python_seconds = StarCrashersView, 0.2
    tuning, luck_weights = TUNING, LUCK_WEIGHTS
    options: Options
    fleet_limit = MAX_FLEET

    def __init__(
        self, settings: Mapping[str, object], ships: Sequence[ShipType], fleets_named: int = 0
    ) -> None:
        super().__init__(settings)
        self._ship_table, self._fleets_named = ships, fleets_named
        self.ships = ships = refitted(ships, self._typed, names_under(ABILITY, self._typed))
        self.options, self.deck = read_settings(self._typed, fleets_named)
        self.effects = read_effects(self._typed, ships, self.deck, self.options.die_sides)
        self.ability_bits = ABILITIES | own_abilities(self.effects, ships, self.options)
        points = [Fraction(budget) for budget in self.options.points]
        budgets = points * (self.options.players // len(points))
        self.sides = [Side(f"seat {n}", budget=each) for n, each in enumerate(budgets, 1)]
        self.shared_fleets = self.options.teams and self.options.team_fleets == "shared"
        self.units = [
            Unit(
                s.name,
                s.cost,
                s.rulebook_cost,
                s.figures.dice,
                ban_on(s.name, self.options) or ("its limit is 0" if s.limit == 0 else ""),
                s.limit,
                -1 if s.figures.small else s.figures.berths,
            )
            for s in ships
        ]
        self.currency = currency_of_units(self.units)
        self.unit_table = [ship.as_row() for ship in ships]
        # A bot looks over every blip, and a designer's effects about double its work.
        plain_seconds = (360 + 4.5 * self.options.blip_count) * 1e-9
        self.action_seconds = plain_seconds * (2 if self.effects.definitions else 1)
        self.default_bot = EXPERT if self.options.scenario in EXPERT_BY_DEFAULT else TUNED

    @classmethod
    def blank_match(cls, *board: Any) -> StarCrashersMatch:
        # The minds share one lot of odds, which nothing changes.
        minds = [Mind(odds_tables=learn_odds(*board)) for _ in range(MAX_SEATS)]
        match = StarCrashersMatch(minds=minds)
        match.game.luck_watch.odds = learn_odds(*board)
        match.game.luck.weights = LUCK_WEIGHTS.numbers
        return match

    @property
    def board(self) -> tuple[int, ...]:
        options = self.options
        return options.dice, options.die_sides, options.repair_on, options.escape_on

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        return [[0, 2], [1, 3]] if self.options.teams else super().teams

    @property
    def rules(self) -> list[Parameter]:
        return [*self.options.listed(), *self.deck.listed(), *self.effects.listed()]

    @property
    def parameters(self) -> list[Parameter]:
        return [*self.rules, *SHIP_TABLE.parameters(self.ships, stock_ships())]

    @property
    def settings(self) -> dict[str, object]:
        """An effect's are whole, with any number that was set on top of its steps."""
        values = {rule.key: rule.value for rule in self.options.listed()}
        plain = (k for k in self._typed if not is_effect_key(k) or k.startswith(f"{TOKEN}."))
        effects = (each for effect in self.effects.definitions for each in effect.settings())
        return {key: values.get(key, self._typed[key]) for key in plain} | dict(effects)

    @property
    def described(self) -> dict[str, str]:
        told = {e.prefix: f"{title_of(e)}: {self.in_words(e)}" for e in self.effects.definitions}
        keys = {key: ".".join(key.split(".")[:2]) for key in filter(is_effect_key, self._typed)}
        added = self.ships[len(self._ship_table) :]
        for ship, line in zip(added, unit_lines(Loaded(SHIP_TABLE, (), added)), strict=False):
            told[prefix := f"ship.{normal_key(ship.name)}"] = line
            keys |= {key: prefix for key in self._typed if key.startswith(f"{prefix}.")}
        return {key: told[prefix] for key, prefix in keys.items() if prefix in told}

    def in_words(self, effect: Definition) -> str:
        words = in_words(effect, self.options, self.effects.is_of_blips(effect))
        return words if self.effects.is_in_play(effect) else f"{words} No ship or blip has it."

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
        effects = (effect.name for effect in self.effects.definitions)
        return [*fixed, *(kind.name for kind in self.deck.kinds), *effects]

    @property
    def cues(self) -> tuple[str, ...]:
        effects = [effect.prefix for effect in self.effects.definitions]
        return cue_names(effects, [kind.name for kind in self.deck.kinds])

    @property
    def shipped_network(self) -> bytes:
        return _shipped_network(self.options.scenario)

    @property
    def is_trained_for(self) -> bool:
        same = {
            key: getattr(self.options, key) for key in ("scenario", "players", "seconds_per_action")
        }
        printed = StarCrashersSetup(same, stock_ships())
        is_as_printed = (self.engine_rules, self.budgets) == (printed.engine_rules, printed.budgets)
        return is_as_printed and self.seats <= TRAINED_PLAYERS

    @cached_property
    def twin(self) -> tuple[Setup, str] | None:
        if not self.options.galleon_of_death:
            return None
        return self.changed({"galleon_of_death": False}), "rolled_galleon"

    def style(self, bot: Bot) -> Style:
        style: Style = super().style(bot)
        if style.policy >= Policy.EXPERT:
            style.network.weights = self.network_of(bot)
            style.rollouts, style.lesson_share = bot.rollouts, bot.lesson_share
        return style

    def chooser(self, bot: Bot) -> Chooser:
        if bot.policy == SEARCH:
            return Delegate(self.driver, match_record(self))
        return super().chooser(bot)

    def changed(self, settings: Mapping[str, object]) -> Setup:
        changes = flatten(settings)
        if "scenario" in changes and "points" not in changes and is_own(self.currency):
            changes |= scenario_budget(self.options, changes["scenario"], self.currency)
        return super().changed(changes)

    def remixed(self, mix: Mapping[str, int]) -> Setup:
        unset = dict.fromkeys(filter(is_count_key, self._typed))
        return self.changed(unset | {f"deck.{kind}": mix.get(kind, 0) for kind in self.mix})

    def head_to_head(self) -> Setup:
        if len(self.teams) == 2:
            return self
        credits = self.options.seat_credits[:2] or None
        short = min(1, self.options.short_first_turns) or None
        return self.changed(
            {
                "players": 2,
                "points": self.options.points[0],
                "seat_credits": credits,
                "short_first_turns": short,
            }
        )

    def _remade(self, settings: Mapping[str, object]) -> Setup:
        return StarCrashersSetup(settings, self._ship_table, self._fleets_named)

    def _engine_rules(self) -> Rules:
        return engine_rules(self.options, self.deck, self.ships, self.effects)

    def _journal(self) -> StarCrashersJournal:
        names = [ship.name for ship in self.ships]
        return StarCrashersJournal(self.rules, names, self.sources, self.effects)

    def outcomes_of(self, results: NDArray[np.void]) -> Outcomes:
        seats = results["seats"][:, : self.seats]
        winners = self._leaders(seats["score"] * ABOVE_TIE_BREAKS + seats["tie_break"])
        wins = winners / winners.sum(axis=1, keepdims=True)
        by_seat = {
            "score": seats["score"],
            "win_share": wins,
            **{name: seats[name] for name in ("actions", "hits", "crippled", "flips")},
            **{f"credits_{name}": seats["credits"][..., n] for name, n in self._accounts().items()},
        }
        by_game = {
            "rounds": results["rounds"],
            "minutes": seats["actions"].sum(axis=1) * self.options.seconds_per_action / 60,
            "ending": results["ending"],
            "galleon": results["galleon"],
            "lead_changes": results["lead_changes"],
            "comeback": (wins * ~self._leaders(seats["half_time"])).sum(axis=1),
        }
        by_blip = {name: results[name][:, : len(self.deck.kinds)] for name in ("dealt", "hits_by")}
        counts = {name: seats[name] for name in ("reached", "lost_to_damage", "lost_to_traps")}
        details = by_blip | counts | {"strays": results["strays"]}
        endings = [word(ending) for ending in Ending]
        uses = {
            ability.name: results["uses"][:, bit.bit_length() - 1 - OWN_ABILITIES]
            for bit, ability in self.ability_bits.items()
            if ability.units
        }
        luck = self._luck(results["fortunes"]) if self.keeps_luck else {}
        return Outcomes(by_game, by_seat, endings, details, uses, luck=luck)

    def _luck(self, fortunes: NDArray[np.void]) -> dict[str, NDArray[np.float64]]:
        luck = LUCK_WEIGHTS.by_column(fortunes, self.teams)
        rounds, minutes = (luck[name].sum(axis=1) for name in ("rounds", "actions"))
        return luck | {"rounds": rounds, "minutes": minutes, "hits": luck["crippled"]}

    def _accounts(self) -> dict[str, int]:
        """The place of each source. A blip's own effect has its name, and pays as the blip."""
        sources = self.sources
        return {name: sources.index(name) for name in sources}

    def _leaders(self, credits: NDArray[np.int64]) -> NDArray[np.bool_]:
        """(plays, seats): whose team has the most, alone or not."""
        pooled = np.empty_like(credits)
        for team in self.teams:
            pooled[:, team] = credits[:, team].sum(axis=1, keepdims=True)
        return np.asarray(pooled == pooled.max(axis=1, keepdims=True))


@cache
def _shipped_network(scenario: str) -> bytes:
    return WEIGHT_FILES.read(NETWORKS / f"{scenario}.toml").network


GAME = Game(
    name="star-crashers",
    title="Star Crashers",
    credit="Star Crashers is a game by Sean Patten (ironhands.com/starcrashers.htm).",
    words=StarCrashersSetup.words,
    version=game_version(__file__),
    make_setup=StarCrashersSetup,
    load_units=lambda settings, table: load_ships(
        table, plain_options(flat := flatten(settings)), names_under(ABILITY, flat)
    ),
    ladder=(EXPERT, TUNED, "greedy", "random"),
    styles=(EXPERT, TUNED, "greedy", "explorer", "hunter", "cautious"),
)
