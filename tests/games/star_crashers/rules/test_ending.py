"""The end of the game, and who wins."""

import numpy as np
import pytest

from tests.games.star_crashers.position import play_out, start


def test_the_game_ends_with_the_turn_in_which_the_last_blip_is_dealt_with():
    game, scout, rival = start("Scout", "Scout")
    game.spare.discard()
    game.give(4, seat=1)
    scout.flip(game.blip("meteors"), "11 1")
    assert game.ending == "playing"
    game.end_turn()
    assert (game.ending, game.scores) == ("cleared", [1, 4])
    assert not rival.can("move", 3)


@pytest.mark.parametrize(
    ("kind", "dice"),
    [
        ("salvage", ""),
        ("survivor", ""),
        ("emissary", ""),
        ("black_hole", ""),
        ("raystorm", ""),
        ("ambush", "11 1"),
        ("mines", "11 1"),
        ("leviathan", "111 1"),
    ],
)
def test_a_blip_flipped_but_unresolved_holds_up_the_end(kind, dice):
    game, scout = start("Scout")
    game.spare.discard()
    scout.flip(game.blip(kind), dice)
    game.end_turn()
    assert game.ending == "playing"


def test_an_emissary_on_its_way_holds_up_the_end():
    game, scout = start("Scout")
    game.spare.discard()
    scout.pick_up(game.blip("emissary", face_up=True))
    game.next_round()
    assert game.ending == "playing"


def test_the_game_ends_when_the_last_pirate_gets_away():
    game, _ = start("Scout")
    game.spare.discard()
    game.enemy("ambush", (0, -10), loot=2)
    game.next_round()
    assert (game.ending, game.round) == ("cleared", 1)


def test_a_leviathan_set_aside_for_good_does_not_hold_up_the_end():
    game, scout = start("Scout")
    game.spare.discard()
    game.enemy("leviathan")
    game.next_round("111 1")
    assert (game.ending, game.round) == ("cleared", 1)
    assert not scout.can("move", 3)


@pytest.mark.parametrize(("settings", "cap"), [({}, 100), ({"round_cap": 3}, 3)])
def test_a_game_that_reaches_the_cap_is_scored_as_it_stands(settings, cap):
    game, _ = start("Scout", **settings)
    game.give(2)
    for _ in range(cap - 1):
        game.next_round()
    assert game.ending == "playing"
    game.next_round()
    assert (game.ending, game.scores) == ("capped", [2, 0])


def test_most_credits_wins_and_equal_scores_share():
    seats = play_out("Carrier", "Carrier", games=30, deck="6 salvage", blip_count=6).seats
    leads = np.sign(seats["score"][:, 0] - seats["score"][:, 1])
    results = set(zip(leads, map(tuple, seats["win_share"]), strict=True))
    assert results == {(1, (1, 0)), (0, (0.5, 0.5)), (-1, (0, 1))}


@pytest.mark.parametrize(("settings", "seconds"), [({}, 7), ({"seconds_per_action": 30}, 30)])
def test_minutes_come_from_the_actions_taken(settings, seconds):
    outcomes = play_out("Scout", "Scout", games=1, round_cap=1, deck="21 salvage", **settings)
    assert outcomes.games["minutes"][0] == pytest.approx(4 * seconds / 60)
