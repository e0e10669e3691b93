"""The engine's records of the rules and the ground, made from options, profiles and terrain."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from ..dice import chance_to_beat, read_handful, totals
from ..kinds import Weapon
from ..options.all_modes import Options
from ..options.skirmish import ONE_SIDE
from ..profiles import VEHICLE, Profile, currency_of
from .forces import groups, is_commander
from .rules.grid import COMPASS, SIZE, square_at
from .rules.state import (
    ARMOURS,
    COVER,
    FORTIFIED,
    OPEN,
    Damage,
    Equipment,
    Ground,
    Gun,
    Interior,
    Model,
    Rules,
)
from .sight import sight_rows
from .terrain import BUNKER, FLOOR, WALL, Piece


def engine_rules(options: Options, profiles: Sequence[Profile]) -> Rules:
    rules = options.as_record(Rules)
    rules.model_count, rules.currency = len(profiles), float(currency_of(profiles))
    for index, (profile, group) in enumerate(zip(profiles, groups(profiles), strict=True)):
        model = rules.models[index] = _model(profile, group)
        model.duels[: len(profiles)] = [_duel(profile, other, rules) for other in profiles]
    if options.initiative in ONE_SIDE:
        rules.favoured = ONE_SIDE.index(options.initiative)
    rules.digs_in = [options.dug_in in ("both", side) for side in ONE_SIDE]
    rules.tests_morale = [options.morale in ("both", side) for side in ONE_SIDE]
    rules.shelter_armour = [0, options.cover_armour, options.bunker_armour]
    rules.damage = [Damage[result.upper()] for result in options.vehicle_damage.split()]
    rules.equipment = Equipment[options.officer_equipment.upper().replace("-", "_")]
    rules.pistols = read_handful(options.pistol_dice) or 0
    rules.melta = read_handful(options.melta_dice) or 0
    return rules


def _model(profile: Profile, group: int) -> Model:
    traits = set(profile.traits)
    model = Model(profile.move, profile.armour, profile.life, profile.melee, profile.points)
    model.gun_count, model.group, model.commander = len(profile.guns), group, is_commander(profile)
    for slot, gun in enumerate(profile.guns):
        model.guns[slot] = Gun(gun.weapon, gun.dice, list(_beats(gun.dice)))
        model.heavy_guns |= (gun.weapon != Weapon.BOLTER) << slot
    model.vehicle, model.stormtrooper = VEHICLE in traits, "stormtrooper" in traits
    model.sniper, model.hides = "sniper" in traits, "hides" in traits
    model.fearless = not traits.isdisjoint((VEHICLE, "droid", "fearless"))
    return model


@cache
def _beats(handful: int) -> tuple[float, ...]:
    return tuple(float(chance_to_beat(handful, armour)) for armour in range(ARMOURS))


def _duel(one: Profile, other: Profile, rules: Rules) -> float:
    def loss(loser: Profile, winner: Profile) -> float:
        if VEHICLE in loser.traits and not rules.melee_harms_vehicles:
            return 0.0
        armour = 0 if rules.melee_ignores_armour else loser.armour
        worth = max(1, loser.points / rules.currency)
        return worth * _share_lost(loser.melee, winner.melee, armour, loser.life)

    return loss(other, one) - loss(one, other)


@cache
def _share_lost(dice: int, against: int, armour: int, life: int) -> float:
    return sum(
        float(chance) * float(other) * min(max(0, theirs - own - armour), life) / life
        for own, chance in enumerate(totals(dice))
        for theirs, other in enumerate(totals(against))
    )


@lru_cache(maxsize=8)
def engine_ground(pieces: tuple[Piece, ...], depth: int, reach: int, over_woods: bool) -> Ground:
    """Matches share it, so nothing may write to it."""
    sight = sight_rows(pieces, depth, reach, over_woods)
    ground = Ground(sight=sight.ravel().tolist(), interior_count=len(pieces))
    for number, piece in enumerate(pieces):
        ground.interiors[number] = _interior(piece)
        for spot in (ground.spots[square] for square in piece.squares()):
            if piece.kind == FLOOR:
                spot.level += 1
            else:
                spot.piece, spot.built = number, piece.is_built
                spot.shelter = FORTIFIED if piece.kind == BUNKER else COVER
    seen = np.unpackbits(sight.view(np.uint8), axis=1).sum(axis=1).tolist()
    for square in Piece(WALL, 1, 1, SIZE, SIZE).squares():
        around = [ground.spots[square + step].shelter != OPEN for step in (0, *COMPASS)]
        ground.spots[square].sheltered = sum(around) / len(around)
        ground.spots[square].outlook = seen[square] / SIZE**2
    return ground


def _interior(piece: Piece) -> Interior:
    across, ahead = int(piece.width > 2), int(piece.depth > 2)
    far = square_at(piece.x + piece.width - 1 - across, piece.y + piece.depth - 1 - ahead)
    return Interior(square_at(piece.x + across, piece.y + ahead), far)
