"""The Derelict. A captured one throws two dice for its curse, last in every enemy turn."""

import pytest

from tests.games.star_crashers.position import off_starbase, start

SAFE, CURSED = "23", "61"


def capture(game, scout, damage=0):
    """A derelict that the scout has taken, ready for its first turn."""
    derelict = scout.send_boarders(game.enemy("derelict", damage=damage), "6 11")
    game.next_round(SAFE)
    return derelict


def test_it_lies_still_on_its_blip_ignored_by_enemies_and_holds_up_the_end():
    game, scout = start("Scout")
    game.spare.discard()
    derelict = scout.flip(game.blip("derelict", 5)).enemy
    scout.put(-15)
    mines = game.enemy("mines", 6)
    game.next_round()
    assert (derelict.at, derelict.role, mines.at) == ((5, 0), "derelict", (-2, 0))
    scout.put(-3).shoot(mines, "6 1")
    game.end_turn()
    assert game.ending == "playing"


def test_two_hits_scuttle_it_and_only_the_second_pays():
    game, first, second = start("Scout", "Scout")
    blip = first.flip(game.blip("derelict"))
    first.shoot(blip.enemy, "6 55")
    assert game.credits == [0, 0]
    second.shoot(blip.enemy, "6 5")
    assert (blip.enemy.on_table, blip.status, game.credits) == (False, "done", [0, 1])


@pytest.mark.parametrize("party", [1, 2, 3])
@pytest.mark.parametrize(
    ("face", "role", "lost"), [(4, "fleet", 0), (3, "derelict", 0), (2, "derelict", 1)]
)
def test_boarders_capture_on_a_win_suffer_their_number_on_a_loss_and_a_tie_does_nothing(
    party, face, role, lost
):
    game, carrier = start("Carrier")
    derelict = carrier.send_boarders(game.enemy("derelict"), f"{str(face) * party} 31", party=party)
    assert (derelict.role, carrier.damage, game.credits) == (role, party * lost, [0, 0])


def test_boarding_takes_an_action_and_neither_side_loses_dice_to_damage():
    game, carrier = start("Carrier")
    carrier.put(damage=2).send_boarders(game.enemy("derelict", damage=1), "111 11", party=3)
    assert carrier.actions == 1


@pytest.mark.parametrize(("name", "most"), [("Grappler", 1), ("Freighter", 2), ("Carrier", 3)])
def test_the_party_is_from_one_up_to_the_ship_s_base_dice(name, most):
    game, ship = start(name)
    derelict = game.enemy("derelict")
    allowed = [party for party in range(6) if ship.can("send_boarders", derelict, party=party)]
    assert allowed == list(range(1, most + 1))


def test_only_an_adjacent_derelict_can_be_boarded_and_not_by_a_cripple():
    game, scout, cripple = start("Scout Scout")
    for ship, target in [
        (scout, game.enemy("derelict", 1.1)),
        (scout, game.enemy("ambush")),
        (cripple.put(damage=1), game.enemy("derelict")),
    ]:
        assert not ship.can("send_boarders", target, party=1)


@pytest.mark.parametrize(
    ("name", "dice"), [("Grappler", "16"), ("Freighter", "16"), ("Cruiser", "1+6"), ("Bomber", "6")]
)
def test_repair_dice_and_attack_rerolls_help_boarders_but_extra_guns_do_not(name, dice):
    game, ship = start(name)
    assert ship.send_boarders(game.enemy("derelict"), f"{dice} 55").role == "fleet"


def test_a_repair_die_adds_nothing_to_the_contamination():
    game, freighter = start("Freighter")
    freighter.send_boarders(game.enemy("derelict"), "11 66")
    assert freighter.damage == 1


def test_captured_it_keeps_its_damage_and_acts_from_the_next_turn():
    game, scout = start("Scout")
    derelict = scout.send_boarders(game.enemy("derelict", damage=1), "6 11")
    assert (derelict.seat, derelict.damage, derelict.can("move", 3)) == (0, 1, False)
    game.next_round(SAFE)
    assert (derelict.actions, derelict.can("move", 3)) == (2, True)


def test_captured_it_shoots_with_one_die_rams_with_two_and_carries_one_ship():
    game, scout, other = start("Scout Scout")
    derelict = capture(game, scout)
    pirate = derelict.shoot(game.enemy("ambush", 2), "6 11")
    derelict.ram(pirate, "16 11")
    scout.do("board", derelict)
    assert (pirate.on_table, scout.transport) == (False, derelict)
    assert not other.can("board", derelict)


def test_captured_it_cannot_be_scuttled_or_boarded():
    game, scout, rival = start("Scout", "Scout")
    derelict = capture(game, scout)
    game.end_turn()
    assert not rival.can("shoot", derelict)
    assert not rival.can("send_boarders", derelict, party=1)


