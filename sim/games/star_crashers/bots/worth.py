"""Worth: what each kind of blip holds for a ship of `tactician`'s, wherever it lies."""

from math import inf
from typing import NamedTuple

from ..rules.blips.wrecks import can_activate
from ..rules.dice import boarding_dice, escape_dice, gun_dice, repair_dice
from ..rules.odds import Chances, contest, pool_index
from ..rules.pieces import NOBODY, Blip, BlipType, Encounter, Role, Ship
from ..rules.queries import has_ram_left, same_team
from ..rules.state import Scans, Table
from .chart import closeness
from .mind import Mind, Sort
from .odds import count_unseen, ram_odds, shot_odds

SORTS = len(Sort)
PLENTY = 4.0
"""Live blips for each player."""


class Prospect(NamedTuple):
    """What a face-up blip holds for a ship."""

    worth: float
    chance: float
    """That one action on it succeeds."""
    credits: float
    """What that success would pay."""


def sort_of(blip_type: BlipType) -> int:
    encounter = blip_type.encounter
    if encounter == Encounter.BLANK:
        return Sort.SALVAGE + 0 if blip_type.needs_work else Sort.WINDFALL + 0
    if encounter == Encounter.BLACK_HOLE or encounter == Encounter.RAYSTORM:
        return Sort.TRAP + 0
    if encounter == Encounter.EMISSARY or encounter == Encounter.SURVIVOR:
        return Sort.PASSENGER + 0
    if encounter == Encounter.METEORS or encounter == Encounter.PROBE:
        return Sort.WINDFALL + 0
    if encounter == Encounter.EXIT:
        return Sort.WINDFALL + 0
    hulk = encounter == Encounter.DERELICT or encounter == Encounter.WRECK
    return Sort.SALVAGE + 0 if hulk or encounter == Encounter.SALVAGE else Sort.ENEMY + 0


def weigh_deck(table: Table, scans: Scans, mind: Mind) -> None:
    """Note how likely an unseen blip is to be of each sort, from what is left in the deck."""
    rules = table.rules
    for kind in range(0 if mind.surveyed else rules.blip_type_count):
        mind.sorts[kind] = sort_of(rules.blip_types[kind])
        mind.pay_worth[kind] = mind.style.weights.pay * (rules.blip_types[kind].worth - 1)
    for sort in range(SORTS):
        mind.deck_odds[sort] = 0.0
    if table.hidden_count > 0:
        each = 1.0 / max(1, count_unseen(table, scans, mind.unseen))
        for kind in range(rules.blip_type_count):
            mind.deck_odds[mind.sorts[kind]] += mind.unseen[kind] * each


def weigh_face_down(table: Table, mind: Mind, ship: Ship) -> float:
    """Note the worth of a scanned blip of each sort, and return that of an unseen one."""
    weights, worth = mind.style.weights, mind.seen_worth
    sturdy = weights.unknown_per_die * (ship.hull - ship.damage - 1)
    armed = weights.seen_enemy_per_die * gun_dice(table.rules, ship)
    escaping = weights.seen_trap_chance * escape_chance(mind, ship)
    salvaging = weights.seen_salvage_chance * repair_chance(mind, ship)
    worth[Sort.ENEMY.value] = weights.seen_enemy + armed
    worth[Sort.TRAP.value] = weights.seen_trap + escaping
    worth[Sort.SALVAGE.value] = weights.seen_salvage + salvaging
    worth[Sort.WINDFALL.value] = weights.seen_meteors
    worth[Sort.PASSENGER.value] = weights.seen_passenger
    expected = 0.0
    for sort in range(SORTS):
        expected += mind.deck_odds[sort] * worth[sort]
    return sturdy + weights.deck_odds * expected


def game_left(table: Table) -> float:
    """From 1 while there is plenty to do, down to 0 as the last blips go."""
    return min(1.0, table.live_count / (PLENTY * table.rules.players))


