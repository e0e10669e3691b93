"""The event log of one game, as plain data. It tells secrets too. Seats count from 0."""

from collections.abc import Sequence
from typing import Any

from sim.games.space_race.abilities import ABILITIES
from sim.games.space_race.rules.events import Event
from sim.games.space_race.rules.queries import place_of, strength
from sim.games.space_race.rules.state import (
    NOWHERE,
    SEATS,
    SHIP_NAMES,
    SHIPS,
    SWEEPER,
    Ending,
    Game,
)
from sim.kit.parameters import Parameter

Details = dict[str, Any]

_SHIP = ("seat", "ship")
DETAILS: dict[Event, tuple[str, ...]] = {
    Event.SET_UP: (),
    Event.ROUND: ("seat",),  # which goes first
    Event.ORDERS: ("seat",),
    Event.MOVE: (*_SHIP, "start", "space"),
    Event.WAIT: (*_SHIP, "space"),
    Event.LAND: (*_SHIP, "slot", "points"),
    Event.LAY: (*_SHIP, "space"),
    Event.DISARM: (*_SHIP, "found"),
    Event.SELF_REPAIR: _SHIP,
    Event.CLOAK: (*_SHIP, "space"),
    Event.FLIP: (*_SHIP, "won"),
    Event.SPRING: (*_SHIP, "space"),  # it sets off the enemy's mine
    Event.RECOVER: _SHIP,
    Event.ATTACK: (*_SHIP, "space"),
    Event.AMBUSH: (*_SHIP, "space"),
    Event.DEFEND: (*_SHIP, "space", "borrowed"),
    Event.AID: (*_SHIP, "ally", "space"),
    Event.MINE_THROW: (*_SHIP, "won"),
    Event.FIGHT: ("space",),
    Event.HIT: _SHIP,  # its team has lost a throw
    Event.FIGHT_WON: ("seat", "space"),
    Event.DAMAGED: _SHIP,
    Event.DISABLED: _SHIP,
    Event.RETREAT: (*_SHIP, "space"),
    Event.END: (),
}


class Journal:
    def __init__(self, rules: Sequence[Parameter]) -> None:
        self.events: list[Details] = []
        self._options = {rule.key: rule.value for rule in rules}

    def record(self, game: Game, event: Event, *values: Any) -> None:
        details: Details = {
            name: SHIP_NAMES[value] if name in ("ship", "ally") else value
            for name, value in zip(DETAILS[event], values, strict=True)
        }
        entry = {
            "round": 0 if event == Event.SET_UP else game.table.round_number,
            "actor": f"Seat {details['seat'] + 1}" if "seat" in details else "",
            "event": event.name.lower().replace("_", "-"),
        }
        teams = [_team(game, seat) for seat in range(SEATS)]
        self.events.append(entry | details | self._more(game, event, details) | {"teams": teams})

    def _more(self, game: Game, event: Event, details: Details) -> Details:
        match event:
            case Event.SET_UP:
                return {"options": self._options}
            case Event.ORDERS:
                return _orders(game, details["seat"])
            case Event.FIGHT:
                return {"hp": [strength(team, details["space"]) for team in game.table.teams]}
            case Event.END:
                return {"ending": Ending(game.tally.ending).name.lower()}
        return {}


def _orders(game: Game, seat: int) -> Details:
    team, secrets = game.table.teams[seat], game.secrets[seat]
    return {
        "goals": {
            SHIP_NAMES[kind]: secrets.goals[kind]
            for kind in range(SWEEPER, SHIPS)
            if secrets.goals[kind] != place_of(team, secrets, kind)
        },
        "uses": [ability.name for bit, ability in ABILITIES.items() if secrets.uses & bit],
    }


def _team(game: Game, seat: int) -> Details:
    """As it stands after the event. Only the ships still flying are listed."""
    team, secrets = game.table.teams[seat], game.secrets[seat]
    ships = {
        SHIP_NAMES[kind]: {"space": place_of(team, secrets, kind), "hp": ship.hp - ship.hits}
        | ({"last_seen": ship.space} if ship.cloaked else {})
        for kind, ship in enumerate(team.ships)
        if ship.flying
    }
    return {
        "ships": ships,
        "mine": None if secrets.mine == NOWHERE else secrets.mine,
        "mine_seen": team.mine != NOWHERE,
        "bank": secrets.bank,
        "score": team.score,
    }
