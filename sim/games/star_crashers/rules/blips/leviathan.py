"""The Leviathan: it rams, slips away unless beaten, and comes back on later blips."""

from sim.engine.geometry import at
from sim.engine.kernels import separate_kernel

from ..combat import ram
from ..control import ready, remove
from ..enemies import Prey, bring_in, nearest_prey, stand_on
from ..ledger import set_status
from ..movement import approach
from ..pieces import NOBODY, Blip, Encounter, Role, Ship, Status, is_crippled
from ..state import GameState, Table


def drawn_to(table: Table, blip: Blip) -> int:
    """The living Leviathan that this blip brings, or `NOBODY`.

    An ambush brings one that was set aside. A Leviathan blip brings its own kind from anywhere.
    """
    for index in range(table.station, table.ship_count):
        monster = table.ships[index]
        if monster.role == Role.LEVIATHAN and not is_crippled(monster):
            own_blip = blip.encounter == Encounter.LEVIATHAN
            if monster.blip_type == blip.type if own_blip else not monster.in_play:
                return index
    return NOBODY


def reveal(game: GameState, blip: Blip, revealer: Ship) -> None:
    table = game.table
    living = drawn_to(table, blip)
    if living == NOBODY:
        monster = bring_in(game, blip, blip.type)
    else:
        monster = table.ships[living]
        if monster.in_play:
            set_status(game, table.blips[monster.blip], Status.ASIDE)
        stand_on(game, monster, blip)
    if revealer.id == table.station:
        return
    if ram(game, monster, revealer) >= 0 and table.rules.leviathan_escapes_any_ram:
        escape(game, monster)


@separate_kernel
def take_turn(game: GameState, monster: Ship) -> None:
    table = game.table
    ready(monster)
    prey = nearest_prey(game, monster, Prey.ANY_SHIP)
    if prey == NOBODY:
        return
    target = table.ships[prey]
    for moves in range(1, monster.allowance + 1):
        if approach(game, monster, at(target)):
            has_time = moves - 1 + table.rules.ram_actions <= monster.allowance
            if has_time and ram(game, monster, target) >= 0:
                escape(game, monster)
            return


def escape(game: GameState, monster: Ship) -> None:
    remove(game, monster)
    set_status(game, game.table.blips[monster.blip], Status.ASIDE)
