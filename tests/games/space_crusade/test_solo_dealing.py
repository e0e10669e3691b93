"""The solo checklist: what is dealt, revealed, found and brought as reinforcements."""

from collections import Counter

import pytest

from sim.games.space_crusade.boarding.rules import cards
from sim.games.space_crusade.boarding.rules.action import Verb
from sim.games.space_crusade.boarding.rules.dealing import FALSE_ALARM
from sim.games.space_crusade.boarding.rules.result import Ending
from sim.games.space_crusade.boarding.rules.rulebook import NOTHING
from sim.games.space_crusade.boarding.rules.sight import in_view
from sim.games.space_crusade.game import GAME
from tests.games.space_crusade.position import (
    CANNON,
    CORRIDOR,
    DOOR_A,
    DOOR_B,
    DOOR_C,
    MARINE,
    ROOM_A,
    ROOM_B,
    ROOM_C,
    ROOM_E,
    STEALER,
    A,
    Battle,
    C,
    D,
    G,
    H,
    M,
    O,
    Position,
    configured,
    deals,
    dice,
    place_of,
    schedule,
    square,
)

DECK = [
    *([G] * 5, [G] * 5, [O] * 5, [O] * 5, [C, M, M, M, H], [G, G, G, G, A]),
    *([G, G, G, D], [O] * 4, [A] * 4, [M, M, M, H]),
    *([G] * 3, [G] * 3, [G] * 3, [G, O, O], [G, A, C], [A, A, D]),
]
DICE = {"blip_source": "dice"}
HERE = (1, 6)


def tallied(faces):
    return Counter(tuple(sorted(face)) for face in faces if face)


def face_down(position):
    return [card for card in position.table.cards[: position.table.card_count] if card.face_down]


def seen_in_room(*kinds, reinforcement=False, **settings):
    position = Position({(1, 5): MARINE}, **settings)
    position.card(ROOM_A, *kinds, reinforcement=reinforcement)
    return position.take((1, 5)).do(Verb.OPEN, DOOR_A)


def after_a_kill(aliens=None, **settings):
    position = Position({HERE: MARINE}, aliens or {(4, 6): G}, **settings)
    return position.take(HERE).shoot((4, 6), "W2 W0")


def finding(find):
    """A marine walks into a room whose blank card holds it."""
    position = Position({HERE: MARINE, (0, 5): CANNON}, found_items=True)
    position.table.blank_areas, position.secrets.find_in[ROOM_A] = 1 << ROOM_A, find
    position.card(ROOM_E, O)
    position.card(6 + ROOM_A, G)
    position.take(HERE).do(Verb.ADVANCE, (1, 5)).do(Verb.OPEN, DOOR_A)
    assert position.events("find") == []
    return position.move((1, 4))


def test_solo_01_the_sixteen_cards():
    battle = Battle()
    assert tallied(battle.dealt() + battle.reserve()) == tallied(DECK)


def test_solo_02_eight_cards_and_sixteen_blanks_fall_on_any_of_24_areas():
    used = set()
    for battle in deals(25):
        sizes = list(map(len, battle.dealt()))
        assert (len(sizes), sizes.count(0), len(battle.reserve())) == (24, 16, 8)
        used |= {area for area, size in enumerate(sizes) if size}
    assert used == set(range(24))


def test_solo_02_a_scan_lays_that_boards_cards_showing_only_their_size():
    position = Position({}, scanned=False, blip_count=16)
    assert face_down(position) == []
    position.ids["commander"] = position.squad.commander
    position.take("commander").move((0, 5))
    rooms = {area: len(face) for area, face in enumerate(position.dealt()[:6]) if face and area}
    assert {card.area: card.blips for card in face_down(position)} == rooms != {}
    assert {card["is_known"] for card in position.events("scan")[0]["table"]["cards"]} == {False}


def test_solo_02_there_is_no_limit_on_miniatures():
    assert list(seen_in_room(D, D, D).standing().values()) == [D] * 3


@pytest.mark.parametrize(
    ("reading", "always"), [("same-sizes", True), ("redeal", True), ("play-on", False)]
)
def test_solo_02_a_deal_without_the_target_is_redealt(reading, always):
    holds = [any(D in face for face in b.dealt()) for b in deals(25, absent_target=reading)]
    assert all(holds) == always


def test_solo_03_a_room_fills_its_corners_and_centre():
    assert set(seen_in_room(*[O] * 5).standing()) == {(0, 0), (4, 0), (0, 4), (4, 4), (2, 2)}


def test_solo_03_a_glimpse_of_one_square_reveals_the_group():
    position = Position({(5, 3): MARINE}).open(DOOR_A)
    card = position.card(ROOM_A, O)
    assert position.take((5, 3)).do(Verb.ADVANCE, (5, 4)).standing() == {}
    assert list(position.move((4, 6)).standing().values()) == [O]
    assert not card.face_down


