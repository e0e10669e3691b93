"""Deeds: what one step of an effect does to one ship, blip or player."""

from sim.engine.geometry import at
from sim.engine.kernels import checked_kernel, rare_kernel
from sim.engine.records import copy_into
from sim.engine.streams import below, branch
from sim.kit.events import log

from ..blips.blank import use_up
from ..blips.survivor import scan
from ..blips.traps import release
from ..combat import hit, land, ram, roll_shot, shoot
from ..control import add_ship, change_role, remove
from ..dice import shot_dice
from ..effect_records import MAX_BROUGHT, Deed, Destination, Lasts, Occasion, Step, Until, When
from ..effects.before_rolls import shot_at
from ..effects.boosts import add_boost, change_figure, is_combatant
from ..events import Event
from ..ledger import pay, set_status, turn_face_up
from ..losses import lose
from ..movement import place
from ..pieces import NOBODY, Blip, Encounter, Role, Ship, Status, is_crippled, is_in_space
from ..queries import actions_left, can_move
from ..ranges import adjacent, aim_at, dock_for, in_inches
from ..repair import mend
from ..reveal import meet
from ..state import MOST_ACTIONS, GameState, Source, Table
from .shifting import any_spot, can_shift, destination, shifted_anyhow, spot_at


def source_of(table: Table, occasion: Occasion) -> int:
    """What a blip's effect pays is that blip's pay."""
    bearer = table.ships[occasion.bearer]
    if bearer.role == Role.FLEET or table.rules.effects[occasion.effect].is_rule:
        return Source.BLIPS + table.rules.blip_type_count + occasion.effect
    return Source.BLIPS + bearer.blip_type


def do_to_player(game: GameState, occasion: Occasion, deed: int, amount: int, seat: int) -> None:
    has, source = game.table.players[seat].credits, source_of(game.table, occasion)
    if deed == Deed.CREDITS:
        pay(game, seat, max(amount, -has), source)
    elif seat != occasion.seat:
        pay(game, seat, -min(amount, has), source)
        pay(game, occasion.seat, min(amount, has), source)


def do_to_piece(
    game: GameState, occasion: Occasion, step: Step, amount: int, ship: Ship, target: Ship
) -> None:
    """`target` is the effect's, where the step is on another piece."""
    deed = step.deed
    if deed <= Deed.STEAL and ship.role == Role.FLEET:
        do_to_player(game, occasion, deed, amount, ship.seat)
    elif deed == Deed.STEAL and ship.in_play:
        pay(game, occasion.seat, min(amount, ship.loot), source_of(game.table, occasion))
        ship.loot -= min(amount, ship.loot)
    elif Deed.PUSH <= deed <= Deed.TELEPORT:
        shift(game, occasion, step, amount, ship, target)
    elif deed == Deed.LAY:
        lay(game, occasion, step.which, ship)
    elif deed == Deed.LAUNCH:
        launch(game, occasion, step.which, ship)
    elif deed == Deed.DISCARD:
        discard(game, ship, game.table.ships[occasion.doer])
    elif deed == Deed.MARK:
        mark(game, game.table.ships[occasion.bearer], ship)
    elif is_combatant(ship) and deed > Deed.STEAL:
        do_to_combatant(game, occasion, step, amount, ship)


def mark(game: GameState, bearer: Ship, ship: Ship) -> None:
    marked = NOBODY if ship.id == bearer.id else ship.id
    if marked != bearer.marked:
        bearer.marked = marked
        log(game, Event.REMEMBERS, bearer, ship)


def set_last_round(game: GameState, rounds: int) -> None:
    """`rounds` counts this one. An end that is already nearer stands."""
    now = game.table.now
    last = now.round_number + rounds - 1
    if now.last_round == 0 or last < now.last_round:
        now.last_round = last
        log(game, Event.LAST_ROUND, last)


