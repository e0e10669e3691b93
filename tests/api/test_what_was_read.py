"""A run that takes a user's file begins by saying what it made of it."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import sim
from sim.cli import main

SHIPS = "Ship,Cost,Dice,Trans,Colour\nCarrier,3,3,none,red\n<i>Ketch</i>,2,2,1,\nTotal,5,5,1,\n"
LINES = [
    "Carrier: berths 3 → 0.",
    "Added <i>Ketch</i>: points 2, dice 2, berths 1.",
    "Not read: column “Colour”.",
    "Not read: row 4 (“Total”: totals).",
]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("own.csv").write_text(SHIPS)
    Path("house.toml").write_text("players = 2\nscenery = 3\n")


def printed(capsys, *arguments):
    with pytest.raises(SystemExit):
        main([*arguments, "--ships", "own.csv"])
    return capsys.readouterr().out


@pytest.mark.parametrize("command", ["rules", "sheet", "replay 0", "simulate -n 6"])
def test_it_leads_the_output_and_is_in_the_json_and_on_the_page(capsys, command):
    lines = printed(capsys, *command.split(), "--out", "out").splitlines()
    assert lines[:5] == ["Read from own.csv", *(f"  {line}" for line in LINES)]
    assert json.loads(printed(capsys, *command.split(), "--json"))["meta"]["read"] == {
        "own.csv": LINES
    }
    page = Path("out/index.html").read_text(encoding="utf-8")
    assert all(line.replace("<", "&lt;").replace(">", "&gt;") in page for line in LINES)
    assert sim.load("out").meta["read"] == {"own.csv": LINES}


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
@pytest.mark.compiles
def test_a_terminal_is_told_once_before_any_game_is_played():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "sim", "simulate", "-n", "6", "--ships", "own.csv"]
    with (
        subprocess.Popen(command, stdout=theirs, stderr=theirs),
        os.fdopen(ours, "rb", 0) as screen,
    ):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how Linux says that the terminal has closed
            while chunk := screen.read(4096):
                shown += chunk
    text = re.sub(r"\x1b\[[0-9;?]*\w", "", shown.decode())
    assert text.startswith("Read from own.csv")
    assert text.count(LINES[0]) == 1


def test_a_ships_file_says_which_of_its_figures_a_setting_overrules():
    Path("dear.csv").write_text("type,points\nBomber,3\nScout,2")
    read = sim.rules(ships="dear.csv", set={"ship.bomber.points": 2, "ship.fighter.dice": 2}).meta
    assert read["read"]["dear.csv"][-1] == "Overridden by --rules or --set: Bomber's points."


def test_a_rules_file_says_what_it_sets_and_what_was_set_over_it():
    read = sim.rules(rules="house.toml", set={"scenery": 9}).meta["read"]
    assert read == {"house.toml": ["Sets players=2.", "Overridden by --set: scenery."]}


@pytest.mark.parametrize(
    ("game", "table", "lines"),
    [
        (
            "star-blazers",
            "Card,Force,Artist\nBlasters,7,Leiji",
            ["Blaster: force 5 → 7.", "Not read: column “Artist”."],
        ),
        (
            "space-crusade",
            "Unit,Like,Cost\nXenos\nOrks,,4 pts\nGrot,Gretchin,1",
            [
                "Added Grot in place of Gretchin: like Gretchin, move 8, armour 0, life 1, "
                "shoot 2W, melee 1W, points 1, places 1, traits none.",
                "Ork: points 3 → 4.",
                "Not read: row 2 (“Xenos”: no figures).",
            ],
        ),
    ],
)
def test_every_game_reads_and_tells_by_the_same_rules(game, table, lines):
    Path("own.csv").write_text(table)
    assert sim.rules(game=game, ships="own.csv").meta["read"] == {"own.csv": lines}
