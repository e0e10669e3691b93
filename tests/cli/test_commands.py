import errno
import json
import subprocess
import sys
from pathlib import Path

import pytest

from sim.api import commands
from sim.cli import main
from sim.engine.compiling import Entry


@pytest.fixture
def blipsim(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main(arguments)
        return exit.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def no_compiling(monkeypatch):
    monkeypatch.setattr(Entry, "load", lambda *_, **__: pytest.fail("The engine was loaded"))


@pytest.mark.usefixtures("no_compiling")
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["compare", "7 figters", "7 scouts"], "Did you mean 'Fighter'?"),
        (["compare", "3 carriers", "7 scouts"], "costs 9 points, over the budget of 7"),
        (["report", "--set", "galeon_of_death=true"], "Did you mean 'galleon_of_death'?"),
        (["report", "--set", "table_length=20", "--set", "table_width=20"], "blips"),
        (["report", "--bot", "greedy", "--bot", "random"], "Give --bot once"),
        (["report", "--out", __file__], "is not a folder"),
        (["bots", "greedy", "Greedy"], "Name each once"),
        (["bots", "gredy"], "Did you mean 'greedy'?"),
        (["bots", "greedy", "--bot", "random"], "Name the bots once"),
        (["bots", "--set", "points=7,5"], "no handicap"),
        (["bots", "--fleet", "3 carriers"], "over the budget"),
        (["bots", "--fleet", "7 bombers", "--set", "scenario=nebula"], "Bomber is banned"),
        (["values", "-n", "9", "--precision", "0.1"], "Give one of them"),
        (["fleets", "--precision", "0"], "above 0"),
        (["fleets", "--set", "points=7,5,5"], "no handicap"),
        (["fleets", "--bot", "greedy", "--bot", "hunter"], "Give --bot once"),
        (["reprice", "--step", "0.333"], "whole hundredths"),
        (["tune"], "--target rounds=8"),
        (["tune", "--target", "rounds=8", "--bound", "ambsh=1..2"], "Did you mean 'ambush'?"),
        (["tune", "--target", "rounds=8", "--bound", "ambush=8..2"], "backwards"),
        (["tune", "--target", "rounds=8", "--bound", "blip_count=8..250"], "too small"),
        (["variants", "galleon=true"], "Unknown option"),
        (["variants", "points=0.5"], "Nothing can be bought"),
        (["variants", "--metric", "fun"], "Unknown metric"),
        (["sweep", "blip.mines.count=0,3", "deck.mines=1,2"], "the same rules"),
        (
            ["reprice", "--set", "points=1", "--set", "ship.carrier.points=1"],
            "too big to be valued",
        ),
        (["sweep"], "Name what to sweep"),
        (["sweep", "players=2..5"], "players cannot be '5'"),
        (["sweep", "round_cap=1..9999"], "the most is 400"),
        (["sweep", "ship.figter.dice=1,2"], "Did you mean 'Fighter'?"),
        (["sweep", "ship.fighter.dice=0,1"], "from 1 to 12"),
        (["compare"], "Name the fleets"),
        (["values", "--game", "star-crushers"], "Did you mean 'star-crashers'?"),
        (["values", "--bot", "gredy"], "greedy"),
        (["simulate", "--rules", "missing.toml"], "missing.toml"),
        (["simulate", "--ships", "missing.csv"], "missing.csv"),
        (["odds", "2", "1", "--reroll", "me"], "attacker"),
    ],
)
def test_bad_input_gets_one_message_and_status_2_before_compiling(blipsim, arguments, message):
    status, out, err = blipsim(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err
    assert not list(Path().iterdir())


@pytest.mark.usefixtures("no_compiling")
def test_an_unknown_flag_gets_status_2(blipsim):
    status, _, err = blipsim("values", "--plyas", "10")
    assert status == 2
    assert "--plays" in err


@pytest.mark.usefixtures("no_compiling")
@pytest.mark.parametrize(
    ("arguments", "shown"),
    [(["odds", "2", "1"], "125/216"), (["rules"], "galleon_of_death"), (["games"], "Sean Patten")],
)
def test_lookups_need_no_engine(blipsim, arguments, shown):
    status, out, err = blipsim(*arguments)
    assert (status, err) == (0, "")
    assert shown in out


def test_json_is_one_object_and_nothing_else(blipsim):
    status, out, err = blipsim("simulate", "7 fighters", "-n", "5", "--json", "--out", "raw")
    printed = json.loads(out)
    assert (status, err, list(printed)) == (0, "", ["meta", "tables"])
    assert len(printed["tables"]["plays"]) == 15
    assert printed["meta"]["folder"] == "raw"


def test_a_ships_name_is_never_read_as_markup(blipsim):
    Path("ships.csv").write_text("type,points,dice\n[/bold],1,1\n")
    status, out, _ = blipsim("compare", "[/bold]", "scout", "--ships", "ships.csv", "-n", "10")
    assert status == 0
    assert "[/bold]" in out


def test_report_prints_its_findings_and_its_path(blipsim, drawn_once):
    status, out, _ = blipsim("report", "--budget", "9000")
    (page,) = Path("reports").glob("*/index.html")
    assert status == 0
    assert str(page.absolute()) in out
    assert "Seat 1 has an advantage [likely]" in out
    assert "[likely] Clear in our games" in out
    assert str(page.with_name("brief.html").absolute()) in out


def test_a_fault_is_laid_at_the_rules_file_only_if_it_lies_there(blipsim):
    Path("bad.toml").write_text("playrs = 2")
    Path("good.toml").write_text("players = 2")
    assert blipsim("rules", "--rules", "bad.toml")[2].startswith("Error: bad.toml, line 1: Unknown")
    assert "good.toml" not in blipsim("rules", "--rules", "good.toml", "--set", "scnery=2")[2]


def test_a_full_disk_gets_its_cure_and_status_1(blipsim, monkeypatch):
    def no_space(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", no_space)
    status, _, error = blipsim("rules", "--out", "here")
    assert status == 1
    assert f"Cannot write '{Path('here/index.html')}'. The disk is full" in error


def test_an_early_end_of_file_is_put_in_words(blipsim, monkeypatch):
    def cut_short(*_):
        raise EOFError("Ran out of input")

    monkeypatch.setattr("sim.studies.games.study.gather", cut_short)
    status, _, error = blipsim("games")
    assert (status, "ended too soon" in error, "Aborted" in error) == (1, True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full")
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_output_that_cannot_be_written_gets_one_message(flags):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "sim", "games", *flags]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    message = "Error: Cannot write to standard output: No space left on device.\n"
    assert (done.returncode, done.stderr) == (1, message)


def test_help_waits_for_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "sim", "compare", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "--fixed-seats" in done.stdout
    assert "typer" in imported
    assert not imported & {"numpy", "pandas", "numba", "matplotlib", "scipy"}


@pytest.mark.parametrize("study", commands().values(), ids=commands())
def test_a_commands_help_explains_each_of_its_options(blipsim, study):
    shown = "".join(blipsim(study.name, "--help")[1].split())
    assert all("".join(option.help.split()) in shown for option in study.options)
    assert ("--jsonPrintthetables" in shown) == (study.name not in ("init", "serve"))
