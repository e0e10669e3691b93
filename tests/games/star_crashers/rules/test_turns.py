"""Whose turn it is, and how many actions a ship has."""

import pytest

from tests.games.star_crashers.position import start


@pytest.mark.parametrize("players", [2, 3, 4])
def test_seats_play_in_order_and_then_the_first_again(players):
    game, *_ = start(*["Scout"] * players)
    turns = []
    for _ in range(players + 1):
        turns.append((game.round, game.seat))
        game.end_turn()
    assert turns == [*((1, seat) for seat in range(players)), (2, 0)]


def test_a_ship_has_two_actions_which_may_be_alike():
    _, scout, _ = start("Scout Bomber")
    scout.move(8)
    scout.move(16)
    assert scout.at == (16, 0)
    assert not scout.can("move", 20)


def test_a_ship_cannot_resume_once_another_has_acted():
    _, scout, bomber = start("Scout Bomber")
    scout.move(1)
    assert scout.can("move", 2)
    bomber.move(1)
    assert not scout.can("move", 2)


def test_the_turn_passes_when_every_ship_has_acted_or_declined():
    game, scout, bomber = start("Scout Bomber")
    scout.do("pass")
    bomber.move(1)
    assert game.seat == 0
    bomber.move(2)
    assert game.seat == 1


def test_a_player_moves_only_their_own_ships():
    game, own, rival = start("Scout", "Scout")
    assert [ship.can("move", 3) for ship in (own, rival, game.enemy("mines"))] == [
        True,
        False,
        False,
    ]


def test_unused_actions_are_not_saved_up():
    game, scout = start("Scout")
    scout.move(1)
    game.next_round()
    assert scout.actions == 2


def test_an_illegal_action_is_refused():
    _, _, rival = start("Scout", "Scout")
    with pytest.raises(ValueError, match="do not allow"):
        rival.move(3)


@pytest.mark.parametrize(
    ("name", "hits"),
    [
        ("Fighter", 1),
        ("Bomber", 1),
        ("Scout", 1),
        ("Grappler", 1),
        ("Freighter", 2),
        ("Cruiser", 2),
        ("Battleship", 3),
        ("Carrier", 3),
    ],
)
def test_as_many_hits_as_base_dice_leave_a_ship_one_action(name, hits):
    _, ship = start(name)
    assert ship.put(damage=hits - 1).actions == 2
    assert ship.put(damage=hits).actions == 1


@pytest.mark.parametrize("verb", ["shoot", "ram", "flip", "scan", "salvage", "pick_up", "repair"])
def test_a_cripple_does_nothing_to_others(verb):
    game, scout, cruiser = start("Scout Cruiser")
    pirate, hidden = game.enemy("ambush"), game.blip("mines")
    target = {
        "shoot": pirate,
        "ram": pirate,
        "flip": hidden,
        "scan": hidden,
        "salvage": game.blip("salvage", face_up=True),
        "pick_up": game.blip("emissary", face_up=True),
        "repair": cruiser.put(damage=1),
    }[verb]
    assert scout.can(verb, target)
    assert not scout.put(damage=1).can(verb, target)


def test_a_ship_crippled_by_its_first_action_gets_no_second():
    game, scout, _ = start("Scout Bomber")
    scout.flip(game.blip("meteors"), "66 1")
    assert not scout.can("repair", scout)
