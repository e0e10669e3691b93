"""Each limit in docs/reference/files.md is met by real input, and input one past it is refused."""

import re
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest

import sim
from sim.runner.batches import Runner

PAGE = (Path(__file__).parents[1] / "docs/reference/files.md").read_text(encoding="utf-8")
SECTION = PAGE.partition("## Limits")[2].partition("##")[0]
STATED = dict(re.findall(r"^\| (.+) \| ([\d,]+) \|$", SECTION, re.MULTILINE))
HUGE_TABLE = {"table_length": 1000, "table_width": 1000}


class ReadyToPlay(Exception):
    pass


@pytest.fixture(autouse=True)
def stop_before_play(monkeypatch, tmp_path):
    def stop(*_):
        raise ReadyToPlay

    monkeypatch.setattr(Runner, "run", stop)
    monkeypatch.chdir(tmp_path)


def setting(key, **others):
    return lambda n: sim.rules(set={key: n, **others})


def ships(*names, above=""):
    Path("ships.csv").write_text(f"{above}type,dice\n" + "".join(f"{n},1\n" for n in names))
    sim.rules(ships="ships.csv")


def compare(players):
    def with_fleets(count):
        fleets = [f"{1 + n % 10} scouts, {n // 10} bombers" for n in range(count)]
        sim.compare(fleets, set={"players": players, "points": 20, "blip_count": 9})

    return with_fleets


def file_of(size):
    Path("rules.toml").write_bytes(b"#" * size)
    sim.rules(rules="rules.toml")


def workbook(change=lambda sheet: None, unpacked=0):
    book = openpyxl.Workbook()
    book.active.append(["type", "dice"])
    book.active.append(["Raft", 1])
    change(book.create_sheet())
    book.save("ships.xlsx")
    with zipfile.ZipFile("ships.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        so_far = sum(part.file_size for part in archive.infolist())
        archive.writestr("padding", bytes(max(0, unpacked - so_far)))
    sim.rules(ships="ships.xlsx")


TRIES = {
    "Players": setting("players"),
    "Points for a player": setting("points", blip_count=9),
    "Ships in a fleet": lambda n: sim.compare(
        f"{n} scouts", "bomber", set={"points": 40, "blip_count": 9}
    ),
    "Types of ship, with the rulebook's eight": lambda n: ships(*range(n - 8)),
    "Letters in a ship's name": lambda n: ships("x" * n),
    "A ship's cost": setting("ship.scout.points"),
    "A ship's dice": setting("ship.scout.dice"),
    "A ship's bonus dice for one roll": setting("ship.scout.ram"),
    "A ship's berths": setting("ship.carrier.trans"),
    "Blips on the table": setting("blip_count", **HUGE_TABLE),
    "Kinds of blip of your own": lambda n: sim.rules(
        set={f"blip.b{each}.like": "mines" for each in range(n)}
    ),
    "Copies of one blip in the deck": setting("deck.mines"),
    "A blip's dice": setting("blip.ambush.dice"),
    "Pieces of scenery": setting("scenery", **HUGE_TABLE),
    "Rounds in a game (`round_cap`)": setting("round_cap"),
    "Dice a side in `odds`": lambda n: sim.odds(n, 1),
    "Dice a side in the sampled rolls of `sim.dice`": lambda n: sim.dice.opposed(n, 1, seed=0),
    "Games (`-n`)": lambda n: sim.compare("7 scouts", "7 bombers", plays=n),
    "Games in `simulate` without `--out`": lambda n: sim.simulate(plays=n),
    "Fleets in `compare`, two players": compare(2),
    "Fleets in `compare`, three players": compare(3),
    "Fleets in `compare`, four players": compare(4),
    "Points in a `sweep`": lambda n: sim.sweep(f"round_cap=1..{n}"),
    "Changes named in `variants`": lambda n: sim.variants([f"round_cap={1 + r}" for r in range(n)]),
    "Counters on the printed `sheet`": lambda n: sim.sheet(set=f"deck={n - 1} mines, ambush"),
    "Workers (`--jobs`)": lambda n: sim.simulate(jobs=n),
    "Bytes in a file": file_of,
    "Lines in a CSV, empty ones apart": lambda n: ships("Raft", above="title\n,\n" * (n - 2)),
    "Bytes in a workbook, unpacked": lambda n: workbook(unpacked=n),
    "Cells in a sheet, from A1 to its last filled row and column": lambda n: workbook(
        lambda sheet: sheet.cell(*oblong(n), "note")
    ),
    "Merged cells in a workbook": lambda n: workbook(lambda sheet: merge(sheet, *oblong(n))),
}


def oblong(cells):
    columns = next(n for n in range(2, 1000) if cells % n == 0)
    return cells // columns, columns


def merge(sheet, rows, columns):
    sheet.merged_cells.add(f"A1:{sheet.cell(rows, columns).coordinate}")


@pytest.mark.parametrize("what", STATED | TRIES)
def test_a_stated_limit_is_the_real_one(what):
    most = int(STATED[what].replace(",", ""))
    with suppress(ReadyToPlay):
        TRIES[what](most)
    with pytest.raises(sim.InputError) as refusal:
        TRIES[what](most + 1)
    # Fleets are limited by the line-ups that they make, and bytes are named in MB.
    named = (most, f"{most:,}", f"{most // 10**6} MB", "line-ups")
    assert any(str(limit) in str(refusal.value) for limit in named)
