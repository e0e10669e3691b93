"""The solo checklist: how the aliens play, and their events."""

import pytest

from sim.games.space_crusade.boarding.rules.action import Verb
from sim.games.space_crusade.boarding.rules.sight import in_view
from sim.games.space_crusade.boarding.rules.state import Step
from tests.games.space_crusade.position import (
    CANNON,
    COMMANDER,
    DOOR_A,
    DOOR_B,
    MARINE,
    MISSILE,
    OPEN,
    PLASMA,
    ROOM_A,
    ROOM_B,
    ROOM_E,
    STEALER,
    A,
    C,
    D,
    G,
    H,
    M,
    O,
    Position,
    only_events,
    square,
)

HERE = (0, 5)
ROUND_THE_CORNER = {(5, 0): O, (6, 0): O, (5, 1): O}


def in_sight(position, marine=HERE):
    goal = position[marine].square
    return [place for place in position.standing() if in_view(position.table, goal, square(place))]


def side_by_side(places):
    return any(0 < max(abs(x - u), abs(y - v)) < 2 for x, y in places for u, v in places)


def test_solo_05_if_one_member_sees_a_marine_the_whole_group_attacks():
    position = Position({HERE: MARINE}, {(5, 2): G, (9, 5): G}).end_round("W0 " * 4)
    assert (position.attacks(), position.events("lurk")) == ([("shoot", HERE)] * 2, [])


def test_solo_05_another_groups_sight_does_not_count():
    position = Position({HERE: MARINE}, {(5, 2): G}).group({(9, 5): G}).end_round("R0 W0 W0")
    assert len(position.attacks()) == len(position.events("lurk")) == 1


def test_solo_05_a_group_attacks_if_an_opened_door_shows_one_member_a_marine():
    position = Position({(1, 6): MARINE}, {(1, 4): O}).group({(4, 4): G, (1, 1): G})
    position.end_round("R1 ...")
    assert len(position.events("lurk")) == 1


def test_solo_05_a_group_that_sees_nobody_approaches_the_nearest():
    position = Position({(0, 0): MARINE, (7, 0): CANNON}, {(0, 8): A}).end_round("")
    assert position.where((0, 8))[0] == 4
    position = Position({(0, 0): CANNON, (11, 11): MARINE}, {(5, 15): A}).end_round("")
    assert position.where((5, 15))[1] == 11


@pytest.mark.parametrize("kind", [O, M, STEALER])
def test_solo_06_chargers_make_one_attack_in_melee_if_they_can_reach(kind):
    position = Position({HERE: MARINE}, {(7, 5): kind}).end_round()
    assert (position.attacks(), position.where((7, 5))) == ([("melee", HERE)], (1, 5))


@pytest.mark.parametrize(("kind", "shots", "x"), [(O, 1, 6), (M, 1, 6), (STEALER, 0, 4)])
def test_solo_06_chargers_shoot_on_the_way(kind, shots, x):
    position = Position({HERE: MARINE}, {(12, 5): kind}).end_round()
    assert (position.attacks(), position.where((12, 5))[0]) == ([("shoot", HERE)] * shots, x)


@pytest.mark.parametrize("kind", [G, H, C, A, D])
def test_solo_06_the_others_stand_and_shoot(kind):
    position = Position({HERE: MARINE}, {(3, 5): kind}).end_round()
    assert (set(position.attacks()), position.where((3, 5))) == ({("shoot", HERE)}, (3, 5))


def test_solo_06_a_shooter_moves_when_a_figure_blocks_its_line():
    position = Position({HERE: MARINE}, {(9, 5): G, (8, 5): G}).end_round()
    assert position.attacks() == [("shoot", HERE)] * 2
    assert position.where((8, 5)) == (8, 5)
    assert position.where((9, 5)) != (9, 5)


@pytest.mark.parametrize("kind", [G, O])
@pytest.mark.parametrize("first", range(4))
def test_solo_07_the_nearest_heavy_then_bolter_then_commander(kind, first):
    marines = [((3, 0), CANNON), ((0, 4), PLASMA), ((2, 0), MARINE), ((0, 3), MARINE)]
    marines = [*marines, ((1, 1), COMMANDER)][first + (first == 3) :]
    position = Position(dict(marines), {(0, 0): kind}).end_round()
    assert [place for _, place in position.attacks()] == [marines[0][0]]


