"""What the tactician reckons figures are worth, and what they can do to each other."""

from ...dice import WHITE
from ...kinds import Weapon
from ...weights import BoardingWeights
from ..rules import groups, wandering
from ..rules.chart import HEADINGS, STILL, has, heading_to, step_of
from ..rules.combat import can_be_caught
from ..rules.figures import (
    armour_of,
    distance,
    gun_of,
    guns_of,
    is_commander,
    melee_of,
    rerolls_shot,
)
from ..rules.odds import melee_share, shot_share, splash_share
from ..rules.rulebook import NOTHING, dice_of, weapon_of
from ..rules.scoring import in_rulebook_points
from ..rules.sight import in_view, is_open_step
from ..rules.state import ALIENS, NOBODY, Figure, Table
from .goals import mission_points
from .mind import MOST_NEAR, Mind, Near

NEAR_STEPS, USUAL_ARMOUR = 13, 2
SOLO_CHARGERS, OPEN_CHARGERS = groups.CHARGERS, wandering.CHARGERS


def marine_worth(table: Table, weights: BoardingWeights, marine: Figure) -> float:
    times = weights.commander_worth if is_commander(table, marine) else weights.trooper_worth
    return times * in_rulebook_points(table, marine.points)


def alien_worth(table: Table, weights: BoardingWeights, alien: Figure) -> float:
    armour = 0 if table.rules.melee_ignores_armour else USUAL_ARMOUR
    harm = melee_share(table.odds, melee_of(table, alien), 2 * WHITE, armour, 1)
    if guns_of(table, alien):
        shot = shot_share(table.odds, dice_of(gun_of(table, alien, 0)), USUAL_ARMOUR, 1)
        harm = max(shot, harm * is_charger(table, alien))
    worth = in_rulebook_points(table, alien.points) + weights.bounty + 10 * weights.menace * harm
    return worth + weights.mission * mission_points(table, 1 << alien.kind)


def lost_in_melee(table: Table, figure: Figure, own: int, against: int) -> float:
    """About what part of its lives the figure loses, when it rolls one handful against another."""
    armour = 0 if table.rules.melee_ignores_armour else armour_of(table, figure)
    return melee_share(table.odds, against, own, armour, figure.life)


def is_charger(table: Table, alien: Figure) -> bool:
    return has(OPEN_CHARGERS if table.rules.is_open_battle else SOLO_CHARGERS, alien.kind)


def dice_with_reroll(table: Table, figure: Figure, gun: int) -> int:
    """A reroll is worth about a white die."""
    return dice_of(gun) + WHITE * rerolls_shot(table, figure, gun)


def harm_to(
    table: Table, weights: BoardingWeights, victim: int, dice: int, is_splash: bool
) -> float:
    """What the marines gain by that roll against a figure of either side."""
    figure = table.figures[victim]
    armour = armour_of(table, figure)
    share = shot_share(table.odds, dice, armour, figure.life)
    if is_splash:
        share = splash_share(table.odds, dice, armour, figure.life)
    if figure.seat == ALIENS:
        return share * alien_worth(table, weights, figure)
    return -share * marine_worth(table, weights, figure)


def splash_gain(
    table: Table, weights: BoardingWeights, centre: int, dice: int, firer: int
) -> float:
    """From those around a missile's target, but not the firer, who may yet move."""
    gain, last = 0.0, NOBODY
    for heading in range(HEADINGS):
        victim = table.occupant[centre + step_of(heading)]
        if victim == NOBODY or victim == last or victim == firer or heading == STILL:
            continue
        is_beside = victim != table.occupant[centre] and is_open_step(table, centre, heading)
        if is_beside and can_be_caught(table, victim, firer):
            gain, last = gain + harm_to(table, weights, victim, dice, True), victim
    return gain


def plasma_gain(table: Table, weights: BoardingWeights, start: int, goal: int, dice: int) -> float:
    firer, heading, gain, last = table.now.figure, heading_to(start, goal), 0.0, NOBODY
    while is_open_step(table, start, heading):
        start += step_of(heading)
        victim = table.occupant[start]
        if victim != last and victim != firer and can_be_caught(table, victim, firer):
            gain, last = gain + harm_to(table, weights, victim, dice, False), victim
    return gain


def list_near_aliens(table: Table, mind: Mind, who: int, gun: int) -> None:
    """Fills `mind.near` with the nearest aliens, counting those in sight as nearer."""
    figure, mind.near_count = table.figures[who], 0
    for place in range(table.aliens.count):
        other = table.aliens.members[place]
        square = table.figures[other].square
        steps = distance(table, figure.square, square)
        if in_view(table, figure.square, square):
            steps //= 3
        if steps <= NEAR_STEPS:
            _keep_if_nearer(mind, other, steps)
    for place in range(mind.near_count):
        _appraise(table, mind.style.weights, who, gun, mind.near[place])


def _keep_if_nearer(mind: Mind, who: int, steps: int) -> None:
    slot = mind.near_count
    if slot == MOST_NEAR:
        slot = 0
        for place in range(1, MOST_NEAR):
            slot = place if mind.near[place].steps > mind.near[slot].steps else slot
        if mind.near[slot].steps <= steps:
            return
    mind.near[slot].who, mind.near[slot].steps = who, steps
    mind.near_count = max(mind.near_count, slot + 1)


def _appraise(table: Table, weights: BoardingWeights, who: int, gun: int, near: Near) -> None:
    figure, alien = table.figures[who], table.figures[near.who]
    own, armour = marine_worth(table, weights, figure), armour_of(table, figure)
    near.worth, near.shot, near.shoots = alien_worth(table, weights, alien), 0.0, 0.0
    for number in range(guns_of(table, alien)):
        dice = dice_of(gun_of(table, alien, number))
        near.shoots += own * shot_share(table.odds, dice, armour, figure.life)
    blow = lost_in_melee(table, figure, melee_of(table, figure), melee_of(table, alien))
    near.charges = own * blow * is_charger(table, alien)
    if gun != NOTHING:
        dice = dice_with_reroll(table, figure, gun)
        near.shot = near.worth * shot_share(table.odds, dice, armour_of(table, alien), alien.life)
        if weapon_of(gun) == Weapon.MISSILE:
            near.shot += splash_gain(table, weights, alien.square, dice, who)
