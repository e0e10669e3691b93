"""The journal of a game of Space!. Every event has both `teams`."""

from sim.kit.journal import Details, Journal, word

from .abilities import ABILITIES
from .rules.events import Event
from .rules.pieces import NOWHERE, SHIP_NAMES, SHIPS, SWEEPER
from .rules.queries import place_of, strength
from .rules.state import SEATS, Ending, GameState


class SpaceRaceJournal(Journal):
    def _details(self, game: GameState, event: Event, given: Details) -> Details:
        details = given | {
            name: SHIP_NAMES[given[name]] for name in given.keys() & {"ship", "ally"}
        }
        teams = [_team(game, seat) for seat in range(SEATS)]
        return details | self._more(game, event, details) | {"teams": teams}

    def _more(self, game: GameState, event: Event, details: Details) -> Details:
        match event:
            case Event.SET_UP:
                return {"options": self._options}
            case Event.ORDERS:
                return _orders(game, details["seat"])
            case Event.FIGHT:
                return {"hp": [strength(team, details["space"]) for team in game.table.teams]}
            case Event.END:
                return {"ending": word(Ending(game.result.ending))}
        return {}


def _orders(game: GameState, seat: int) -> Details:
    team, secrets = game.table.teams[seat], game.secrets[seat]
    return {
        "goals": {
            SHIP_NAMES[kind]: secrets.goals[kind]
            for kind in range(SWEEPER, SHIPS)
            if secrets.goals[kind] != place_of(team, secrets, kind)
        },
        "uses": [ability.name for bit, ability in ABILITIES.items() if secrets.uses & bit],
    }


def _team(game: GameState, seat: int) -> Details:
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
