"""The expected worth, in credits, of using a designer's effect now."""

from sim.engine.geometry import Point, at, distance, within
from sim.engine.kernels import rare_kernel

from ..rules.dice import boosted_shot_dice, shot_defence_dice
from ..rules.effect_records import (
    MAX_BROUGHT,
    Deed,
    Destination,
    Lasts,
    Occasion,
    Pick,
    Shows,
    Step,
    Times,
    Who,
)
from ..rules.effects.boosts import is_combatant, multiple
from ..rules.effects.filters import is_of_sort, seat_of, stands_out
from ..rules.effects.targets import next_target, piece_meant
from ..rules.effects.tokens import change_in_tokens, is_token_deed
from ..rules.firing.deeds import can_fire_at
from ..rules.firing.rolling import dice_for, has_roll, may_reroll
from ..rules.firing.shifting import can_shift, destination, is_random, shifted
from ..rules.odds import contest, pool_index
from ..rules.pieces import NOBODY, Role, Ship, Status, is_crippled, is_hostile, is_in_space
from ..rules.queries import actions_left, same_team
from ..rules.ranges import adjacent, aim_at, full_move, in_inches, within_a_stick
from ..rules.state import ADJACENT, Scans, Table
from .mind import Mind
from .prices import ACTION, HIT
from .worth import game_left

USUAL_TRIP = 1.2
"""The sticks from a random spot to the nearest blip."""
THREAT = 2.5
"""The sticks from which an enemy can attack in its next turn, or a little more."""


@rare_kernel
def worth_of_use(table: Table, scans: Scans, mind: Mind, occasion: Occasion) -> float:
    """Less its price, but not its actions."""
    effect = table.rules.effects[occasion.effect]
    worth = -1.0 * effect.price
    for index in range(effect.first_step, effect.end_step):
        step, on_targets, in_all, most, count = table.rules.steps[index], 0.0, 0.0, 0.0, 0
        first = target = next_target(table, occasion, NOBODY + 0)
        while target != NOBODY:
            times = expected_times(table, mind, occasion, step, target)
            times *= multiple(table, occasion, step, target)
            in_all, most, count = in_all + times, max(most, times), count + 1
            if step.on == Who.TARGET:
                on_targets += times * worth_of_step(
                    table, scans, mind, occasion, step, target, target
                )
            target = next_target(table, occasion, target)
        share = 1.0 / max(1, count) if effect.pick == Pick.RANDOM else 1.0
        worth += share * on_targets
        number = occasion.seat if step.on == Who.YOU else piece_meant(table, occasion, step.on)
        if step.on != Who.TARGET and first != NOBODY and number != NOBODY:
            times = (
                most if step.times == Times.ONCE or step.times == Times.COUNT else share * in_all
            )
            worth += times * worth_of_step(table, scans, mind, occasion, step, number, first)
    return worth


def power(chance: float, dice: int) -> float:
    product = 1.0
    for _ in range(dice):
        product *= chance
    return product


def success_chance(table: Table, mind: Mind, occasion: Occasion, target: int) -> float:
    effect, ship = table.rules.effects[occasion.effect], table.ships[occasion.doer]
    dice, sides = dice_for(table, occasion, ship), table.rules.die_sides
    if dice == 0:
        return 1.0 - has_roll(effect)
    if effect.against == 0 and not effect.against_target:
        return 1.0 - power((effect.needs - 1) / sides, dice + may_reroll(effect, ship))
    defence = shot_defence_dice(table.ships[target]) if effect.against_target else effect.against
    attack = pool_index(dice, may_reroll(effect, ship))
    return contest(mind.odds_tables, attack, pool_index(defence, False)).win


def chance_shown(step: Step, dice: int, sides: int) -> float:
    high = min(step.high, sides)
    if step.shows == Shows.BEST:
        return power(high / sides, dice) - power((step.low - 1) / sides, dice)
    none = 1.0
    for die in range(dice):
        taken = die if step.shows == Shows.DOUBLES else high - step.low + 1
        none *= max(0.0, 1.0 - taken / sides)
    return none if step.shows == Shows.NO else 1.0 - none


def expected_times(table: Table, mind: Mind, occasion: Occasion, step: Step, target: int) -> float:
    effect, ship = table.rules.effects[occasion.effect], table.ships[occasion.doer]
    dice, sides = dice_for(table, occasion, ship), table.rules.die_sides
    if step.high > 0:
        return chance_shown(step, dice, sides)
    chance = success_chance(table, mind, occasion, target)
    if step.times == Times.SUCCESS and effect.against == 0 and not effect.against_target:
        return max(chance, dice * (sides - effect.needs + 1) / sides)
    return 1.0 - chance if step.on_failure else chance


