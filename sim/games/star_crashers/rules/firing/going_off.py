"""Firing: which effects what has happened sets off, and the steps that each then takes."""

from sim.engine.kernels import inlined_kernel, rare_kernel
from sim.kit.events import log

from ..blips.blank import use_up
from ..effect_records import Counted, Occasion, Step, Times, When, Who
from ..effects.allowed import bears, is_due, spend_use, uses_left
from ..effects.boosts import refresh, standing
from ..effects.filters import is_named, passes
from ..effects.noting import add_pending, is_timed, listens
from ..effects.targets import is_in_reach, is_of_sort, next_target, piece_meant, seat_of
from ..events import Event
from ..ledger import pay
from ..pieces import NOBODY, UNLIMITED, Role, Ship
from ..state import GameState, Table
from .deeds import do_to_blip, do_to_piece, do_to_player, source_of
from .rolling import roll_for


@inlined_kernel
def settle(game: GameState) -> None:
    """Let the effects that are waiting go off."""
    if game.table.rules.triggers != 0:
        fire_pending(game)


@inlined_kernel
def mark_time(game: GameState, when: int, seat: int) -> None:
    """Let those go off that come at this point of the game, for this seat or for `NOBODY`."""
    if listens(game.table.rules, when):
        add_pending(game, when, game.table.station, seat, NOBODY + 0)
    settle(game)


@rare_kernel
def fire_pending(game: GameState) -> None:
    """In the order in which things happened, then in that of the effects, then of the pieces."""
    table, pending, place = game.table, game.pending, 0
    refresh(table)
    while place < pending.count:
        pending.chain = pending.chains[place] + 1
        for index in range(table.rules.effect_count):
            if table.rules.effects[index].when == pending.when[place]:
                fire_all_bearers(game, index, place)
        if pending.when[place] == When.FLIPPED and pending.other[place] != NOBODY:
            clear_if_spent(game, table.ships[pending.other[place]], pending.doer[place])
        place += 1
    pending.count = pending.chain = 0


def fire_all_bearers(game: GameState, index: int, place: int) -> None:
    table, pending = game.table, game.pending
    effect, doer = table.rules.effects[index], pending.doer[place]
    for number in range(table.ship_count):
        bearer = table.ships[number]
        if number == doer if effect.is_rule else bears(bearer, index):
            occasion = occasion_of(table, index, bearer, doer, pending.other[place])
            if is_set_off(table, occasion, pending.other[place], pending.blip_type[place]):
                fire(game, occasion)


def occasion_of(table: Table, index: int, bearer: Ship, doer: int, other: int) -> Occasion:
    when, seat = table.rules.effects[index].when, bearer.seat
    if is_timed(when):
        seat = seat if bearer.role == Role.FLEET or other == NOBODY else other
        return Occasion(index, bearer.id, bearer.id, NOBODY, seat, NOBODY)
    if is_own_blip(when, bearer, other) or table.rules.effects[index].is_rule:
        seat = seat_of(table.ships[doer])
    return Occasion(index, bearer.id, doer, other, seat, NOBODY)


def is_own_blip(when: int, bearer: Ship, other: int) -> bool:
    """Whether the blip that was flipped or resolved is the bearer's."""
    return when <= When.RESOLVED and other == bearer.id and bearer.role != Role.FLEET


def is_set_off(table: Table, occasion: Occasion, other: int, blip_type: int) -> bool:
    effect = table.rules.effects[occasion.effect]
    bearer, doer = table.ships[occasion.bearer], table.ships[occasion.doer]
    if is_timed(effect.when):
        concerned = bearer.in_play and (other == NOBODY or other == occasion.seat)
    elif effect.by == Who.SELF:
        concerned = bearer.id == doer.id or is_own_blip(effect.when, bearer, other)
    else:
        concerned = (bearer.in_play or bearer.id == doer.id) and is_in_reach(
            table, effect, bearer, doer
        )
        concerned = concerned and is_of_sort(table, effect.by, doer, occasion.seat)
    return concerned and is_about(table, occasion, blip_type) and is_due(table, occasion)


