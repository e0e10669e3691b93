"""Firing: which effects what has happened sets off, and the steps that each then takes."""

from sim.engine import rolls
from sim.engine.kernels import inlined_kernel, rare_kernel
from sim.engine.streams import below
from sim.kit.events import log

from ..blips.blank import use_up
from ..effect_records import Deed, Occasion, Pick, Shows, Skill, Step, Times, When, Who
from ..effects.allowed import bears
from ..effects.before_rolls import move_tokens
from ..effects.boosts import multiple, refresh, standing
from ..effects.noting import add_pending, listens
from ..effects.occasions import is_set_off, occasion_of
from ..effects.targets import next_target, piece_meant
from ..effects.tokens import is_token_deed
from ..effects.uses import spend_use, uses_left
from ..events import Event
from ..ledger import pay
from ..pieces import NOBODY, UNLIMITED, Role, Ship
from ..state import GameState
from .deeds import do_to_blip, do_to_piece, do_to_player, set_last_round, source_of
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
        for number in range(table.ship_count):
            table.ships[number].armed = table.ships[number].abilities
        for index in range(table.rules.effect_count):
            pending.chain = pending.chains[place] | 1 << index
            is_new = pending.chain != pending.chains[place]  # no effect sets itself off
            if table.rules.effects[index].when == pending.when[place] and is_new:
                fire_all_bearers(game, index, place)
        pending.chain = pending.chains[place]
        if pending.when[place] == When.FLIPPED and pending.other[place] != NOBODY:
            clear_if_spent(game, table.ships[pending.other[place]], pending.doer[place])
        place += 1
    pending.count = pending.chain = 0


def fire_all_bearers(game: GameState, index: int, place: int) -> None:
    table, pending = game.table, game.pending
    effect, doer = table.rules.effects[index], pending.doer[place]
    pending.pool = pending.pools[place]
    for number in range(table.ship_count if effect.skill != Skill.THAT_ROLL or pending.pool else 0):
        bearer = table.ships[number]
        has_it = (bearer.armed >> index) & 1 == 1 and bears(bearer, index)
        if number == doer if effect.is_rule else has_it:
            other, blip_type = pending.other[place], pending.blip_type[place]
            occasion = occasion_of(table, index, bearer, doer, other, blip_type)
            if is_set_off(table, occasion, other, blip_type):
                fire(game, occasion)


@rare_kernel
def use(game: GameState, occasion: Occasion) -> None:
    """A player's action."""
    game.pending.chain = 1 << occasion.effect
    fire(game, occasion)
    game.pending.chain = 0


@rare_kernel
def fire(game: GameState, occasion: Occasion) -> None:
    """An effect with no target does not go off, and costs nothing."""
    table, found = game.table, game.targets
    effect, bearer = table.rules.effects[occasion.effect], table.ships[occasion.bearer]
    find_targets(game, occasion)
    if found.count == 0:
        return
    log(game, Event.EFFECT, bearer, occasion)
    game.result.uses[occasion.effect] += bearer.role == Role.FLEET
    for each in range(found.count if effect.by_target else 1):
        spend_use(table, occasion, found.number[each])
    pay(game, occasion.seat, -effect.price, source_of(table, occasion))
    for each in range(found.count):
        found.successes[each], found.pool[each] = roll_for(game, occasion, found.number[each])
    for index in range(effect.first_step, effect.end_step):
        take_step(game, occasion, table.rules.steps[index])
    log(game, Event.EFFECT_OVER)
    if effect.when != When.FLIPPED:
        clear_if_spent(game, bearer, occasion.doer)
    refresh(table)


def find_targets(game: GameState, occasion: Occasion) -> None:
    table, found = game.table, game.targets
    found.count, target = 0, next_target(table, occasion, NOBODY + 0)
    while target != NOBODY:
        found.number[found.count] = target
        found.count, target = found.count + 1, next_target(table, occasion, target)
    if found.count > 1 and table.rules.effects[occasion.effect].pick == Pick.RANDOM:
        found.number[0], found.count = found.number[below(game.effect_dice, found.count)], 1


def shows(step: Step, pool: int, sides: int) -> bool:
    if step.shows == Shows.BEST:
        return step.low <= rolls.highest(pool, sides) <= step.high
    most = 0
    for face in range(step.low, min(step.high, sides) + 1):
        most = max(most, rolls.showing(pool, face, sides))
    return most == 0 if step.shows == Shows.NO else most > (step.shows == Shows.DOUBLES)


def times_due(step: Step, successes: int, pool: int, sides: int) -> int:
    """How many times over a step is done for one target's roll."""
    due = successes == 0 if step.on_failure else successes > 0 or step.high > 0
    due = due and (step.high == 0 or shows(step, pool, sides))
    return due * (successes if step.times == Times.SUCCESS else 1)


def take_step(game: GameState, occasion: Occasion, step: Step) -> None:
    """A step that is not on the target is done once, however many targets there are."""
    table, found = game.table, game.targets
    aim, in_all, most = table.rules.effects[occasion.effect].target, 0, 0
    for each in range(found.count):
        number = found.number[each]
        times = times_due(step, found.successes[each], found.pool[each], table.rules.die_sides)
        times *= multiple(table, occasion, step, number)
        in_all, most = in_all + times, max(most, times)
        if step.on == Who.TARGET:
            do(game, occasion, step, times, aim, number)
    if step.on != Who.TARGET:
        number = occasion.seat if step.on == Who.YOU else piece_meant(table, occasion, step.on)
        adds_up = step.times != Times.ONCE and step.times != Times.COUNT
        do(game, occasion, step, in_all if adds_up else most, step.on, number)


@rare_kernel
def do(game: GameState, occasion: Occasion, step: Step, times: int, who: int, number: int) -> None:
    table, amount = game.table, step.amount * times
    if amount == 0 or number == NOBODY:
        return
    if step.deed == Deed.END:
        set_last_round(game, amount)
    elif is_token_deed(step.deed):
        ship = table.ships[table.station if who >= Who.YOU else number]
        seat = ship.seat if ship.role == Role.FLEET else occasion.seat
        move_tokens(game, step, amount, ship, number if who >= Who.YOU else seat)
    elif who >= Who.YOU:
        do_to_player(game, occasion, step.deed, amount, number)
    elif who == Who.BLIP:
        do_to_blip(game, occasion, step, amount, table.blips[number])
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
            renews = effect.uses == UNLIMITED or effect.each_round or effect.for_each != 0
            if renews or uses_left(table, standing(piece, index), NOBODY + 0) > 0:
                return
    use_up(game, piece, table.ships[doer])
