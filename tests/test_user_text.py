"""A ship's name stays text, wherever it is shown or saved."""

import csv
from pathlib import Path

import pytest
from matplotlib.text import Text
from pandas.testing import assert_frame_equal

import sim
from sim.cli.printing import show
from sim.page.charts.look import wrap

NAMES = ["<b>X</b>", "$x_1$", "=1+1", "[bold]Y", "</script>&amp;", "@Z"]
FLEETS = ["=1+1, <b>X</b>, $x_1$", "@Z, [bold]Y, </script>&amp;"]


@pytest.fixture(scope="module")
def ships(tmp_path_factory):
    path = tmp_path_factory.mktemp("names") / "ships.csv"
    path.write_text("type,points,dice\n" + "".join(f"{name},1,1\n" for name in NAMES))
    return path


@pytest.fixture(scope="module")
def results(ships):
    def options(name):
        return {"ships": ships, "out": ships.parent / name}

    return {
        "compare": sim.compare(FLEETS, plays=20, jobs=1, **options("compare")),
        "replay": sim.replay(0, *FLEETS, set="blip_count=3", **options("replay")),
        "sheet": sim.sheet(**options("sheet")),
        "reprice": sim.reprice(plays=600, jobs=1, set="points=4", **options("reprice")),
    }


def missing_from(text):
    return [name for name in NAMES if name not in text]


@pytest.mark.parametrize("command", ["compare", "replay", "sheet", "reprice"])
def test_names_are_shown_as_typed(results, command, visit, capsys):
    page = visit(results[command])
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    assert missing_from(page.inner_text("body")) == []
    show(results[command])
    assert missing_from(capsys.readouterr().out) == []


@pytest.mark.parametrize(("command", "figure"), [("compare", "fleets"), ("reprice", "prices")])
def test_names_are_drawn_as_typed(results, command, figure):
    labels = results[command].figures[figure].findobj(Text)
    assert missing_from(" ".join(label.get_text() for label in labels)) == []
    assert not any(label.get_parse_math() for label in labels if "$" in label.get_text())


def test_no_cell_of_any_csv_is_a_formula(results, ships):
    lines = (path.read_text("utf-8").splitlines() for path in ships.parent.glob("*/**/*.csv"))
    cells = {cell for text in lines for line in csv.reader(text) for cell in line}
    assert {"'=1+1", "'@Z", f"'{FLEETS[0]}"} <= cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "@"))] == []


def test_names_read_back_exactly(results):
    for result in results.values():
        for name, table in sim.load(result.folder).tables.items():
            assert_frame_equal(table, result.tables[name])
    repriced = sim.rules(ships=Path(results["reprice"].folder, "ships.csv")).tables["ships"]
    assert list(repriced["type"][8:]) == NAMES


def test_a_label_is_wrapped_without_losing_a_space():
    assert wrap("a = b, c", 7).replace("\n", " ") == "a = b, c"
    assert wrap("turn_order=rotating", 12) == "turn_order=\nrotating"


def test_a_ships_file_with_accents_is_marked_for_excel(tmp_path):
    (ships := tmp_path / "ships.csv").write_text("type,points,dice\nÉclair,1,1\n", "utf-8")
    result = sim.reprice(plays=600, set="points=4", ships=ships, out=tmp_path / "out")
    assert (result.folder / "ships.csv").read_text("utf-8").startswith("\ufefftype")
    assert sim.load(result.folder).files == result.files
