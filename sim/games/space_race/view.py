"""Space! as a user's Python bot sees it. Words are in lower case, and spaces count from Start."""

from dataclasses import dataclass

from sim.kit.bots.views import Facts, View, shown
from sim.kit.contract import Setup

from .rules import action as engine
from .rules import pieces
from .rules.action import Verb
from .rules.pieces import IN_ORDERS, NOWHERE, Ability
from .rules.queries import place_of
from .rules.state import GameState, Step

SHIP_NAMES = [name.lower() for name in pieces.SHIP_NAMES]
USES = {use.value: use.name.lower() for use in Ability if use & IN_ORDERS}


@dataclass(frozen=True, repr=False)
class Ship(Facts):
    """The `space` of the enemy's cloaked Scout is where it was last seen."""

    space: int
    hp: int
    cloaked: bool


@dataclass(frozen=True, repr=False)
class Team(Facts):
    """`ships` are those still flying, by name."""

    ships: dict[str, Ship]
    mine: int | None
    score: int


@dataclass(frozen=True, repr=False)
class Action(Facts):
    """`ship` is the attacker, the ally to aid or the ship to hit, and `space` is where the mother
    ship goes. Orders have a goal for each drone, and `uses` (lay, disarm, repair, cloak). There,
    `ship` moves first, and `space` is where a mine is laid."""

    verb: str
    ship: str | None = None
    space: int | None = None
    minesweeper: int | None = None
    support: int | None = None
    scout: int | None = None
    uses: tuple[str, ...] | None = None


class SpaceRaceView(View):
    """The thousands of orders include backward moves, so picking at random reaches `round_cap`.
    The choice of first drone is listed only where it matters: if a mine may be met."""

    __slots__ = ("_secrets",)

    def __init__(self, game: GameState, seat: int, seed: int, setup: Setup) -> None:
        super().__init__(game, seat, seed, setup)
        self._secrets = game.secrets[seat]

    bank = shown("_secrets.bank", "Your points for abilities.")

    @property
    def step(self) -> str:
        """drones, mothers, attacks, jumps or fights."""
        return Step(self._table.step).name.lower()

    @property
    def team(self) -> Team:
        """Your own."""
        team = self._table.teams[self._seat]
        spaces = [place_of(team, self._secrets, kind) for kind in range(pieces.SHIPS)]
        return _team(team, spaces, self._secrets.mine)

    @property
    def enemy(self) -> Team:
        """The other team, as far as you know."""
        team = self._table.teams[1 - self._seat]
        return _team(team, [ship.space for ship in team.ships], team.mine)

    def _worded(self, action: engine.Action) -> Action:
        ship, space = SHIP_NAMES[action.ship], None if action.space == NOWHERE else action.space
        if action.verb == Verb.ORDERS:
            uses = tuple(name for bit, name in USES.items() if action.uses & bit)
            return Action("orders", ship, space, action.sweeper, action.support, action.scout, uses)
        names_no_ship = action.verb in (Verb.AMBUSH, Verb.DEFEND, Verb.PASS)
        return Action(Verb(action.verb).name.lower(), None if names_no_ship else ship, space)


def _team(team: pieces.Team, spaces: list[int], mine: int) -> Team:
    ships = {
        name: Ship(space, ship.hp - ship.hits, ship.cloaked)
        for name, ship, space in zip(SHIP_NAMES, team.ships, spaces, strict=True)
        if ship.flying
    }
    return Team(ships, None if mine == NOWHERE else mine, team.score)
