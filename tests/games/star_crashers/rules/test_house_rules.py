"""`turn_order` and `seat_credits`, and the combinations of options that are refused."""

import pytest

from sim import InputError
from tests.games.star_crashers.position import configure, deal, off_starbase, start


@pytest.mark.parametrize(
    ("order", "seats"),
    [
        ("fixed", "012 012 012 012"),
        ("rotating", "012 120 201 012"),
        ("alternate-ships", "012 " * 4),
    ],
)
def test_the_lead_stays_or_passes_on_each_round(order, seats):
    game, *_ = start("Scout", "Scout", "Scout", turn_order=order)
    seen = ["", "", "", ""]
    while game.round <= 4:
        seen[game.round - 1] += str(game.seat)
        game.end_turn()
    assert seen == seats.split()


def test_with_a_ship_each_in_turn_the_larger_fleet_finishes_alone_and_then_enemies_move():
    game, a1, a2, a3, b1 = start("Scout Scout Scout", "Scout", turn_order="alternate-ships")
    mines, seats = game.enemy("mines", 40), []
    for ship in (a1, b1, a2, a3):
        seats.append(game.seat)
        ship.move(1)
        ship.move(0)
    assert (seats, game.round, game.seat, mines.at) == ([0, 1, 0, 0], 2, 0, (32, 0))


def test_with_a_ship_each_in_turn_no_ship_cuts_in_or_acts_twice_and_deploying_is_free():
    game, carrier, scout, rival = start("Carrier Scout", "Scout", turn_order="alternate-ships")
    scout.put(aboard=carrier).deploy()
    carrier.move(1)
    assert not scout.can("move", 1)
    carrier.do("pass")
    rival.do("pass")
    assert (game.seat, carrier.can("move", 2), scout.can("move", 2)) == (0, False, True)


def test_with_a_ship_each_in_turn_the_free_repair_still_comes_once_a_round():
    game, carrier, scout, _ = start(
        "Carrier Scout", "Scout", turn_order="alternate-ships", starbase_repair="free"
    )
    carrier.put(off_starbase(0.5), damage=2).do("pass")
    game.end_turn()
    scout.do("pass")
    assert (game.round, carrier.damage) == (2, 1)


def test_seat_credits_are_there_from_the_start_and_count_in_the_score():
    assert deal("Scout", "Scout", "Scout", seat_credits="0,1,2").credits == [0, 1, 2]
    game, _ = start("Scout", seat_credits="0,2")
    game.spare.discard()
    game.end_turn()
    assert game.scores == [0, 2]


def test_nothing_can_be_played_after_the_end():
    game, _ = start("Scout", round_cap=1)
    game.next_round()
    with pytest.raises(ValueError, match="do not allow"):
        game.end_turn()


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"teams": True, "players": 3}, "teams needs four players"),
        ({"teams": True, "points": "7,5,5"}, "3 budgets for 4 players"),
        ({"teams": True, "team_fleets": "shared", "points": "7,7,5,7"}, "share its budget"),
        ({"seat_credits": "0,1", "players": 3}, "2 seats for 3 players"),
        ({"seat_credits": "0,-1"}, "seat_credits cannot be"),
        ({"scenario": "prison-break", "deck.ambush": 0}, "this deck has none"),
        ({"scenario": "nebula,graveyard"}, "scenario cannot be"),
    ],
)
def test_a_combination_that_makes_no_sense_is_refused_with_the_reason(settings, reason):
    with pytest.raises(InputError, match=reason):
        configure(**settings)


def test_shared_fleets_mean_nothing_without_teams():
    game = deal("Scout Scout", "Scout Scout", team_fleets="shared")
    assert [len(game.fleet(seat)) for seat in range(2)] == [2, 2]