def test_solo_07_a_heavy_that_cannot_be_attacked_is_passed_over():
    position = Position({(0, 0): CANNON, HERE: COMMANDER}, {(9, 5): A}).end_round()
    assert position.attacks() == [("shoot", HERE)]


def test_solo_07_ties_are_random():
    marines = {(0, 2): MARINE, (4, 2): MARINE}
    games = (Position(marines, {(2, 2): G}, deal=deal).end_round() for deal in range(10))
    assert {position.attacks()[0][1] for position in games} == set(marines)


@pytest.mark.parametrize(("face", "attacks"), [(1, 0), (2, 0), (3, 0), (4, 3), (5, 3), (6, 3)])
def test_solo_08_one_red_die_decides_whether_the_group_lurks(face, attacks):
    position = Position({HERE: MARINE}, ROUND_THE_CORNER).end_round(f"{face} ...")
    assert (len(position.events("lurk")), len(position.attacks())) == (1, attacks)
    assert len(in_sight(position)) == attacks


def test_solo_08_lurkers_gather_and_roll_each_turn_until_they_are_seen():
    position = Position({HERE: MARINE}, ROUND_THE_CORNER).end_round("R0")
    assert {(5, 4), (6, 4)} < set(position.standing())
    position.end_round("R0").take(HERE).move((5, 6)).end_round()
    assert (len(position.events("lurk")), len(position.attacks())) == (2, 3)


@pytest.mark.parametrize(("kind", "bunched"), [(CANNON, True), (MISSILE, False), (PLASMA, False)])
def test_solo_08_lurkers_keep_a_square_apart_from_fear_of_missiles_and_plasma(kind, bunched):
    position = Position({HERE: kind}, {(5, 0): O, (6, 0): O}).end_round("R0")
    assert side_by_side(position.standing()) == bunched


def test_solo_08_three_lurkers_in_a_passage_keep_a_square_apart():
    position = Position({HERE: MISSILE}, ROUND_THE_CORNER).end_round("R0")
    assert not side_by_side(position.standing())


def test_solo_08_a_lurker_does_not_open_a_door_that_shows_it():
    position = Position({(20, 3): MARINE}, {(17, 11): O}).end_round("R0")
    assert in_sight(position, (20, 3)) == []


def test_solo_08_lurking_can_be_turned_off():
    position = Position({HERE: MARINE}, ROUND_THE_CORNER, lurking=False).end_round()
    assert len(position.attacks()) == 3


@pytest.mark.parametrize("victim", [HERE, (9, 6)])
def test_solo_10_the_marines_choose_the_victim(victim):
    marines = {HERE: MARINE, (9, 6): CANNON}
    position = Position(marines, turned_events=0).end_round("", "booby_trap")
    assert position.table.step == Step.PICK
    position.do(Verb.PICK, victim, roll="R3 R0")
    assert [place for place in marines if position[place].life == 0] == [victim]


def test_solo_13_a_lone_squad_turns_the_first_two_traps_on_the_aliens():
    aliens = {(20, 20): A, (20, 1): A}
    position = Position({HERE: MARINE}, aliens, reinforcements="none")
    position.end_round("R3", "auto_defence", [(20, 20)])
    position.end_round("R2 R1", "booby_trap", [(20, 1)])
    assert position.lives(*aliens, HERE) == [0, 0, 1]
    assert position.end_round("R3", "auto_defence", [HERE])[HERE].life == 0


def test_solo_13_several_squads_turn_none():
    position = Position({HERE: MARINE}, players=2).end_round("R3", "auto_defence", [HERE])
    assert position[HERE].life == 0


@pytest.mark.parametrize(("split", "alien_score"), [(False, 30), (True, 10)])
def test_solo_14_each_squad_scores_its_own_kills_against_the_whole_alien_score(split, alien_score):
    position = Position({}, {(4, 5): O}, players=3, split_alien_score=split)
    position.place(position.table.squads[1].commander, HERE)
    position.do(Verb.END_TURN).take(HERE).shoot((4, 5), "R3 R1")
    position.place(position.ids[HERE], (25, 6))
    position.finish()
    assert [squad.score for squad in position.table.squads[:3]] == [0, 3, 0]
    assert position.result.alien_score == alien_score