def test_solo_03_a_corridor_fills_its_nearest_unseen_squares():
    position = Position({(1, 4): MARINE})
    position.card(CORRIDOR, O, O, O)
    position.take((1, 4)).do(Verb.OPEN, DOOR_A)
    corridor = [n for n, area in enumerate(position.table.chart.area_of) if area == CORRIDOR]
    unseen = {place_of(n) for n in corridor if not in_view(position.table, square((1, 4)), n)}
    steps = {(x, y): max(abs(x - 1), abs(y - 4)) for x, y in unseen if y in (5, 6)}
    assert set(position.standing()) <= set(steps)
    assert sorted(steps[place] for place in position.standing()) == sorted(steps.values())[:3]


def test_solo_03_figures_that_the_mission_excludes_are_omitted():
    assert list(seen_in_room(G, A, C, excluded="chaos commander").standing().values()) == [G, A]


def test_solo_04_each_card_wakes_on_a_six_and_opens_its_door():
    position = Position({(5, 0): MARINE})
    placed = [position.card(area, A) for area in (ROOM_A, ROOM_C, ROOM_B)]
    position.end_round("5 6 1", "android_fault")
    assert [card.face_down for card in placed] == [True, False, True]
    assert [position.is_open(door) for door in (DOOR_A, DOOR_C, DOOR_B)] == [False, True, False]
    position.end_round("1 1", "android_fault")
    assert [card.area for card in face_down(position)] == [ROOM_A, ROOM_B]


def test_solo_09_three_blanks_show_a_three_and_hide_nothing():
    assert FALSE_ALARM not in Battle().secrets.finds
    position = Position({(1, 5): MARINE}, false_alarms=True)
    alarms = [area for area, find in enumerate(position.secrets.finds) if find == FALSE_ALARM]
    assert [position.dealt()[area] for area in alarms] == [[]] * 3
    position.table.scanned = 0
    for area in range(6):
        position.secrets.dealt[area].count = 0
        position.secrets.finds[area] = FALSE_ALARM if area == ROOM_A else NOTHING
    position.take((1, 5)).move((2, 5))
    assert [(card.area, card.blips) for card in face_down(position)] == [(ROOM_A, 3)]
    position.do(Verb.OPEN, DOOR_A)
    assert (face_down(position), position.standing()) == ([], {})


def test_solo_10_mothership_scan_inspects_one_board_without_revealing():
    position = Position({HERE: MARINE})
    placed = [position.card(area, O, A) for area in (ROOM_A, ROOM_B, 6 + ROOM_A)]
    position.end_round(event="mothership_scan")
    assert [card.kinds for card in placed] == [1 << O | 1 << A] * 2 + [0]
    assert face_down(position) == placed


def test_solo_10_redeploy_swaps_two_random_cards():
    found = set()
    for deal in range(12):
        position = Position({HERE: MARINE}, deal=deal)
        placed = [position.card(area, O) for area in (1, 2, 3)]
        position.end_round(event="redeploy")
        found.add(tuple(card.area for card in placed))
    assert found == {(2, 1, 3), (3, 2, 1), (1, 3, 2)}


def test_solo_10_task_force_recycles_a_revealed_card_as_soon_as_there_is_one():
    position = Position({HERE: MARINE}).end_round(event="task_force")
    before = position.reserve()
    assert len(before) == 8
    assert position.group({(9, 9): H, (9, 10): D}).end_round().reserve() == [[H, D], *before]


def test_solo_11_only_a_whole_group_destroyed_brings_a_card():
    assert after_a_kill({(4, 6): G, (9, 6): G}).end_round().events("reinforce") == []
    position = after_a_kill()
    top, *rest = position.reserve()
    (arrival,) = position.end_round().end_round().events("reinforce")
    assert (arrival["card"]["blips"], position.reserve()) == (len(top), rest)


