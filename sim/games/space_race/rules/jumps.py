"""Just before combat: starting a fight that does not start itself, and bringing help to one."""

from sim.kit.events import log

from .events import Event
from .harm import gets_to_act, uncloak
from .pieces import MOTHER, NOBODY, SCOUT, SHIPS, SUPPORT, SWEEPER
from .queries import clock, is_active
from .state import GameState


def attack(game: GameState, seat: int, kind: int) -> None:
    team = game.table.teams[seat]
    space = team.ships[kind].space
    team.flipped |= 1 << space
    log(game, Event.ATTACK, seat, kind, space)
    if gets_to_act(game, seat, kind, space):
        game.table.engaged |= 1 << space


def ambush(game: GameState, seat: int) -> None:
    uncloak(game, seat)
    log(game, Event.AMBUSH, seat, SCOUT, game.secrets[seat].scout)


def defend(game: GameState, seat: int) -> None:
    team = game.table.teams[seat]
    space, team.has_defended = team.ships[MOTHER].space, True
    if team.mother_points > 0:
        team.mother_points -= 1
    else:
        team.borrowed = 1
    if gets_to_act(game, seat, MOTHER, space):
        uncloak(game, seat)
        for kind in range(SWEEPER, SHIPS):
            if is_active(team.ships[kind]):
                _jump(game, seat, kind, space)
        game.result.seats[seat].defends += 1
        log(game, Event.DEFEND, seat, MOTHER, space, team.borrowed == 1)


def aid(game: GameState, seat: int, ally: int) -> None:
    team = game.table.teams[seat]
    game.secrets[seat].bank -= 1
    team.bank_seen -= 1
    team.has_aided = True
    team.guarded = ally if team.ships[ally].mined else NOBODY
    _jump(game, seat, SUPPORT, team.ships[ally].space)
    game.result.seats[seat].aid_jumps += 1
    log(game, Event.AID, seat, SUPPORT, ally, team.ships[ally].space)


def _jump(game: GameState, seat: int, kind: int, space: int) -> None:
    """It leaves behind any fight that it was in, even one with a mine."""
    ship = game.table.teams[seat].ships[kind]
    if ship.space != space:
        ship.space, ship.arrived, ship.mined = space, clock(game.table), False
