import pytest

from sim import InputError
from sim.kit.catalogue import find_game

configure = find_game("star-crashers").configure


def values(settings, fleets_named=0):
    return {rule.key: rule.value for rule in configure(settings, None, fleets_named).rules}


@pytest.mark.parametrize(
    ("settings", "fleets_named", "players", "blips"),
    [
        ({}, 0, 3, 21),
        ({}, 2, 2, 14),
        ({}, 5, 3, 21),
        ({"players": "4"}, 2, 4, 28),
        ({"points": "7,5"}, 0, 2, 12),
        ({"points": 5.5}, 0, 3, 17),
        ({"points": [7, 5, 5], "blip_count": 9}, 3, 3, 9),
    ],
)
def test_players_and_blips_follow_from_what_is_given(settings, fleets_named, players, blips):
    found = values(settings, fleets_named)
    assert (found["players"], found["blip_count"]) == (players, blips)


def test_words_are_read_as_people_type_them():
    typed = {"dice": "Next Highest", "galleon_of_death": "Yes", "deck": "2x Black Holes + 1 mine"}
    found = values(typed | {"deck.emissaries": "4"})
    assert (found["dice"], found["galleon_of_death"]) == ("next-highest", True)
    assert found["deck"] == "2 black_hole, 4 emissary, 1 mines"


def test_a_length_may_have_a_decimal_comma():
    assert values({"stick": "6,5"})["stick"] == 6.5


def test_an_enemys_hits_follow_its_dice_but_mines_keep_one():
    found = values({"blip.ambush.dice": 3, "blip.mines.dice": 3})
    assert (found["blip.ambush.hits"], found["blip.mines.hits"]) == (3, 1)


def test_the_listed_values_are_themselves_valid_settings():
    listed = values({"points": "7,5.5", "deck.mines": 0, "blip.leviathan.dice": 4})
    assert values(listed) == listed


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"galeon_of_death": True}, "Did you mean 'galleon_of_death'"),
        ({"deck.ambsh": 1}, "Did you mean 'ambush'"),
        ({"blip.salvage.dice": 1}, "Unknown option 'blip.salvage.dice'"),
        ({"players": 5}, "players cannot be '5'. Use a whole number from 2 to 4"),
        ({"scenery": True}, "scenery cannot be"),
        ({"stick": "nan"}, "stick cannot be"),
        ({"table_length": "1,000"}, "table_length cannot be"),
        ({"dekc": {}}, "Did you mean 'deck'"),
        ({"deck": "9" * 5000 + " mines"}, "deck cannot be"),
        ({"dice": "best"}, "highest, next-highest or sum"),
        ({"points": "7,5", "players": 3}, "2 budgets for 3 players"),
        ({"points": 100}, "300 blips"),
        ({"dice": "sum", "hits": "per-die"}, "cannot go with"),
        ({"deck": "0 mines"}, "deck is empty"),
        ({"deck": 21}, "deck cannot be"),
        ({"deck.mines": -1}, "deck.mines cannot be"),
        ({"table_length": 20, "table_width": 20}, "too small for 21 blips"),
        ({"scenery": 20}, "too small for 20 pieces of scenery"),
    ],
)
def test_bad_settings_name_the_cause(settings, message):
    with pytest.raises(InputError, match=message):
        configure(settings)
