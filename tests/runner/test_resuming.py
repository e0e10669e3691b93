import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

import sim
from sim.runner import batches, version
from sim.runner.resuming import KEPT_DAYS, Checkpoints, unfinished_runs

FLEETS = "7 fighters", "carrier, 4 bombers"


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def play(monkeypatch):
    """Calls a command, pressing Ctrl-C after so many batches. Gives it and its batches played."""
    real = batches._play

    def call(command, *arguments, stop_after=None, **keywords):
        played = []

        def counted(job, memory):
            if len(played) == stop_after:
                raise KeyboardInterrupt
            played.append(job.plays)
            return real(job, memory)

        monkeypatch.setattr(batches, "_play", counted)
        try:
            return command(*arguments, jobs=1, **keywords), len(played)
        except KeyboardInterrupt:
            return None, len(played)

    return call


def kept():
    return [path for path in unfinished_runs().glob("*/*") if not path.suffix]


def same_tables(first, second):
    return first.to_json() == second.to_json()


@pytest.mark.parametrize(
    ("command", "options"),
    [
        (sim.simulate, {"plays": 5000}),
        (sim.values, {"precision": 0.4}),
        (sim.fleets, {"plays": 60, "set": "points=3"}),
    ],
    ids=["simulate", "values to a precision", "a search"],
)
def test_after_ctrl_c_only_the_rest_is_played_and_the_tables_are_the_same(play, command, options):
    whole, batches_in_all = play(command, **options)
    assert play(command, stop_after=3, **options) == (None, 3)
    resumed, rest = play(command, **options)
    assert rest == batches_in_all - 3
    assert same_tables(resumed, whole)
    assert kept() == []


@pytest.mark.parametrize(
    "change",
    [{"seed": 1}, {"plays": 4798}, {"set": "scenery=2"}, {"bot": "greedy"}, {"fixed_seats": True}],
    ids=str,
)
def test_other_input_starts_afresh(play, change):
    play(sim.compare, *FLEETS, plays=4800, stop_after=2)
    assert play(sim.compare, *FLEETS, **{"plays": 4800} | change)[1] == 4


@pytest.mark.parametrize(
    ("option", "name", "text"),
    [
        ("ships", "ships.csv", "type,shoot\nFighter,{}\n"),
        ("rules", "rules.toml", "scenery = {}\n"),
        ("bot", "bot.toml", "pirate = {}\n"),
    ],
)
def test_so_does_a_file_that_was_edited_meanwhile(play, option, name, text):
    options = {option: name, "plays": 4800}
    options["set"] = {"round_cap": 1}
    Path(name).write_text(text.format(1))
    _, batches_in_all = play(sim.compare, *FLEETS, **options)
    play(sim.compare, *FLEETS, stop_after=2, **options)
    assert len(kept()) == 2
    Path(name).write_text(text.format(2))
    assert play(sim.compare, *FLEETS, **options)[1] == batches_in_all


def test_a_bot_given_as_a_function_keeps_nothing(play):
    options = {"bot": lambda view, actions: actions[-1], "set": {"round_cap": 1}}
    assert play(sim.compare, *FLEETS, plays=8, stop_after=2, **options) == (None, 2)
    assert kept() == []


def test_a_python_bot_never_mixes_in_the_games_of_other_data(play, monkeypatch):
    source = "import os\ndef choose(view, actions):\n    return actions[int(os.environ['PLACE'])]"
    Path("bot.py").write_text(source)
    options = {"bot": "bot.py", "plays": 8, "set": {"round_cap": 1}}
    monkeypatch.setenv("PLACE", "-1")
    idle, _ = play(sim.simulate, "scout", **options)
    assert play(sim.simulate, "scout", stop_after=2, **options) == (None, 2)
    monkeypatch.setenv("PLACE", "1")
    after, clean = (play(sim.simulate, "scout", **options)[0] for _ in range(2))
    assert same_tables(after, clean)
    assert not same_tables(idle, clean)


def test_other_libraries_start_afresh(play, monkeypatch):
    play(sim.compare, *FLEETS, plays=4800, stop_after=2)
    monkeypatch.setattr(version, "_libraries", lambda: "scipy 99")
    assert play(sim.compare, *FLEETS, plays=4800)[1] == 4


@pytest.mark.parametrize(
    "damage",
    [lambda own, other: own[:-1], lambda own, other: b"", lambda own, other: other],
    ids=["cut short", "emptied", "swapped"],
)
def test_a_damaged_batch_is_played_again(play, damage):
    whole, _ = play(sim.compare, *FLEETS, plays=4800)
    play(sim.compare, *FLEETS, plays=4800, stop_after=2)
    contents = [batch.read_bytes() for batch in kept()]
    for batch, own, other in zip(kept(), contents, reversed(contents), strict=True):
        batch.write_bytes(damage(own, other))
    resumed, played = play(sim.compare, *FLEETS, plays=4800)
    assert played == 4
    assert same_tables(resumed, whole)


def test_a_full_disk_loses_neither_the_old_results_nor_the_new_games(play, monkeypatch):
    old = sim.compare(*FLEETS, plays=10, out="results")

    def no_space(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as full:
        full.setattr(Path, "write_text", no_space)
        with pytest.raises(OSError, match="No space"):
            play(sim.compare, *FLEETS, plays=2400, out="results")
    assert same_tables(sim.load("results"), old)
    assert play(sim.compare, *FLEETS, plays=2400, out="results")[1] == 0
    assert sim.load("results").meta["plays"] == 2400


def test_a_run_needs_no_cache_that_it_can_write(tmp_path):
    (tmp_path / "cache").touch()
    assert sim.compare(*FLEETS, plays=10).meta["plays"] == 10


def test_abandoned_runs_are_cleared_away():
    Checkpoints(lambda: "old").keep("batch", 1)
    long_ago = time.time() - (KEPT_DAYS + 1) * 24 * 4800
    os.utime(kept()[0].parent, (long_ago, long_ago))
    Checkpoints(lambda: "recent").keep("batch", 2)
    recalled = [Checkpoints(lambda run=run: run).recall("batch") for run in ("old", "recent")]
    assert recalled == [None, 2]


def test_a_killed_command_resumes_with_other_cores_to_the_same_files(play):
    _, batches_in_all = play(sim.values, plays=18_000, out="left-alone")
    command = [sys.executable, "-m", "sim", "values", "-n", "18000", "--out", "killed"]
    with subprocess.Popen(command) as run:
        while len(kept()) < 3 and run.poll() is None:
            time.sleep(0.01)
        run.kill()
    finished = len(kept())
    assert not Path("killed").exists()
    assert (
        play(sim.values, plays=18_000, out="killed")[1]
        == batches_in_all - finished
        < batches_in_all
    )
    files = [
        {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*.*")}
        for folder in ("left-alone", "killed")
    ]
    assert files[0] == files[1]