def test_under_adversity_a_captured_one_is_only_crippled():
    game, scout, rival = start("Scout", "Scout", adversity=True)
    derelict = capture(game, scout)
    game.end_turn()
    rival.shoot(derelict, "6 11")
    rival.shoot(derelict, f"6 1 {SAFE}")
    assert (derelict.on_table, derelict.crippled, game.credits) == (True, True, [0, 0])


@pytest.mark.parametrize(("gap", "sold"), [(8.9, True), (9.1, False)])
def test_a_move_to_the_station_sells_it_for_two(gap, sold):
    game, scout = start("Scout")
    derelict = capture(game, scout)
    derelict.put(off_starbase(gap)).do("sell")
    assert (derelict.on_table, game.credits) == (not sold, [2 * sold, 0])


def test_other_ships_cannot_be_sold():
    _, scout = start("Scout")
    assert not scout.put(off_starbase(1)).can("sell")


def test_selling_unloads_its_cargo_and_emissary_and_ends_both_curse_and_keeping():
    game, scout = start("Scout")
    derelict = capture(game, scout)
    derelict.pick_up(game.blip("emissary", face_up=True))
    scout.put(aboard=derelict.put(off_starbase(5)))
    derelict.do("sell")
    assert (scout.transport, scout.on_table) == (None, True)
    game.next_round()
    game.spare.discard()
    game.end_turn()
    assert game.scores == [3, 0]


@pytest.mark.parametrize(
    ("dice", "role"), [("16", "derelict"), ("61", "derelict"), ("11", "derelict"), ("22", "fleet")]
)
def test_a_one_on_either_die_brings_the_curse(dice, role):
    game, scout = start("Scout")
    derelict = scout.send_boarders(game.enemy("derelict"), "6 11")
    game.next_round(dice)
    assert (derelict.role, derelict in game.fleet(0)) == (role, role == "fleet")


def test_the_curse_puts_the_blip_back_where_the_ship_is_for_anyone_to_capture():
    game, scout, rival = start("Scout", "Scout")
    blip = scout.flip(game.blip("derelict"))
    derelict = scout.send_boarders(blip.enemy, "6 11").put(20)
    game.next_round(CURSED)
    assert (blip.status, blip.at) == ("open", (20, 0))
    game.end_turn()
    rival.put(20).send_boarders(derelict, "6 11")
    assert derelict.seat == 1


def test_the_curse_deploys_its_cargo_and_drops_its_emissary():
    game, scout = start("Scout")
    derelict = capture(game, scout)
    emissary = derelict.pick_up(game.blip("emissary", face_up=True))
    scout.put(aboard=derelict.put(20))
    game.next_round(CURSED)
    assert (scout.transport, scout.at, scout.actions) == (None, (20, 0), 2)
    assert (emissary.status, emissary.at) == ("open", (20, 0))


def test_each_captured_derelict_rolls_for_itself_after_the_other_enemies():
    game, scout = start("Scout")
    game.enemy("mines", -5)
    first, second = (scout.send_boarders(game.enemy("derelict"), "6 11") for _ in range(2))
    game.next_round(f"11 1 {SAFE} {CURSED}")
    assert (first.role, second.role) == ("fleet", "derelict")


def test_a_trapped_derelict_is_not_cursed():
    game, scout = start("Scout")
    derelict = capture(game, scout)
    derelict.flip(game.blip("black_hole", 3))
    game.next_round()
    assert derelict.role == "fleet"


@pytest.mark.parametrize("verb", ["shoot", "ram"])
def test_cursed_while_crippled_it_defends_with_one_die_and_the_next_hit_scuttles_it(verb):
    game, scout = start("Scout")
    derelict = capture(game, scout).put(damage=2)
    game.next_round(CURSED)
    scout.do(verb, derelict, "6 5")
    assert (derelict.on_table, game.credits) == (False, [1, 0])


def test_a_held_derelict_counts_as_dealt_with_and_pays_three_at_the_end():
    game, scout = start("Scout")
    game.spare.discard()
    scout.send_boarders(game.enemy("derelict"), "6 11")
    scout.send_boarders(game.enemy("derelict"), "6 11")
    assert (game.ending, game.scores) == ("cleared", [6, 0])


@pytest.mark.parametrize(("dice", "score"), [(SAFE, 3), (CURSED, 0)])
def test_a_capped_game_pays_for_a_derelict_only_if_it_is_still_held(dice, score):
    game, scout = start("Scout", round_cap=1)
    scout.send_boarders(game.enemy("derelict"), "6 11")
    game.next_round(dice)
    assert (game.ending, game.scores) == ("capped", [score, 0])


def test_a_survivor_s_marker_pays_on_the_first_capture_only():
    game, finder, scout = start("Scout Scout")
    blip = game.blip("derelict")
    finder.pick_up(game.blip("survivor", face_up=True), mark=blip)
    finder.flip(blip)
    scout.send_boarders(blip.enemy, "6 11")
    game.next_round(CURSED)
    scout.send_boarders(blip.enemy, "6 11")
    assert game.credits == [1, 0]
