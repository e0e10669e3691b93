"""What each step of a designer's effect does."""

from itertools import product
from math import dist

from .books import owe, resolve, set_status
from .combat import guard_of, hit, land, ram, roll_shot, shoot, shot_dice
from .effect_targets import TOKEN_DEEDS, amount_of, boost, change, is_combatant, move_tokens
from .geometry import CLOSE, INCH, ahead_and_aside, is_clear, same_spot, touching, towards, within
from .log import Rule
from .movement import place
from .pieces import MOST_ACTIONS, Blip, Ship
from .repairs import mend
from .reveal import meet
from .traps import lose, release

MOST_BROUGHT = 32
SHIFTS = ("push", "pull", "move", "drift", "teleport")
ELBOW_ROOM, JUST_INSIDE = 0.06, 0.05


def source_of(occasion):
    bearer, effect = occasion.bearer, occasion.effect
    return effect["name"] if bearer.role == "fleet" or effect["heading"] == "rule" else bearer.kind


def do_step(table, occasion, step, times, whom, target):
    deed, amount = step["deed"], amount_of(step) * times
    if deed == "end" and times:
        _set_last_round(table, table.log.round + step["amount"])
    if amount == 0 or whom is None or deed == "end":
        return
    if deed in ("credits", "steal"):
        _credits(table, occasion, deed, amount, whom)
    elif deed in TOKEN_DEEDS:
        ship, seat = (table.station, whom) if isinstance(whom, int) else (whom, whom.seat)
        move_tokens(
            table,
            step,
            amount,
            ship,
            seat if isinstance(whom, int) or ship.role == "fleet" else occasion.seat,
        )
    elif deed in ("scan", "flip"):
        if occasion.seat is not None and whom.status == "face-down":
            _look(table, occasion, deed, whom)
    elif deed == "mark":
        _mark(table, occasion.bearer, whom)
    elif isinstance(whom, Blip):
        if whom.status == "face-down":
            _shift_blip(table, occasion.bearer, deed, amount / 100 * table.stick, whom)
    elif deed in SHIFTS:
        _shift(table, occasion, step, amount / 100 * table.stick, whom, target)
    elif deed in ("lay", "launch"):
        if table.brought < MOST_BROUGHT:
            (_lay if deed == "lay" else _launch)(table, occasion, step["name"], whom)
    elif deed == "discard":
        _discard(table, whom, occasion.doer)
    elif is_combatant(whom):
        _affect(table, occasion, step, amount, whom)


def _set_last_round(table, number):
    if table.last_round is None or number < table.last_round:
        table.log.take("last-round", Rule.EFFECTS, "a step", number=number)
        table.last_round = number


def _mark(table, bearer, ship):
    marked = None if ship is bearer else ship
    if marked is not bearer.marked:
        table.log.take("remembers", Rule.EFFECTS, "a step", ship=bearer.id, target=ship.id)
        bearer.marked = marked


def _look(table, occasion, deed, blip):
    if deed == "scan" or occasion.doer in table.exposed("fleet"):
        table.log.take(deed, Rule.EFFECTS, "a step", blip=blip.id, kind=blip.kind)
    if deed == "flip" and occasion.doer in table.exposed("fleet"):
        blip.status = "open"
        needs_finder = blip.encounter in ("prisoners", "wreck", "exit", "blank", "creature")
        meet(table, occasion.doer if needs_finder else table.station, blip, occasion.seat)


def _credits(table, occasion, deed, amount, whom):
    source = source_of(occasion)
    if isinstance(whom, Ship) and whom.role != "fleet":
        if deed == "steal" and whom.in_play:
            owe(table, occasion.seat, min(amount, whom.loot), source)
            whom.loot -= min(amount, whom.loot)
        return
    seat = getattr(whom, "seat", whom)
    if deed == "credits":
        owe(table, seat, max(amount, -table.credits[seat]), source)
    elif seat != occasion.seat:
        taken = min(amount, table.credits[seat])
        owe(table, seat, -taken, source)
        owe(table, occasion.seat, taken, source)


