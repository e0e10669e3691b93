import json
import shlex
import subprocess
import sys

import pandas as pd
import pytest

import sim
from sim.cli import main

FLEETS = ("7 fighters", "carrier, 4 bombers", "2 cruisers, 3 scouts")
SHORT = {"blip_count": 6}


@pytest.mark.parametrize(
    ("fleets", "options"),
    [
        ((), {}),
        ((), {"seed": 11, "set": {"players": 2, "points": "7,5"}}),
        (FLEETS, {"seed": 3}),
        (FLEETS[:2], {"seed": -4, "fixed_seats": True, "bot": ["greedy", "tactician"]}),
        ((*FLEETS, "7 scouts"), {"set": {"players": 2}}),
        ((" & ".join(FLEETS[:2]), FLEETS[2]), {"set": {"teams": True, "players": 4}}),
        ((), {"seed": 5, "set": {"scenario": "hostile-takeover", "advanced_blips": True}}),
    ],
)
def test_a_replay_is_that_play_of_simulate(fleets, options):
    plays = sim.simulate(*fleets, plays=30, **options).tables["plays"]
    for play in (0, 7, 29):
        tables = sim.replay(play, *fleets, **options).tables
        expected = plays[plays.play == play].reset_index(drop=True)
        pd.testing.assert_frame_equal(tables["plays"], expected)
        assert list(tables["events"].filter(like="score_").iloc[-1]) == list(expected.score)


def test_replaying_never_imports_the_compiler(tmp_path):
    script = (
        "import sys, sim\n"
        f"sim.replay(1, set={SHORT}, out={str(tmp_path)!r})\n"
        f"sim.replay(1, set={SHORT}, study='galleon')\n"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
    assert (tmp_path / "index.html").exists()


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((-1,), {}, "PLAY must be at least 0"),
        ((1.5,), {}, "PLAY must be a whole number"),
        (("7 fighters",), {}, "PLAY must be a whole number"),
        ((10**30,), {}, "PLAY must be at most"),
        ((0, "7 figters", "7 scouts"), {}, "Did you mean 'Fighter'"),
        ((0,), {"study": "leage"}, "No game of a study 'leage' can be replayed"),
        (
            (0,),
            {"study": "report"},
            "These can: values, values: greedy, values: to a precision, seats",
        ),
        ((0, *FLEETS), {"study": "values"}, "Leave out the fleets"),
        ((0,), {"study": "seats", "fixed_seats": True}, "Leave out --fixed-seats"),
        ((0,), {"study": "seats", "bot": ["greedy"] * 3}, "Give --bot once"),
        ((0,), {"out": __file__}, "is not a folder"),
    ],
)
def test_bad_input_names_its_cause(arguments, options, message):
    with pytest.raises(sim.InputError, match=message):
        sim.replay(*arguments, **options)


def test_the_folder_is_read_back_with_its_page(tmp_path):
    result = sim.replay(2, *FLEETS, set=SHORT, out=tmp_path / "first")
    loaded = sim.load(tmp_path / "first")
    assert loaded.meta == result.meta
    for name, table in result.tables.items():
        pd.testing.assert_frame_equal(loaded.tables[name], table)
    copy = loaded.save(tmp_path / "second")
    assert (copy / "index.html").read_bytes() == (tmp_path / "first/index.html").read_bytes()
    assert loaded._repr_html_().startswith("<iframe srcdoc=")


@pytest.mark.parametrize(
    ("fleets", "study"), [(FLEETS, None), (FLEETS, "compare"), ((), "Game-Length")]
)
def test_the_recorded_command_gives_the_same_game(capsys, fleets, study):
    result = sim.replay(4, *fleets, study=study, set=SHORT, seed=9)
    with pytest.raises(SystemExit, match="0"):
        main([*shlex.split(result.meta["reproduce"])[1:], "--json"])
    assert json.loads(capsys.readouterr().out)["tables"] == json.loads(result.to_json())["tables"]
