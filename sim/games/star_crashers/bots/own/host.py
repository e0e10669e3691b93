"""Seating a user's function at the table."""

import inspect
import reprlib
from collections.abc import Callable

from sim.engine.geometry import Point, is_free
from sim.engine.streams import next_word
from sim.games.star_crashers.bots.mind import Mind
from sim.games.star_crashers.bots.own.actions import Action
from sim.games.star_crashers.bots.own.listing import legal_actions
from sim.games.star_crashers.bots.own.pieces import Legend, Scene
from sim.games.star_crashers.bots.own.view import View
from sim.games.star_crashers.rules import action as engine
from sim.games.star_crashers.rules.state import Scans, Table
from sim.inputs.errors import InputError
from sim.inputs.user_code import run_user_code
from sim.inputs.user_files import FileFunction, text_hash
from sim.kit.contract import Bot

POLICY = "python"
SECONDS = 0.2
"""A game of three such bots that decide at once. Most of it goes on listing their actions."""


def file_bot(typed: str, found: FileFunction) -> Bot:
    name = f"{found.path.name}:{found.name}"
    _check_signature(name, found.load())
    origin = {"file": typed, "sha256": text_hash(found.source), "imports": dict(found.helpers)}
    if found.data:
        origin["reads"] = dict(found.data)
    return Bot(name, POLICY, seconds=SECONDS, origin=origin, function=found)


def function_bot(function: Callable[..., object]) -> Bot:
    name = getattr(function, "__name__", type(function).__name__).strip("<>")
    _check_signature(name, function)
    try:
        digest = text_hash(inspect.getsource(function))
    except (OSError, TypeError):
        digest = None
    return Bot(name, POLICY, seconds=SECONDS, origin={"sha256": digest}, function=function)


def _check_signature(name: str, function: Callable[..., object]) -> None:
    try:
        signature = inspect.signature(function)
    except ValueError:  # written in C, so only a call can tell
        return
    try:
        signature.bind("view", "actions")
    except TypeError:
        code = getattr(inspect.unwrap(function), "__code__", None)
        line = f" on line {code.co_firstlineno}" if code else ""
        raise InputError(
            f"Bot {name} must take (view, actions), but takes {signature}{line}."
        ) from None


class Host:
    """A `Style.program` for one game. Each seat that the bot holds has a view of its own."""

    def __init__(self, bot: Bot, legend: Legend) -> None:
        assert bot.function is not None
        found = bot.function
        self._function = found.load() if isinstance(found, FileFunction) else found
        self._name, self._legend = bot.name, legend
        self._views: dict[int, View] = {}

    def __call__(self, table: Table, scans: Scans, mind: Mind) -> engine.Action:
        seat = table.now.seat
        if seat not in self._views:
            seed = next_word(mind.rng) << 32 | next_word(mind.rng)
            self._views[seat] = View(Scene(table, scans, seat, self._legend), seed)
        view = self._views[seat]
        actions = legal_actions(view._scene)

        def failure() -> str:
            return f"Bot {self._name} failed in round {view.round}, in seat {view.seat}"

        chosen = run_user_code(lambda: self._function(view, actions), failure)
        if not isinstance(chosen, Action):
            raise InputError(
                f"{failure()}: it returned {reprlib.repr(chosen)}. Return one of its actions."
            )
        if not view.is_legal(chosen):
            raise InputError(f"{failure()}: it returned {chosen!r}, {_fault(table, chosen)}.")
        return chosen._order


def _fault(table: Table, action: Action) -> str:
    off_limits = action.spot and not is_free(table.space, Point(*action.spot), 0.0)
    fault = "whose spot is off the table or in an obstacle" if off_limits else "which is not legal"
    return f"{fault}. Check it with view.is_legal"