def is_about(table: Table, occasion: Occasion, blip_type: int) -> bool:
    about = table.rules.effects[occasion.effect].about
    if blip_type != NOBODY or occasion.other == NOBODY:
        return is_named(about, NOBODY + 0, blip_type)
    other = table.ships[occasion.other]
    return passes(table, about, other, seat_of(other), occasion.bearer)


@rare_kernel
def use(game: GameState, occasion: Occasion) -> None:
    """A player's action."""
    game.pending.chain = 1
    fire(game, occasion)
    game.pending.chain = 0


@rare_kernel
def fire(game: GameState, occasion: Occasion) -> None:
    """An effect with no target does not go off, and costs nothing."""
    table, found = game.table, game.targets
    effect, bearer = table.rules.effects[occasion.effect], table.ships[occasion.bearer]
    found.count, target = 0, next_target(table, occasion, NOBODY + 0)
    while target != NOBODY:
        found.number[found.count] = target
        found.count, target = found.count + 1, next_target(table, occasion, target)
    if found.count == 0:
        return
    log(game, Event.EFFECT, bearer, occasion)
    game.result.uses[occasion.effect] += bearer.role == Role.FLEET
    spend_use(table, occasion)
    pay(game, occasion.seat, -effect.price, source_of(table, occasion))
    for each in range(found.count):
        found.successes[each], found.best[each] = roll_for(game, occasion, found.number[each])
    for index in range(effect.first_step, effect.end_step):
        take_step(game, occasion, table.rules.steps[index])
    log(game, Event.EFFECT_OVER)
    if effect.when != When.FLIPPED:
        clear_if_spent(game, bearer, occasion.doer)
    refresh(table)


def times_due(step: Step, successes: int, best: int) -> int:
    """How many times over a step is done for one target's roll."""
    by_success = (successes == 0) == step.on_failure
    due = step.low <= best <= step.high if step.high > 0 else by_success
    return due * (successes if step.times == Times.SUCCESS else 1)


def take_step(game: GameState, occasion: Occasion, step: Step) -> None:
    """A step that is not on the target is done once, however many targets there are."""
    found, aim = game.targets, game.table.rules.effects[occasion.effect].target
    in_all = 0
    for each in range(found.count):
        times = times_due(step, found.successes[each], found.best[each])
        in_all += times
        if step.on == Who.TARGET:
            do(game, occasion, step, times, aim, found.number[each])
    if step.on != Who.TARGET:
        number = occasion.seat if step.on == Who.YOU else piece_meant(occasion, step.on)
        times = min(1, in_all) if step.times == Times.ONCE else in_all
        do(game, occasion, step, times, step.on, number)


@rare_kernel
def do(game: GameState, occasion: Occasion, step: Step, times: int, who: int, number: int) -> None:
    table, amount = game.table, step.amount * times
    if amount == 0 or number == NOBODY:
        return
    if who >= Who.YOU:
        do_to_player(game, occasion, step.deed, amount, number)
    elif who == Who.BLIP:
        do_to_blip(game, occasion, number)
    else:
        at_a_ship = table.rules.effects[occasion.effect].target < Who.BLIP
        target = table.ships[game.targets.number[0] if at_a_ship else number]
        do_to_piece(game, occasion, step, amount, table.ships[number], target)


@rare_kernel
def clear_if_spent(game: GameState, piece: Ship, doer: int) -> None:
    """A designer's blip leaves the table once none of its effects can go off again."""
    table = game.table
    if piece.role != Role.FEATURE or not piece.in_play:
        return
    for index in range(table.rules.effect_count):
        effect = table.rules.effects[index]
        once = effect.by == Who.SELF and When.FLIPPED <= effect.when <= When.RESOLVED
        if bears(piece, index) and not once:
            renews = (
                effect.uses == UNLIMITED or effect.each_round or effect.counted != Counted.BEARER
            )
            if renews or uses_left(table, standing(piece, index)) > 0:
                return
    use_up(game, piece, table.ships[doer])
