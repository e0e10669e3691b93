"""Shots, rams and damage, the same for players and enemies."""

from sim.core.compiling import kernel
from sim.core.geometry import within
from sim.core.rolls import hits_done, oppose, roll
from sim.games.star_crashers.rules.blips.emissary import drop_emissaries
from sim.games.star_crashers.rules.events import Event, log
from sim.games.star_crashers.rules.ledger import earner, pay, resolve
from sim.games.star_crashers.rules.pieces import Role, Ship, Status
from sim.games.star_crashers.rules.queries import (
    is_crippled,
    ram_defence_dice,
    ram_dice,
    rerolls_against_rams,
    shot_defence_dice,
)
from sim.games.star_crashers.rules.state import Game, Source


@kernel
def shoot(game: Game, attacker: Ship, defender: Ship, dice: int) -> None:
    """Any attack that is not a ram."""
    rules = game.table.rules
    attack = roll(game.ship_dice[attacker.id], dice, attacker.rerolls.shoot)
    defence = roll(
        game.ship_dice[defender.id], shot_defence_dice(defender), defender.rerolls.defend
    )
    contest = oppose(attack, defence, rules.dice)
    log(game, Event.SHOT, attacker, defender, attack, defence, contest)
    if contest.lead > 0:
        damage(game, defender, hits_done(contest, rules.hits), earner(attacker))
    elif (
        contest.lead < 0 and defender.role == Role.MINES and within(attacker, defender, rules.stick)
    ):
        damage(game, attacker, 1, earner(defender))


@kernel
def ram(game: Game, attacker: Ship, defender: Ship) -> int:
    """Ram a ship already in contact. Returns the attacker's lead: 0 is a tie."""
    rules = game.table.rules
    attack = roll(game.ship_dice[attacker.id], ram_dice(rules, attacker), attacker.rerolls.ram)
    defence = roll(
        game.ship_dice[defender.id],
        ram_defence_dice(rules, defender),
        rerolls_against_rams(rules, defender),
    )
    contest = oppose(attack, defence, rules.dice)
    log(game, Event.RAM, attacker, defender, attack, defence, contest)
    if contest.lead > 0:
        damage(game, defender, hits_done(contest, rules.hits), earner(attacker))
    elif contest.lead < 0 and (defender.dice >= attacker.dice or defender.role == Role.MINES):
        damage(game, attacker, 1, earner(defender))
    return contest.lead


@kernel
def damage(game: Game, ship: Ship, hits: int, by_seat: int) -> None:
    """Hits beyond those that cripple or destroy a ship are lost."""
    hits = min(hits, ship.hull - ship.damage)
    if hits == 0:
        return
    ship.damage += hits
    log(game, Event.DAMAGE, ship, hits)
    if ship.role == Role.FLEET:
        tally = game.tally.seats[ship.seat]
        tally.hits += hits
        if is_crippled(ship):
            tally.crippled += 1
            drop_emissaries(game, ship)
    else:
        pay(game, by_seat, hits * ship.bounty, Source.BLIPS + ship.model)
        if is_crippled(ship):
            destroy(game, ship, by_seat)


@kernel
def destroy(game: Game, enemy: Ship, by_seat: int) -> None:
    table = game.table
    enemy.in_play = False
    log(game, Event.LEAVE, enemy)
    pay(game, by_seat, enemy.loot, Source.LOOT_RECOVERED + 0)
    for index in range(table.rules.blip_count):
        blip = table.blips[index]
        if blip.ship == enemy.id and blip.status != Status.DONE:
            resolve(game, blip, by_seat, enemy.prize)
