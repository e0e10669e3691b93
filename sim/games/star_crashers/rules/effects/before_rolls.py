"""Effects that go off as an attack is about to be rolled. They change only dice and tokens."""

from sim.engine.geometry import within
from sim.engine.kernels import inlined_kernel, rare_kernel
from sim.kit.events import log

from ..effect_records import Occasion, Step, Until, When, Who
from ..events import Event
from ..pieces import NOBODY, Role, Ship, is_in_space
from ..queries import is_friend
from ..ranges import ROUNDING, in_inches
from ..state import GameState, Table
from .allowed import bears
from .boosts import add_boost, end_boosts, is_combatant, multiple
from .filters import seat_of
from .noting import listens
from .occasions import is_set_off, occasion_of
from .targets import next_target, piece_meant
from .tokens import add_tokens, change_in_tokens, is_token_deed
from .uses import spend_use


@inlined_kernel
def awaits_rolls(table: Table) -> bool:
    return listens(table.rules, When.ATTACKING + 0) or listens(table.rules, When.DEFENDING + 0)


@inlined_kernel
def after_roll(table: Table) -> None:
    if awaits_rolls(table):
        end_boosts(table, Until.ROLLED + 0)


@rare_kernel
def before_roll(game: GameState, attacker: Ship, defender: Ship) -> None:
    table = game.table
    for index in range(table.rules.effect_count):
        effect = table.rules.effects[index]
        attacks = effect.when == When.ATTACKING
        doer, other = (attacker.id, defender.id) if attacks else (defender.id, attacker.id)
        for number in range(table.ship_count if effect.when >= When.ATTACKING else 0):
            if number == doer if effect.is_rule else bears(table.ships[number], index):
                occasion = occasion_of(table, index, table.ships[number], doer, other, NOBODY + 0)
                if is_set_off(table, occasion, other, NOBODY + 0):
                    help_roll(game, occasion)


def help_roll(game: GameState, occasion: Occasion) -> None:
    """Its target is one of the two ships in the roll, or the bearer."""
    table, effect = game.table, game.table.rules.effects[occasion.effect]
    target = next_target(table, occasion, NOBODY + 0)
    if target == NOBODY:
        return
    game.result.uses[occasion.effect] += table.ships[occasion.bearer].role == Role.FLEET
    spend_use(table, occasion, target)
    for index in range(effect.first_step, effect.end_step):
        step = table.rules.steps[index]
        ship = table.ships[
            target if step.on == Who.TARGET else piece_meant(table, occasion, step.on)
        ]
        amount = step.amount * multiple(table, occasion, step, target)
        if is_token_deed(step.deed):
            move_tokens(game, step, amount, ship, seat_of(ship))
        elif is_combatant(ship) and amount != 0:
            add_boost(table, ship, step.deed, amount, Until.ROLLED + 0, occasion.effect)


def move_tokens(game: GameState, step: Step, amount: int, ship: Ship, seat: int) -> None:
    change = change_in_tokens(game.table, step, amount, ship, seat)
    if change != 0:
        add_tokens(game.table, step.which, change, ship, seat)
        log(game, Event.TOKENS, ship, seat, step.which, change)


@inlined_kernel
def shot_at(game: GameState, target: Ship) -> int:
    """The ship that takes a shot aimed at this one."""
    return target.id if game.table.rules.triggers == 0 else guard_of(game, target)


@rare_kernel
def guard_of(game: GameState, ship: Ship) -> int:
    table = game.table
    is_guardable = ship.role == Role.FLEET and ship.guard <= 0 and is_in_space(ship)
    for index in range(table.ship_count if is_guardable else 0):
        guard = table.ships[index]
        near = guard.guard > 0 and within(
            guard, ship, in_inches(table.rules, guard.guard) + ROUNDING
        )
        if near and is_in_space(guard) and is_friend(table, ship, guard):
            log(game, Event.GUARD, guard, ship)
            return index
    return ship.id