def _affect(table, occasion, step, amount, ship):
    deed, cause = step["deed"], table.station if ship is occasion.bearer else occasion.bearer
    if deed == "attack":
        target = guard_of(table, ship)
        land(table, cause, target, roll_shot(table, cause, target, amount), False)
    elif deed == "fire":
        can_fire = is_combatant(cause) and cause.in_space and not cause.crippled
        is_exposed = ship.in_space and ship.cloaks <= 0 and cause is not table.station
        if can_fire and is_exposed and (count := shot_dice(table, cause, ship)):
            shoot(table, cause, ship, count)
    elif deed == "crash":
        if is_combatant(cause) and touching(cause.at, table.edge_of(ship, cause)):
            ram(table, cause, ship)
    elif deed == "damage":
        hit(table, cause, ship, amount)
    elif deed == "repair":
        mend(table, ship, amount)
    elif deed == "free":
        if ship.trap:
            release(table, occasion.bearer, ship.trap)
    elif deed != "free-move" or _may_move_free(table, ship):
        table.log.take("altered", Rule.EFFECTS, "a step", ship=ship.id, deed=deed, amount=amount)
        _alter(table, step, amount, ship)


def _may_move_free(table, ship):
    can_move = ship.in_space and (table.options["crippled_moves"] or not ship.crippled)
    is_acting = ship is table.acting and ship.role == "fleet" and not ship.done
    return is_acting and can_move and ship.free_moves < MOST_ACTIONS


def _alter(table, step, amount, ship):
    deed = step["deed"]
    if deed == "shield":
        ship.shield = max(ship.shield, amount)
    elif deed == "free-move":
        ship.move_left, ship.free_moves = amount / 100 * table.stick, ship.free_moves + 1
    elif deed in ("gain", "lose"):
        ship.abilities = ship.abilities - {step["name"]} | (
            {step["name"]} if deed == "gain" else set()
        )
    elif step["lasts"] == "game" or deed == "hull":
        change(ship, deed, amount)
    elif deed == "actions":
        in_its_turn = ship.role == "fleet" and not ship.done and ship.seat in table.in_turn
        now = max(amount, -ship.actions_left) if in_its_turn else 0
        ship.later_actions += amount - now
        if in_its_turn:
            ship.allowance = min(MOST_ACTIONS, ship.allowance + now)
            ship.done = ship.actions_left == 0 and ship is not table.acting
    else:
        boost(table, ship, deed, amount, "turn" if step["lasts"] == "turn" else table.whose_turn)


def _can_shift(table, ship):
    return ship.in_space and ship is not table.station and ship.role not in ("comet", "probe")


def _shift(table, occasion, step, length, ship, target):
    deed, bearer = step["deed"], occasion.bearer
    mover, swaps = bearer if deed == "move" else ship, step["name"] == "swap"
    if not _can_shift(table, mover) or (swaps and not _can_shift(table, bearer)):
        return
    start = mover.at
    if deed == "teleport":
        spot = _destination(table, step["name"], ship, bearer, target)
        if swaps:
            place(table, bearer, Rule.EFFECTS, "they change places", start)
        place(table, ship, Rule.EFFECTS, "it jumps", spot)
        if step["name"] == "blip":
            by_one = [touching(ship.at, b.at) for b in table.face_down()] or [ship.at == start]
            table.log.require(any(by_one), Rule.EFFECTS, "it jumps to a face-down blip")
        return
    goal = ship if deed == "move" else bearer
    aim = bearer.at if deed == "push" else table.edge_of(goal, mover)
    place(table, mover, Rule.EFFECTS, "it is moved")
    _check_shift(table, deed, length, start, mover, aim)


def _shift_blip(table, bearer, deed, length, blip):
    start, aim = blip.at, table.edge_of(bearer, blip)
    blip.at = tuple(table.log.take("blip-moved", Rule.EFFECTS, "a step", blip=blip.id)["at"])
    table.log.require(table.is_free(blip.at), Rule.EFFECTS, "it stays in open space")
    _check_shift(table, deed, length, start, blip, bearer.at if deed == "push" else aim)


def _check_shift(table, deed, length, start, mover, aim):
    table.log.require(dist(start, mover.at) <= length + CLOSE, Rule.EFFECTS, "it goes too far")
    if deed == "push" and not same_spot(start, aim):
        _check_push(table, aim, start, mover.at, length)
    elif (
        deed in ("pull", "move")
        and not within(start, aim, INCH)
        and is_clear(table.obstacles, start, aim)
    ):
        due = towards(start, aim, min(length, dist(start, aim) - INCH))
        table.log.require(same_spot(due, mover.at), Rule.EFFECTS, f"it is drawn to {due}")


