"""Bots cannot change the game, and cannot tell what they have not seen."""

import pytest

from sim.games.star_crashers.bots import greedy
from sim.games.star_crashers.bots.search import weighing
from sim.games.star_crashers.game import PROGRAMS, WEIGHT_FILES
from sim.games.star_crashers.rules.action import END_TURN
from sim.games.star_crashers.rules.pieces import NOBODY
from sim.kit.bot_catalogue import Program
from sim.kit.catalogue import find_game
from tests.games.star_crashers.umpire import Umpire, rivals_scans, unseen_blips

SETTINGS = {"players": 2, "points": 4, "advanced_blips": True, "goodwill": True, "round_cap": 5}
BUILT_IN = sorted({"random", "greedy", *WEIGHT_FILES.built_in, *PROGRAMS})


def new_umpire():
    return Umpire(find_game("star-crashers").configure(SETTINGS))


@pytest.mark.parametrize("bot", BUILT_IN)
def test_a_bot_writes_nothing_and_its_choice_ignores_what_it_has_not_seen(bot, monkeypatch):
    monkeypatch.setattr(weighing, "ROLLOUTS", 20)
    umpire = new_umpire()
    umpire.watch(bot)
    assert umpire.shuffles > 5


def watch_cheat(umpire, choose, monkeypatch):
    def in_seat(match, seat):
        return choose(match.game.table, match.game.scans[seat], match.minds[seat])

    monkeypatch.setitem(PROGRAMS, "cheat", Program(in_seat, 1.0, None))
    umpire.watch("cheat")


PEEKS = {
    "blips": lambda game: game.face_down[unseen_blips(game)[0]] % 2,
    "dice": lambda game: game.ship_dice[0].b % 2,
    "scans": lambda game: max(rivals_scans(game)[0].types) != NOBODY,
}


@pytest.mark.parametrize("secret", PEEKS)
def test_a_bot_that_peeks_is_caught(secret, monkeypatch):
    umpire = new_umpire()

    def choose(table, scans, mind):
        return END_TURN if PEEKS[secret](umpire.game) else greedy.choose(table, scans, mind)

    with pytest.raises(AssertionError, match="The bot peeked"):
        watch_cheat(umpire, choose, monkeypatch)


def test_a_bot_that_writes_is_caught(monkeypatch):
    def choose(table, scans, mind):
        table.players[table.now.seat].credits += 1
        return END_TURN

    with pytest.raises(AssertionError, match="The bot wrote"):
        watch_cheat(new_umpire(), choose, monkeypatch)
