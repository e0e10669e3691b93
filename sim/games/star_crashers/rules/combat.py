"""Shots, rams and damage, the same for players and enemies."""

from sim.engine.kernels import separate_kernel
from sim.engine.rolls import Contest, hits_done, oppose, roll
from sim.kit.events import log

from .control import change_role, ready, remove
from .dice import ram_defence_dice, ram_dice, rerolls, rerolls_against_rams, shot_defence_dice
from .effect_records import When
from .effects.before_rolls import after_roll, awaits_rolls, before_roll, shot_at
from .effects.noting import note, note_dice
from .events import Event
from .ledger import earner, pay, resolve
from .luck import Pool, note_contest
from .movement import drop_emissaries
from .pieces import NOBODY, Role, Ship, Status, is_crippled, is_hostile
from .ranges import within_a_stick
from .state import GameState, Source


def shoot(game: GameState, attacker: Ship, defender: Ship, dice: int) -> None:
    """Any attack that is not a ram."""
    if dice <= 0:  # an effect has silenced it
        return
    defender = game.table.ships[shot_at(game, defender)]
    land_shot(game, attacker, defender, roll_shot(game, attacker, defender, dice))


@separate_kernel
def ram(game: GameState, attacker: Ship, defender: Ship) -> int:
    """Ram a ship already in contact. Returns the attacker's lead: 0 is a tie."""
    contest = roll_ram(game, attacker, defender)
    land_ram(game, attacker, defender, contest)
    return contest.lead


def roll_shot(game: GameState, attacker: Ship, defender: Ship, dice: int) -> Contest:
    sides = game.table.rules.die_sides
    if awaits_rolls(game.table):
        dice -= attacker.shoot + attacker.extra_dice
        before_roll(game, attacker, defender)
        dice = max(1, dice + attacker.shoot + attacker.extra_dice)
    guns = Pool(dice, rerolls(attacker, attacker.rerolls.shoot))
    armour = Pool(shot_defence_dice(defender), rerolls(defender, defender.rerolls.defend))
    attack = roll(game.ship_dice[attacker.id], guns.dice, guns.reroll, sides)
    defence = roll(game.ship_dice[defender.id], armour.dice, armour.reroll, sides)
    contest = oppose(attack, defence, game.table.rules.dice, sides)
    if game.luck.is_kept:
        note_contest(game, attacker, defender, guns, armour, contest.lead)
    log(game, Event.SHOT, attacker, defender, attack, defence, contest)
    after_roll(game.table)
    attacker.attacked = True
    note_attack(game, When.SHOT + 0, attacker, defender, contest)
    return contest


def roll_ram(game: GameState, attacker: Ship, defender: Ship) -> Contest:
    rules, sides = game.table.rules, game.table.rules.die_sides
    if awaits_rolls(game.table):
        before_roll(game, attacker, defender)
    prow = Pool(ram_dice(rules, attacker), rerolls(attacker, attacker.rerolls.ram))
    armour = Pool(ram_defence_dice(rules, defender), rerolls_against_rams(rules, defender))
    attack = roll(game.ship_dice[attacker.id], prow.dice, prow.reroll, sides)
    defence = roll(game.ship_dice[defender.id], armour.dice, armour.reroll, sides)
    contest = oppose(attack, defence, rules.dice, sides)
    if game.luck.is_kept:
        note_contest(game, attacker, defender, prow, armour, contest.lead)
    log(game, Event.RAM, attacker, defender, attack, defence, contest)
    after_roll(game.table)
    attacker.attacked = attacker.rammed = True
    note_attack(game, When.RAMMED + 0, attacker, defender, contest)
    return contest


def note_attack(
    game: GameState, when: int, attacker: Ship, defender: Ship, contest: Contest
) -> None:
    since = game.pending.count
    note(game, when, attacker, defender.id)
    note_dice(game, since, attacker, contest.attack)


