"""Shots, rams and boardings: the dice that each side gets, and who is hit."""

from math import ceil, dist

from . import dice
from .damage import damage
from .effect_targets import before_roll, end_boosts, note, note_dice
from .geometry import ROUNDING, is_clear, within
from .log import Rule


def gun_dice(table, ship):
    """At short range. A monster or pirate with more hits than dice keeps its last die."""
    full = ship.dice + ship.shoot if ship.no_shots <= 0 else 0
    keeps_one = table.options["one_die_shot"] == "floor" or ship.role not in ("fleet", "taken")
    return max(full + ship.extra_dice * (full > 0) - ship.damage, min(full, 1) if keeps_one else 0)


def shot_dice(table, ship, target):
    """0 if it is out of range or out of sight."""
    muzzle, mark = table.edge_of(ship, target), table.edge_of(target, ship)
    beyond = dist(muzzle, mark) - ROUNDING - table.short_range(ship)
    count = gun_dice(table, ship) - max(0, ceil(beyond / table.stick))
    return count if count > 0 and is_clear(table.obstacles, muzzle, mark) else 0


def ram_dice(table, ship):
    bombs = max(0, ship.shoot) if table.options["bomber_rams"] else 0
    return max(1, ship.dice + ship.ram + ship.extra_dice + bombs)


def defence_dice(ship):
    return 1 if ship.crippled else max(1, ship.dice + ship.defend + ship.extra_dice - ship.damage)


def roll_shot(table, ship, target, count):
    count -= ship.shoot + ship.extra_dice
    event = _attack(table, "shot", ship, target)
    attacker = max(1, count + ship.shoot + ship.extra_dice), ship.may_reroll("shoot")
    pools = dice.contest(
        table, event, attacker, (defence_dice(target), target.may_reroll("defend"))
    )
    end_boosts(table, "rolled")
    return pools


def guard_of(table, target):
    """The ship that takes a shot aimed at this one."""
    if target in table.exposed("fleet") and target.guard <= 0:
        for ship in table.exposed("fleet"):
            near = ship.guard > 0 and within(ship.at, target.at, ship.guard / 100 * table.stick)
            if near and table.allied(ship, target):
                table.log.take("guard", Rule.EFFECTS, "it guards", ship=ship.id, target=target.id)
                return ship
    return target


def shoot(table, ship, target, count, ammunition=0):
    if count <= 0:
        return
    target = guard_of(table, target)
    pools = _add_ammunition(table, ship, roll_shot(table, ship, target, count), ammunition)
    bites = target.role == "mines" and within(ship.at, target.at, table.stick)
    land(table, ship, target, pools, bites and ship.role != "probe")


def ram(table, ship, target, ammunition=0):
    """Returns the attacker's lead."""
    event = _attack(table, "ram", ship, target)
    ship.rammed, bonus = True, table.options["bonus_against_rams"]
    defence = max(1, target.dice + target.extra_dice + target.defend * bonus)
    if target.role == "derelict" and target.crippled:
        defence = 1
    again = target.may_reroll("defend" if bonus else None)
    attacker = ram_dice(table, ship), ship.may_reroll("ram")
    pools = dice.contest(table, event, attacker, (defence, again))
    end_boosts(table, "rolled")
    pools = _add_ammunition(table, ship, pools, ammunition)
    return land(table, ship, target, pools, target.dice >= ship.dice or target.role == "mines")


def send_boarders(table, ship, target, party):
    """Returns whether they take it."""
    event = table.log.take("boarding", Rule.ACTIONS, "it boards", ship=ship.id, target=target.id)
    attacker = max(1, party + max(0, ship.repair) + ship.extra_dice), ship.may_reroll("shoot")
    defender = 2 if target is table.station else target.dice, False
    lead = dice.lead(table, *dice.contest(table, event, attacker, defender))
    if lead < 0:
        damage(table, ship, party, None, target)
    return lead > 0


def _attack(table, name, ship, target):
    before_roll(table, ship, target)
    rule = Rule.ACTIONS if ship.role == "fleet" else Rule.ENEMIES
    event = table.log.take(name, rule, f"{ship.name} attacks", ship=ship.id)
    table.log.require(event["target"] == target.id, Rule.TARGET, f"its target is {target.name}")
    ship.attacked = True
    since = len(table.pending)
    note(table, "shot" if name == "shot" else "rammed", ship, target)
    note_dice(table, since, ship, event["result"]["attack"])
    return event


def _add_ammunition(table, ship, pools, offered):
    attack, defence = pools
    while table.log.next_is("ammunition"):
        event = table.log.take("ammunition", Rule.DICE, "the attacker adds a die", ship=ship.id)
        wanted = offered > 0 and dice.lead(table, attack, defence) <= 0
        table.log.require(wanted, Rule.DICE, "ammunition is spent only if offered and needed")
        offered -= 1
        table.ammunition[ship.seat] -= 1
        attack = dice.check_pool(table, [*attack, event["face"]], len(attack) + 1)
        due = dice.lead(table, attack, defence)
        table.log.require(event["lead"] == due, Rule.RESULT, f"the lead is now {due}")
    return attack, defence


def land(table, ship, target, pools, backlash):
    lead, since = dice.lead(table, *pools), len(table.pending)
    if lead > 0:
        hit(table, ship, target, dice.hits_of_win(table, *pools))
    else:
        note(table, "missed", ship, target)
        note(table, "defended", target, ship)
        if lead < 0 and backlash:
            hit(table, target, ship, 1)
    for roller, faces in zip((ship, target), pools, strict=True):
        note_dice(table, since, roller, faces)
    if table.log.next_is("damage") and not table.chain:
        table.log.refuse_next(Rule.DAMAGE, "the roll does not do this damage")
    return lead


def hit(table, winner, loser, hits):
    if winner.role == "fleet" and not loser.crippled:
        loser.hurt_by |= {table.teams[winner.seat]}
    damage(table, loser, hits, winner.earner, winner)
