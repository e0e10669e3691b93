"""Goodwill."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize(
    ("damage", "dice", "credits"), [(2, "114", 0), (2, "115", 1), (2, "566", 1), (3, "115", 1)]
)
def test_a_successful_repair_of_a_rival_pays_one_however_much_it_mends(damage, dice, credits):
    game, freighter, rival = start("Freighter", "Carrier", goodwill=True)
    freighter.repair(rival.put(damage=damage), dice)
    assert game.credits == [credits, 0]


def test_repairing_one_s_own_or_a_partner_s_ship_pays_nothing():
    game, scout, own, _, partner, _ = start(
        "Scout Carrier", "Scout", "Carrier", "Scout", goodwill=True, teams=True
    )
    scout.repair(own.put(damage=1), "5")
    scout.repair(partner.put(damage=1), "5")
    assert (own.damage, partner.damage, game.credits) == (0, 0, [0, 0, 0, 0])


def test_whoever_did_any_of_the_damage_is_not_paid_but_a_third_player_is():
    game, culprit, third, victim = start("Scout", "Scout", "Carrier", goodwill=True, adversity=True)
    culprit.shoot(victim.put(damage=2), "6 1")
    culprit.repair(victim, "5")
    third.repair(victim, "5")
    assert game.credits == [0, 1, 0]


def test_the_culprit_s_partner_is_not_paid_either():
    game, culprit, victim, partner, _ = start(
        "Scout", "Carrier", "Scout", "Scout", goodwill=True, adversity=True, teams=True
    )
    culprit.shoot(victim, "6 111")
    game.end_turn()
    game.end_turn()
    partner.repair(victim, "5")
    assert (victim.damage, game.credits) == (0, [0, 0, 0, 0])


def test_blame_ends_once_the_ship_is_whole():
    game, culprit, other, victim = start("Scout Scout", "Carrier", goodwill=True, adversity=True)
    culprit.shoot(victim, "6 111")
    culprit.repair(victim, "5")
    other.repair(victim.put(damage=1), "5")
    assert game.credits == [1, 0]


@pytest.mark.parametrize(
    ("name", "caps", "credits"), [("Scout", True, 2), ("Freighter", True, 4), ("Scout", False, 6)]
)
def test_one_ship_earns_others_twice_its_dice_in_a_game_or_without_end(name, caps, credits):
    game, scout, rival = start("Scout", name, goodwill=True, loop_caps=caps)
    for _ in range(6):
        scout.repair(rival.put(damage=1), "5")
        game.next_round()
    assert game.credits == [credits, 0]