def land_shot(game: GameState, attacker: Ship, defender: Ship, contest: Contest) -> None:
    bites = defender.role == Role.MINES and within_a_stick(game.table.rules, attacker, defender)
    land(game, attacker, defender, contest, bites)


def land_ram(game: GameState, attacker: Ship, defender: Ship, contest: Contest) -> None:
    land(game, attacker, defender, contest, has_backlash(attacker, defender))


def has_backlash(attacker: Ship, defender: Ship) -> bool:
    return defender.dice >= attacker.dice or defender.role == Role.MINES


def land(game: GameState, attacker: Ship, defender: Ship, contest: Contest, backlash: bool) -> None:
    rules, since = game.table.rules, game.pending.count
    if contest.lead > 0:
        hit(game, attacker, defender, hits_done(contest, rules.hits, rules.die_sides))
    else:
        note(game, When.MISSED + 0, attacker, defender.id)
        note(game, When.DEFENDED + 0, defender, attacker.id)
        if contest.lead < 0 and backlash and attacker.role != Role.PROBE:
            hit(game, defender, attacker, 1)
    note_dice(game, since, attacker, contest.attack)
    note_dice(game, since, defender, contest.defence)


def hit(game: GameState, winner: Ship, loser: Ship, hits: int) -> None:
    if winner.role == Role.FLEET and not is_crippled(loser):
        loser.hurt_by |= 1 << game.table.players[winner.seat].team
    damage(game, loser, hits, earner(winner), winner)


def damage(game: GameState, ship: Ship, hits: int, by_seat: int, cause: Ship) -> None:
    """Hits beyond those that cripple or destroy a ship are lost."""
    if ship.shield > 0:
        stopped = min(hits, ship.shield)
        ship.shield -= stopped
        log(game, Event.SHIELDED, ship, stopped)
        if stopped == hits:
            return
        hits -= stopped
    hits = min(hits, ship.hull - ship.damage)
    # A derelict that was crippled before its curse struck is scuttled by the next hit.
    if hits == 0 and ship.role != Role.DERELICT:
        return
    ship.damage += hits
    log(game, Event.DAMAGE, ship, hits)
    note(game, When.HIT_DONE + 0, cause, ship.id)
    note(game, When.HIT_TAKEN + 0, ship, cause.id)
    if is_crippled(ship):
        ship.looted = 0
        note(game, When.CRIPPLED + 0, ship, cause.id)
        note(game, When.KILL + 0, cause, ship.id)
    if ship.role == Role.FLEET:
        result = game.result.seats[ship.seat]
        result.hits += hits
        if cause.role != Role.FLEET and cause.blip_type != NOBODY:
            game.result.hits_by[cause.blip_type] += hits
        if is_crippled(ship):
            result.crippled += 1
            drop_emissaries(game, ship)
    elif is_hostile(ship):
        paid = min(hits, ship.paying_hits)
        pay(game, by_seat, paid * ship.bounty + ship.first_hit_bonus, Source.BLIPS + ship.blip_type)
        ship.paying_hits -= paid * (by_seat != NOBODY)
        ship.first_hit_bonus = 0
        if is_crippled(ship):
            defeat(game, ship, by_seat, cause)


def defeat(game: GameState, enemy: Ship, by_seat: int, cause: Ship) -> None:
    table = game.table
    if enemy.beaten_role == NOBODY:
        remove(game, enemy)
        pay(game, by_seat, enemy.loot, Source.LOOT_RECOVERED + 0)
    else:
        change_role(game, enemy, enemy.beaten_role, enemy.seat)
        # A ship is taken as it flips a blip, so it has not acted in any later round.
        if enemy.role == Role.FLEET and enemy.taken_in < table.now.round_number:
            ready(enemy)
            table.now.arrivals += 1
    for index in range(table.blip_count):
        blip = table.blips[index]
        if blip.ship == enemy.id and blip.status != Status.DONE:
            blip.x, blip.y = enemy.x, enemy.y
            resolve(game, blip, cause, enemy.prize)
