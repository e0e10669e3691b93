"""The table as one seat sees it. Nothing is worked out until it is asked for."""

from typing import TYPE_CHECKING

from sim.engine.geometry import Point, is_free
from sim.kit.bots.views import View, shown

from ...rules import action as engine
from ...rules.action import Verb, act_at
from ...rules.legal import is_legal
from ...rules.pieces import is_hostile
from ...rules.queries import same_team
from ...rules.state import STARBASE, GameState
from .actions import Action, from_menu, landing, piece_or_none
from .pieces import Blip, Place, Scene, Ship, distance

if TYPE_CHECKING:
    from ...game import StarCrashersSetup


class StarCrashersView(View):
    """A ship or blip is one live object all game, so compare with `is`. A *spot* is `(x, y)` in
    inches from the table's lower left corner, and a *place* is a spot, a ship or a blip.

    `actions` has the `acting` ship's actions first, then each other ship's, then `end_turn`.
    **Starting another ship forfeits what the acting ship has left**; `deploy` alone does not. A
    turn ends by itself when no ship can act or deploy.
    """

    # It holds the `Table` and the seat's `Scans`. Face-down kinds and dice are in neither.
    __slots__ = ("_scene",)

    def __init__(self, game: GameState, seat: int, seed: int, setup: "StarCrashersSetup") -> None:
        super().__init__(game, seat, seed, setup)
        kinds = [kind.name for kind in setup.deck.kinds]
        effects = [effect.name for effect in setup.effects.definitions]
        self._scene = Scene(
            game.table,
            game.scans[seat],
            seat,
            self._names,
            kinds,
            effects,
            setup.effects.token_names,
        )

    round = shown("_table.now.round_number", "The round, from 1.")
    distance = staticmethod(distance)

    @property
    def partner(self) -> int | None:
        """Your partner's seat, or `None` without teams."""
        table, seat = self._scene.table, self._scene.seat
        others = (other for other in range(table.rules.players) if other != seat)
        return next((other + 1 for other in others if same_team(table, seat, other)), None)

    @property
    def credits(self) -> int:
        """Your credits."""
        return self._scene.table.players[self._scene.seat].credits

    @property
    def scores(self) -> dict[int, int]:
        """Everyone's credits, as `{seat: credits}`."""
        table = self._scene.table
        return {seat + 1: table.players[seat].credits for seat in range(table.rules.players)}

    @property
    def ships(self) -> list[Ship]:
        """Your ships."""
        player = self._scene.table.players[self._scene.seat]
        return [self._scene.ships[index] for index in player.ships[: player.ship_count]]

    @property
    def acting(self) -> Ship | None:
        """The ship that is part-way through its actions, or `None`."""
        return self._scene.ship_or_none(self._scene.table.now.acting)

    @property
    def enemies(self) -> list[Ship]:
        """What any player may attack: pirates, mines, derelicts and so on."""
        return [ship for ship in self.all_ships if is_hostile(ship._piece)]

    @property
    def all_ships(self) -> list[Ship]:
        """Every ship in play: all players', enemies, wrecks, the probe and the starbase."""
        return self._scene.ships_in_play()

    @property
    def starbase(self) -> Ship:
        """The starbase, as a ship. It is there even when enemies hold it."""
        return self._scene.ships[self._scene.table.station]

    @property
    def blips(self) -> list[Blip]:
        """The blips on the table: face down, or face up and not yet dealt with."""
        table = self._scene.table
        live = (self._scene.blips[index] for index in sorted(table.live[: table.live_count]))
        return [blip for blip in live if blip.in_play]

    @property
    def scenery(self) -> list[tuple[float, float, float]]:
        """The scenery, as a list of `(x, y, radius)`."""
        space = self._scene.table.space
        return [(o.x, o.y, o.radius) for o in space.obstacles[STARBASE + 1 : space.obstacle_count]]

    def move(self, ship: Ship, to: Place) -> Action:
        """An action that makes one move towards any place, round obstacles."""
        if not isinstance(ship, Ship):
            raise TypeError(f"move() takes a ship first, not {ship!r}")
        order = act_at(Verb.MOVE, ship._piece, landing(self._scene, ship._piece.id, to))
        return Action(self._scene, order, piece_or_none(to))

    def is_legal(self, action: object) -> bool:
        """Whether the rules allow the action now, listed or not.

        A spot must be on the table and outside obstacles.
        """
        return isinstance(action, Action) and is_legal(self._scene.table, action._order)

    def _worded(self, action: engine.Action) -> Action:
        return from_menu(self._scene, action)

    def _for_engine(self, action: Action) -> engine.Action:
        return action._order

    def _fault(self, action: Action) -> str:
        if action.spot and not is_free(self._scene.table.space, Point(*action.spot), 0.0):
            return "whose spot is off the table or in an obstacle"
        return super()._fault(action)
