"""Bots cannot change the game, and cannot tell what they have not seen."""

import pytest

from sim.games.star_crashers.bots import greedy
from sim.games.star_crashers.bots.search.rollouts import Imagined
from sim.games.star_crashers.game import WEIGHT_FILES
from sim.games.star_crashers.rules.action import END_TURN
from sim.games.star_crashers.rules.pieces import NOBODY
from sim.kit.catalogue import find_game
from tests.games.star_crashers.midgames import wild_bot
from tests.games.star_crashers.umpire import Umpire, rivals_scans, unseen_blips

SETTINGS = {"players": 2, "points": 4, "advanced_blips": True, "goodwill": True, "round_cap": 5}
SETUP = find_game("star-crashers").configure(SETTINGS)
BUILT_IN = sorted({"random", "greedy", *WEIGHT_FILES.names} - {"search"})


@pytest.mark.parametrize("bot", [*BUILT_IN, wild_bot(SETUP, 0)], ids=[*BUILT_IN, "trained"])
def test_a_bot_writes_nothing_and_its_choice_ignores_what_it_has_not_seen(bot):
    umpire = Umpire(SETUP)
    umpire.watch(bot)
    assert umpire.shuffles > 5


def test_nor_does_search_imagine_what_it_has_not_seen():
    """Interpreted throughout, since compiled code is never shown the secrets that are changed."""
    setup = SETUP.changed({"points": 2, "blip_count": 8, "round_cap": 3})
    umpire = Umpire(setup, setup.driver.choose)
    umpire.match.imagined = Imagined()
    umpire.watch("search:10")
    assert umpire.shuffles > 5
    assert umpire.match.imagined.game.table.now.round_number > 1


def watch_cheat(choose):
    def in_seat(match, seat):
        return choose(match.game, match.game.table, match.game.scans[seat], match.minds[seat])

    Umpire(SETUP, in_seat).watch("greedy")


PEEKS = {
    "blips": lambda game: game.face_down[unseen_blips(game)[0]] % 2,
    "dice": lambda game: game.ship_dice[0].b % 2,
    "scans": lambda game: max(rivals_scans(game)[0].types) != NOBODY,
}


@pytest.mark.parametrize("secret", PEEKS)
def test_a_bot_that_peeks_is_caught(secret):
    def choose(game, *known):
        return END_TURN if PEEKS[secret](game) else greedy.choose(*known)

    with pytest.raises(AssertionError, match="The bot peeked"):
        watch_cheat(choose)


def test_a_bot_that_writes_is_caught():
    def choose(game, table, scans, mind):
        table.players[table.now.seat].credits += 1
        return END_TURN

    with pytest.raises(AssertionError, match="The bot wrote"):
        watch_cheat(choose)
