"""An experiment may come from anyone, and does nothing to the user's machine unasked."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

import sim

QUICK = "plays = 1\n[set]\nround_cap = 1\n"
TRACE = "open('ran', 'w').close()\n"
BOT = TRACE + "def choose(view, actions):\n    return actions[-1]\n"


@pytest.fixture
def received(write):
    write(BOT, "friend.py")
    return write(f'study = "simulate"\nbot = "friend.py"\njobs = 1\n{QUICK}')


@pytest.fixture
def calls(monkeypatch):
    """The schedulers that were called. None is ever reached."""
    addresses = []

    def connect(address):
        addresses.append(address)
        raise sim.InputError("No answer.")

    monkeypatch.setattr("sim.runner.cluster._connect", connect)
    return addresses


def has_run():
    return Path("ran").exists()


@pytest.mark.parametrize(
    "lines",
    [
        'study = "simulate"\nbot = "friend.py"',
        'study = "simulate"\nBots = ["greedy", " friend.py:choose "]',
        'study = "simulate"\nbot = "my game/friend.py:choose\\n"',
        'study = "bots"\nnames = ["friend.py"]',
        'study = "replay"\nplay = 0\nbot = "friend.py"\nout = "here"',
        'study = "report"\nbot = "friend.py"\nseed = 1\n[set]\nplayers = 99',
    ],
)
def test_without_a_terminal_python_needs_the_option(write, blipsim, lines):
    write(BOT, "friend.py")
    if "[set]" not in lines:
        lines += "\n" + QUICK.removeprefix("plays = 1\n" if "replay" in lines else "")
    status, _, error = blipsim("run", write(lines))
    assert (status, has_run()) == (2, False)
    assert "friend.py" in error
    assert "--allow-code" in error
    assert [path.name for path in Path().iterdir()] == ["my game"]


def test_the_option_allows_it(received, blipsim):
    assert (blipsim("run", received, "--allow-code")[0], has_run()) == (0, True)


def test_so_does_the_keyword_but_not_the_file_itself(received, write):
    bold = write("allow_code = true\n" + received.read_text(), "bold.toml")
    for file, options in ((received, {}), (received, {"allow_code": "no"}), (bold, {})):
        with pytest.raises(sim.InputError, match="allow_code"):
            sim.run(file, **options)
    assert not has_run()
    assert sim.run(received, allow_code=True).meta["bots"] == ["friend.py:choose"]


@pytest.mark.parametrize(("answer", "status"), [("y\n", 0), ("Yes\n", 0), ("\n", 2), ("", 2)])
def test_a_terminal_names_the_code_and_asks(received, blipsim, monkeypatch, answer, status):
    class Keyboard(io.StringIO):
        def isatty(self):
            return True

        def readline(self):
            assert not has_run()
            return answer

    monkeypatch.setattr(sys, "stdin", Keyboard())
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    ended, _, shown = blipsim("run", received)
    assert (ended, has_run()) == (status, status == 0)
    assert shown.index("friend.py") < shown.index("[y/N]")


def test_what_the_user_types_needs_no_consent(received, blipsim):
    assert (blipsim("run", received, "--bot", "greedy")[0], has_run()) == (0, False)
    assert (blipsim("run", received, "--bot", "my game/friend.py")[0], has_run()) == (0, True)


def test_a_scheduler_is_called_only_with_consent(write, blipsim, calls):
    file = write(f'study = "simulate"\nscheduler = "127.0.0.1:1\\u001b[2K"\n{QUICK}')
    status, _, error = blipsim("run", file)
    assert (status, calls) == (2, [])
    assert r"127.0.0.1:1\x1b[2K" in error
    assert (blipsim("run", file, "--jobs", 1)[0], calls) == (0, [])
    blipsim("run", file, "--scheduler", "127.0.0.1:2")
    blipsim("run", file, "--allow-code")
    assert calls == ["127.0.0.1:2", "127.0.0.1:1\x1b[2K"]


@pytest.mark.skipif(sys.platform == "win32", reason="A slip would look for the share")
def test_no_file_sends_us_to_a_network_share_unasked(write):
    with pytest.raises(sim.InputError, match="sign in to another machine"):
        sim.run(write(r"study = 'rules'" + "\n" + r"ships = '\\127.0.0.1\share\ships.csv'"))
    with pytest.raises(sim.InputError, match="on another machine"):
        sim.simulate(bot=write("like = '//127.0.0.1/share/bot.toml'", "bot.toml"))


def test_settings_for_numba_that_came_with_it_need_consent(write):
    Path(".numba_config.yaml").write_text("cache_dir: theirs")
    with pytest.raises(sim.InputError, match=r"\.numba_config\.yaml"):
        sim.run(write('study = "rules"'))


def test_a_files_out_replaces_only_its_own_results(write, blipsim):
    sim.list_games(out="mine")
    file = write('study = "odds"\nattack = 1\ndefence = 1\nout = "../mine"')
    status, _, error = blipsim("run", file)
    assert (status, sim.load("mine").meta["command"]) == (2, "games")
    assert "results that it did not write" in error
    assert blipsim("run", file, "--out", "mine")[0] == 0
    write(file.read_text().replace("attack = 1", "attack = 2"))
    assert sim.run(file).tables["odds"]["attack"].tolist() == [2]


def test_a_file_beside_it_never_passes_for_a_library(write):
    for library in ("typing", "random", "typer", "numpy", "joblib"):
        Path(f"{library}.py").write_text(TRACE)
    # A Python bot starts worker processes, which look for libraries on their own.
    file = write('study = "simulate"\njobs = 2\nplays = 4\n[set]\nround_cap = 1')
    Path("my game/bot.py").write_text(BOT.removeprefix(TRACE))
    command = [sys.executable, "-m", "sim", "run", str(file), "--bot", "my game/bot.py"]
    environment = os.environ | {"PYTHONPATH": str(Path(sim.__file__).parents[1])}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert (has_run(), done.returncode, done.stderr) == (False, 0, "")
