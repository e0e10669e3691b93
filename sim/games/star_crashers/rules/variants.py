"""The variants that need code of their own.

Adversity: looting a rival's cripple. Attacks on rivals are ordinary combat.
Goodwill: a credit for repairing a rival's ship.
"""

from sim.kit.events import log

from .events import Event
from .ledger import pay
from .pieces import NOBODY, Ship, is_crippled
from .queries import is_rival, same_team
from .state import GameState, Source, Table

LOOT_PER_CRIPPLING = 2
PAYMENTS_PER_DIE = 2
"""Goodwill's cap for each ship and game, or two players could farm a minefield for ever."""


def can_loot(table: Table, ship: Ship, victim: Ship) -> bool:
    return (
        table.rules.adversity
        and is_rival(table, ship, victim)
        and is_crippled(victim)
        and table.players[victim.seat].credits > 0
        and not (table.rules.loop_caps and victim.looted >= LOOT_PER_CRIPPLING)
    )


def loot(game: GameState, ship: Ship, victim: Ship) -> None:
    victim.looted += 1
    log(game, Event.LOOT, ship, victim)
    pay(game, victim.seat, -1, Source.LOOTED + 0)
    pay(game, ship.seat, 1, Source.PLUNDER + 0)


def earns_goodwill(table: Table, ship: Ship, patient: Ship) -> bool:
    rules = table.rules
    if not rules.goodwill or patient.seat == NOBODY or same_team(table, ship.seat, patient.seat):
        return False
    to_blame = (patient.hurt_by >> table.players[ship.seat].team) & 1 == 1
    paid_enough = rules.loop_caps and patient.goodwill_paid >= PAYMENTS_PER_DIE * patient.dice
    return not to_blame and not paid_enough


def pay_goodwill(game: GameState, ship: Ship, patient: Ship) -> None:
    patient.goodwill_paid += 1
    pay(game, ship.seat, 1, Source.GOODWILL + 0)