def _check_push(table, source, start, end, length):
    ahead, aside = ahead_and_aside(source, start, end)
    straight = aside <= CLOSE and ahead >= dist(source, start) - CLOSE
    table.log.require(
        straight and is_clear(table.obstacles, start, end), Rule.EFFECTS, "a push is straight away"
    )
    whole = towards(source, start, dist(source, start) + length)
    wider = [(x, y, radius + ELBOW_ROOM) for x, y, radius in table.obstacles]
    if table.on_table(whole) and is_clear(wider, start, whole):
        table.log.require(same_spot(whole, end), Rule.EFFECTS, "nothing stops the push short")


def _destination(table, where, ship, bearer, target):
    """None for a spot that the rules leave open."""
    if where in ("random", "blip"):
        return None
    if where in ("corner", "edge"):
        (x, y), (xs, ys) = ship.at, [(JUST_INSIDE, end - JUST_INSIDE) for end in table.size]
        corners = [*product(xs, ys)]
        edges = [*product(xs, [y]), *product([x], ys)]
        best, spots = (max, corners) if where == "corner" else (min, edges)
        gaps = [dist(spot, ship.at) for spot in spots]
        tied = [s for s, gap in zip(spots, gaps, strict=True) if abs(gap - best(gaps)) < CLOSE]
        return None if len(tied) > 1 else tied[0] if table.is_free(tied[0]) else ship.at
    goal = {"target": target, "starbase": table.station}.get(where, bearer)
    if where == "twin":
        alike = [
            other
            for other in table.exposed(bearer.role)
            if other is not bearer and (other.model, other.kind) == (bearer.model, bearer.kind)
            if bearer.role != "fleet" or other.seat == bearer.seat
        ]
        goal = max(alike, key=lambda other: dist(other.at, bearer.at), default=ship)
    if goal is table.station:
        return towards(goal.at, ship.at, table.obstacles[0][2] + INCH)
    return goal.at if table.is_free(goal.at) else ship.at


def _lay(table, occasion, kind, where):
    effect, doer = occasion.effect, occasion.doer
    event = table.log.take("laid", Rule.EFFECTS, "a step", blip=len(table.blips))
    is_drawn = kind == "random" and table.options.get(f"deck.{event['kind']}", 0) > 0
    table.log.require(is_drawn or event["kind"] == kind, Rule.EFFECTS, f"it lays {kind}")
    kind = event["kind"]
    there = same_spot(event["at"], where.at) or not table.is_free(where.at)
    table.log.require(there and table.is_free(event["at"]), Rule.EFFECTS, "it is laid by the ship")
    table.blips.append(blip := Blip(event["blip"], tuple(event["at"]), kind, event["encounter"]))
    table.brought += 1
    set_status(table, blip, "open")
    is_layer = doer is occasion.bearer and (
        effect["when"] == "action" or effect["heading"] != "rule"
    )
    finds = not is_layer and doer in table.exposed("fleet") and touching(doer.at, blip.at)
    meet(table, doer if finds else table.station, blip, occasion.seat)
    if blip.ship and doer not in (blip.ship, table.station):
        blip.ship.marked = doer


def _launch(table, occasion, model, where):
    if occasion.seat is None:
        return
    piece = table.log.take("role", Rule.EFFECTS, "a step", ship=len(table.ships))["piece"]
    ship = Ship.from_log(piece)
    there = (
        table.is_docked(ship)
        if where is table.station
        else same_spot(ship.at, where.at) or not table.is_free(where.at)
    )
    fits = (ship.model, ship.seat, ship.role) == (model, occasion.seat, "fleet")
    table.log.require(fits and there, Rule.EFFECTS, f"a {model} joins seat {occasion.seat} there")
    ship.done, ship.marked = True, None if occasion.doer is table.station else occasion.doer
    table.ships.append(ship)
    table.brought += 1


def use_up(table, feature, by):
    table.remove(feature, Rule.EFFECTS, "the blip is used up")
    for blip in table.blips_of(feature):
        resolve(table, blip, by, table.figure(blip.kind, "pays"))


def _discard(table, ship, doer):
    if not ship.in_play or ship is table.station or ship.role == "wreck":
        return
    if ship.role == "fleet":
        lose(table, ship, Rule.EFFECTS, "it is discarded")
    elif ship.role == "feature":
        use_up(table, ship, doer)
    else:
        table.remove(ship, Rule.EFFECTS, "it is discarded")
        for blip in table.blips_of(ship):
            set_status(table, blip, "done")
