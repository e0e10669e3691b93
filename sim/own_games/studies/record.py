"""The metrics, report and words of a designer's game, all of which follow from its declarations."""

import inspect
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from sim import kit
from sim.commands.game_studies import Balancing, Family, GameStudies
from sim.commands.topics import Topic
from sim.experiment.context import rule_value
from sim.experiment.metrics import Metric, common_metrics, per_game, per_player
from sim.experiment.needs import ANY_GAME
from sim.kit.contract import Game, Setup
from sim.own_games.blueprint import BUDGET, Blueprint
from sim.own_games.setup import OwnSetup
from sim.own_games.studies.length import LENGTH
from sim.page.cells import as_typed
from sim.page.names import Names
from sim.page.wording import sentences
from sim.studies import every_study
from sim.studies.balance.fixing import FIX
from sim.studies.seats.study import SEATS, SIDES

OF_FLEETS = ("best_fleet", "mispricing", "value", "fleets")
NEED_UNITS = ("values", "compare", "fleets", "reprice", "check")
NOT_FOR_OWN_GAMES = ("Values", "Abilities", SIDES.name)
"""Topics about units that are handed out, abilities that can be forbidden, and two unlike sides."""


@lru_cache(maxsize=8)
def studies_of(game: Game) -> GameStudies:
    blueprint = _blueprint(game)
    no_units = f"{game.title} has no units to buy. Try report, variants, sweep, balance or bots."
    return GameStudies(
        metrics=(*common_metrics(game.words.score), *_tallies(blueprint)),
        topics=(*_topics(), LENGTH),
        usual_topics=False,
        balancing=Balancing(_families(blueprint), in_words=_edit_in_words),
        in_words=partial(_rule_in_words, blueprint),
        premise=partial(_premise, blueprint),
        refusals={} if blueprint.cls.units else dict.fromkeys(NEED_UNITS, no_units),
    )


def with_own_names(game: Game, names: Names) -> Names:
    blueprint = _blueprint(game)
    players = {name: _who(name, method.__doc__) for name, method in blueprint.bots.items()}
    terms = {
        _words(name): f"{each.meaning.rstrip('.')}." for name, each in blueprint.options.items()
    }
    terms |= {
        _words(name): f"{each.meaning.rstrip('.')}." for name, each in blueprint.tallies.items()
    }
    for unit in blueprint.cls.units[:1]:
        terms |= {
            _words(name): f"{each.meaning.rstrip('.')}." for name, each in unit._figures.items()
        }
    terms.pop("players")
    return replace(names, players={**names.players, **players}, terms={**terms, **names.terms})


def _blueprint(game: Game) -> Blueprint:
    setup = game.configure({})
    assert isinstance(setup, OwnSetup)
    return setup.engine.blueprint


def _topics() -> Iterator[Topic]:
    """Seats are judged and evened alike, whether or not anything is bought."""
    for topic in (topic for study in every_study() for topic in study.part("TOPICS")):
        if topic.name not in NOT_FOR_OWN_GAMES:
            yield replace(topic, needs=ANY_GAME) if topic in (SEATS, FIX) else topic


def _tallies(blueprint: Blueprint) -> Iterator[Metric]:
    for name, tally in blueprint.tallies.items():
        unit = f"{_words(name)} a {'player' if tally.is_per_seat else 'game'}"
        yield Metric(
            name, unit, tally.meaning, (per_player if tally.is_per_seat else per_game)(name)
        )


def _families(blueprint: Blueprint) -> list[Family]:
    rules = [
        name
        for name, option in blueprint.options.items()
        if not (name in vars(kit.Game) or name == BUDGET or option.is_reading)
    ]
    families = [Family("the options", rules, ("seat_gap", "metric", "player_gap"))] if rules else []
    for unit in blueprint.cls.units[:1]:
        figures = [f"ship.*.{name}" for name in unit._figures]
        families += [Family("the figures", figures, (*OF_FLEETS, "metric"))] if figures else []
        families += [Family("whole costs", ("ship.*.points",), OF_FLEETS)]
    return families


def _edit_in_words(column: str, before: object, after: object, row: Mapping[str, str]) -> str:
    if isinstance(after, bool):
        return f"{'now has' if after else 'no longer has'} {_words(column)}"
    start = "costs" if column == "points" else f"has {_words(column)}"
    return f"{start} {as_typed(after)}, not {as_typed(before)}"


def _rule_in_words(blueprint: Blueprint, setup: Setup, key: str) -> str:
    if (option := blueprint.options.get(key)) is None:
        return ""
    value, meaning = rule_value(setup, key), option.meaning.rstrip(".")
    if isinstance(value, bool):
        return f"{'Add' if value else 'Drop'} this rule: “{meaning}”."
    return f"{meaning}: {as_typed(value)}."


def _premise(blueprint: Blueprint, setup: Setup) -> str:
    """The first paragraph of the class's docstring, or else of its file's."""
    cls = blueprint.cls
    told = cls.__doc__ or getattr(sys.modules.get(cls.__module__), "__doc__", None) or ""
    spending = "Each player spends {budget} points on a fleet of {units}."
    return sentences(
        " ".join(inspect.cleandoc(told).partition("\n\n")[0].split()),
        *(
            spending.format(budget=f"{float(b):g}", **setup.words.fields())
            for b in setup.budgets[:1]
        ),
    )


def _who(name: str, docstring: str | None) -> str:
    """A docstring such as "Players who hold at 20." gives the bot its name on a page."""
    line = inspect.cleandoc(docstring or "").partition("\n")[0].rstrip(".")
    return (
        line[0].lower() + line[1:]
        if "players" in line.casefold().split()[:2]
        else f"“{name}” players"
    )


def _words(name: str) -> str:
    return name.replace("_", " ")
