"""Bots cannot change the game, and cannot tell what they have not seen."""

import random
from copy import deepcopy

import pytest

from sim.games import find_game
from sim.games.star_crashers import driver
from sim.games.star_crashers.rules.pieces import NOBODY
from tests.games.star_crashers.schedules import BOTS, random_games

SETTINGS = {"players": 2, "points": 4, "advanced_blips": True, "goodwill": True, "round_cap": 5}


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_writes_nothing_and_its_choice_ignores_unseen_blips(bot, monkeypatch):
    setup = find_game("star-crashers").configure(SETTINGS)
    match, choose, checked = setup.new_match(), driver.choose, []
    game, shuffler = match.game, random.Random(0)

    def seen(table, scans):
        return table.now, table.players, table.ships[: table.ship_count], table.blips[:20], scans

    def choose_twice(table, scans, mind):
        before, other_mind, truth = deepcopy(seen(table, scans)), deepcopy(mind), game.face_down[:]
        unseen = [b for b in table.live[: table.hidden_count] if scans.types[b] == NOBODY]
        for blip, other in zip(unseen, shuffler.sample(unseen, len(unseen)), strict=True):
            game.face_down[blip] = truth[other]
        assert all(table.blips[blip].type == NOBODY for blip in unseen)
        shuffled = choose(table, scans, other_mind)
        checked.append(game.face_down != truth)
        game.face_down[:] = truth
        action = choose(table, scans, mind)
        assert (action, seen(table, scans)) == (shuffled, before)
        return action

    monkeypatch.setattr(setup, "new_match", lambda: match)
    monkeypatch.setattr(driver, "choose", choose_twice)
    setup.play(random_games(setup, 1, [bot]), compiled=False)
    assert sum(checked) > 10
