"""Bots cannot change the game, and cannot tell what they have not seen."""

import random
from copy import deepcopy

import pytest

from sim.core.records import copy_into
from sim.games import find_game
from sim.games.star_crashers import driver
from sim.games.star_crashers.bots import greedy, roster
from sim.games.star_crashers.bots.mind import Mind, Policy
from sim.games.star_crashers.bots.search import weighing
from sim.games.star_crashers.bots.weight_files import built_in_files
from sim.games.star_crashers.rules.action import end_turn
from sim.games.star_crashers.rules.pieces import NOBODY, Encounter
from tests.games.star_crashers.schedules import random_games

SETTINGS = {"players": 2, "points": 4, "advanced_blips": True, "goodwill": True, "round_cap": 5}
BUILT_IN = sorted(
    {*(policy.name.lower() for policy in Policy), *built_in_files(), *roster.PROGRAMS}
)


def unseen_blips(game):
    table, scans = game.table, game.scans[game.table.now.seat]
    return [blip for blip in table.live[: table.hidden_count] if scans.types[blip] == NOBODY]


def dice_streams(game):
    ships, blips = game.ship_dice[: game.table.ship_count], game.blip_dice[: game.table.blip_count]
    return [*ships, *blips, game.avast_dice, game.galleon_dice, game.chance]


def rivals_scans(game):
    return [scans for seat, scans in enumerate(game.scans) if seat != game.table.now.seat]


def change_secrets(game, chance, patch):
    """Change all that is hidden from the player to act, until the patch is undone."""
    table, unseen, types = game.table, unseen_blips(game), game.face_down[:]
    for blip, other in zip(unseen, chance.sample(unseen, len(unseen)), strict=True):
        types[blip] = game.face_down[other]
    patch.setattr(game, "face_down", types)
    for stream in dice_streams(game):
        for word in "abcd":
            patch.setattr(stream, word, chance.getrandbits(32))
    for scans in rivals_scans(game):
        scanned = scans.types[:]
        for blip in table.live[: table.hidden_count]:
            scanned[blip] = types[blip] if scanned[blip] == NOBODY else NOBODY
        patch.setattr(scans, "types", scanned)


def in_view(table, scans):
    pieces = table.ships[: table.ship_count], table.blips[: table.blip_count]
    return table.now, table.players, pieces, table.live, scans


class Umpire:
    """Has a bot make each choice twice, once with the game's secrets changed."""

    def __init__(self):
        self._setup = find_game("star-crashers").configure(SETTINGS)
        self._match, self._choose = self._setup.new_match(), driver.choose
        self._chance, self._twin = random.Random(0), Mind()
        self.game, self.shuffles = self._match.game, 0

    def watch(self, bot):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(self._setup, "new_match", lambda: self._match)
            patch.setattr(driver, "choose", self._choose_twice)
            self._setup.play(random_games(self._setup, 1, [bot]), compiled=False)

    def _choose_twice(self, table, scans, mind):
        for blip in (table.blips[index] for index in table.live[: table.hidden_count]):
            assert (blip.type, blip.encounter) == (NOBODY, Encounter.UNKNOWN), "A blip shows"
        before, truth = deepcopy(in_view(table, scans)), self.game.face_down
        copy_into(self._twin, mind)
        with pytest.MonkeyPatch.context() as patch:
            change_secrets(self.game, self._chance, patch)
            self.shuffles += self.game.face_down != truth
            misled = self._choose(table, scans, self._twin)
        action = self._choose(table, scans, mind)
        # The minds too, since a secret that is noted now could be acted on later.
        unswayed = action == misled and mind == self._twin
        untouched = in_view(table, scans) == before
        assert unswayed, "The bot peeked"
        assert untouched, "The bot wrote"
        return action


@pytest.mark.parametrize("bot", BUILT_IN)
def test_a_bot_writes_nothing_and_its_choice_ignores_what_it_has_not_seen(bot, monkeypatch):
    monkeypatch.setattr(weighing, "ROLLOUTS", 20)
    umpire = Umpire()
    umpire.watch(bot)
    assert umpire.shuffles > 5


def watch_cheat(umpire, choose, monkeypatch):
    monkeypatch.setitem(roster.PROGRAMS, "cheat", roster.Program(choose, 1.0, None))
    umpire.watch("cheat")


PEEKS = {
    "blips": lambda game: game.face_down[unseen_blips(game)[0]] % 2,
    "dice": lambda game: game.ship_dice[0].b % 2,
    "scans": lambda game: max(rivals_scans(game)[0].types) != NOBODY,
}


@pytest.mark.parametrize("secret", PEEKS)
def test_a_bot_that_peeks_is_caught(secret, monkeypatch):
    umpire = Umpire()

    def choose(table, scans, mind):
        return end_turn() if PEEKS[secret](umpire.game) else greedy.choose(table, scans, mind)

    with pytest.raises(AssertionError, match="The bot peeked"):
        watch_cheat(umpire, choose, monkeypatch)


def test_a_bot_that_writes_is_caught(monkeypatch):
    def choose(table, scans, mind):
        table.players[table.now.seat].credits += 1
        return end_turn()

    with pytest.raises(AssertionError, match="The bot wrote"):
        watch_cheat(Umpire(), choose, monkeypatch)
