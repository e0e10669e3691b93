"""No kernel indexes a list of slots with a negative number: compiled, it would miss the list."""

from copy import deepcopy
from dataclasses import fields, is_dataclass
from functools import cache

import numpy as np
import pytest

from sim.games.star_crashers.bots import tactician
from sim.games.star_crashers.bots.search.rollouts import Imagined, prepare, roll_out
from sim.games.star_crashers.rules.blips.wrecks import place_wreck
from sim.games.star_crashers.rules.pieces import NOBODY
from tests.games.star_crashers.conformance import EVERY_OTHER_READING
from tests.games.star_crashers.midgames import after, listed, wild_bot
from tests.games.star_crashers.position import configure, start
from tests.games.star_crashers.schedules import BOTS, random_games
from tests.games.star_crashers.test_whole_rulebook import ALL_AT_ONCE, SCENARIOS

# Under Adversity the fleets can brawl at the starbase for a whole short game, and meet no blip.
PEACEFUL = {"adversity": False}
OTHER_RULES = {"teams": True, "turn_order": "alternate-ships", **EVERY_OTHER_READING}


class NegativeSlot(Exception):
    pass


class Guarded(list):
    def __getitem__(self, index):
        if type(index) is not slice and index < 0:
            raise NegativeSlot(index)
        return list.__getitem__(self, index)

    def __setitem__(self, index, value):
        self.__getitem__(index)
        list.__setitem__(self, index, value)


@cache
def compound_fields(cls):
    return [field.name for field in fields(cls) if callable(field.default_factory)]


def guard(record):
    """Guard every list of slots in the record, however deep."""
    for name in compound_fields(type(record)):
        value = getattr(record, name)
        if isinstance(value, list):
            setattr(record, name, Guarded(value))
        items = value if isinstance(value, list) else [value]
        for item in items if is_dataclass(items[0]) else ():
            guard(item)
    return record


def play_guarded(setup, bot, monkeypatch):
    match = guard(setup.new_match())
    monkeypatch.setattr(setup, "new_match", lambda: match)
    return setup.play(random_games(setup, 2, [bot]), compiled=False)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("rules", [PEACEFUL, OTHER_RULES], ids=["peaceful", "other"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_whole_games_use_no_negative_slot(scenario, rules, bot, monkeypatch):
    setup = configure(scenario=scenario, points=4, round_cap=20, **ALL_AT_ONCE | rules)
    assert play_guarded(setup, bot, monkeypatch).seats["flips"].any()


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_imagined_games_use_no_negative_slot(scenario):
    table, scans, mind = listed(*after(configure(scenario=scenario, points=4, **ALL_AT_ONCE), 30))
    imagined = guard(Imagined())
    prepare(imagined, table, mind)
    places = range(min(3, mind.decision.count))
    assert np.isfinite([roll_out(imagined, table, scans, mind, n, 0) for n in places]).all()


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_learned_bot_uses_no_negative_slot_whatever_it_prefers(scenario, monkeypatch):
    setup = configure(scenario=scenario, points=4, players=2, round_cap=10, **ALL_AT_ONCE)
    assert play_guarded(setup, wild_bot(setup, 1), monkeypatch).seats["flips"].any()


def test_collecting_a_small_wreck_that_has_no_owner_uses_no_negative_slot():
    game, freighter = start("Freighter", scenario="nebula")
    blip = game.blip("wreck", face_up=True)
    game._table.rules = deepcopy(game._table.rules)  # other positions share them
    place_wreck(guard(game._game), blip._raw, 0, NOBODY)
    assert not freighter.can("collect", blip.enemy)


@pytest.mark.parametrize(
    "slip",
    [
        lambda table, mind: table.ships[table.now.acting],
        lambda table, mind: table.players[1].ships[NOBODY],
        lambda table, mind: mind.chart.x.__setitem__(NOBODY, 0.0),
    ],
)
def test_the_guard_stops_a_game_that_does(slip, monkeypatch):
    monkeypatch.setattr(tactician, "choose", lambda table, scans, mind: slip(table, mind))
    with pytest.raises(NegativeSlot):
        play_guarded(configure(), "tactician", monkeypatch)
