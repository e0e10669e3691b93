"""From a designer's file, or class, to a game like any other."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from sim import kit
from sim.inputs.errors import InputError
from sim.inputs.user_files import import_function, text_hash
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Game, game_version
from sim.own_games.bots.catalogue import GREEDY, RANDOM
from sim.own_games.engine import Engine, engine_of
from sim.own_games.setup import OwnSetup, kinds_of, words_of


def game_in(path: Path, name: str = "") -> Game:
    """`name` is that of its class, where the file has several."""
    return _game(engine_of(import_function(path, name, kit.Game)), path.stem)


def game_of(cls: Any, name: str = "") -> Game:
    if not (isinstance(cls, type) and issubclass(cls, kit.Game)):
        raise InputError(f"A game is a name, FILE.py or a subclass of sim.kit.Game, not {cls!r}.")
    return _game(engine_of(cls), name or cls.__name__.lower())


def _game(engine: Engine, name: str) -> Game:
    blueprint = engine.blueprint
    own, has_units = tuple(blueprint.bots), bool(blueprint.cls.units)
    code = engine.translation.version if engine.translation else ""
    return Game(
        name=name,
        title=blueprint.title,
        credit=blueprint.cls.credit,
        words=words_of(engine),
        version=text_hash(f"{game_version(__file__)} {engine.source_hash} {code}")[:16],
        make_setup=partial(OwnSetup, engine),
        load_units=partial(_units, engine),
        takes_table=has_units,
        ladder=(*own, TUNED, GREEDY, RANDOM),
        styles=(*own, TUNED, GREEDY),
        description=_description(engine),
        package=__package__,
    )


def game_as_recorded(name: str, description: Mapping[str, Any]) -> Game:
    """One with the same words, metrics and units, and none of the designer's code."""
    unit = type(description["unit"], (kit.Unit,), {"__annotations__": {}})
    tallies = {
        each: kit.per_seat(kit.tally(meaning)) if is_per_seat else kit.tally(meaning)
        for each, (meaning, is_per_seat) in description["tallies"].items()
    }
    declared = {
        **tallies,
        "title": description["title"],
        "credit": description["credit"],
        "score_name": description["score"],
        "units": [unit(each, 1) for each in description["units"]],
        "points": kit.option(1, "", 1, 1),
        "moves": lambda game: (),
    }
    return game_of(type("Recorded", (kit.Game,), declared), name)


def _description(engine: Engine) -> dict[str, Any]:
    blueprint = engine.blueprint
    return {
        "title": blueprint.title,
        "credit": blueprint.cls.credit,
        "unit": blueprint.unit_name,
        "score": blueprint.cls.score_name,
        "units": [unit.name for unit in blueprint.cls.units],
        "tallies": {n: [t.meaning, t.is_per_seat] for n, t in blueprint.tallies.items()},
    }


def _units(engine: Engine, settings: Mapping[str, object], table: Path | None) -> Any:
    if not engine.blueprint.cls.units:
        raise InputError(f"{engine.blueprint.title} has no units, so leave out --ships.")
    return kinds_of(engine.blueprint).load(table)
