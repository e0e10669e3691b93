"""Adversity."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize("adversity", [False, True])
@pytest.mark.parametrize("verb", ["shoot", "ram", "loot"])
def test_rivals_can_be_attacked_and_looted_only_under_adversity(verb, adversity):
    game, scout, rival = start("Scout", "Scout", adversity=adversity)
    game.give(1, seat=1)
    assert scout.can(verb, rival.put(damage=1)) == adversity


@pytest.mark.parametrize("verb", ["shoot", "ram", "loot"])
def test_own_and_partners_ships_are_safe(verb):
    game, scout, own, _, partner, _ = start(
        "Scout Scout", "Scout", "Scout", "Scout", adversity=True, teams=True
    )
    game.give(1)
    game.give(1, seat=2)
    assert not any(scout.can(verb, ship.put(damage=1)) for ship in (own, partner))


def test_hits_on_a_rival_pay_nothing_and_nor_does_a_ram_s_backlash():
    game, freighter, rival = start("Freighter", "Carrier", adversity=True)
    freighter.shoot(rival, "6 111")
    freighter.ram(rival, "11 666")
    assert (freighter.damage, rival.damage, game.credits) == (1, 1, [0, 0])


def test_looting_moves_one_credit_for_an_action():
    game, scout, rival = start("Scout", "Scout", adversity=True)
    game.give(3, seat=1)
    scout.do("loot", rival.put(1, damage=1))
    assert (scout.actions, game.credits) == (1, [1, 2])


@pytest.mark.parametrize(("at", "damage", "credits"), [(1.1, 2, 1), (1, 1, 1), (1, 2, 0)])
def test_looting_needs_an_adjacent_cripple_whose_owner_has_a_credit(at, damage, credits):
    game, scout, rival = start("Scout", "Freighter", adversity=True)
    game.give(credits, seat=1)
    assert not scout.can("loot", rival.put(at, damage))


@pytest.mark.parametrize("caps", [True, False])
def test_a_cripple_yields_two_credits_to_all_players_together_or_everything(caps):
    game, first, second, victim = start("Scout", "Scout", "Scout", adversity=True, loop_caps=caps)
    game.give(5, seat=2)
    first.do("loot", victim.put(damage=1))
    first.do("loot", victim)
    assert second.can("loot", victim) != caps


def test_crippling_it_again_allows_two_more():
    game, first, second, third, victim = start("Scout Scout Scout", "Scout", adversity=True)
    game.give(5, seat=1)
    first.do("loot", victim.put(damage=1))
    first.do("loot", victim)
    second.repair(victim, "5")
    second.shoot(victim, "6 1")
    third.do("loot", victim)
    third.do("loot", victim)
    assert game.credits == [4, 1]


def test_crippling_it_again_in_the_prisoners_hands_allows_more_too():
    game, scout, victim = start("Scout", "Scout", adversity=True, scenario="prison-break")
    game.give(5, seat=1)
    scout.do("loot", victim.put(damage=1))
    scout.do("loot", victim)
    scout.put(60)
    victim.put(damage=0).flip(game.blip("ambush"), "66 1")
    scout.put(victim.at).shoot(victim, "6 1")
    assert scout.can("loot", victim)


def test_a_rival_s_cargo_and_a_rival_in_a_trap_are_out_of_reach():
    game, trapped, carrier, cargo, scout = start("Scout Carrier Scout", "Scout", adversity=True)
    cargo.put(aboard=carrier)
    trapped.flip(game.blip("raystorm"))
    game.end_turn()
    assert [scout.can("shoot", ship) for ship in (carrier, cargo, trapped)] == [True, False, False]


def test_crippling_a_rival_frees_its_emissary_for_the_taking():
    game, holder, thief = start("Scout", "Scout", adversity=True)
    emissary = holder.pick_up(game.blip("emissary", face_up=True))
    game.end_turn()
    thief.shoot(holder, "6 1")
    assert thief.can("pick_up", emissary)
