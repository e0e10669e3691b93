"""Shooting and melee, for marines and aliens alike."""

from sim.engine.compiling import kernel
from sim.engine.streams import Stream
from sim.kit.events import log

from ...dice import less_a_die, roll
from ...kinds import Weapon
from . import cards
from .chart import HEADINGS, NOWHERE, STILL, apart, heading_to, step_of
from .events import Event
from .figures import (
    armour_of,
    dice_of,
    enrol,
    is_exposed,
    melee_of,
    rerolls_melee,
    rerolls_shot,
    weapon_of,
)
from .harm import hit, wound
from .priority import rank_of
from .sight import aim, contact, is_open_step, muzzle
from .state import ALIENS, NOBODY, Figure, GameState, Table


@kernel
def dice_for(game: GameState, figure: Figure) -> Stream:
    return game.luck.alien_dice if figure.seat == ALIENS else game.luck.dice[figure.seat]


@kernel
def shoot(game: GameState, who: int, goal: int, gun: int) -> None:
    """At a square that the figure has a line of fire to."""
    table, figure, weapon = game.table, game.table.figures[who], weapon_of(gun)
    dice = roll(dice_for(game, figure), dice_of(gun), rerolls_shot(table, figure, gun))
    log(game, Event.SHOOT, who, goal, gun, dice.faces)
    if weapon == Weapon.MISSILE:
        blast(game, goal, dice.total, dice.highest, who)
    elif weapon == Weapon.PLASMA:
        _burn(game, muzzle(table, who, figure.square, goal, weapon), goal, dice.total, who)
    elif weapon == Weapon.CANNON:
        _spray(game, table.occupant[goal], dice.total, who)
    else:
        hit(game, table.occupant[goal], dice.total, who)


@kernel
def can_be_caught(table: Table, victim: int, culprit: int) -> bool:
    """By a blast or a line of plasma."""
    if victim == NOBODY or table.figures[victim].is_blip:
        return False
    figure = table.figures[victim]
    if culprit == NOBODY:
        return figure.seat == ALIENS or figure.aboard
    if (figure.seat == ALIENS) == (table.figures[culprit].seat == ALIENS):
        return table.rules.friendly_fire and (figure.seat == ALIENS or figure.aboard)
    return figure.seat == ALIENS or is_exposed(table, figure)


@kernel
def _catch(game: GameState, square: int, culprit: int) -> None:
    """A large figure is caught once, however many of its squares are."""
    victim = game.table.occupant[square]
    for place in range(game.victims.count):
        if game.victims.members[place] == victim:
            return
    if can_be_caught(game.table, victim, culprit):
        enrol(game.victims, victim)


@kernel
def blast(game: GameState, centre: int, total: int, splash: int, culprit: int) -> None:
    game.victims.count = 0
    _catch(game, centre, culprit)
    struck = game.victims.count
    for heading in range(HEADINGS):
        if heading != STILL and is_open_step(game.table, centre, heading):
            _catch(game, centre + step_of(heading), culprit)
    for place in range(game.victims.count):
        hit(game, game.victims.members[place], total if place < struck else splash, culprit)


@kernel
def _burn(game: GameState, start: int, goal: int, total: int, who: int) -> None:
    """The line runs on past its target, to a wall or a shut door."""
    table, heading, square = game.table, heading_to(start, goal), start
    game.victims.count = 0
    while (
        is_open_step(table, square, heading) and apart(start, square) < table.rules.shooting_range
    ):
        square += step_of(heading)
        if table.occupant[square] != who:
            _catch(game, square, who)
    for place in range(game.victims.count):
        hit(game, game.victims.members[place], total, who)


@kernel
def _spray(game: GameState, target: int, total: int, who: int) -> None:
    """The target takes what it can use of the total, and the rest goes where it does most."""
    table, figure = game.table, game.table.figures[who]
    enemies = table.marines if figure.seat == ALIENS else table.aliens
    game.victims.count = 0
    for place in range(enemies.count):
        other = enemies.members[place]
        visible = aim(table, who, figure.square, other, Weapon.CANNON + 0) != NOWHERE
        if other != target and visible and can_be_caught(table, other, who):
            enrol(game.victims, other)
    while target != NOBODY:
        victim = table.figures[target]
        if total > armour_of(table, victim):
            spent = min(total, armour_of(table, victim) + victim.life)
            hit(game, target, spent, who)
            total -= spent
        target = _next_sprayed(game, total, figure)


@kernel
def _next_sprayed(game: GameState, total: int, firer: Figure) -> int:
    table, best, most = game.table, NOBODY, -1e9
    for place in range(game.victims.count):
        victim = table.figures[game.victims.members[place]]
        armour = armour_of(table, victim)
        if victim.life and total > armour:
            worth = (victim.points + 0.5) / (armour + victim.life)
            if firer.seat == ALIENS:
                worth = -1.0 * rank_of(table, firer.square, victim)
            if worth > most:
                best, most = game.victims.members[place], worth
    return best


@kernel
def defence_of(table: Table, attacker: Figure, defender: Figure, slanted: bool) -> int:
    """Blades strike at a slant, and photon grenades blind: each takes a die from the defender."""
    dice = melee_of(table, defender)
    if attacker.seat != ALIENS:
        if slanted:
            dice = less_a_die(dice)
        dazzles = table.squads[attacker.seat].order == cards.PHOTON_GRENADES
        if dazzles and not table.rules.profiles[attacker.kind].is_commander:
            dice = less_a_die(dice)
    return dice


@kernel
def fight(game: GameState, who: int, other: int, bonus: int) -> None:
    table = game.table
    attacker, defender = table.figures[who], table.figures[other]
    slanted = contact(table, attacker.square, attacker.width, defender) == 2
    attack, defence = (
        melee_of(table, attacker) + bonus,
        defence_of(table, attacker, defender, slanted),
    )
    blow = roll(dice_for(game, attacker), attack, rerolls_melee(table, attacker))
    parry = roll(dice_for(game, defender), defence, rerolls_melee(table, defender))
    log(game, Event.MELEE, who, other, attack, blow.faces, defence, parry.faces)
    winner, loser = (who, other) if blow.total > parry.total else (other, who)
    wounds = abs(blow.total - parry.total)
    if not table.rules.melee_ignores_armour:
        wounds -= armour_of(table, table.figures[loser])
    wound(game, loser, wounds, winner)
