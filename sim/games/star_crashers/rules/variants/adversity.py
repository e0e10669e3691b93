"""Adversity: looting a rival's cripple. Attacks on rivals are ordinary combat."""

from sim.engine.compiling import kernel
from sim.kit.events import log

from ..events import Event
from ..ledger import pay
from ..pieces import Ship
from ..queries import is_crippled, is_rival
from ..state import GameState, Source, Table

LOOT_PER_CRIPPLING = 2


@kernel
def can_loot(table: Table, ship: Ship, victim: Ship) -> bool:
    return (
        table.rules.adversity
        and is_rival(table, ship, victim)
        and is_crippled(victim)
        and table.players[victim.seat].credits > 0
        and not (table.rules.loop_caps and victim.looted >= LOOT_PER_CRIPPLING)
    )


@kernel
def loot(game: GameState, ship: Ship, victim: Ship) -> None:
    victim.looted += 1
    log(game, Event.LOOT, ship, victim)
    pay(game, victim.seat, -1, Source.LOOTED + 0)
    pay(game, ship.seat, 1, Source.PLUNDER + 0)
