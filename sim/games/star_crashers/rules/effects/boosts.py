"""Boosts: changes to a ship's figures, for a while or for as long as it is within reach.

A boost is written into the figure itself, so that every rule and bot sees it at no cost.
"""

from sim.engine.kernels import inlined_kernel, rare_kernel

from ..effect_records import MAX_BOOSTS, Deed, Occasion, Step, Times, Until, When, Who
from ..pieces import NOBODY, Role, Ship, is_hostile, owner_of
from ..state import GameState, Table
from .allowed import bears, is_due, is_fit
from .filters import seat_of
from .noting import listens
from .targets import has_target, next_target
from .tokens import count_of


def is_combatant(ship: Ship) -> bool:
    """Effects do nothing to the starbase, the probe, wrecks or a designer's blips but move them."""
    return ship.in_play and (ship.role == Role.FLEET or is_hostile(ship))


@rare_kernel
def change_figure(ship: Ship, deed: int, amount: int) -> None:
    ship.extra_dice += amount * (deed == Deed.DICE)
    ship.shoot += amount * (deed == Deed.SHOOT)
    ship.defend += amount * (deed == Deed.DEFEND)
    ship.ram += amount * (deed == Deed.RAM)
    ship.repair += amount * (deed == Deed.REPAIR_DICE)
    ship.escape += amount * (deed == Deed.ESCAPE)
    ship.speed += amount * (deed == Deed.SPEED)
    ship.range += amount * (deed == Deed.RANGE)
    ship.actions += amount * (deed == Deed.ACTIONS)
    ship.hull += amount * (deed == Deed.HULL)
    ship.cloaks += amount * (deed == Deed.HIDE)
    ship.lure += amount * (deed == Deed.LURE)
    ship.guard += amount * (deed == Deed.GUARD)
    ship.lucky += amount * (deed == Deed.REROLL)
    ship.no_shots += amount * (deed == Deed.NO_SHOTS)
    ship.no_rams += amount * (deed == Deed.NO_RAMS)
    ship.easy_repair += amount * (deed == Deed.EASY_REPAIR)
    ship.easy_escape += amount * (deed == Deed.EASY_ESCAPE)


def multiple(table: Table, occasion: Occasion, step: Step, target: int) -> int:
    """What the things that a step counts multiply it by."""
    if step.times < Times.COUNT:
        return 1
    ship, seat = table.ships[occasion.bearer], occasion.seat
    if step.times == Times.THEIR_COUNT and table.rules.effects[occasion.effect].target >= Who.YOU:
        seat = target
    elif step.times == Times.THEIR_COUNT:
        ship, seat = table.ships[target], seat_of(table.ships[target])
    return count_of(table, ship, seat, step.counted) // step.per


def add_boost(table: Table, ship: Ship, deed: int, amount: int, until: int, effect: int) -> None:
    boosts, place = table.boosts, table.now.boosts
    if place < MAX_BOOSTS:
        boosts.ship[place], boosts.deed[place], boosts.amount[place] = ship.id, deed, amount
        boosts.until[place], boosts.effect[place] = until, effect
        table.now.boosts += 1
        change_figure(ship, deed, amount)


def end_boosts(table: Table, until: int) -> None:
    boosts, kept = table.boosts, 0
    for place in range(table.now.boosts):
        if boosts.until[place] == until:
            change_figure(
                table.ships[boosts.ship[place]], boosts.deed[place], -boosts.amount[place]
            )
        else:
            boosts.ship[kept], boosts.deed[kept] = boosts.ship[place], boosts.deed[place]
            boosts.amount[kept], boosts.until[kept] = boosts.amount[place], boosts.until[place]
            boosts.effect[kept] = boosts.effect[place]
            kept += 1
    table.now.boosts = kept


@inlined_kernel
def refresh(table: Table) -> None:
    """After anything that may change whom the standing effects cover."""
    if listens(table.rules, When.ALWAYS + 0):
        renew_standing(table)


@rare_kernel
def renew_standing(table: Table) -> None:
    end_boosts(table, Until.OUT_OF_REACH + 0)
    for index in range(table.rules.effect_count):
        if table.rules.effects[index].when == When.ALWAYS:
            for bearer in range(table.ship_count):
                may = (table.ships[bearer].abilities | table.rules.house_rules) >> index & 1
                if may and keeps_up(table, table.ships[bearer], index):
                    cover(table, standing(table.ships[bearer], index))


def standing(bearer: Ship, effect: int) -> Occasion:
    return Occasion(effect, bearer.id, bearer.id, NOBODY, owner_of(bearer), NOBODY, NOBODY)


def keeps_up(table: Table, bearer: Ship, effect: int) -> bool:
    if table.rules.effects[effect].is_rule:
        has_it = bearer.id == table.station
    else:
        has_it = bears(bearer, effect) and is_fit(table, bearer, effect)
    return has_it and is_due(table, standing(bearer, effect))


def cover(table: Table, occasion: Occasion) -> None:
    effect, until = table.rules.effects[occasion.effect], Until.OUT_OF_REACH + 0
    target, covered = next_target(table, occasion, NOBODY + 0), 0
    while target != NOBODY:
        for index in range(effect.first_step, effect.end_step):
            step = table.rules.steps[index]
            ship = table.ships[target if step.on == Who.TARGET else occasion.bearer]
            again = (
                step.on == Who.TARGET
                or step.times == Times.TARGET
                or step.times == Times.THEIR_COUNT
            )
            amount = step.amount * multiple(table, occasion, step, target)
            if is_combatant(ship) and (covered == 0 or again) and amount != 0:
                add_boost(table, ship, step.deed, amount, until, occasion.effect)
        target, covered = next_target(table, occasion, target), covered + 1


@rare_kernel
def count_standing(game: GameState, ship: Ship) -> None:
    """A standing ability counts as used in each turn that its ship starts with a target for it."""
    table = game.table
    for index in range(table.rules.effect_count if ship.abilities else 0):
        if table.rules.effects[index].when == When.ALWAYS and keeps_up(table, ship, index):
            game.result.uses[index] += has_target(table, standing(ship, index))
