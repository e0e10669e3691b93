"""The open-battle checklist, as far as the end of one battle."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from sim.games.space_crusade.boarding.rules import cards
from sim.games.space_crusade.boarding.rules.action import Verb, act
from sim.games.space_crusade.boarding.rules.legal import is_legal
from sim.games.space_crusade.boarding.rules.rulebook import EQUIPMENT_BLIP, NOTHING
from sim.games.space_crusade.boarding.rules.sight import in_view
from sim.games.space_crusade.boarding.rules.turn import apply
from sim.inputs.errors import InputError
from tests.games.space_crusade.position import (
    CANNON,
    COMMANDER,
    DOOR_A,
    EAST,
    MARINE,
    MISSILE,
    OPEN,
    PLASMA,
    SOUTH,
    STEALER,
    WEST,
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
    only_events,
)

HERE = (0, 5)
BOX = Counter({G: 14, O: 8, M: 3, H: 1, C: 1, A: 4, D: 1})
COMPASS = ["NW", "N", "NE", "W", "E", "SW", "S", "SE"]


@contextmanager
def scatter(script):
    """The D10s and the scatter dice of a round, as in "2 N SE 1". The last D10 is for entering."""
    waiting = [COMPASS.index(w) if w in COMPASS else int(w) - 1 for w in script.split()]
    with patch("sim.games.space_crusade.boarding.rules.wandering.below", lambda *_: waiting.pop(0)):
        yield
    assert waiting == []


def wandered(blips, script, marines=None, **settings):
    position = Position(marines or {HERE: MARINE}, **OPEN, **settings).blips(blips)
    with scatter(script):
        return position.end_round()


def all_blips(**settings):
    return Counter(kind for pile in Battle(**OPEN, **settings).piles() for kind in pile)


def watching(kind, alien, heading=EAST, at=(4, 5), **settings):
    position = Position({at: kind}, alien, **OPEN, **settings)
    return position.take(at).do(Verb.OVERWATCH, heading)


def is_hidden(position, figure, marine=HERE):
    return not in_view(position.table, position[marine].square, figure.square)


@pytest.mark.parametrize(("players", "sectors"), [(2, 4), (3, 4), (4, 6), (5, 6)])
def test_open_01_four_sectors_or_six(players, sectors):
    battle = Battle(**OPEN, players=players)
    assert (len(battle.piles()), battle.table.marines.count) == (sectors, 5 * players)


def test_open_01_six_players_are_told_to_split_into_two_battles():
    with pytest.raises(InputError, match="two battles"):
        configured(**OPEN, players=6)


def test_open_02_each_force_is_a_commander_two_marines_and_two_heavies_for_40():
    battle = Battle(**OPEN)
    for seat in range(2):
        force = [f for f in battle.figures(battle.table.marines) if f.seat == seat]
        assert [f.kind for f in force] == [COMMANDER, MARINE, MARINE, CANNON, MISSILE]
        assert sum(f.points for f in force) == 40


@pytest.mark.parametrize(
    ("squad", "problem"),
    [
        ("commander + marine + 3 heavies", "costs 45 points, over the 40"),
        ("commander + 4 marines", "one heavy"),
        ("commander + marine + 2 heavies", "four troopers"),
        ("3 marines + 2 heavies", "exactly one commander"),
    ],
)
def test_open_02_other_forces_are_refused(squad, problem):
    with pytest.raises(InputError, match=problem):
        configured(**OPEN).muster(squad)


@pytest.mark.parametrize("marks", range(5))
def test_open_03_32_blips_and_an_android_for_each_mark(marks):
    assert all_blips(marks=marks) == BOX + Counter({A: marks})


def test_open_03_marks_beyond_four_bring_no_more():
    battle = Battle(**OPEN)
    battle.game.chaos.awards = 7
    assert sum(map(len, battle.next_battle().piles())) == 36


@pytest.mark.parametrize("more", range(3))
def test_open_04_each_player_beyond_three_adds_64_points_and_their_reinforcements(more):
    added = Counter({G: 5 * more, O: 3 * more, A: 3 * more, M: more, H: more})
    assert all_blips(players=3 + more) == BOX + added
    battle = Battle(**OPEN, players=3 + more)
    assert battle.result.points_dealt == 152 + 64 * more
    assert battle.table.rules.open_battle.tokens == 32 + 13 * more


@pytest.mark.parametrize(
    ("secondary", "score"), [("gretchin", 3 + 30 + 2 + 15), ("none", 3 + 30 + 2)]
)
def test_open_05_the_missions_are_chosen(secondary, score):
    position = Position({HERE: CANNON}, **OPEN, primary="ork", secondary=secondary)
    position.end_round(event="mothership_communication").group({(4, 5): O, (4, 6): G})
    assert position.take(HERE).shoot((4, 5), "R3 R0").squad.score == score


def test_open_05_a_mission_against_genestealers_leaves_all_32_blips():
    assert all_blips(primary="genestealer") == BOX


@pytest.mark.parametrize("players", [2, 3, 5])
def test_open_06_equipment_and_dummies_are_spread_evenly(players):
    piles = Battle(**OPEN, players=players, dummies=True, equipment_blips=True).piles()
    for token, total in ((EQUIPMENT_BLIP, players - 1), (NOTHING, players + 1)):
        counts = [pile.count(token) for pile in piles]
        assert (sum(counts), max(counts) - min(counts) <= 1) == (total, True)


def test_open_06_a_dummy_vanishes_when_it_is_seen():
    position = Position({(5, 4): MARINE}, **OPEN).blips({(9, 5): NOTHING})
    position.take((5, 4)).move((5, 5))
    assert (position.table.blips.count, position.standing()) == (0, {})


def test_open_07_each_type_is_split_evenly_and_the_piles_fall_at_random():
    homes = set()
    for battle in deals(16, **OPEN):
        pools = [G], [O], [A], [M, H, C, D]
        split = [sorted(sum(k in pool for k in pile) for pile in battle.piles()) for pool in pools]
        assert split == [[3, 3, 4, 4], [2] * 4, [1] * 4, [1, 1, 2, 2]]
        homes |= {board for board, pile in enumerate(battle.piles()) if D in pile}
    assert homes == {0, 1, 2, 3}


def test_open_07_extra_dreadnoughts_are_shared_out_too():
    piles = Battle(**OPEN, **{"pile.dreadnought": 3}).piles()
    assert [sum(kind in (M, H, C, D) for kind in pile) for pile in piles] == [2] * 4


def entered(deal, **settings):
    position = Position({(11, 5): MARINE}, scanned=False, deal=deal, **OPEN, **settings)
    position.table.scanned, pile = 1, position.piles()[1]
    position.take((11, 5)).move((15, 5))
    blips = position.figures(position.table.blips)
    assert position.where((11, 5)) == (15, 5)
    assert all(is_hidden(position, blip, (11, 5)) for blip in blips)
    under = [position.secrets.under[who] for who in position.table.blips.members[: len(blips)]]
    assert Counter(under) == Counter(pile)
    return Counter(position.table.chart.area_of[blip.square] for blip in blips)


def test_open_08_a_pile_is_placed_unseen_after_the_move_with_d4_blips_a_room():
    rooms = [entered(deal) for deal in range(12)]
    assert {count for each in rooms for count in each.values()} == {1, 2, 3, 4}
    assert {area for each in rooms for area in each} == set(range(6, 12))


def test_open_08_the_last_room_takes_the_remainder():
    *others, last = sorted(entered(0, blip_count=80, marks=4, extra_aliens="5 orks").values())
    assert len(others) == 5
    assert max(others) <= 4 < last


@pytest.mark.parametrize(("kind", "queued"), [(G, [G]), (A, [A]), (STEALER, [])])
def test_open_09_each_alien_killed_comes_back_as_a_blip_of_its_type(kind, queued):
    position = Position({HERE: COMMANDER}, {(4, 5): kind}, **OPEN)
    blips = position.take(HERE).shoot((4, 5), "R3 R3").end_round().table.blips
    assert [position.secrets.under[who] for who in blips.members[: blips.count]] == queued


def test_open_09_there_are_32_reinforcements_and_six_come_in_a_turn():
    aliens = {(x, 5): G for x in range(1, 13)}
    position = Position({HERE: PLASMA}, **OPEN)
    for turn in range(7):
        if turn < 3:
            position.group(aliens).take(HERE).shoot((1, 5), "R1 R0")
        position.end_round().remove_aliens()
    arrivals = Counter(event["round"] for event in position.events("reinforce"))
    assert list(arrivals.values()) == [6, 6, 6, 6, 6, 2]


def test_open_10_event_then_figures_then_blips_then_entering_then_new_reinforcements():
    position = Position({HERE: MARINE}, {(9, 5): G, (14, 6): A}, **OPEN)
    position.blips({(5, 22): O, (5, 0): G})[5, 22].entering = True
    with scatter("1 S 1 N"):
        position.take(HERE).shoot((9, 5), "W2 W0").end_round()
    story = position.events("draw", "shoot", "move", "reinforce")[1:]
    android, blip, entering = (position.ids[place] for place in [(14, 6), (5, 0), (5, 22)])
    assert [(e["event"], e["figure"]["id"]) for e in story[1:-1]] == [
        *(("shoot", android), ("move", android), ("move", blip), ("move", entering))
    ]
    assert (story[0]["event"], story[-1]["event"]) == ("draw", "reinforce")


def test_open_10_a_d10_of_reinforcements_enter():
    blips = dict.fromkeys([(5, 0), (6, 0), (6, 1)], G)
    position = Position({}, **OPEN).blips(blips)
    for place in blips:
        position[place].entering = True
    with scatter("2 S S"):
        position.end_round()
    assert [position.where(place) for place in blips] == [(5, 5), (6, 5), (6, 1)]


def test_open_10_reinforcements_are_placed_unseen():
    for deal in range(8):
        position = Position({(5, 6): MARINE}, **OPEN, deal=deal, task_force_blips=6)
        blips = position.end_round(event="task_force").figures(position.table.blips)
        assert [is_hidden(position, blip, (5, 6)) for blip in blips] == [True] * 6


def test_open_10_eldar_bring_no_event_of_their_own():
    assert len(Position({}, **OPEN, chapters="eldar").end_round().events("draw")) == 1


@pytest.mark.parametrize(
    ("rank", "roll", "reserved"), [(2, "6", True), (2, "5", False), (1, "", False)]
)
def test_open_11_ranked_aliens_play_a_reserved_event_instead_on_a_six(rank, roll, reserved):
    position = Position({}, **OPEN, alien_rank=rank, **only_events(report_in=9)).end_round(roll)
    assert [draw["reserved"] for draw in position.events("draw")] == [reserved]


@pytest.mark.parametrize("kind", [G, O, M, H, C])
def test_open_12_most_aliens_shoot_and_then_hide(kind):
    position = Position({HERE: MARINE}, {(5, 5): kind}, **OPEN).end_round()
    assert [e["event"] for e in position.events("shoot", "melee", "move")] == ["shoot", "move"]
    assert is_hidden(position, position[5, 5])


def test_open_12_an_alien_does_not_hide_where_the_door_that_it_opens_shows_it():
    position = Position({(1, 6): MARINE}, {(2, 5): G}, **OPEN).end_round()
    assert is_hidden(position, position[2, 5], (1, 6))


@pytest.mark.parametrize(
    ("kind", "attacks"), [(A, ["melee"]), (STEALER, ["melee"]), (D, ["shoot"] * 3)]
)
def test_open_12_androids_and_genestealers_charge_and_dreadnoughts_advance_firing(kind, attacks):
    position = Position({HERE: MARINE}, {(5, 5): kind}, **OPEN).end_round()
    assert ([how for how, _ in position.attacks()], position.where((5, 5))[0]) == (attacks, 1)


@pytest.mark.parametrize("event", ["master_controls", "frenzy"])
def test_open_12_gretchin_never_start_a_melee(event):
    position = Position({HERE: MARINE}, {(1, 5): G}, **OPEN).end_round(event=event)
    assert position.attacks() == [("shoot", HERE)]


@pytest.mark.parametrize("attacks", [True, False])
def test_open_12_figures_without_sight_approach(attacks):
    position = Position({HERE: MARINE}, {(5, 0): O}, **OPEN, approach_attacks=attacks).end_round()
    assert not is_hidden(position, position[5, 0])
    assert len(position.attacks()) == attacks


def test_open_13_a_d10_of_each_sectors_blips_scatter_five_squares_nearest_first():
    blips = dict.fromkeys([(5, 0), (6, 11), (6, 2), (14, 2)], G)
    position = wandered(blips, "2 S S 1 E 1", {(0, 0): MARINE})
    assert [position.where(place) for place in blips] == [(5, 5), (6, 11), (6, 7), (19, 2)]


def test_open_13_a_blip_stops_when_it_is_seen():
    position = wandered({(5, 2): O}, "1 S 1")
    assert (position.standing(), position.attacks()) == ({(5, 5): O}, [])


@pytest.mark.parametrize(("heading", "end"), [("E", (1, 2)), ("SW", (1, 2)), ("S", (1, 6))])
def test_open_13_a_blip_moves_only_to_leave_its_room_and_opens_the_door(heading, end):
    position = wandered({(1, 2): G}, f"1 {heading} 1", {(11, 11): MARINE})
    assert (position.where((1, 2)), position.is_open(DOOR_A)) == (end, end != (1, 2))


def test_open_13_there_are_eight_directions():
    ends = {wandered({(5, 5): G}, f"1 {way} 1", {(0, 0): MARINE}).where((5, 5)) for way in COMPASS}
    assert ends == {(5, 5), (5, 0), (0, 5), (10, 5), (4, 6), (5, 10), (6, 4), (6, 6)}


@pytest.mark.parametrize(("heading", "row"), [("S", 4), ("N", 1), ("NE", 1)])
def test_open_14_above_ten_blips_a_room_rolls_once_and_moves_only_onward(heading, row):
    in_a, in_b = [(x, 1) for x in (0, 3, 4)], [(x, y) for x in (7, 8, 9, 10) for y in (3, 4)]
    position = wandered(dict.fromkeys(in_a + in_b, G), f"{heading} N 1")
    assert [position.where(place) for place in in_a] == [(x, row) for x, _ in in_a]
    assert [position.where(place) for place in in_b] == in_b


def test_open_14_ten_blips_are_no_crowd():
    blips = {(x, y): G for x in range(5) for y in (0, 1)}
    position = wandered(blips, "10" + " N" * 10 + " 1")
    assert set(position.standing(position.table.blips)) == set(blips)


def with_equipment(**settings):
    position = Position({(5, 4): MARINE, HERE: COMMANDER}, **OPEN, **settings)
    return position.blips({(5, 11): EQUIPMENT_BLIP}).take((5, 4)).move((5, 5)).do(Verb.DONE)


def test_open_15_found_equipment_is_a_medi_kit():
    position = with_equipment()
    position[HERE].life = 2
    assert position.use(cards.CACHE, HERE)[HERE].life == 6
    assert not position.allows(Verb.USE, HERE, cards.CACHE)


@pytest.mark.parametrize(
    ("kind", "gun"), [(CANNON, "cannon"), (MISSILE, "missile"), (PLASMA, "plasma")]
)
def test_open_15_or_gives_a_marine_a_heavy_weapon(kind, gun):
    position = with_equipment()
    upgrade = act(Verb.USE, position.ids[5, 4], kind, cards.CACHE)
    apply(position.game, upgrade)
    assert not is_legal(position.table, upgrade)
    position.end_round().group({(9, 5): G}).take((5, 4)).shoot((9, 5), "R0 R0")
    assert position.events("shoot")[0]["gun"] == gun


def test_open_16_only_a_trooper_who_has_neither_moved_nor_attacked_may_overwatch():
    marines = {HERE: MARINE, (0, 6): CANNON, (5, 0): MARINE, (6, 0): COMMANDER}
    position = Position(marines, {(9, 6): A}, **OPEN)
    assert not position.take(HERE).move((1, 5)).allows(Verb.OVERWATCH, EAST)
    assert not position.take((0, 6)).shoot((9, 6), "R0 R0").allows(Verb.OVERWATCH, EAST)
    assert not position.take((6, 0)).allows(Verb.OVERWATCH, EAST)
    assert not position.take((5, 0)).do(Verb.OVERWATCH, EAST).allows(Verb.ACTIVATE, (5, 0))
    assert not Position(marines).take(HERE).allows(Verb.OVERWATCH, EAST)


def test_open_16_overwatch_is_one_shot_at_an_alien_that_moves():
    position = watching(MARINE, {(9, 5): A, (9, 6): A}).end_round("W2 W1 ...")
    assert (position.lives((9, 5), (9, 6)), position.result.overwatch_shots) == ([0, 1], 1)
    assert position.events("melee")[0]["figure"]["id"] == position.ids[9, 6]
    assert watching(MARINE, {(9, 5): A, (9, 6): A}).end_round().result.overwatch_shots == 1


def test_open_16_overwatch_lapses_with_the_round():
    position = watching(MARINE, None).end_round().group({(9, 5): A}).end_round()
    assert position.result.overwatch_shots == 0


@pytest.mark.parametrize(("arc", "shots"), [(None, [1, 1, 0]), (90, [1, 0, 0]), (360, [1, 1, 1])])
def test_open_16_the_arc_is_180_degrees(arc, shots):
    games = (watching(MARINE, {(14, 5): A}, way, overwatch_arc=arc) for way in (EAST, SOUTH, WEST))
    assert [position.end_round().result.overwatch_shots for position in games] == shots


@pytest.mark.parametrize(
    ("kind", "slow", "x", "shots"),
    [(CANNON, True, 6, 0), (CANNON, True, 7, 1), (CANNON, False, 6, 1), (MARINE, True, 6, 1)],
)
def test_open_16_slow_heavies_ignore_a_move_of_one_square(kind, slow, x, shots):
    assert (
        watching(kind, {(x, 5): A}, slow_heavies=slow).end_round().result.overwatch_shots == shots
    )


def test_open_16_a_blip_that_wanders_into_sight_is_shot():
    position = watching(MARINE, None, at=HERE).blips({(5, 2): O})
    with scatter("1 S 1"):
        assert position.end_round("W2 W0").squad.score == 3
