"""A results folder gets sent on, so it holds no path that would name its author."""

import json
import shlex
from pathlib import Path
from zipfile import ZipFile

import pytest

import sim
from sim.cli import main

USER = "marguerite"
SHORT = {"plays": 2, "jobs": 1}
FILES = {
    "ships.csv": "type,points,dice\nSloop,1,1\n",
    "rules.toml": "round_cap = 2\nplayers = 2\n",
    "bot.toml": "pirate = 2\n",
    "other/bot.toml": "pirate = 3\n",
    "bot.py": "def pick(view, actions):\n    return actions[-1]\n",
    "log.csv": "game,credits,rounds\n1,3,2\n1,4,\n",
    "trial.toml": 'study = "simulate"\nships = "ships.csv"\nrules = "rules.toml"\nbot = "bot.toml"',
}


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """The user's folder of files."""
    folder = tmp_path / "people" / USER / "my game"
    (folder / "other").mkdir(parents=True)
    (tmp_path / "work").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder.parent))
    monkeypatch.chdir(tmp_path / "work")
    return folder


def leaks(folder):
    files = [file for file in folder.rglob("*") if file.is_file()]
    assert files
    return [file.name for file in files if USER.encode() in unpacked(file)]


def unpacked(file):
    if file.suffix != ".xlsx":
        return file.read_bytes()
    with ZipFile(file) as parts:
        return b"".join(map(parts.read, parts.namelist()))


def named(at):
    return {"ships": f"{at}/ships.csv", "rules": f"{at}/rules.toml"}


def two_bots(at, out):
    bots = [f"{at}/bot.toml", f"{at}/other/bot.toml"]
    return sim.simulate(bot=bots, **named(at), **SHORT, out=out)


COMMANDS = {
    "two bots of one name": two_bots,
    "replay": lambda at, out: sim.replay(0, bot=f"{at}/bot.py:pick", **named(at), out=out),
    "sheet": lambda at, out: sim.sheet(**named(at), out=out),
    "check": lambda at, out: sim.check(f"{at}/log.csv", **named(at), **SHORT, out=out),
    "tune": lambda at, out: sim.tune(target="rounds=2", **named(at), **SHORT, out=out),
    "balance": lambda at, out: sim.balance(
        target="rounds=2", free="blip_count", **named(at), **SHORT, out=out
    ),
    "run": lambda at, out: sim.run(f"{at}/trial.toml", **SHORT, out=out),
    "diff": lambda at, out: sim.diff(
        *(two_bots(at, f"{at}/{n}/out").folder for n in "ab"), out=out
    ),
    "report": lambda at, out: sim.report(
        game="space-race", bot=f"{at}/empty.toml", set={"round_cap": 20}, **SHORT, out=out
    ),
}


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_writes_a_whole_path(mine, command):
    (mine / "empty.toml").touch()
    assert leaks(COMMANDS[command](mine, mine / "out").folder) == []


@pytest.mark.parametrize(
    ("start", "typed", "recorded"),
    [
        ("work", f"../people/{USER}/my game", "ships.csv"),
        ("work", "~/my game", "ships.csv"),
        (".", f"people/{USER}/my game", "ships.csv"),
        ("people", "{whole}", "ships.csv"),
        (f"people/{USER}", f"../{USER}/my game", "ships.csv"),
        (f"people/{USER}", "{whole}", "my game/ships.csv"),
        (f"people/{USER}/my game/other", "..", "../ships.csv"),
    ],
)
def test_a_path_is_kept_only_as_far_as_it_tells_nothing(
    mine, tmp_path, monkeypatch, start, typed, recorded
):
    monkeypatch.chdir(tmp_path / start)
    meta = sim.rules(ships=f"{typed.format(whole=mine)}/ships.csv").meta
    assert meta["input"]["ships"] == shlex.split(meta["reproduce"])[-1] == recorded


def test_a_bare_name_never_stands_for_another_file(mine):
    Path("ships.csv").write_text("type,points\nScout,5\n")
    asked = two_bots(mine, None).meta["input"]
    assert asked["ships"] == "elsewhere/ships.csv"
    assert asked["bot"] == ["bot.toml", "elsewhere/bot.toml"]


def test_the_command_works_where_the_files_are(mine, monkeypatch, capsys):
    result = sim.simulate(bot=f"{mine}/bot.py:pick", **named(mine), **SHORT)
    monkeypatch.chdir(mine)
    with pytest.raises(SystemExit, match="0"):
        main([*shlex.split(result.meta["reproduce"])[1:], "--jobs=1", "--json"])
    assert json.loads(capsys.readouterr().out) == json.loads(result.to_json())


@pytest.mark.parametrize("name", ["--bot=x.py", "$(x)", "`x`", 'x"y', "x's"])
def test_a_ships_name_is_only_ever_a_word_of_the_command(mine, name, capsys):
    quoted = name.replace('"', '""')
    Path("own.csv").write_text(f'type,points,dice\n"{quoted}",1,1\n')
    result = sim.simulate(name, ships="own.csv", **SHORT)
    _, command, *words = shlex.split(result.meta["reproduce"])
    with pytest.raises(SystemExit, match="0"):
        main([command, "--json", *words])
    assert json.loads(capsys.readouterr().out) == json.loads(result.to_json())
    # In double quotes, a shell would run these.
    assert name[0] not in "$`" or f" '{name}' " in result.meta["reproduce"]


def test_a_team_is_in_the_quotes_that_every_shell_takes(mine):
    team = "7 scouts & 7 fighters"
    result = sim.simulate(team, "7 bombers", set={"teams": True, "round_cap": 1}, **SHORT)
    assert f' "{team}" ' in result.meta["reproduce"]