@rare_kernel
def do_to_combatant(
    game: GameState, occasion: Occasion, step: Step, amount: int, ship: Ship
) -> None:
    table, deed = game.table, step.deed
    # No ship is its own attacker.
    cause = table.ships[table.station if ship.id == occasion.bearer else occasion.bearer]
    if deed == Deed.ATTACK:
        target = table.ships[shot_at(game, ship)]
        land(game, cause, target, roll_shot(game, cause, target, amount), False)
    elif deed == Deed.FIRE:
        dice = own_shot_dice(table, cause, ship)
        if dice > 0:
            shoot(game, cause, ship, dice)
    elif deed == Deed.CRASH:
        if is_combatant(cause) and adjacent(cause, aim_at(table, cause, ship)):
            ram(game, cause, ship)
    elif deed == Deed.DAMAGE:
        hit(game, cause, ship, amount)
    elif deed == Deed.REPAIR:
        mend(game, ship, amount)
    elif deed == Deed.FREE:
        if ship.trap != NOBODY:
            release(game, table.blips[ship.trap], table.ships[occasion.bearer])
    elif deed != Deed.FREE_MOVE or may_move_free(table, ship):
        alter(table, occasion, step, amount, ship)
        log(game, Event.ALTERED, ship, step, amount)


def own_shot_dice(table: Table, ship: Ship, target: Ship) -> int:
    """Of a shot that an effect has it take. 0 if it has none."""
    able = can_fire_at(table, ship, target)
    return shot_dice(table, ship, aim_at(table, ship, target)) if able else 0


def can_fire_at(table: Table, ship: Ship, target: Ship) -> bool:
    can_fire = is_combatant(ship) and is_in_space(ship) and not is_crippled(ship)
    is_exposed = is_in_space(target) and target.cloaks <= 0 and ship.id != table.station
    return can_fire and is_exposed


def may_move_free(table: Table, ship: Ship) -> bool:
    is_acting = ship.id == table.now.acting and ship.role == Role.FLEET and not ship.finished
    return is_acting and can_move(table.rules, ship) and ship.free_moves < MOST_ACTIONS


def alter(table: Table, occasion: Occasion, step: Step, amount: int, ship: Ship) -> None:
    deed = step.deed
    if deed == Deed.SHIELD:
        ship.shield = max(ship.shield, amount)
    elif deed == Deed.FREE_MOVE:
        ship.move_left, ship.free_moves = in_inches(table.rules, amount), ship.free_moves + 1
    elif deed == Deed.GAIN:
        ship.abilities |= 1 << step.which
    elif deed == Deed.LOSE:
        ship.abilities &= ~(1 << step.which)
    elif step.lasts == Lasts.GAME:
        change_figure(ship, deed, amount)
    elif deed == Deed.ACTIONS:
        change_actions(table, ship, amount)
    else:
        whose_turn = Until.ENEMY_TURN.value if table.now.enemies_act else table.now.seat
        until = Until.TURN_END.value if step.lasts == Lasts.TURN else whose_turn
        add_boost(table, ship, deed, amount, until, occasion.effect)


def change_actions(table: Table, ship: Ship, amount: int) -> None:
    """In this turn as far as can be, and the rest in its next."""
    now = 0
    if ship.role == Role.FLEET and not ship.finished:
        player = table.players[ship.seat]
        if player.turn_closed < player.turn_opened:
            now = max(amount, -actions_left(ship))
            ship.allowance = min(ship.allowance + now, MOST_ACTIONS)
            ship.finished = actions_left(ship) == 0 and ship.id != table.now.acting
    ship.later_actions += amount - now


@rare_kernel
def shift(
    game: GameState, occasion: Occasion, step: Step, amount: int, ship: Ship, target: Ship
) -> None:
    table, dice, deed = game.table, game.effect_dice, step.deed
    bearer, length = table.ships[occasion.bearer], in_inches(table.rules, amount)
    mover = table.ships[bearer.id if deed == Deed.MOVE else ship.id]
    swaps = deed == Deed.TELEPORT and step.which == Destination.SWAP
    if not can_shift(table, mover) or (swaps and not can_shift(table, bearer)):
        return
    if deed != Deed.TELEPORT:
        other = table.ships[ship.id if deed == Deed.MOVE else bearer.id]
        spot = shifted_anyhow(game, deed, at(mover), other, length)
    elif step.which == Destination.RANDOM:
        spot = any_spot(table, dice)
    else:
        spot = destination(table, step.which, ship, bearer, target)
    if swaps:
        place(game, bearer, at(ship))
    place(game, mover, spot)


