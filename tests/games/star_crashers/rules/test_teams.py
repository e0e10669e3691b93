"""Team play: seats 0 and 2 against 1 and 3."""

import pytest

from tests.games.star_crashers.position import configure, deal, off_starbase, play_out, start


def test_teams_bring_four_players_and_partners_sit_opposite():
    assert configure(teams=True).teams == [[0, 2], [1, 3]]


def test_the_team_with_more_credits_between_them_wins_even_against_the_best_player():
    outcomes = play_out(
        *["Scout"] * 4, games=1, teams=True, seat_credits="6,9,6,0", deck="1 meteors", blip_count=1
    )
    assert outcomes.seats["win_share"].tolist() == [[0.5, 0, 0.5, 0]]


@pytest.mark.parametrize(("teams", "allowed"), [(True, [False, True]), (False, [False, False])])
def test_a_small_ship_may_board_a_partner_s_transport_but_no_rival_s(teams, allowed):
    _, scout, rival, partner, _ = start("Scout", "Carrier", "Carrier", "Scout", teams=teams)
    assert [scout.can("board", transport) for transport in (rival, partner)] == allowed


def test_a_partner_s_ship_rides_along_and_deploys_on_its_own_turn():
    game, carrier, _, scout, _ = start("Carrier", "Scout", "Scout", "Scout", teams=True)
    carrier.do("collect", scout)
    carrier.move(8)
    assert (scout.at, scout.can("deploy")) == ((8, 0), False)
    game.end_turn()
    game.end_turn()
    scout.deploy()
    assert (scout.transport, scout.actions) == (None, 2)


def test_an_emissary_on_a_carried_ship_pays_that_ship_s_player():
    game, scout, _, carrier, _ = start("Scout", "Scout", "Carrier", "Scout", teams=True)
    scout.pick_up(game.blip("emissary", face_up=True))
    scout.do("board", carrier)
    game.end_turn()
    game.end_turn()
    carrier.put(off_starbase(4)).move(off_starbase(0.5))
    assert game.credits == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("fleets", "sizes"), [("separate", [3, 2, 3, 2]), ("shared", [2, 1, 1, 1])]
)
def test_partners_have_a_fleet_each_or_take_the_ships_of_one_in_turn(fleets, sizes):
    ours, theirs = "Fighter Scout Carrier", "Bomber Cruiser"
    game = deal(ours, theirs, ours, theirs, teams=True, team_fleets=fleets)
    assert [len(game.fleet(seat)) for seat in range(4)] == sizes
    assert {ship.name for ship in game.fleet(0) + game.fleet(2)} == set(ours.split())


def test_a_ship_that_deployed_on_its_own_turn_may_be_dropped_off_on_its_partner_s():
    game, cruiser, scout, _, carrier, _ = start(
        "Cruiser Scout", "Scout", "Carrier", "Scout", teams=True
    )
    scout.put(aboard=cruiser).deploy()
    scout.do("board", carrier)
    game.end_turn()
    game.end_turn()
    assert carrier.can("drop_off", scout, to=4)
