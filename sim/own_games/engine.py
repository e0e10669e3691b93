"""The engine of a designer's game: all that follows from its class, whatever rules are set."""

import hashlib
import linecache
import warnings
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from sim import kit
from sim.inputs.user_files import FileFunction
from sim.kit.declarations import RATING, ROLE, STRATEGY
from sim.kit.driver import Driver
from sim.own_games import hiding, worlds
from sim.own_games.blueprint import Blueprint
from sim.own_games.driver import driver_for
from sim.own_games.referee import Numbered
from sim.own_games.translation import Translation, advice_for
from sim.own_games.translator.kinds import Several, Untranslatable


class SlowGame(UserWarning):
    """A game is played as plain Python."""


class Engine:
    def __init__(self, cls: type[kit.Game], file: FileFunction | None = None) -> None:
        self.blueprint, self.file = Blueprint(cls), file
        self.blueprint.check()
        self._cls: type[kit.Game] = type(cls.__name__, (cls,), self._for_the_referee())
        self.translation: Translation | None = None
        self.why_interpreted = ""
        self.is_checked = False
        """Whether its compiled games have been set against Python's."""
        self._said: set[str] = set()
        try:
            self.translation = Translation(self.blueprint, self._cls)
        except Untranslatable as error:
            self.why_interpreted = advice_for(error)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker makes its own, once."""
        return (
            engine_of,
            (self.file or self.blueprint.cls,),
            {"why_interpreted": self.why_interpreted},
        )

    def say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            warnings.warn(message, SlowGame, stacklevel=1)

    def class_under(self, options: Mapping[str, Any], units: Sequence[Any]) -> type[kit.Game]:
        return type(self._cls.__name__, (self._cls,), {**options, "units": list(units)})

    def blank(self, cls: type[kit.Game]) -> kit.Game:
        """A game that waits to be set up."""
        game = object.__new__(cls)
        for name, state in self.blueprint.state.items():
            starts = [_unshared(state.start) for _ in range(cls.players)]
            setattr(game, name, starts if state.is_per_seat else starts[0])
        return game

    @cached_property
    def source_hash(self) -> str:
        """Of the files that define its class."""
        functions = (
            f for c in self._cls.__mro__ for f in vars(c).values() if hasattr(f, "__code__")
        )
        files = sorted({function.__code__.co_filename for function in functions})
        texts = ["".join(linecache.getlines(file)) for file in files]
        read = (self.file.helpers, self.file.data) if self.file else ()
        return hashlib.sha256(repr((sorted(texts), read)).encode()).hexdigest()[:16]

    @cached_property
    def driver(self) -> Driver:
        blueprint, translation = self.blueprint, self.translation
        mark = f"of_{translation.version if translation else 'python'}"
        if translation:
            worlds.translations[mark] = translation.module
        # Each file has a name of its own, so that the cache drops only its own older code.
        home = f"{self.file.path if self.file else ''} {self._cls.__name__}"
        name = f"Own{hashlib.sha256(home.encode(errors='replace')).hexdigest()[:8]}"
        cells = translation.room if translation else 1
        return driver_for(name, blueprint.most_players, len(blueprint.tallies), cells, mark)

    def _for_the_referee(self) -> dict[str, object]:
        blueprint = self.blueprint
        bots = [Numbered(n, name, each) for n, (name, each) in enumerate(blueprint.bots.items())]
        tallies = enumerate(blueprint.tallies.items())
        return {
            "_POOLS": hiding.pools_of(blueprint.state),
            "_GUESSES": hiding.guesses_of(blueprint.state),
            "_HAS_SECRETS": any(each.seen_by != "all" for each in blueprint.state.values()),
            "_STRATEGIES": Several(b for b in bots if getattr(b.method, ROLE) == STRATEGY),
            "_RATINGS": Several(b for b in bots if getattr(b.method, ROLE) == RATING),
            "_TALLIES": Several(Numbered(n, name, None, s.is_per_seat) for n, (name, s) in tallies),
        }


def _unshared(start: Any) -> Any:
    """Even where it was written as [[0] * 3] * 3."""
    return [*map(_unshared, start)] if type(start) is list else worlds.copied(start, {})


_engines: dict[object, Engine] = {}


def engine_of(game: type[kit.Game] | FileFunction) -> Engine:
    """That of a file which holds one game, or of a class."""
    key = game.run if isinstance(game, FileFunction) else game
    if key not in _engines:
        is_file = isinstance(game, FileFunction)
        _engines[key] = Engine(game.load()(), game) if is_file else Engine(game)  # type: ignore[arg-type, union-attr]
    return _engines[key]
