"""Watching a bot for peeking and for writing."""

import pickle
import random
from dataclasses import replace
from functools import partial

import pytest

from sim.engine.records import copy_into
from sim.games.star_crashers.bots.mind import Mind
from sim.games.star_crashers.rules.pieces import NOBODY, Encounter
from tests.games.star_crashers.schedules import random_games


def unseen_blips(game):
    table, scans = game.table, game.scans[game.table.now.seat]
    return [blip for blip in table.live[: table.hidden_count] if scans.types[blip] == NOBODY]


def dice_streams(game):
    ships, blips = game.ship_dice[: game.table.ship_count], game.blip_dice[: game.table.blip_count]
    return [*ships, *blips, game.avast_dice, game.galleon_dice, game.effect_dice, game.chance]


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

    def __init__(self, setup, choose=None):
        """`choose` stands in for the bot's own way of choosing."""
        self._setup, self.choices = setup, []
        self.match = setup.new_match()
        self._chooser = (lambda bot: choose) if choose else setup.chooser
        self._chance, self._twin = random.Random(0), Mind()
        self.game, self.shuffles = self.match.game, 0

    def watch(self, bot, seed=0):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(self._setup, "new_match", lambda: self.match)
            patch.setattr(
                self._setup, "chooser", lambda bot: partial(self._choose_twice, self._chooser(bot))
            )
            self._setup.play(random_games(self._setup, 1, [bot], seed), compiled=False)

    def _choose_twice(self, choose, match, seat):
        table, scans, mind = match.game.table, match.game.scans[seat], match.minds[seat]
        for blip in (table.blips[index] for index in table.live[: table.hidden_count]):
            assert (blip.type, blip.encounter) == (NOBODY, Encounter.UNKNOWN), "A blip shows"
        before, truth = pickle.loads(pickle.dumps(in_view(table, scans))), self.game.face_down
        copy_into(self._twin, mind)
        with pytest.MonkeyPatch.context() as patch:
            change_secrets(self.game, self._chance, patch)
            self.shuffles += self.game.face_down != truth
            misled = choose(replace(match, minds=[self._twin] * len(match.minds)), seat)
        action = choose(match, seat)
        self.choices.append((action, misled))
        # The minds too, since a secret that is noted now could be acted on later.
        unswayed = action == misled and mind == self._twin
        untouched = in_view(table, scans) == before
        assert unswayed, "The bot peeked"
        assert untouched, "The bot wrote"
        return action
