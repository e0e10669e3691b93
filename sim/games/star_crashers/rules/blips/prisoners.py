"""Prisoners, in Prison Break: they take over ships, and turn them on the fleets."""

from sim.engine.geometry import at
from sim.engine.kernels import rare_kernel

from ..combat import roll_shot
from ..control import change_role, ready, remove
from ..dice import gun_dice, ram_dice
from ..enemies import Prey, attack, bring_in, nearest_prey
from ..ledger import pay_of, resolve
from ..movement import deploy_all, drop_emissaries, put
from ..pieces import NOBODY, Blip, Role, Ship
from ..state import GameState


@rare_kernel
def reveal(game: GameState, blip: Blip, revealer: Ship) -> None:
    prisoners = bring_in(game, blip, blip.type)
    lead = roll_shot(game, prisoners, revealer, prisoners.dice).lead
    remove(game, prisoners)
    if lead > 0:
        take_over(game, revealer, blip)
    else:
        resolve(game, blip, revealer, pay_of(game, blip))


def take_over(game: GameState, ship: Ship, blip: Blip) -> None:
    deploy_all(game, ship)
    drop_emissaries(game, ship)
    ship.blip, ship.blip_type, blip.ship = blip.id, blip.type, ship.id
    ship.prize = ship.dice * pay_of(game, blip)
    ship.beaten_role, ship.taken_in = Role.FLEET, game.table.now.round_number
    put(game.table, ship, at(ship))
    change_role(game, ship, Role.TAKEN + 0, ship.seat)


@rare_kernel
def take_turn(game: GameState, ship: Ship) -> None:
    rules = game.table.rules
    ready(ship)
    prey = nearest_prey(game, ship, Prey.PLAYERS)
    while prey != NOBODY and ship.role == Role.TAKEN and ship.actions_used < ship.allowance:
        attack(game, ship, game.table.ships[prey], ram_dice(rules, ship) > gun_dice(rules, ship))