def test_solo_11_cards_come_to_a_random_one_of_the_boards_marked_areas():
    boards = set()
    for deal in range(16):
        position = after_a_kill(deal=deal).end_round()
        area, marked = position.events("reinforce")[0]["card"]["area"], position.secrets.marked
        assert area == marked[area // 6]
        boards.add(area // 6)
    assert boards == {0, 1, 2, 3}


def test_solo_11_the_reserve_runs_out_after_eight():
    position = Position({})
    position.game.aliens.groups_destroyed = 9
    assert len(position.end_round().events("reinforce")) == 8


def test_solo_11_stacked_cards_wake_independently():
    position = Position({})
    stack = [position.card(ROOM_E, kind) for kind in (G, O)]
    assert position.end_round("1 6").standing().popitem()[1] == O
    assert face_down(position) == stack[:1]


@pytest.mark.parametrize(
    ("mode", "placed"),
    [("all", [G, O, M, A, D]), ("green", [G, O]), ("no-dreadnought", [G, O, M, A])],
)
def test_solo_12_the_mode_says_which_reinforcements_are_placed(mode, placed):
    kinds = [G, O, M, A, D]
    late = seen_in_room(*kinds, reinforcement=True, reinforcements=mode)
    assert list(late.standing().values()) == placed
    assert list(seen_in_room(*kinds, reinforcements=mode).standing().values()) == kinds


def test_solo_12_none_brings_no_card():
    assert after_a_kill(reinforcements="none").end_round().events("reinforce") == []


@pytest.mark.parametrize(
    ("marks", "added"),
    [
        (1, [3, 3, 0, 0, 0, 0]),
        (2, [4, 4, 4, 0, 0, 0]),
        (3, [3] * 6),
        (4, [4] * 6),
    ],
)
def test_solo_16_marks_add_a_copy_of_a_card_to_the_reinforcements(marks, added):
    """The means are the base game's 1, 2, 3 and 4 blips."""
    found = []
    for face in range(1, 7):
        with dice(str(face) if marks < 3 else ""):
            battle = Battle(face, marks=marks)
        more = tallied(battle.dealt() + battle.reserve()) - tallied(DECK)
        assert set(more) <= set(tallied(DECK))
        assert tallied(battle.dealt()).total() == 8
        found.append(sum(map(len, more.elements())))
    assert (found, sum(found) / 6) == (added, marks)


def test_solo_17_a_d10_gives_each_area_its_blips():
    assert Battle(**DICE).table.rules.solo.d10 == [0] * 7 + [3, 4, 5]
    assert {len(face) for b in deals(5, **DICE) for face in b.dealt()} == {0, 3, 4, 5}
    assert list(map(len, Battle(**DICE, d10="3 " * 10).dealt())) == [3] * 24


@pytest.mark.parametrize(
    ("settings", "kinds"),
    [
        ({}, {D}),
        ({"d100_gap": "android"}, {D, A}),
        ({"d100_gap": "nothing"}, {D, NOTHING}),
        ({"d100_special": "genestealer"}, {D, STEALER}),
    ],
)
def test_solo_17_gaps_and_special_are_rerolled(settings, kinds):
    names = ("android", "chaos_commander", "chaos_heavy", "chaos_marine", "ork", "gretchin")
    table = {f"d100.{name}": 0 for name in names} | {"d100.special": 40, "d100.dreadnought": 30}
    assert {kind for f in Battle(**DICE, **table, **settings).dealt() for kind in f} == kinds


def test_solo_17_eight_groups_of_three_to_five_can_reinforce():
    reserves = [battle.reserve() for battle in deals(4, **DICE)]
    assert list(map(len, reserves)) == [8] * 4
    assert {len(face) for reserve in reserves for face in reserve} == {3, 4, 5}


@pytest.mark.parametrize(
    ("elsewhere", "scanned", "placed"),
    [(2, 15, [D, G, G]), (3, 15, [G, D, G]), (5, 15, [G, G, G]), (2, 7, [G, G, G])],
)
def test_solo_18_with_five_blips_left_after_all_scans_the_dreadnought_is_next(
    elsewhere, scanned, placed
):
    position = Position({(1, 5): MARINE}, **DICE)
    position.table.scanned = scanned
    position.card(ROOM_A, G, G, G)
    position.card(ROOM_E, *[O] * elsewhere)
    assert list(position.take((1, 5)).do(Verb.OPEN, DOOR_A).standing().values()) == placed


def test_solo_18_a_blip_never_becomes_a_genestealer():
    assert list(seen_in_room(G, G, **DICE, primary="genestealer").standing().values()) == [G, G]


def test_solo_18_not_if_one_has_appeared_or_none_is_required():
    assert list(seen_in_room(G, G, **DICE, primary="none").standing().values()) == [G, G]
    position = Position({(1, 5): MARINE}, **DICE)
    position.card(ROOM_A, D, G, G, G, G)
    position.card(ROOM_A, O, O)
    position.take((1, 5)).do(Verb.OPEN, DOOR_A)
    assert list(position.standing().values()).count(D) == 1


def test_solo_19_another_species_plays_as_the_aliens_that_it_is_like(tmp_path):
    path = tmp_path / "necrons.csv"
    path.write_text("name,like\nNecron warrior,Ork\nTomb spyder,Dreadnought\n")
    necrons, usual = GAME.configure({}, path), configured()
    (outcomes, events), (expected, _) = (s.watch(schedule(s, 1)) for s in (necrons, usual))
    assert events[0]["missions"]["primary"] == "Tomb spyder"
    assert outcomes.seats["score"] == expected.seats["score"]
    assert outcomes.details["met"].tolist() == expected.details["met"].tolist()


def test_solo_20_one_of_each_find_lies_on_a_blank_card():
    assert set(Battle().secrets.finds) == {NOTHING}
    battle = Battle(found_items=True)
    finds = {cards.GEAR[f]: battle.dealt()[a] for a, f in enumerate(battle.secrets.finds) if f >= 0}
    names = ["Disposable missile", "Portable force field", "Melta bomb", "Blind grenade"]
    assert finds == {name: [] for name in [*names, "Second life", "Alarm"]}
    assert battle.secrets.finds.count(NOTHING) == 24 - 6


@pytest.mark.parametrize("find", [cards.MELTA_BOMB, cards.BLIND_GRENADE])
def test_solo_20_a_find_is_taken_once_on_entering_the_room(find):
    position = finding(find).take((0, 5)).move((2, 4))
    assert position.squad.gear[find] == sum(position.squad.gear) == 1


def test_solo_20_any_figure_may_fire_the_missile_once():
    position = finding(cards.SPARE_MISSILE).group({(9, 5): A, (9, 6): G}).take((0, 5))
    assert position.shoot((9, 5), "R2 R1", cards.SPARE_MISSILE).lives((9, 5), (9, 6)) == [0, 0]
    assert not position.end_round().take((0, 5)).allows(Verb.SHOOT, (9, 5), cards.SPARE_MISSILE)


def test_solo_20_the_force_field_adds_one_armour_for_one_turn():
    position = finding(cards.SHIELD).group({(9, 5): C}).do(Verb.DONE).use(cards.SHIELD)
    assert position.end_round("1 1 R3 R0")[0, 5].life == 1
    assert position.end_round("1 1 R3 R0")[0, 5].life == 0


def test_solo_20_a_second_life():
    assert finding(cards.SECOND_LIFE)[HERE].life == 2


def test_solo_20_an_alarm_wakes_that_board():
    position = finding(cards.ALARM)
    assert list(position.standing().values()) == [O]
    assert [card.area for card in face_down(position)] == [6 + ROOM_A]


def explored(deal, quest_tile):
    """A dungeon whose exits have been opened, from beside them, as far as the quest room."""
    position = Position({}, deal=deal, dungeon=True)
    table, who = position.table, position.squad.commander
    position.game.watcher, position.secrets.quest_tile = None, quest_tile
    while table.maze.exits and table.maze.quest_room < 0:
        door = table.maze.exits.bit_length() - 1
        sides = (table.chart.door_square[door] + n * table.chart.door_across[door] for n in (0, 1))
        laid = table.maze.tiles[: table.maze.laid]
        near = next(n for n in sides if table.chart.area_of[n] in laid)
        position.remove_aliens().place(who, place_of(near))
        table.figures[who].acted = False
        position.take(place_of(near)).do(Verb.OPEN, door)
    return position


@pytest.mark.parametrize("deal", range(3))
def test_solo_21_a_dungeon_lays_24_tiles_each_with_its_card(deal):
    position = explored(deal, NOTHING)
    table = position.table
    assert len(set(table.maze.tiles)) == table.maze.laid == 1 + 24
    dealt = zip(table.maze.tiles[1:], position.dealt(), strict=True)
    laid = [(card.area, card.blips) for card in table.cards[: table.card_count]]
    assert laid == [(tile, len(face)) for tile, face in dealt if face]


def test_solo_21_the_quest_room_is_among_the_last_five():
    assert {b.secrets.quest_tile for b in deals(30, dungeon=True)} == {20, 21, 22, 23, 24}


def test_solo_21_the_quest_ends_when_a_marine_enters_its_room_and_no_alien_is_there():
    position = explored(0, 3).remove_aliens()
    table = position.table
    assert table.maze.quest_room == table.maze.tiles[3]
    reach = table.reach.squares[: table.reach.count]
    inside = next(n for n in reach if table.chart.area_of[n] == table.maze.quest_room)
    position.move(place_of(inside))
    assert (position.result.ending, position.squad.score) == (Ending.QUEST, 30)


def test_solo_21_a_third_of_destroyed_groups_leave_treasure():
    """Of 120: 40, with a standard deviation of 5.2."""
    finds = 0
    for deal in range(120):
        position = Position({(6, 11): MARINE}, {(7, 11): G}, deal=deal, dungeon=True)
        finds += len(position.take((6, 11)).shoot((7, 11), "W2 W0").events("find"))
    assert finds == pytest.approx(40, abs=15)


@pytest.mark.parametrize(("pressure", "roll", "more"), [(1, "6", 1), (1, "5", 0), (0, "", 0)])
def test_solo_21_time_pressure_brings_a_card_on_a_six(pressure, roll, more):
    position = Position({}, dungeon=True, time_pressure=bool(pressure)).end_round(roll)
    assert len(position.events("reinforce")) == more
