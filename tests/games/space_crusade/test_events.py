"""Each alien event card. Those that the solo rules change are in `test_solo`."""

from collections import Counter

import pytest

from sim.games.space_crusade.boarding.rules import cards
from sim.games.space_crusade.boarding.rules.action import Verb
from tests.games.space_crusade.position import (
    CANNON,
    COMMANDER,
    DOOR_E,
    MARINE,
    OPEN,
    STEALER,
    A,
    Battle,
    C,
    D,
    G,
    M,
    O,
    Position,
    logged,
)

HERE = (3, 5)
SQUAD = {HERE: MARINE, (3, 6): CANNON, (0, 5): COMMANDER}


def test_the_deck_has_28_cards():
    battle = Battle()
    deck = Counter(cards.EVENTS[e] for e in battle.secrets.events[: battle.table.events_left])
    assert (deck.total(), deck.pop("auto_defence"), deck.pop("genestealer")) == (28, 2, 3)
    assert set(deck.values()) == {1}


@pytest.mark.parametrize(("roll", "life"), [("R2", 1), ("R3", 0)])
def test_auto_defence_shoots_a_red_die_at_a_marine(roll, life):
    position = Position(SQUAD, turned_events=0).end_round(roll, "auto_defence", [HERE])
    assert position.lives(*SQUAD) == [life, 1, 6]


@pytest.mark.parametrize(("roll", "lives"), [("R2 R1", [0, 1, 6]), ("R3 R0", [0, 0, 6])])
def test_a_booby_trap_is_a_missile_on_a_trooper(roll, lives):
    position = Position(SQUAD, turned_events=0).end_round("", "booby_trap")
    assert not position.allows(Verb.PICK, (0, 5))
    assert position.do(Verb.PICK, HERE, roll=roll).lives(*SQUAD) == lives


def test_a_genestealer_appears_beside_a_marine_and_attacks():
    position = Position({HERE: MARINE}).end_round("R1 R0 W0 W0", "genestealer", [HERE])
    assert logged(position.events("appear")[0]["target"]["square"]) in {(2, 5), (4, 5), (3, 6)}
    assert (list(position.standing().values()), position[HERE].life) == ([STEALER], 0)


@pytest.mark.parametrize(("roll", "aliens", "score"), [("R2", [], 0), ("R3 ...", [M], -5)])
def test_a_lured_trooper_defects_on_a_red_three(roll, aliens, score):
    position = Position(SQUAD).end_round("", "lure_of_chaos")
    assert not position.allows(Verb.PICK, (0, 5))
    position.do(Verb.PICK, HERE, roll=roll)
    assert (list(position.standing().values()), position.squad.score) == (aliens, score)


def test_the_lure_brings_no_alien_that_the_mission_excludes():
    position = Position(SQUAD, excluded="chaos marine").end_round("R3 ...", "lure_of_chaos", [HERE])
    assert position.standing() == {}


def test_a_suicide_android_moves_and_explodes_on_its_neighbours():
    position = Position(SQUAD, {(8, 6): A}).end_round("R2 R1", "suicide_android", [(8, 6)])
    assert position.lives(*SQUAD, (8, 6)) == [0, 0, 6, 0]


def test_a_gretchin_throws_one_grenade():
    position = Position(SQUAD, {(9, 6): G}).end_round("R3 R0", "gretchin_grenade", [(9, 6)])
    assert position.lives(*SQUAD) == [0, 0, 6]
    assert [shot["gun"] for shot in position.end_round().events("shoot")] == ["missile", "bolter"]


def test_an_ork_mekaniak_fires_plasma_and_dies():
    marines = {HERE: MARINE, (0, 5): COMMANDER}
    position = Position(marines, {(6, 5): O}).end_round("R2 R2", "ork_mekaniak", [(6, 5)])
    assert position.lives(*marines, (6, 5)) == [0, 4, 0]


def test_out_of_ammo_makes_a_heavy_weapon_a_bolter():
    position = Position(SQUAD).end_round("", "out_of_ammo")
    assert not position.allows(Verb.PICK, HERE)
    position.do(Verb.PICK, (3, 6)).group({(9, 6): G}).take((3, 6)).shoot((9, 6), "W0 W0")
    assert [(shot["gun"], shot["dice"]) for shot in position.events("shoot")] == [("bolter", "2W")]


@pytest.mark.parametrize("settings", [{}, OPEN])
def test_equipment_malfunction_takes_one_card(settings):
    position = Position(SQUAD, gear=[cards.TARGETER, cards.BLADES], **settings)
    squads = position.table.squads[: position.setup.seats]
    before = sum(sum(squad.gear) for squad in squads)
    position.end_round(event="equipment_malfunction")
    assert sum(sum(squad.gear) for squad in squads) == before - 1


