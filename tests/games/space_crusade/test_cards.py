"""Orders and equipment."""

import pytest

from sim.games.space_crusade.boarding.rules import cards
from sim.games.space_crusade.boarding.rules.action import Verb
from sim.games.space_crusade.boarding.rules.rulebook import NOTHING
from sim.games.space_crusade.boarding.rules.state import Step
from tests.games.space_crusade.position import (
    AXE,
    CANNON,
    COMMANDER,
    MARINE,
    MISSILE,
    OPEN,
    PLASMA,
    A,
    Battle,
    C,
    D,
    G,
    O,
    Position,
)

HERE, MISS = (0, 5), "W0 W0"
COMMON = ["Targeter", "Targeter", "Bolt pistols", "Blind grenade", "Melta bomb"]


def ordered(order, kind=MARINE, alien=(15, 6), names=None):
    return Position({HERE: kind}, {alien: A}, orders=[order]).order(order, names).take(HERE)


def gear_of(squad):
    return sorted(name for name, n in zip(cards.GEAR, squad.gear, strict=True) for _ in range(n))


@pytest.mark.parametrize(
    ("chapter", "orders", "gear"),
    [
        (0, ["Close Assault", "Photon Grenades"], ["Blades", "Bionic arm", "Force field"]),
        (1, ["By Sections", "Heavy Weapon"], ["Suspensors", "Bionic eye", "Combi-weapon"]),
        (2, ["By Sections", "Close Assault"], ["Bio-scanner", "Digital weapons", "Medi-kit"]),
    ],
)
def test_each_chapter_has_its_own_cards(chapter, orders, gear):
    squad = Battle(players=3, rank=4, badges=4).table.squads[chapter]
    held = [name for order, name in enumerate(cards.ORDERS) if squad.orders >> order & 1]
    assert held == ["Fire", "Move It", *orders]
    assert gear_of(squad) == sorted(COMMON + gear)


def test_ranks_give_orders_and_reserved_events_and_badges_give_equipment():
    found = []
    for rank in range(1, 6):
        battle = Battle(rank=rank, alien_rank=rank, badges=rank - 1)
        found.append(
            (battle.squad.orders.bit_count(), battle.secrets.reserved, sum(battle.squad.gear))
        )
    assert found == [(1, 0, 4), (2, 1, 5), (3, 2, 6), (4, 3, 7), (4, 3, 8)]


def test_a_squad_holds_the_cards_that_it_names():
    squad = Battle(squad="commander + 3 marines + plasma gun + blades + melta bomb + move it").squad
    assert {"Blades", "Melta bomb"} < set(gear_of(squad))
    assert (sum(squad.gear), squad.orders) == (4, 1 << cards.MOVE_IT)


def test_an_order_is_single_use_and_one_a_turn():
    position = Position({HERE: MARINE}, orders=[cards.FIRE, cards.MOVE_IT]).order(cards.MOVE_IT)
    assert not position.allows(Verb.ORDER, card=cards.FIRE)
    position.end_round()
    assert position.allows(Verb.ORDER, card=cards.FIRE)
    assert not position.allows(Verb.ORDER, card=cards.MOVE_IT)
    assert not position.take(HERE).allows(Verb.MOVE, (7, 5))


def test_orders_do_nothing_for_the_commander():
    assert not ordered(cards.MOVE_IT, COMMANDER).allows(Verb.MOVE, (7, 5))
    assert not ordered(cards.FIRE, COMMANDER).shoot((15, 6), "R0 R0").allows(Verb.SHOOT, (15, 6))


def test_fire_shoots_twice_and_gives_no_second_melee():
    position = ordered(cards.FIRE).shoot((15, 6), MISS).shoot((15, 6), MISS)
    assert not position.allows(Verb.SHOOT, (15, 6))
    assert position.allows(Verb.MOVE, (6, 5))
    position = ordered(cards.FIRE, alien=(1, 5)).strike((1, 5), "W0 W0 R0 R0")
    assert not position.allows(Verb.MELEE, (1, 5))


def test_move_it_moves_twice():
    position = ordered(cards.MOVE_IT)
    assert not position.allows(Verb.MOVE, (13, 5))
    assert position.move((12, 5)).shoot((15, 6), MISS).table.step == Step.SQUAD


def test_by_sections_gives_two_moves_or_two_attacks():
    assert ordered(cards.BY_SECTIONS).move((12, 5)).table.step == Step.SQUAD
    position = ordered(cards.BY_SECTIONS).shoot((15, 6), MISS).shoot((15, 6), MISS)
    assert position.table.step == Step.SQUAD


@pytest.mark.parametrize(
    ("kind", "roll", "strikes"), [(MARINE, MISS, True), (CANNON, "R0 R0", False)]
)
def test_close_assault_gives_bolter_marines_a_melee_attack(kind, roll, strikes):
    position = ordered(cards.CLOSE_ASSAULT, kind, (1, 5)).shoot((1, 5), roll)
    assert position.allows(Verb.MELEE, (1, 5)) == strikes
    assert not position.allows(Verb.SHOOT, (1, 5))


def test_photon_grenades_take_a_die_from_the_defender():
    position = ordered(cards.PHOTON_GRENADES, alien=(1, 5)).strike((1, 5), "W0 W0 R0")
    assert position.events("melee")[0]["defence"] == "1R"


