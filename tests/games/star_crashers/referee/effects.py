"""A designer's effects going off."""

from . import dice
from .books import owe
from .combat import defence_dice, gun_dice, ram_dice
from .effect_steps import do_step, source_of, use_up
from .effect_targets import (
    PLAYERS,
    Occasion,
    has,
    has_uses,
    is_combatant,
    is_due,
    is_fit,
    is_named,
    is_of_sort,
    named_piece,
    note,
    passes,
    player_of,
    reaches,
    renew_standing,
    targets,
    use_key,
)
from .geometry import touching
from .log import Rule

TIMED = ("game-start", "turn-start", "turn-end", "game-end", "enemy-turn")
OF_BLIPS = ("flipped", "resolved")


def mark_time(table, when, seat=None):
    note(table, when, table.station, seat)
    go_off(table)


def go_off(table):
    """Follow all the effects that are waiting, and those that they set off."""
    renew_standing(table)
    for when, doer, other, kind, chain in table.pending:
        table.chain = chain + 1
        for effect in (effect for effect in table.effects if effect["when"] == when):
            for bearer in [doer] if effect["heading"] == "rule" else [*table.ships]:
                if occasion := _occasion(table, effect, bearer, doer, other, kind):
                    _fire(table, occasion)
        if when == "flipped" and other:
            _clear_if_spent(table, other, doer)
    table.pending, table.chain = [], 0


def _occasion(table, effect, bearer, doer, other, kind):
    is_rule = effect["heading"] == "rule"
    if not (is_rule or has(bearer, effect)):
        return None
    if effect["when"] in TIMED:
        seat = bearer.seat if bearer.role == "fleet" or other is None else other
        occasion, concerned = Occasion(effect, bearer, bearer, None, seat), other in (None, seat)
        return occasion if bearer.in_play and concerned and is_due(table, occasion) else None
    its_blip = effect["when"] in OF_BLIPS and other is bearer and bearer.role != "fleet"
    seat = player_of(doer) if its_blip or is_rule else bearer.seat
    if effect["by"] == "self":
        concerned = bearer is doer or its_blip
    else:
        concerned = (bearer.in_play or bearer is doer) and reaches(table, effect, bearer, doer)
        concerned = concerned and is_of_sort(table, effect["by"], doer, seat)
    if kind or not other:
        fits = is_named(effect["about"], None, kind)
    else:
        fits = passes(table, effect["about"], other, player_of(other), bearer)
    occasion = Occasion(effect, bearer, doer, other, seat)
    return occasion if concerned and fits and is_due(table, occasion) else None


def effect_used(table, action):
    return next(effect for effect in table.effects if effect["name"] == action["effect"])


def use(table, ship, action):
    effect, bearer, require = (
        effect_used(table, action),
        table.ships[action["bearer"]],
        table.log.require,
    )
    if bearer is ship:
        offered = effect["heading"] == "rule" or has(ship, effect)
    else:
        beside = touching(ship.at, bearer.at) and ship.trap is bearer.trap
        offered = beside and bearer.in_play and bearer.role != "fleet" and has(bearer, effect)
    require(offered and effect["when"] == "action", Rule.EFFECTS, "the ship has no such action")
    chosen = table.blips[action["blip"]] if "blip" in action else None
    chosen = table.ships[action["target"]] if action.get("target") is not None else chosen
    occasion = Occasion(effect, bearer, ship, None, ship.seat, chosen)
    require(
        is_fit(ship, effect) and is_due(table, occasion), Rule.EFFECTS, "it may not be used now"
    )
    require(targets(table, occasion), Rule.EFFECTS, "it has no such target")
    table.chain = 1
    _fire(table, occasion)
    table.chain = 0


def _fire(table, occasion):
    effect, bearer, found = occasion.effect, occasion.bearer, targets(table, occasion)
    if not found:
        return
    details = {"effect": effect["name"], "ship": bearer.id, "doer": occasion.doer.id}
    details |= {"for": occasion.seat, "targets": [getattr(each, "id", each) for each in found]}
    table.log.take("effect", Rule.EFFECTS, "it is set off", **details)
    if effect["uses"] is not None:
        table.uses[use_key(table, occasion)] += 1
    owe(table, occasion.seat, -effect["price"], source_of(occasion))
    luck = [_roll(table, occasion, target) for target in found]
    for key in ("do", "otherwise"):
        for step in effect[key]:
            due = [_times(step, key, *each) for each in luck]
            _take_step(table, occasion, step, found, due)
    table.log.take("effect-over", Rule.EFFECTS, "its steps are done")
    if effect["when"] != "flipped":
        _clear_if_spent(table, bearer, occasion.doer)
    renew_standing(table)


def _take_step(table, occasion, step, found, due):
    aim = occasion.effect["target"]
    if step["on"] == "target":
        for target, times in zip(found, due, strict=True):
            do_step(table, occasion, step, times, target, found[0])
        return
    whom = occasion.seat if step["on"] == "you" else named_piece(occasion, step["on"])
    times = min(1, sum(due)) if step["times"] == "once" else sum(due)
    do_step(table, occasion, step, times, whom, whom if aim in (*PLAYERS, "blip") else found[0])


def _times(step, key, successes, best):
    if step["faces"]:
        due = step["faces"][0] <= best <= step["faces"][1]
    else:
        due = bool(successes) == (key == "do")
    return due * (successes if step["times"] == "success" else 1)


def _roll(table, occasion, target):
    """Returns the successes and the best die."""
    effect = occasion.effect
    skill, against = effect["roll.dice"], effect["roll.against"]
    if not skill:
        return 1, 0
    is_at_ship = effect["target"] not in (*PLAYERS, "blip")
    ship = target if is_at_ship and not is_combatant(occasion.doer) else occasion.doer
    event = table.log.take("effect-roll", Rule.EFFECTS, "it has a roll", ship=ship.id)
    pool = _own_dice(table, ship, skill) if isinstance(skill, str) else skill, skill in ship.rerolls
    if against:
        defence = (
            (defence_dice(target), "defend" in target.rerolls)
            if against == "target"
            else (against, False)
        )
        stood, beaten = dice.contest(table, event, pool, defence)
        successes = int(dice.lead(table, stood, beaten) > 0)
    else:
        needed = (
            effect["roll.needs"] or table.options["escape_on" if skill == "escape" else "repair_on"]
        )
        stood = dice.against_number(table, event["attack"], *pool, needed)
        successes = sum(face >= needed for face in stood)
    agrees = (event["result"]["attack"], event["successes"]) == (stood, successes)
    table.log.require(agrees, Rule.EFFECTS, f"the dice {stood} make {successes} successes")
    return successes, max(stood)


def _own_dice(table, ship, skill):
    special = {
        "shoot": gun_dice(table, ship),
        "defend": defence_dice(ship),
        "ram": ram_dice(table, ship),
    }
    return max(1, special.get(skill, ship.dice + ship.extra_dice + getattr(ship, skill, 0)))


def _clear_if_spent(table, piece, doer):
    def can_recur(effect):
        once = effect["by"] == "self" and effect["when"] in OF_BLIPS
        renews = effect["each_round"] or effect["for_each"]
        return not once and (renews or has_uses(table, Occasion(effect, piece, piece)))

    own = (effect for effect in table.effects if has(piece, effect))
    if piece.role == "feature" and piece.in_play and not any(map(can_recur, own)):
        use_up(table, piece, doer)
