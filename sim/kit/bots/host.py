"""The host: what seats a user's Python function in any game, and checks what it returns."""

import reprlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from sim.engine.streams import next_word
from sim.inputs.errors import InputError
from sim.inputs.user_code import run_user_code
from sim.inputs.user_files import FileFunction
from sim.kit.bots.views import View
from sim.kit.driver import Match

if TYPE_CHECKING:
    from sim.kit.contract import Setup


class Host:
    """A `Chooser` for one game. Each seat that the bot holds has a view of its own."""

    def __init__(self, name: str, code: Callable[..., object] | FileFunction, setup: "Setup"):
        self._function = code.load() if isinstance(code, FileFunction) else code
        self._name, self._setup = name, setup
        self._views: dict[int, View] = {}

    def __call__(self, match: Match, seat: int) -> Any:
        if seat not in self._views:
            rng = match.minds[seat].rng
            seed = next_word(rng) << 32 | next_word(rng)
            self._views[seat] = self._setup.view_type(match.game, seat, seed, self._setup)
        view = self._views[seat]
        actions = view._offer(self._setup.driver.legal_actions(match.game))
        action_type = type(actions[0])

        def failure() -> str:
            return f"Bot {self._name} failed in round {view.round}, in seat {view.seat}"

        chosen = run_user_code(lambda: self._function(view, actions), failure)
        if not isinstance(chosen, action_type):
            raise InputError(
                f"{failure()}: it returned {reprlib.repr(chosen)}. Return one of its actions."
            )
        if not view.is_legal(chosen):
            raise InputError(
                f"{failure()}: it returned {chosen!r}, {view._fault(chosen)}. "
                "Check it with view.is_legal."
            )
        return view._for_engine(chosen)
