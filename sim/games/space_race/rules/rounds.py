"""Setting up, and the bookkeeping at each end of a round."""

from sim.engine.streams import Key, start
from sim.kit.driver import Rosters
from sim.kit.events import log

from .events import Event
from .pieces import MOTHER, MOTHER_HP, NOBODY, NOWHERE, SHIPS, START, SWEEPER
from .state import SEATS, Ending, GameState, Step

THROWS, MINES, ASTEROIDS, BOTS = 0, 2, 4, 6
"""The purposes of streams. All but the first add the seat."""


def set_up(game: GameState, key: Key, deal: int, fleets: Rosters) -> None:
    table = game.table
    start(game.throws, key, deal, THROWS)
    for seat in range(SEATS):
        start(game.mine_throws[seat], key, deal, MINES + seat)
        start(game.flips[seat], key, deal, ASTEROIDS + seat)
        team, secrets = table.teams[seat], game.secrets[seat]
        for kind in range(SHIPS):
            ship = team.ships[kind]
            ship.flying = kind == MOTHER or fleets[seat][kind - SWEEPER] > 0
            ship.hp = MOTHER_HP if kind == MOTHER else 1
            ship.space, ship.arrived, ship.hurt_until, ship.hits = START, 0, 0, 0
            ship.cloaked = ship.mined = False
        team.score = team.borrowed = team.bank_seen = team.saved_seen = 0
        team.mine, team.mine_sprung = NOWHERE, False
        secrets.scout, secrets.bank, secrets.saved = START, 0, 0
        secrets.mine, secrets.laying, secrets.leader = NOWHERE, NOWHERE, NOBODY
    table.round_number, table.landed, table.fight = 0, 0, NOWHERE
    log(game, Event.SET_UP)
    _begin_round(game)


def _begin_round(game: GameState) -> None:
    table, rules = game.table, game.table.rules
    table.first = table.seat = table.round_number & 1
    table.round_number += 1
    table.step, table.turn, table.engaged, table.fought = Step.DRONES, 0, 0, 0
    for seat in range(SEATS):
        team, secrets = table.teams[seat], game.secrets[seat]
        if not rules.points_accumulate:
            secrets.bank = team.bank_seen = 0
        if not rules.pay_this_round:
            secrets.bank += secrets.saved
            team.bank_seen += team.saved_seen
        secrets.saved = team.saved_seen = 0
        team.mother_points, team.borrowed = rules.mother_speed - team.borrowed, 0
        team.has_defended = team.has_aided = team.ships[MOTHER].withdrawn = False
        team.guarded, team.flipped = NOBODY, 0
    log(game, Event.ROUND, table.first)


def recover(game: GameState, from_kind: int) -> None:
    """Mend the ships whose time has come: from `MOTHER` all of them, from `SWEEPER` the drones."""
    for seat in range(SEATS):
        for kind in range(from_kind, SHIPS):
            ship, full = game.table.teams[seat].ships[kind], MOTHER_HP if kind == MOTHER else 1
            if ship.hp < full and ship.flying and ship.hurt_until <= game.table.round_number:
                ship.hp = full
                log(game, Event.RECOVER, seat, kind)


def end_round(game: GameState) -> None:
    table, result = game.table, game.result
    recover(game, MOTHER)
    lead = table.teams[0].ships[MOTHER].space - table.teams[1].ships[MOTHER].space
    leader = 0 if lead > 0 else 1
    is_halfway = 2 * table.teams[leader].ships[MOTHER].space >= table.rules.colony
    if is_halfway and not result.past_halfway:
        result.past_halfway = True
        result.seats[1 - leader].behind_at_halfway = abs(lead)
    flying = False
    for seat in range(SEATS):
        result.seats[seat].score = table.teams[seat].score
        for kind in range(SHIPS):
            flying = flying or table.teams[seat].ships[kind].flying
    if flying and table.round_number < table.rules.round_cap:
        _begin_round(game)
        return
    table.step, result.rounds = Step.OVER, table.round_number
    result.ending = Ending.CAPPED if flying else Ending.LANDED
    log(game, Event.END)
