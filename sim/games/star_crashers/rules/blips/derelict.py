"""The Derelict: scuttle it, or board it and then sell it or risk its curse."""

from sim.engine import rolls
from sim.engine.geometry import at
from sim.kit.events import log

from ..combat import damage
from ..control import change_role, remove
from ..dice import boarding_dice, rerolls
from ..enemies import bring_in
from ..events import Event
from ..ledger import pay, resolve, set_status
from ..movement import deploy_all, drop_emissaries, put
from ..pieces import NOBODY, Blip, BlipType, Role, Ship, Status, is_in_space
from ..state import GameState, Source, Table
from .emissary import deliver

CURSE_DICE = 2


def reveal(game: GameState, blip: Blip) -> None:
    bring_in(game, blip, blip.type).hulk = blip.id


def boarders_win(game: GameState, ship: Ship, target: Ship, party: int, resistance: int) -> bool:
    """Make a boarding attempt. Boarders who lose are contaminated."""
    sides, dice = game.table.rules.die_sides, boarding_dice(ship, party)
    attack = rolls.roll(game.ship_dice[ship.id], dice, rerolls(ship, ship.rerolls.shoot), sides)
    defence = rolls.roll(game.ship_dice[target.id], resistance, False, sides)
    contest = rolls.oppose(attack, defence, game.table.rules.dice, sides)
    log(game, Event.BOARDING, ship, target, attack, defence, contest)
    if contest.lead < 0:
        damage(game, ship, party, NOBODY, target)
    return contest.lead > 0


def board(game: GameState, ship: Ship, derelict: Ship, party: int) -> None:
    if boarders_win(game, ship, derelict, party, derelict.dice):
        change_role(game, derelict, Role.FLEET + 0, ship.seat)
        resolve(game, game.table.blips[derelict.hulk], ship, 0)


def figures_of(table: Table, derelict: Ship) -> BlipType:
    return table.rules.blip_types[table.blips[derelict.hulk].type]


def pay_for_selling(game: GameState, derelict: Ship) -> None:
    pay(game, derelict.seat, figures_of(game.table, derelict).sells, Source.DERELICTS_SOLD + 0)


def sell(game: GameState, derelict: Ship) -> None:
    deliver(game, derelict)
    deploy_all(game, derelict)
    pay_for_selling(game, derelict)
    remove(game, derelict)


def risk_curse(game: GameState, derelict: Ship) -> None:
    if derelict.role != Role.FLEET or not is_in_space(derelict):
        return
    sides = game.table.rules.die_sides
    pool = rolls.throw(game.ship_dice[derelict.id], CURSE_DICE, sides)
    log(game, Event.CURSE, derelict, pool)
    if rolls.showing(pool, 1, sides) > 0:
        deploy_all(game, derelict)
        drop_emissaries(game, derelict)
        change_role(game, derelict, Role.DERELICT + 0, NOBODY)
        # Prisoners may have had it since, and left their own price on it.
        blip = game.table.blips[derelict.hulk]
        derelict.blip, derelict.blip_type, derelict.beaten_role = blip.id, blip.type, NOBODY
        derelict.prize = figures_of(game.table, derelict).pays
        put(game.table, derelict, at(derelict))
        set_status(game, blip, Status.OPEN)


def pay_for_keeping(game: GameState) -> None:
    table = game.table
    for index in range(table.station, table.ship_count if table.rules.derelicts_kept_pay else 0):
        ship = table.ships[index]
        if ship.hulk != NOBODY and ship.role == Role.FLEET and ship.in_play:
            pay(game, ship.seat, figures_of(table, ship).keeps, Source.DERELICTS_KEPT + 0)