def stake(table: Table, seat: int, other: int) -> float:
    """What another player's gain is worth to this one."""
    if same_team(table, seat, other):
        return 1.0
    return -1.0 if table.rules.teams else -1.0 / (table.rules.players - 1)


@rare_kernel
def worth_of_step(
    table: Table, scans: Scans, mind: Mind, occasion: Occasion, step: Step, number: int, target: int
) -> float:
    aim = table.rules.effects[occasion.effect].target
    who = aim if step.on == Who.TARGET else step.on
    if step.deed == Deed.END:
        return (
            step.worth
            * (1 if stands_out(table, occasion.seat, 1) else -1)
            * (table.now.last_round == 0)
        )
    if is_token_deed(step.deed):
        holder = table.ships[table.station if who >= Who.YOU else number]
        return worth_of_tokens(
            table, occasion, step, holder, number if who >= Who.YOU else seat_of(holder)
        )
    if who >= Who.YOU:
        return worth_of_credits(table, occasion.seat, step, number)
    if who == Who.BLIP and step.deed < Deed.SCAN:
        return worth_of_moving_blip(table, occasion, step, at(table.blips[number]))
    if who == Who.BLIP:
        return step.worth * (step.deed == Deed.FLIP or scans.types[number] == NOBODY)
    ship, deed = table.ships[number], step.deed
    if deed <= Deed.STEAL and ship.role == Role.FLEET:
        return worth_of_credits(table, occasion.seat, step, ship.seat)
    if deed <= Deed.STEAL:
        return 1.0 * min(step.amount, ship.loot) * (deed == Deed.STEAL)
    if Deed.PUSH <= deed <= Deed.TELEPORT:
        return worth_of_shift(
            table, occasion, step, ship, table.ships[target if aim < Who.BLIP else number]
        )
    if deed == Deed.LAY or deed == Deed.LAUNCH:
        wanted = (
            deed == Deed.LAUNCH
            or step.which == NOBODY
            or is_worth_laying(table, ship, step.which, occasion.seat)
        )
        return step.worth * game_left(table) * (wanted and table.now.brought < MAX_BROUGHT)
    if deed == Deed.MARK:
        is_free = piece_meant(table, occasion, Who.MARKED_SHIP + 0) == NOBODY
        return step.worth * game_left(table) * (is_free and ship.id != occasion.bearer)
    return worth_on_ship(table, mind, occasion, step, ship) if is_combatant(ship) else 0.0


def worth_of_moving_blip(table: Table, occasion: Occasion, step: Step, start: Point) -> float:
    """The moves that it saves the ship, if the blip ends within one."""
    bearer, ship = table.ships[occasion.bearer], table.ships[occasion.doer]
    if is_random(step.deed, start, bearer):
        return 0.0
    spot = shifted(table, step.deed, start, bearer, in_inches(table.rules, step.amount))
    move = full_move(table.rules, ship)
    saved = (distance(ship, start) - distance(ship, spot)) / move
    return ACTION * saved * within(ship, spot, move + ADJACENT)


def is_worth_laying(table: Table, ship: Ship, blip_type: int, seat: int) -> bool:
    """Not beside another of its kind, nor if it waits for pieces and none of those is near."""
    for index in range(table.station + 1, table.ship_count):
        other = table.ships[index]
        if (
            other.blip_type == blip_type
            and other.in_play
            and within_a_stick(table.rules, ship, other)
        ):
            return False
    waits, abilities = False, table.rules.blip_types[blip_type].enemy.abilities
    for index in range(table.rules.effect_count):
        effect = table.rules.effects[index]
        sort = effect.by if effect.target < Who.OWN_SHIP else effect.target
        if (abilities >> index) & 1 == 1 and Who.OWN_SHIP <= sort < Who.BLIP:
            waits = True
            for number in range(table.ship_count):
                other = table.ships[number]
                if (
                    is_in_space(other)
                    and is_of_sort(table, sort, other, seat)
                    and within(ship, other, effect.reach)
                ):
                    return True
    return not waits