@checked_kernel
def lay(game: GameState, occasion: Occasion, blip_type: int, where: Ship) -> None:
    """A face-up blip. A ship beside it that set the effect off meets it, unless it is the layer."""
    table = game.table
    if table.now.brought == MAX_BROUGHT:
        return
    blip_type = any_blip_type(game) if blip_type == NOBODY else blip_type
    blip, doer = table.blips[table.blip_count], table.ships[occasion.doer]
    copy_into(blip, game.blank.blip)
    blip.id, blip.type, blip.status = table.blip_count, blip_type, Status.DONE
    blip.x, blip.y = spot_at(table, game.effect_dice, where)
    blip.encounter = table.rules.blip_types[blip_type].encounter
    table.blip_count += 1
    table.now.brought += 1
    table.now.laid += 1
    branch(game.blip_dice[blip.id], game.effect_dice)
    log(game, Event.LAID, blip, occasion.seat)
    set_status(game, blip, Status.OPEN)
    effect = table.rules.effects[occasion.effect]
    own_doing = doer.id == occasion.bearer and (effect.when == When.ACTION or not effect.is_rule)
    finds = not own_doing and doer.role == Role.FLEET and is_in_space(doer) and adjacent(doer, blip)
    meet(game, blip, table.ships[doer.id if finds else table.station], occasion.seat)
    if blip.ship != NOBODY and blip.ship != doer.id and doer.id != table.station:
        table.ships[blip.ship].marked = doer.id


def any_blip_type(game: GameState) -> int:
    """As drawn from the whole deck."""
    rules, in_deck, kind = game.table.rules, 0, 0
    for index in range(rules.blip_type_count):
        in_deck += rules.blip_types[index].in_deck
    card = below(game.effect_dice, in_deck)
    while card >= rules.blip_types[kind].in_deck:
        card, kind = card - rules.blip_types[kind].in_deck, kind + 1
    return kind


@rare_kernel
def launch(game: GameState, occasion: Occasion, model: int, where: Ship) -> None:
    table = game.table
    if table.now.brought == MAX_BROUGHT or occasion.seat == NOBODY:
        return
    table.now.brought += 1
    ship = add_ship(table, table.rules.models[model])
    ship.x, ship.y = spot_at(table, game.effect_dice, where)
    if where.id == table.station:
        ship.x, ship.y = dock_for(table, ship)
    branch(game.ship_dice[ship.id], game.effect_dice)
    ship.marked = NOBODY if occasion.doer == table.station else occasion.doer
    ship.role = Role.WRECK  # so that it has no fleet to leave
    change_role(game, ship, Role.FLEET + 0, occasion.seat)


@rare_kernel
def discard(game: GameState, ship: Ship, doer: Ship) -> None:
    table = game.table
    if not ship.in_play or ship.id == table.station or ship.role == Role.WRECK:
        return
    if ship.role == Role.FLEET:
        lose(game, ship)
    elif ship.role == Role.FEATURE:
        use_up(game, ship, doer)
    else:
        remove(game, ship)
        for index in range(table.blip_count):
            if table.blips[index].ship == ship.id and table.blips[index].status != Status.DONE:
                set_status(game, table.blips[index], Status.DONE)


def do_to_blip(game: GameState, occasion: Occasion, step: Step, amount: int, blip: Blip) -> None:
    table, doer, deed = game.table, game.table.ships[occasion.doer], step.deed
    if blip.status != Status.FACE_DOWN or (deed >= Deed.SCAN and occasion.seat == NOBODY):
        return
    if deed < Deed.SCAN:
        bearer, length = table.ships[occasion.bearer], in_inches(table.rules, amount)
        blip.x, blip.y = shifted_anyhow(game, deed, at(blip), bearer, length)
        table.now.arrivals += 1
        log(game, Event.BLIP_MOVED, blip)
    elif deed == Deed.SCAN:
        scan(game, doer, blip, occasion.seat)
    elif doer.role == Role.FLEET and is_in_space(doer):
        turn_face_up(game, blip, doer)
        log(game, Event.FLIP, doer, blip)
        # From afar it is out of harm's way, but a scenario's blips and a designer's need a finder.
        finder = doer.id if blip.encounter >= Encounter.PRISONERS else table.station
        meet(game, blip, table.ships[finder], occasion.seat)
