"""Combat: first with mines, then between ships, a space at a time from Start."""

from sim.engine.kernels import bit_length
from sim.kit.events import log

from .events import Event
from .harm import beat, throw, wound
from .pieces import NOBODY, NOWHERE, SHIPS, SUPPORT, Team
from .queries import fights, hp_on, is_active, strength
from .state import SEATS, GameState


def face_mines(game: GameState, seat: int) -> None:
    team, enemy = game.table.teams[seat], game.table.teams[1 - seat]
    if enemy.mine_sprung:
        enemy.mine_sprung, enemy.mine, game.secrets[1 - seat].mine = False, NOWHERE, NOWHERE
    for kind in range(SHIPS):
        if team.ships[kind].mined:
            team.ships[kind].mined = False
            _face_mine(game, seat, kind)


def _face_mine(game: GameState, seat: int, kind: int) -> None:
    team = game.table.teams[seat]
    ship, support = team.ships[kind], team.ships[SUPPORT]
    while is_active(ship) and not ship.withdrawn:
        guarded = team.guarded == kind and hp_on(support, ship.space) > 0
        victim = SUPPORT if guarded else kind
        won = throw(game, game.mine_throws[seat]) == seat
        log(game, Event.MINE_THROW, seat, victim, won)
        if not won:
            wound(game, seat, victim)
        if won or not game.table.rules.mine_series:
            return


def fight_on(game: GameState) -> bool:
    """Throw until a team must choose which ship is hit. False once every fight is over."""
    table = game.table
    while table.fight != NOWHERE or _start_fight(game):
        if strength(table.teams[0], table.fight) * strength(table.teams[1], table.fight) == 0:
            _end_fight(game)
            continue
        table.seat = 1 - throw(game, game.throws)
        kind = _only_ship(table.teams[table.seat], table.fight)
        if kind == NOBODY:
            return True
        take_hit(game, table.seat, kind)
    return False


def take_hit(game: GameState, seat: int, kind: int) -> None:
    game.table.teams[seat].ships[kind].hits += 1
    log(game, Event.HIT, seat, kind)


def _start_fight(game: GameState) -> bool:
    table = game.table
    waiting = fights(table) & ~table.fought
    if waiting == 0:
        return False
    table.fight = bit_length(waiting & -waiting) - 1
    table.fought |= 1 << table.fight
    game.result.fights += 1
    log(game, Event.FIGHT, table.fight)
    return True


def _only_ship(team: Team, space: int) -> int:
    found = NOBODY
    for kind in range(SHIPS):
        if hp_on(team.ships[kind], space) > 0:
            if found != NOBODY:
                return NOBODY
            found = kind
    return found


def _end_fight(game: GameState) -> None:
    """A mother ship's single hit is repaired before it could matter, so it is not kept."""
    table = game.table
    winner = 0 if strength(table.teams[0], table.fight) > 0 else 1
    game.result.seats[winner].fights_won += 1
    log(game, Event.FIGHT_WON, winner, table.fight)
    for seat in range(SEATS):
        spared = seat == winner and table.rules.winners_go_free
        for kind in range(SHIPS):
            ship = table.teams[seat].ships[kind]
            hits, ship.hits = ship.hits, 0
            if hits > 0 and hits == ship.hp and not spared:
                beat(game, seat, kind)
    table.fight = NOWHERE