def worth_of_tokens(table: Table, occasion: Occasion, step: Step, holder: Ship, seat: int) -> float:
    """A token is worth what it can be spent on, while there is time to spend it."""
    if seat == NOBODY:
        return 0.0
    change = change_in_tokens(table, step, step.amount, holder, seat)
    if step.lasts == Lasts.TURN:  # it is lost by moving, so it helps only in a fight at hand
        use = 4.0 * (sticks_to_enemy(table, at(holder)) <= 1.0)
    else:
        use = 0.3 + 0.7 * game_left(table)
    return stake(table, occasion.seat, seat) * step.worth * change * use


def worth_of_credits(table: Table, seat: int, step: Step, player: int) -> float:
    has = table.players[player].credits
    if step.deed == Deed.CREDITS:
        return stake(table, seat, player) * max(step.amount, -has)
    return (1.0 - stake(table, seat, player)) * min(step.amount, has)


def worth_on_ship(table: Table, mind: Mind, occasion: Occasion, step: Step, ship: Ship) -> float:
    seat, deed = occasion.seat, step.deed
    side = stake(table, seat, ship.seat) if ship.role == Role.FLEET else -0.5
    if deed == Deed.ATTACK or deed == Deed.FIRE:
        dice = step.amount if deed == Deed.ATTACK else dice_to_fire(table, occasion, ship)
        return worth_of_shot(table, mind, seat, dice, ship)
    if deed == Deed.FREE_MOVE and mind.stays_put:
        return 0.0
    if deed == Deed.CRASH:
        return (
            0.4 * worth_of_hits(table, seat, ship, 1) * adjacent(table.ships[occasion.bearer], ship)
        )
    if deed == Deed.DAMAGE:
        return worth_of_hits(table, seat, ship, step.amount)
    if deed == Deed.REPAIR:
        mended = min(step.amount, ship.damage)
        return side * HIT * (mended + 0.5 * (mended > 0 and is_crippled(ship))) * game_left(table)
    if deed == Deed.FREE:
        pays = (
            0 if ship.trap == NOBODY else table.rules.blip_types[table.blips[ship.trap].type].pays
        )
        return (pays + side * HIT) * (ship.trap != NOBODY)
    if deed == Deed.DISCARD:
        return side * (-HIT - 2.5 * ship.dice * game_left(table) * (ship.role == Role.FLEET))
    if deed == Deed.GAIN or deed == Deed.LOSE:
        has_it = (ship.abilities >> step.which) & 1 == 1
        return side * step.worth * game_left(table) * (has_it == (deed == Deed.LOSE))
    if step.lasts == Lasts.GAME:
        return side * step.worth * game_left(table)
    return side * step.worth * relevance(table, occasion, step, ship)


def dice_to_fire(table: Table, occasion: Occasion, target: Ship) -> int:
    """With the dice and the range that the effect's earlier steps give its bearer."""
    effect, ship = table.rules.effects[occasion.effect], table.ships[occasion.bearer]
    dice = reach = 0
    for index in range(effect.first_step, effect.end_step):
        step = table.rules.steps[index]
        if step.deed == Deed.FIRE:
            break
        amount = step.amount * (step.on == Who.SELF and not step.on_failure)
        dice += amount * (step.deed == Deed.DICE or step.deed == Deed.SHOOT)
        reach += amount * (step.deed == Deed.RANGE)
    if not can_fire_at(table, ship, target):
        return 0
    return boosted_shot_dice(table, ship, at(ship), aim_at(table, ship, target), dice, reach)


def worth_of_shot(table: Table, mind: Mind, seat: int, dice: int, target: Ship) -> float:
    defence = pool_index(shot_defence_dice(target), target.rerolls.defend)
    chance = contest(mind.odds_tables, pool_index(max(1, dice), False), defence).win
    return chance * (dice > 0) * worth_of_hits(table, seat, target, 1)


def worth_of_hits(table: Table, seat: int, ship: Ship, hits: int) -> float:
    left = ship.hull - ship.damage
    hits = max(0, min(hits - ship.shield, left))
    finishes = hits > 0 and hits == left
    if ship.role == Role.FLEET:
        return -stake(table, seat, ship.seat) * HIT * (hits + 0.5 * finishes) * game_left(table)
    return hits * (ship.bounty + ACTION) + finishes * (ship.prize + ship.loot + ACTION)


def sticks_to_enemy(table: Table, spot: Point) -> float:
    least = 2.0 * THREAT * table.rules.stick
    for index in range(table.station, table.ship_count):
        other = table.ships[index]
        if is_hostile(other) and other.role != Role.DERELICT and is_in_space(other):
            least = min(least, distance(spot, other))
    return least / table.rules.stick


