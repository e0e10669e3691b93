"""The public functions, on the real engine."""

import json
import subprocess
import sys
from itertools import permutations

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

import sim
from sim.engine.streams import key_for
from sim.experiment.context import Condition, StudyContext
from sim.experiment.experiment import Experiment
from sim.kit.catalogue import DEFAULT_GAME, find_game
from sim.kit.fleets import legal_fleets
from sim.runner.batches import Runner
from sim.runner.designs import Design, Player, same_fleet
from sim.studies.compare.standings import comparison

FLEETS = ["carrier, 3 fighters, bomber", "2x Cruiser + 3 scouts", "7 grapplers", "7 bombers"]


@pytest.mark.parametrize(
    ("command", "fleets"), [("compare", FLEETS), ("values", []), ("simulate", [])]
)
def test_tables_are_identical_with_1_2_and_7_workers(command, fleets):
    alone, *shared = (getattr(sim, command)(*fleets, plays=8000, jobs=n) for n in (1, 2, 7))
    for result in shared:
        for name, table in alone.tables.items():
            assert_frame_equal(result.tables[name], table, check_exact=True)


def test_another_process_gives_the_same_tables_and_another_seed_does_not(monkeypatch):
    here = json.loads(sim.values(plays=3000, seed=5).to_json())
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    monkeypatch.setenv("PYTHONHASHSEED", "1")
    command = [sys.executable, "-m", "sim", "values", "-n", "3000", "--seed", "5", "--json"]
    there = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(there.stdout) == here
    assert there.stderr == ""
    assert json.loads(sim.values(plays=3000, seed=6).to_json())["tables"] != here["tables"]


def test_identical_fleets_on_independent_deals_come_out_even():
    """On a shared deal they would be even by construction, so each order gets its own."""
    game = find_game(DEFAULT_GAME)
    setup = game.configure({})
    (fleet,) = legal_fleets(["cruiser, 3 fighters, 2 scouts"], setup)
    bot = setup.bot(setup.default_bot)
    players = [Player(same_fleet(fleet.counts), bot, side) for side in range(3)]
    design = Design(key_for(0), players, ([order] for order in permutations(range(3))))
    context = StudyContext(Runner(game), setup, [bot])
    [counts] = comparison(context, [fleet] * 3).metrics
    tally = (
        Experiment({0: Condition("mirror", setup, design)}, [counts]).run(context, 12_000).tally()
    )
    for player in range(3):
        low, high = tally.share(("win_share", player), ("seated", player)).interval(comparisons=3)
        assert 0.31 < low < 1 / 3 < high < 0.36


def test_compare_gives_the_promised_columns_with_fleets_as_typed():
    result = sim.compare(FLEETS, set={"players": 3}, plays=100)
    fleets, seats = result.tables["fleets"], result.tables["seats"]
    assert fleets["fleet"].tolist() == FLEETS
    assert {"win_share_low", "win_share_high", "credits_low", "credits_high"} <= set(fleets)
    assert seats["seat"].tolist() == [1, 2, 3]
    assert result.meta["plays"] == 120


def test_the_players_follow_the_fleets_and_a_bot_its_fleet():
    result = sim.compare("7 fighters", "7 fighters", bot=["greedy", "random"], plays=200)
    fleets = result.tables["fleets"]
    assert fleets["fleet"].tolist() == ["7 fighters (greedy)", "7 fighters (random)"]
    assert fleets["win_share_low"][0] > 0.8
    assert len(result.tables["seats"]) == 2


def test_fixed_seats_give_no_verdict_on_the_seats():
    result = sim.compare("7 fighters", "scout", fixed_seats=True, plays=200)
    assert "verdict" not in result.tables["seats"]
    assert result.tables["findings"]["finding"][0].endswith("seated as typed")
    assert result.tables["seats"]["win_share"].equals(result.tables["fleets"]["win_share"])


def test_simulate_gives_a_row_for_each_game_and_seat():
    plays = sim.simulate(plays=np.int64(25), set=["players=2", "galleon_of_death=true"]).tables[
        "plays"
    ]
    assert len(plays) == 50
    assert plays.groupby("play")["win_share"].sum().tolist() == pytest.approx([1] * 25)
    assert {"fleet", "bot", "score", "rounds", "actions", "ending", "galleon"} <= set(plays)


def test_capped_games_are_kept_and_shown():
    result = sim.simulate(plays=12, set="round_cap=1")
    assert result.tables["plays"]["ending"].tolist() == ["capped"] * 36
    assert result.tables["findings"]["finding"].tolist() == ["12 of 12 games did not finish"]


def test_json_has_null_for_what_could_not_be_measured():
    values = json.loads(sim.values(plays=6).to_json(), parse_constant=pytest.fail)["tables"]
    assert {row["value"] for row in values["values"]} == {None}


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"plays": 0}, "at least 1"),
        ({"plays": 2.5}, "whole number"),
        ({"plays": 10**8}, "at most 5,000,000"),
        ({"seed": "x"}, "whole number"),
        ({"jobs": 0}, "at least 1"),
        ({"bot": ["greedy", "random"]}, "2 bots were named for 3 players"),
    ],
)
def test_bad_keywords_are_refused(keywords, message):
    with pytest.raises(sim.InputError, match=message):
        sim.simulate(**keywords)