def test_weapons_jammed_stops_the_heavies_for_a_turn():
    position = Position(SQUAD, {(15, 5): G, (15, 6): G}).end_round(event="weapons_jammed")
    assert position.take(HERE).allows(Verb.SHOOT, (15, 5))
    assert not position.take((3, 6)).allows(Verb.SHOOT, (15, 6))
    assert position.end_round().take((3, 6)).allows(Verb.SHOOT, (15, 6))


def test_communications_malfunction_stops_orders_for_a_turn():
    position = Position(SQUAD, orders=[cards.FIRE]).end_round(event="communications_malfunction")
    assert not position.allows(Verb.ORDER, card=cards.FIRE)
    assert position.end_round().allows(Verb.ORDER, card=cards.FIRE)


def test_report_in_idles_the_commander_for_a_turn():
    position = Position(SQUAD).end_round(event="report_in")
    assert [position.allows(Verb.ACTIVATE, place) for place in SQUAD] == [True, True, False]
    assert position.end_round().allows(Verb.ACTIVATE, (0, 5))


@pytest.mark.parametrize(
    ("event", "kind", "attack"),
    [("frenzy", O, "melee"), ("frenzy", G, "melee"), ("alien_elite", C, "shoot")],
)
def test_frenzy_and_alien_elite_double_one_aliens_attacks_for_a_turn(event, kind, attack):
    position = Position({HERE: MARINE}, {(6, 5): kind}).end_round(event=event, picks=[(6, 5)])
    assert position.attacks() == [(attack, HERE)] * 2
    assert len(position.end_round().attacks()) == 3


@pytest.mark.parametrize(
    ("event", "attacks"),
    [
        ("mechanical_assault", {G: 1, O: 1, C: 1, A: 2, D: 6}),
        ("android_fault", {G: 1, O: 1, C: 1, A: 0, D: 0}),
        ("psychic_attack", {G: 0, O: 0, C: 1, A: 1, D: 3}),
    ],
)
def test_events_that_hasten_or_idle_a_colour_for_a_turn(event, attacks):
    for kind, count in attacks.items():
        position = Position({HERE: MARINE}, {(8, 5): kind}).end_round(event=event)
        assert len(position.attacks()) == count
        assert len(position.end_round().attacks()) == count + (3 if kind == D else 1)


def test_redeploy_relocates_three_blips_out_of_sight():
    blips = {(x, 0): G for x in range(5)}
    position = Position(SQUAD, blip_move=0, **OPEN).blips(blips).end_round(event="redeploy")
    assert sum(position.where(place) != place for place in blips) == 3
    assert position.table.blips.count == 5


def test_the_teleporter_swaps_two_aliens():
    position = Position({}, {(0, 0): G, (9, 9): A}).end_round(event="teleporter")
    assert position.standing() == {(0, 0): A, (9, 9): G}


def test_a_task_force_is_two_reinforcements():
    assert Position(SQUAD, **OPEN).end_round(event="task_force").table.blips.count == 2


@pytest.mark.parametrize(("event", "score"), [("mothership_communication", 25), ("report_in", 10)])
def test_the_secondary_counts_once_it_is_announced(event, score):
    position = Position(SQUAD).end_round(event=event).group({(9, 5): A})
    assert position.take(HERE).shoot((9, 5), "W2 W1").squad.score == score


def test_mothership_scan_identifies_blips():
    position = Position(SQUAD, blip_move=0, **OPEN).blips({(0, 0): O, (9, 9): A})
    position.end_round(event="mothership_scan")
    assert position.standing(position.table.blips) == {(0, 0): O, (9, 9): A}


def test_master_controls_work_a_distant_door():
    position = Position(SQUAD)
    assert not position.allows(Verb.CONTROL, DOOR_E)
    assert position.end_round(event="master_controls").do(Verb.CONTROL, DOOR_E).is_open(DOOR_E)
    assert not position.end_round(event="master_controls").do(Verb.CONTROL, DOOR_E).is_open(DOOR_E)


@pytest.mark.parametrize(
    ("event", "gained"), [("new_orders", [0, 0, 1]), ("battle_plan", [1, 1, 1])]
)
def test_new_orders_reach_one_squad_and_a_battle_plan_all(event, gained):
    position = Position(SQUAD, orders=[cards.FIRE], players=3).end_round(event=event)
    assert sorted(s.orders.bit_count() - 1 for s in position.table.squads[:3]) == gained