def test_heavy_weapon_lets_one_heavy_move_and_shoot_twice():
    marines = {HERE: CANNON, (0, 6): PLASMA, (5, 0): MARINE}
    position = Position(marines, {(15, 5): A}, orders=[cards.HEAVY_WEAPON])
    assert not position.allows(Verb.ORDER, (5, 0), cards.HEAVY_WEAPON)
    position.order(cards.HEAVY_WEAPON, HERE).take(HERE).move((8, 5))
    assert position.shoot((15, 5), "R0 R0").shoot((15, 5), "R0 R0").table.step == Step.SQUAD
    assert not position.take((0, 6)).allows(Verb.MOVE, (5, 6))


@pytest.mark.parametrize(("targeters", "second"), [(1, "R0 R0"), (2, "R0 R0 R0")])
def test_a_targeter_rerolls_one_die_of_one_weapon_type(targeters, second):
    marines = {HERE: CANNON, (0, 6): MISSILE, (5, 0): MARINE}
    position = Position(
        marines, {(9, 5): A, (9, 6): A, (5, 3): A}, gear=[cards.TARGETER] * targeters
    )
    assert position.take(HERE).shoot((9, 5), "R0 R3 R0")[9, 5].life == 0
    position.take((0, 6)).shoot((9, 6), second).take((5, 0)).shoot((5, 3), MISS)


@pytest.mark.parametrize(("kind", "handful"), [(MARINE, "3W"), (CANNON, "2W"), (COMMANDER, "2W")])
def test_bolt_pistols_add_a_white_die_to_bolter_marines(kind, handful):
    position = Position({HERE: kind}, {(1, 5): O}, gear=[cards.BOLT_PISTOLS])
    attack, defence = position.take(HERE).strike((1, 5), "...").end_round().events("melee")
    assert attack["dice"] == defence["defence"] == handful


def test_a_blind_grenade_stops_attacks_for_one_round():
    position = Position({HERE: MARINE}, {(1, 5): O, (5, 6): G}, gear=[cards.BLIND_GRENADE])
    assert position.use(cards.BLIND_GRENADE).end_round().attacks() == []
    assert not position.allows(Verb.USE, card=cards.BLIND_GRENADE)
    assert len(position.end_round().attacks()) == 2


def test_a_melta_bomb_adds_two_red_dice_once():
    position = Position({HERE: MARINE}, {(1, 5): G}, gear=[cards.MELTA_BOMB]).take(HERE)
    assert position.strike((1, 5), "...", cards.MELTA_BOMB).events("melee")[0]["dice"] == "2R+2W"
    assert not position.end_round().take(HERE).allows(Verb.MELEE, (1, 5), cards.MELTA_BOMB)


def test_blades_let_bolter_marines_attack_diagonally_against_a_die_less():
    position = Position({HERE: MARINE, (2, 5): CANNON}, {(1, 6): O}, gear=[cards.BLADES])
    assert not position.take((2, 5)).allows(Verb.MELEE, (1, 6))
    assert position.take(HERE).strike((1, 6), "W1 W0 W0")[1, 6].life == 0


@pytest.mark.parametrize(
    ("gear", "shot", "blow"),
    [(cards.BIONIC_ARM, 0, 2), (cards.BIONIC_EYE, 3, 0), (cards.DIGITAL_WEAPONS, 3, 2)],
)
def test_the_commanders_rerolls(gear, shot, blow):
    position = Position({HERE: COMMANDER}, {(1, 5): D}, gear=[gear]).take(HERE)
    position.shoot((1, 5), "R0 R3 R0" if shot else "R0 R0")
    assert position.events("shoot")[0]["faces"] == [shot, 0]
    position = Position({HERE: COMMANDER}, {(1, 5): G}, gear=[gear]).take(HERE)
    position.strike((1, 5), "W0 W2 W0 W0" if blow else "W0 W0 W0")
    assert position.events("melee")[0]["faces"] == [blow, 0]


@pytest.mark.parametrize(("kind", "life"), [(COMMANDER, 6), (MARINE, 0)])
def test_a_force_field_gives_the_commander_armour_three(kind, life):
    position = Position({HERE: kind}, {(9, 5): C}, gear=[cards.FORCE_FIELD]).end_round("R3 R0")
    assert position[HERE].life == life


def test_suspensors_let_heavies_move_six():
    position = Position({HERE: CANNON}, gear=[cards.SUSPENSORS]).take(HERE)
    assert [position.allows(Verb.MOVE, (x, 5)) for x in (6, 7)] == [True, False]


def test_a_combi_weapon_lets_the_heavy_bolter_fire_plasma():
    aliens, combi = {(4, 5): O, (9, 5): O}, cards.COMBI_WEAPON
    position = Position({HERE: AXE}, aliens, gear=[combi]).take(HERE)
    assert not position.allows(Verb.SHOOT, (4, 5), combi)
    position = Position({HERE: COMMANDER}, aliens, gear=[combi]).take(HERE)
    assert position.shoot((4, 5), "R2 R0", combi).lives(*aliens) == [0, 0]


def test_a_bio_scanner_identifies_three_blips():
    blips = {(1, 3): G, (1, 2): O, (1, 1): A, (9, 1): D}
    position = Position({HERE: MARINE}, gear=[cards.BIO_SCANNER], **OPEN).blips(blips)
    position.use(cards.BIO_SCANNER)
    assert list(position.standing(position.table.blips).values()) == [G, O, A, NOTHING]


def test_a_medi_kit_fully_heals_the_commander_once():
    position = Position({HERE: COMMANDER}, gear=[cards.MEDI_KIT])
    position[HERE].life = 1
    assert position.use(cards.MEDI_KIT)[HERE].life == 6
    assert not position.allows(Verb.USE, card=cards.MEDI_KIT)