def repair_chance(mind: Mind, ship: Ship) -> float:
    return mind.odds_tables.repair[pool_index(repair_dice(ship), ship.rerolls.repair)]


def escape_chance(mind: Mind, ship: Ship) -> float:
    return mind.odds_tables.escape[pool_index(escape_dice(ship), ship.rerolls.escape)]


def prospect_of_work(table: Table, mind: Mind, ship: Ship, blip: Blip) -> Prospect:
    """For a blip with no piece on it."""
    weights, encounter = mind.style.weights, blip.encounter
    credits = table.rules.blip_types[blip.type].worth + blip.markers
    if encounter == Encounter.EMISSARY:
        return Prospect(weights.emissary, 1.0, credits)
    if encounter == Encounter.SURVIVOR:
        watched = closeness(mind.chart.rival_sticks[mind.notes[blip.id].row])
        tip_off = (weights.tip_off - weights.tip_off_watched * watched) * (table.hidden_count > 0)
        return Prospect(weights.survivor + tip_off, 1.0, float(blip.markers))
    if encounter == Encounter.EXIT:
        laden = ship.cargo + ship.emissaries + 2 * (ship.hulk != NOBODY)
        leaving = weights.leave_laden * laden - weights.leave_early * table.hidden_count
        return Prospect(weights.leave + leaving, 0.0, 0.0)
    if encounter == Encounter.BLACK_HOLE:
        chance = escape_chance(mind, ship)
        return Prospect(weights.black_hole + weights.escape_chance * chance, chance, credits)
    chance = repair_chance(mind, ship)
    kind = weights.raystorm if encounter == Encounter.RAYSTORM else weights.salvage
    return Prospect(kind + weights.work_chance * chance, chance, credits)


def prospect_of_piece(table: Table, mind: Mind, ship: Ship, piece: Ship, blip: Blip) -> Prospect:
    weights, role = mind.style.weights, piece.role
    if role == Role.WRECK:
        if piece.seat != NOBODY and not same_team(table, ship.seat, piece.seat):
            return Prospect(-inf, 0.0, 0.0)
        chance = 1.0 if can_activate(piece) else repair_chance(mind, ship)
        return Prospect(weights.wreck + weights.work_chance * chance, chance, 0.0)
    if role == Role.DERELICT:
        chance = boarding_odds(mind, ship, ship.dice, piece.dice).win
        return Prospect(weights.derelict + weights.hit_chance * chance, chance, 1.0)
    if ship.no_shots > 0 and ship.no_rams > 0:
        return Prospect(-inf, 0.0, 0.0)
    chance = hit_chance(table, mind, ship, piece)
    worth = worth_attacking(mind, piece, chance) + weights.loot * piece.loot
    if role == Role.PIRATE or role == Role.CREATURE:
        worth += weights.pirate
    elif role == Role.MINES:
        worth += weights.mines
    elif role == Role.LEVIATHAN:
        worth += weights.leviathan
    else:
        worth += weights.comet if role == Role.COMET else weights.taken_ship
    spoils = (piece.hull - piece.damage == 1) * (piece.prize + piece.loot + blip.markers)
    return Prospect(worth, chance, float(piece.bounty + spoils))


def hit_chance(table: Table, mind: Mind, ship: Ship, target: Ship) -> float:
    dice = gun_dice(table.rules, ship)
    chance = shot_odds(mind.odds_tables, ship, dice, target).win if dice > 0 else 0.0
    if has_ram_left(ship):
        chance = max(chance, ram_odds(mind.odds_tables, table.rules, ship, target).win)
    return chance


def worth_attacking(mind: Mind, target: Ship, chance: float) -> float:
    weights = mind.style.weights
    return weights.hit_chance * chance + weights.last_hit * (target.hull - target.damage == 1)


def boarding_odds(mind: Mind, ship: Ship, party: int, resistance: int) -> Chances:
    boarders = pool_index(boarding_dice(ship, party), ship.rerolls.shoot)
    return contest(mind.odds_tables, boarders, pool_index(resistance, False))
