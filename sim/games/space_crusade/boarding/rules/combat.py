"""Shooting and melee, for marines and aliens alike."""

from sim.engine.streams import Stream
from sim.kit.events import log

from ...dice import less_a_die, roll
from ...kinds import Weapon
from . import cards
from .chart import HEADINGS, NOWHERE, STILL, apart, heading_to, step_of
from .events import Event
from .figures import add_to, armour_of, is_exposed, melee_of, rerolls_melee, rerolls_shot
from .harm import hit, wound
from .priority import rank_of
from .rulebook import dice_of, weapon_of
from .sight import aim, contact, is_open_step, muzzle
from .state import ALIENS, NOBODY, Figure, GameState, Table


def dice_for(game: GameState, figure: Figure) -> Stream:
    return game.streams.alien_dice if figure.seat == ALIENS else game.streams.dice[figure.seat]


def shoot(game: GameState, who: int, goal: int, gun: int) -> None:
    """At a square that the figure has a line of fire to."""
    table, figure, weapon = game.table, game.table.figures[who], weapon_of(gun)
    dice = roll(dice_for(game, figure), dice_of(gun), rerolls_shot(table, figure, gun))
    log(game, Event.SHOOT, who, goal, gun, dice.faces)
    if weapon == Weapon.MISSILE:
        blast(game, goal, dice.total, dice.highest, who)
    elif weapon == Weapon.PLASMA:
        _fire_plasma(game, muzzle(table, who, figure.square, goal, weapon), goal, dice.total, who)
    elif weapon == Weapon.CANNON:
        _fire_cannon(game, table.occupant[goal], dice.total, who)
    else:
        hit(game, table.occupant[goal], dice.total, who)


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


def _catch(game: GameState, square: int, culprit: int) -> None:
    """A large figure is caught once, however many of its squares are."""
    victim = game.table.occupant[square]
    for place in range(game.victims.count):
        if game.victims.members[place] == victim:
            return
    if can_be_caught(game.table, victim, culprit):
        add_to(game.victims, victim)


def blast(game: GameState, centre: int, total: int, splash: int, culprit: int) -> None:
    game.victims.count = 0
    _catch(game, centre, culprit)
    struck = game.victims.count
    for heading in range(HEADINGS):
        if heading != STILL and is_open_step(game.table, centre, heading):
            _catch(game, centre + step_of(heading), culprit)
    for place in range(game.victims.count):
        hit(game, game.victims.members[place], total if place < struck else splash, culprit)


def line_end(table: Table, start: int, heading: int) -> int:
    """Plasma runs on past its target, to a wall, a shut door or the end of its range."""
    end = start
    while is_open_step(table, end, heading) and apart(start, end) < table.rules.shooting_range:
        end += step_of(heading)
    return end


def _fire_plasma(game: GameState, start: int, goal: int, total: int, who: int) -> None:
    table, heading, square = game.table, heading_to(start, goal), start
    game.victims.count = 0
    end = line_end(table, start, heading)
    while square != end:
        square += step_of(heading)
        if table.occupant[square] != who:
            _catch(game, square, who)
    for place in range(game.victims.count):
        hit(game, game.victims.members[place], total, who)


def _fire_cannon(game: GameState, target: int, total: int, who: int) -> None:
    """The target takes what it can use of the total, and the rest goes where it does most."""
    table, figure = game.table, game.table.figures[who]
    enemies = table.marines if figure.seat == ALIENS else table.aliens
    game.victims.count = 0
    for place in range(enemies.count):
        other = enemies.members[place]
        visible = aim(table, who, figure.square, other, Weapon.CANNON + 0) != NOWHERE
        if other != target and visible and can_be_caught(table, other, who):
            add_to(game.victims, other)
    while target != NOBODY:
        victim = table.figures[target]
        if total > armour_of(table, victim):
            spent = min(total, armour_of(table, victim) + victim.life)
            hit(game, target, spent, who)
            total -= spent
        target = _next_cannon_target(game, total, figure)


def _next_cannon_target(game: GameState, total: int, firer: Figure) -> int:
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


def fight(game: GameState, who: int, other: int, bonus: int) -> None:
    table = game.table
    attacker, defender = table.figures[who], table.figures[other]
    slanted = contact(table, attacker.square, attacker.width, defender) == 2
    attack = melee_of(table, attacker) + bonus
    defence = defence_of(table, attacker, defender, slanted)
    blow = roll(dice_for(game, attacker), attack, rerolls_melee(table, attacker))
    parry = roll(dice_for(game, defender), defence, rerolls_melee(table, defender))
    log(game, Event.MELEE, who, other, attack, blow.faces, defence, parry.faces)
    winner, loser = (who, other) if blow.total > parry.total else (other, who)
    wounds = abs(blow.total - parry.total)
    if not table.rules.melee_ignores_armour:
        wounds -= armour_of(table, table.figures[loser])
    wound(game, loser, wounds, winner)
