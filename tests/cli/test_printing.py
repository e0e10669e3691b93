"""What reaches a narrow terminal, or a stream with few letters."""

import io
import json
import re
import sys
from collections import Counter

import pytest
from rich.cells import cell_len

import sim
from sim.cli import main
from sim.cli.printing import show
from sim.page.result import grid_of

WIDTHS = [40, 47, 60, 72, 79, 80, 100]
SMALL = {"players": 2, "points": 3}
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
FIGURE = re.compile(r"[−+]?[0-9][0-9,./]*[0-9]%?")


@pytest.fixture(scope="module")
def results():
    return [
        sim.odds(3, 3, reroll="both"),
        sim.odds(8, 8, reroll="both", set={"dice": "sum"}),
        sim.rules(game="star-blazers"),
        sim.compare("3 fighters", "cruiser, scout", set=SMALL, plays=2400, jobs=1),
        sim.sweep("seconds_per_action=7,599.125", "dice=sum,highest", set=SMALL, plays=40, jobs=1),
        sim.variants("ship.battleship.defend=1", set=SMALL, plays=200, jobs=1),
        sim.bots("greedy", "random", set=SMALL, plays=60, jobs=1),
    ]


def on_terminal(result, width, monkeypatch, capsys):
    for name, value in {"COLUMNS": str(width), "FORCE_COLOR": "1", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    show(result)
    return COLOUR.sub("", capsys.readouterr().out)


def figures_in(result):
    views = (view for section in result.sections for view in section.views)
    grids = (grid_of(result, view) for view in views if view.table not in ("samples", "rules"))
    cells = (f"{cell.text} {cell.note}" for grid in grids for row in grid.rows for cell in row)
    return Counter(FIGURE.findall(" ".join(cells)))


@pytest.mark.parametrize("width", WIDTHS)
def test_every_figure_of_a_table_is_printed_whole(results, width, monkeypatch, capsys):
    for result in results:
        printed = on_terminal(result, width, monkeypatch, capsys)
        assert figures_in(result)
        assert not figures_in(result) - Counter(FIGURE.findall(printed)), result.meta["command"]
        assert max(map(cell_len, printed.splitlines())) <= width


def test_a_figure_wider_than_the_terminal_is_left_for_the_terminal_to_fold(monkeypatch, capsys):
    result = sim.odds(12, 12, reroll="both", set={"dice": "sum"})
    fraction = result.tables["odds"]["win"][0]
    assert fraction in on_terminal(result, len(fraction) - 1, monkeypatch, capsys)


def through(encoding, monkeypatch, *arguments):
    """What a command writes to standard output and standard error."""
    streams = [io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2)]
    monkeypatch.setattr(sys, "stdout", streams[0])
    monkeypatch.setattr(sys, "stderr", streams[1])
    with pytest.raises(SystemExit):
        main(arguments)
    return [stream.buffer.getvalue().decode(encoding) for stream in streams]


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp1251", "cp932", "latin-1", "ascii"])
def test_signs_and_names_survive_any_encoding(encoding, monkeypatch, tmp_path):
    (tmp_path / "own.csv").write_text("type,points,dice\n한,1,1\n글,1,2\n", encoding="utf-8")
    fleets = ("compare", "2 한", "2 글", "--ships", str(tmp_path / "own.csv"), "--set", "points=2")
    printed, _ = through(encoding, monkeypatch, *fleets, "-n", "400", "--jobs", "1")
    assert re.search(r"\\ud55c.*\\uae00[ |]+[-−－][0-9]", printed)
    assert "?" not in printed
    printed, _ = through(encoding, monkeypatch, *fleets, "-n", "4", "--jobs", "1", "--json")
    assert json.loads(printed)["tables"]["fleets"][0]["fleet"] == "2 한"
    _, error = through(encoding, monkeypatch, "tune", "--target", "한≤−3×“x”±")
    assert re.search(r"\\ud55c(<=|≤)[-−－]3[x×][\"“]x[\"”](\+/-|±)", error)