@pytest.mark.parametrize(
    ("whole", "squad_wins", "aliens_win"), [(29, True, False), (30, True, True), (31, False, True)]
)
def test_solo_14_a_split_score_keeps_its_fraction_in_a_tie(whole, squad_wins, aliens_win):
    position = Position({}, players=3, split_alien_score=True, aliens_score_missions=False)
    position.table.alien_score, position.table.squads[0].score = whole, 10
    position.finish()
    assert (position.result.seats[0].won, position.result.aliens_won) == (squad_wins, aliens_win)


def test_solo_14_auto_defence_can_hit_any_three():
    marines = {(x, 5): MARINE for x in range(4)}
    position = Position(marines, players=3, triple_auto_defence=True)
    assert not position.end_round("R0", "auto_defence", [HERE]).allows(Verb.PICK, HERE)
    position.do(Verb.PICK, (1, 5), roll="R3").do(Verb.PICK, (3, 5), roll="R3")
    assert (position.lives(*marines), position.table.step) == ([1, 0, 1, 0], Step.SQUAD)


def test_solo_15_a_rank_event_is_added_after_a_turn_that_revealed_a_blip():
    position = Position({(1, 5): MARINE}, alien_rank=2, **only_events(report_in=9))
    position.end_round()
    for door, area in ((DOOR_A, ROOM_A), (DOOR_B, ROOM_B)):
        position.card(area, G)
        position.take((1, 5)).move((2, 5) if door == DOOR_A else (8, 5)).do(Verb.OPEN, door)
        position.remove_aliens().end_round()
    draws = [(draw["round"], draw["reserved"]) for draw in position.events("draw")]
    assert sorted(draws) == [(1, False), (2, False), (2, True), (3, False)]


def test_solo_15_a_card_that_wakes_brings_no_rank_event():
    position = Position({}, alien_rank=2)
    position.card(ROOM_E, G)
    draws = position.end_round("6").end_round().events("draw")
    assert [draw["reserved"] for draw in draws] == [False, False]


AT_THE_DOOR, BEHIND_IT = (1, 5), (1, 4)


def test_solo_08_an_alien_with_only_a_door_before_a_marine_rolls_for_lurking():
    position = Position({AT_THE_DOOR: MARINE}, {BEHIND_IT: STEALER}).end_round("R0")
    assert (len(position.events("lurk")), position.is_open(DOOR_A)) == (1, False)


@pytest.mark.parametrize("start", [BEHIND_IT, (1, 2)])
@pytest.mark.parametrize(("kind", "attack"), [(STEALER, "melee"), (O, "melee"), (G, "shoot")])
def test_solo_08_an_alien_that_does_not_lurk_opens_the_door_and_attacks(start, kind, attack):
    position = Position({AT_THE_DOOR: MARINE}, {start: kind}).end_round("R1 ...")
    assert position.attacks() == [(attack, AT_THE_DOOR)]


@pytest.mark.parametrize("settings", [{"lurking": False}, OPEN])
@pytest.mark.parametrize("kind", [STEALER, O, G, A, D])
def test_marines_who_fill_a_doorway_are_not_safe_behind_the_door(settings, kind):
    marines = {AT_THE_DOOR: MARINE, (2, 5): MARINE}
    position = Position(marines, {(1, 2): kind}, **settings).end_round()
    assert position.is_open(DOOR_A)
    assert position.attacks()


def test_a_suicide_android_opens_the_door_that_would_stop_its_blast():
    position = Position({AT_THE_DOOR: MARINE, (2, 5): MARINE}, {BEHIND_IT: A})
    position.end_round("R3 R3", "suicide_android", [BEHIND_IT])
    assert position.lives(AT_THE_DOOR) == [0]


def test_a_genestealer_appears_on_the_marines_own_side_of_a_shut_door():
    position = Position({AT_THE_DOOR: MARINE}).end_round(None, "genestealer", [AT_THE_DOOR])
    assert (position.attacks(), position.is_open(DOOR_A)) == ([("melee", AT_THE_DOOR)], False)


@pytest.mark.parametrize(("marine", "start"), [((15, 11), (16, 8)), ((22, 2), (20, 4))])
def test_solo_05_a_dreadnought_finds_its_way_round_a_wall(marine, start):
    position = Position({marine: COMMANDER}, {start: D}, lurking=False)
    assert position.end_round().end_round().end_round().attacks()
