"""A designer's effects going off."""

from . import dice
from .books import owe
from .combat import defence_dice, gun_dice, ram_dice
from .effect_steps import do_step, source_of, use_up
from .effect_targets import (
    OF_BLIPS,
    PLAYERS,
    Occasion,
    count_of,
    has,
    has_uses,
    is_combatant,
    is_due,
    is_fit,
    multiple,
    named_piece,
    note,
    occasion_for,
    renew_standing,
    spend_uses,
    targets,
)
from .geometry import touching
from .log import Rule

SKILLS = ("own", "shoot", "defend", "ram", "repair", "escape")


def mark_time(table, when, seat=None):
    note(table, when, table.station, seat)
    go_off(table)


def go_off(table):
    """Follow all the effects that are waiting, and those that they set off."""
    renew_standing(table)
    for when, doer, other, kind, chain, rolled in table.pending:
        for ship in table.ships:
            ship.armed = ship.abilities
        for effect in (e for e in table.effects if e["when"] == when and e["name"] not in chain):
            table.chain = (*chain, effect["name"])
            for bearer in [doer] if effect["heading"] == "rule" else [*table.ships]:
                is_armed = effect["heading"] == "rule" or effect["name"] in bearer.armed
                is_armed &= bool(rolled) or effect["roll.dice"] != "that_roll"
                if is_armed and (
                    occasion := occasion_for(table, effect, bearer, doer, other, kind)
                ):
                    _fire(table, occasion._replace(rolled=rolled))
        table.chain = chain
        if when == "flipped" and other:
            _clear_if_spent(table, other, doer)
    table.pending, table.chain = [], ()


def effect_used(table, action):
    return next(effect for effect in table.effects if effect["name"] == action["effect"])


def _offers(bearer, effect, ship):
    if bearer is ship:
        offered = effect["heading"] == "rule" or has(ship, effect)
    else:
        beside = touching(ship.at, bearer.at) and ship.trap is bearer.trap
        offered = beside and bearer.in_play and bearer.role != "fleet" and has(bearer, effect)
    return offered and effect["when"] == "action"


def has_free_action(table, ship):
    occasions = (
        Occasion(effect, bearer, ship, None, ship.seat, chosen)
        for effect in table.effects
        if effect["takes"] == 0 and is_fit(ship, effect)
        for bearer in table.ships
        if _offers(bearer, effect, ship)
        for chosen in ([*table.ships, *table.blips] if effect["pick"] == "chosen" else [None])
    )
    return any(is_due(table, each) and targets(table, each) for each in occasions)


def use(table, ship, action):
    effect, bearer, require = (
        effect_used(table, action),
        table.ships[action["bearer"]],
        table.log.require,
    )
    require(_offers(bearer, effect, ship), Rule.EFFECTS, "the ship has no such action")
    chosen = table.blips[action["blip"]] if "blip" in action else None
    chosen = table.ships[action["target"]] if action.get("target") is not None else chosen
    occasion = Occasion(effect, bearer, ship, None, ship.seat, chosen)
    require(
        is_fit(ship, effect) and is_due(table, occasion), Rule.EFFECTS, "it may not be used now"
    )
    require(targets(table, occasion), Rule.EFFECTS, "it has no such target")
    table.chain = (effect["name"],)
    _fire(table, occasion)
    table.chain = ()


def _fire(table, occasion):
    effect, bearer, found = occasion.effect, occasion.bearer, targets(table, occasion)
    if not found:
        return
    if effect["pick"] == "random":
        drawn = table.log.peek().get("targets", ())
        found = [each for each in found if getattr(each, "id", each) in drawn][:1] or found[:1]
    details = {"effect": effect["name"], "ship": bearer.id, "doer": occasion.doer.id}
    details |= {"for": occasion.seat, "targets": [getattr(each, "id", each) for each in found]}
    table.log.take("effect", Rule.EFFECTS, "it is set off", **details)
    spend_uses(table, occasion, found)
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
            do_step(
                table,
                occasion,
                step,
                times * multiple(table, occasion, step, target),
                target,
                found[0],
            )
        return
    due = [n * multiple(table, occasion, step, each) for each, n in zip(found, due, strict=True)]
    whom = occasion.seat if step["on"] == "you" else named_piece(occasion, step["on"])
    times = max(due) if step["times"] in ("once", "count") else sum(due)
    do_step(table, occasion, step, times, whom, whom if aim in (*PLAYERS, "blip") else found[0])


def _times(step, key, successes, stood):
    due = not successes if key == "otherwise" else bool(successes or step["faces"])
    if step["faces"]:
        low, high = step["faces"]
        shown = [face for face in stood if low <= face <= high]
        due &= {
            "best": max(stood, default=0) in shown,
            "any": bool(shown),
            "no": not shown,
            "doubles": len(set(stood)) < len(stood),
        }[step["shows"]]
    return due * (successes if step["times"] == "success" else 1)


def _roll(table, occasion, target):
    """Returns the successes and the dice."""
    effect = occasion.effect
    skill, against = effect["roll.dice"], effect["roll.against"]
    if not skill:
        return 1, []
    if isinstance(skill, str) and skill not in (*SKILLS, "that_roll"):
        skill = min(12, count_of(table, skill, occasion.bearer, occasion.seat))
        if not skill:
            return 0, []
    is_at_ship = effect["target"] not in (*PLAYERS, "blip")
    ship = target if is_at_ship and not is_combatant(occasion.doer) else occasion.doer
    event = table.log.take("effect-roll", Rule.EFFECTS, "it has a roll", ship=ship.id)
    pool = (
        (_own_dice(table, ship, skill), ship.may_reroll(skill))
        if skill in SKILLS
        else (skill, False)
    )
    if skill == "that_roll":
        same = event["attack"]["thrown"] == [*occasion.rolled]
        table.log.require(same, Rule.EFFECTS, f"that roll was {occasion.rolled}")
        pool = len(occasion.rolled), False
    if against:
        defence = (
            (defence_dice(target), target.may_reroll("defend"))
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
    return successes, stood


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
