"""Options, the board's checks, and the bots."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import sim
from sim.games.space_race.game import GAME
from sim.inputs.errors import InputError
from tests.games.space_race.conformance import CONDITIONS
from tests.games.space_race.position import schedule


def terrain(setup):
    return setup.options.ports, setup.options.asteroids


def test_unset_terrain_follows_the_length_of_the_track():
    short = GAME.configure({"colony": "24"})
    assert terrain(short) == ((8, 16), (13,))
    assert terrain(short.changed({"colony": 36})) == ((12, 24), (19,))
    assert terrain(short.changed({"ports": "none", "asteroids": "9, 3"})) == ((), (3, 9))
    assert terrain(GAME.configure({"asteroids": 7}).changed({"colony": 36})) == ((12, 24), (7,))


def test_our_terrain_fits_every_length():
    for colony in range(6, 61):
        ports, asteroids = terrain(GAME.configure({"colony": colony}))
        assert len({0, *ports, *asteroids, colony}) == 5


def test_the_highest_slot_is_taken_first_however_they_are_typed():
    assert GAME.configure({"slots": "1,2,3,4,5,6,7,9"}).options.slots == (9, 7, 6, 5, 4, 3, 2, 1)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"colony": 18, "ports": "10,20"}, "ports has space 20, but the Colony is at 18"),
        ({"asteroids": 10}, "both a port and an asteroid field"),
        ({"ports": [4, 4]}, "twice"),
        ({"ports": [True]}, "ports cannot be"),
        ({"slots": "3,2,1"}, "8 whole numbers"),
        ({"colony": 61}, "from 6 to 60"),
        ({"pool": 25}, "from 1 to 24"),
        ({"lesh": 4}, "Did you mean 'leash'"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(InputError, match=message):
        GAME.configure(settings)


def test_a_ships_file_is_refused():
    with pytest.raises(InputError, match="no --ships file"):
        GAME.configure({}, Path("drones.csv"))


def test_the_conformance_conditions_flip_every_switch():
    flipped = {(key, str(value).lower()) for each in CONDITIONS for key, value in each.items()}
    assert {(change.key, change.value) for change in GAME.configure({}).alternatives} <= flipped


def test_each_bot_does_better_than_the_next_on_each_side():
    table = sim.bots(game=GAME.name, plays=400, seed=11, jobs=1).tables["ladder_by_side"]
    assert list(table["verdict"]) == ["does better"] * 6


@pytest.mark.parametrize("bot", GAME.ladder)
def test_every_bot_nearly_always_finishes(bot):
    setup = GAME.configure({})
    outcomes = setup.play(schedule([setup.bot(bot)] * 2, 2000))
    assert (outcomes.games["ending"] == outcomes.endings.index("capped")).mean() < 0.002


def test_bots_stay_legal_under_any_rules_bans_and_missing_drones():
    chance, usual = random.Random(0), GAME.configure({})
    counts = dict(
        zip(
            (ability.name for ability in usual.abilities),
            ("mines_laid", "disarms", "aid_jumps", "self_repairs", "cloaks", "defends"),
            strict=False,
        )
    )
    numbers = {
        "colony": (6, 30, 60),
        "pool": (1, 8, 24),
        "leash": (1, 5, 60),
        "retreat": (0, 2, 60),
        "mother_speed": (1, 3, 10),
    }
    for seed in range(60):
        settings = {change.key: change.value for change in chance.sample(usual.alternatives, 6)}
        setup = usual.changed(settings | {key: chance.choice(of) for key, of in numbers.items()})
        banned = tuple(ability.name for ability in chance.sample(usual.abilities, 2))
        bots = [replace(setup.bot(name), forbidden=banned) for name in GAME.ladder]
        draws = np.random.default_rng(seed)
        games = replace(
            schedule(bots, 90, seed),
            fleets=(draws.random((90, 2, 3)) < 0.8).astype(int),
            seated_bots=draws.integers(3, size=(90, 2)),
        )
        seats = setup.play(games).seats
        assert not any(seats[counts[name]].any() for name in banned if name in counts)
