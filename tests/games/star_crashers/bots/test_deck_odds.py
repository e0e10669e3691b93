"""Counting what the deck still holds."""

import pytest

from sim.games.star_crashers.bots.odds import count_unseen
from sim.games.star_crashers.rules.state import MAX_BLIP_TYPES, Scans
from tests.games.star_crashers.position import configure


def unseen(face_up=(), scanned=(), **settings):
    """The counts by name, when the first blips are face up and the first have been scanned."""
    setup = configure(**{"deck": "3 ambush, 2 mines, 4 salvage", "blip_count": 5} | settings)
    table, scans = setup.new_match().game.table, Scans()
    for blip, name in enumerate(face_up):
        table.blips[blip].type = setup.deck.index(name)
    scans.types[: len(scanned)] = map(setup.deck.index, scanned)
    counts = [99] * MAX_BLIP_TYPES  # as left by an earlier count
    total = count_unseen(table, scans, counts)
    named = {kind.name: counts[n] for n, kind in enumerate(setup.deck.kinds) if counts[n]}
    assert total == sum(named.values())
    return named


def test_at_first_the_whole_deck_is_unseen():
    assert unseen() == {"ambush": 3, "mines": 2, "salvage": 4}


@pytest.mark.parametrize("ways", [["face_up"], ["scanned"], ["face_up", "scanned"]])
def test_a_blip_counts_once_however_it_was_seen(ways):
    assert unseen(**dict.fromkeys(ways, ("mines", "ambush", "mines"))) == {
        "ambush": 2,
        "salvage": 4,
    }


def test_a_doubled_deck_holds_twice_as_many():
    assert unseen(["mines"], blip_count=10) == {"ambush": 6, "mines": 3, "salvage": 8}


def test_blips_are_counted_as_the_scenario_plays_them():
    counts = unseen(["derelict"], scenario="graveyard", deck="3 ambush, 4 salvage, 1 derelict")
    assert counts == {"ambush": 3, "derelict": 4}


def test_a_blip_that_the_deck_lacks_takes_nothing_from_it():
    assert unseen(["comet"], scenario="hostile-takeover") == unseen()


def test_a_pirates_marker_did_not_come_from_the_deck():
    assert unseen(["mines", "ambush"], blip_count=1) == {"ambush": 3, "mines": 1, "salvage": 4}
