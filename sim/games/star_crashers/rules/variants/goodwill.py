"""Goodwill: a credit for repairing a rival's ship."""

from sim.engine.compiling import kernel

from ..ledger import pay
from ..pieces import NOBODY, Ship
from ..queries import same_team
from ..state import GameState, Source, Table

PAYMENTS_PER_DIE = 2
"""The cap for each ship and game. Without one, two players could farm a minefield for ever."""


@kernel
def earns_goodwill(table: Table, ship: Ship, patient: Ship) -> bool:
    rules = table.rules
    if not rules.goodwill or patient.seat == NOBODY or same_team(table, ship.seat, patient.seat):
        return False
    to_blame = (patient.hurt_by >> table.players[ship.seat].team) & 1 == 1
    paid_enough = rules.loop_caps and patient.goodwill_paid >= PAYMENTS_PER_DIE * patient.dice
    return not to_blame and not paid_enough


@kernel
def pay_goodwill(game: GameState, ship: Ship, patient: Ship) -> None:
    patient.goodwill_paid += 1
    pay(game, ship.seat, 1, Source.GOODWILL + 0)