def relevance(table: Table, occasion: Occasion, step: Step, ship: Ship) -> float:
    """How many times its usual worth a passing boost has for this ship, where it stands."""
    deed, near = step.deed, sticks_to_enemy(table, at(ship))
    spent = table.rules.effects[occasion.effect].takes * (ship.id == occasion.doer)
    to_come = actions_left(ship) - spent if ship.seat == occasion.seat else ship.actions
    if deed == Deed.SHIELD:
        return (ship.shield < step.amount) * (1.0 if near < THREAT else 0.3)
    if deed == Deed.ACTIONS:
        return 0.5 if is_crippled(ship) else 1.0
    if deed == Deed.FREE_MOVE:
        return 1.0 * (ship.id == occasion.doer and sticks_to_work(table, ship, at(ship)) > 0.0)
    if deed == Deed.SPEED:
        return 1.0 * to_come * (sticks_to_work(table, ship, at(ship)) > 1.0)
    if deed == Deed.ESCAPE or deed == Deed.EASY_ESCAPE:
        return 15.0 * to_come * (ship.trap != NOBODY)
    if deed == Deed.DEFEND or Deed.HIDE <= deed <= Deed.GUARD:
        is_new = deed == Deed.DEFEND or (ship.cloaks <= 0 if deed == Deed.HIDE else ship.lure <= 0)
        return 7.0 * (near < THREAT and is_new and step.lasts == Lasts.ROUND)
    if deed == Deed.REPAIR_DICE or deed == Deed.EASY_REPAIR:
        return 3.0 * to_come * (ship.damage > 0 or sticks_to_work(table, ship, at(ship)) <= 0.0)
    return (1.5 if deed == Deed.DICE else 4.0) * to_come * (near <= 1.1 + (deed == Deed.RANGE))


@rare_kernel
def sticks_to_work(table: Table, ship: Ship, spot: Point) -> float:
    """From this spot to the nearest blip; or to the starbase, for a ship that needs it."""
    least = distance(spot, table.ships[table.station]) - 2 * ADJACENT
    if not (is_crippled(ship) or ship.emissaries > 0) and table.live_count > 0:
        least = table.space.length + table.space.width
        for place in range(table.live_count):
            blip = table.blips[table.live[place]]
            if blip.status != Status.HELD:
                least = min(least, distance(spot, blip))
    return (least - ADJACENT) / table.rules.stick


@rare_kernel
def worth_of_spot(table: Table, seat: int, ship: Ship, spot: Point, is_known: bool) -> float:
    """Of a piece's going there. A ship saves or loses moves, and an enemy comes or goes."""
    if ship.role == Role.FLEET:
        there = sticks_to_work(table, ship, spot) if is_known else USUAL_TRIP
        saved = (sticks_to_work(table, ship, at(ship)) - there) * table.rules.stick
        return stake(table, seat, ship.seat) * ACTION * saved / full_move(table.rules, ship)
    before = after = THREAT * table.rules.stick
    player = table.players[seat]
    for index in range(player.ship_count if is_hostile(ship) else 0):
        own = table.ships[player.ships[index]]
        if is_crippled(own):
            before = min(before, distance(own, ship))
            after = min(after, distance(own, spot) if is_known else after)
    return HIT * (after - before) / (THREAT * table.rules.stick)


def worth_of_shift(table: Table, occasion: Occasion, step: Step, ship: Ship, target: Ship) -> float:
    bearer, length = table.ships[occasion.bearer], in_inches(table.rules, step.amount)
    mover = table.ships[bearer.id if step.deed == Deed.MOVE else ship.id]
    other = table.ships[ship.id if step.deed == Deed.MOVE else bearer.id]
    if not can_shift(table, mover) or is_random(step.deed, at(mover), other):
        return 0.0
    if step.deed != Deed.TELEPORT:
        spot = shifted(table, step.deed, at(mover), other, length)
    elif step.which == Destination.RANDOM:
        return worth_of_spot(table, occasion.seat, ship, at(ship), False)
    else:
        spot = destination(table, step.which, ship, bearer, target)
    worth = worth_of_spot(table, occasion.seat, mover, spot, True)
    if step.deed == Deed.TELEPORT and step.which == Destination.SWAP:
        worth += worth_of_spot(table, occasion.seat, bearer, at(ship), True)
    return worth
