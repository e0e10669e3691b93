"""tables.xlsx holds what the tables hold, and is as safe as the rest of its folder."""

import io
import math
import re
import time
from zipfile import ZipFile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from openpyxl.utils.escape import unescape

import sim
from sim.page import result as results
from sim.page.workbook import MOST_ROWS
from sim.studies.simulate import study

TEXTS = [
    *("=1+1", "{=A1}", "+1", "@x", "5/12", "1-2", "007", "12", "1e5", "TRUE", "#REF!", "NA"),
    *("'quoted", " spaced ", "two\nlines", "bell\a", "Корвет 🚀", "https://example.org/"),
    *("<b>X</b> & Y", "<r>a & b</r>"),
]
EDITABLE = {"star-crashers": "ships", "star-blazers": "cards", "space-crusade": "figures"}


def book_of(folder):
    return openpyxl.load_workbook(folder / "tables.xlsx")


def saved(folder, tables):
    result = sim.list_games()
    result.tables.update({name: pd.DataFrame(columns) for name, columns in tables.items()})
    return book_of(result.save(folder))


def column(folder, values):
    """The cells under the header. A second column keeps an empty last row in sight."""
    return saved(folder, {"t": {"x": values, "row": 1}})["t"]["A"][1:]


def test_each_table_has_a_sheet_with_its_cells(tmp_path):
    result = sim.compare("7 fighters", "carrier, 4 bombers", plays=24, jobs=1, out=tmp_path)
    book = book_of(tmp_path)
    assert book.sheetnames == list(result.tables)
    for name, table in result.tables.items():
        rows = table.astype(object).where(table.notna() & (table != ""), None).to_numpy().tolist()
        assert [list(row) for row in book[name].values] == [list(table), *rows]


def test_numbers_keep_every_digit(tmp_path):
    numbers = [0.1 + 0.2, 1 / 3, -1e-300, 1e22, 5.0, *np.random.default_rng(0).random(50).tolist()]
    cells = column(tmp_path, numbers)
    assert [(cell.value, cell.data_type) for cell in cells] == [(each, "n") for each in numbers]


def test_each_kind_of_value_keeps_its_kind(tmp_path):
    values = [True, False, 1, 0.5, "1", None, math.nan, "", -math.inf, 2**63, [1, 2]]
    found = [cell.value for cell in column(tmp_path, pd.Series(values, dtype=object))]
    expected = [True, False, 1, 0.5, "1", None, None, None, "-inf", str(2**63), "[1, 2]"]
    assert [(type(each), each) for each in found] == [(type(each), each) for each in expected]


def test_text_stays_text_in_cells_and_headings(tmp_path):
    book = saved(tmp_path, {"down": {"name": TEXTS}, "across": {text: [1] for text in TEXTS}})
    for cells in (book["down"]["A"][1:], book["across"][1]):
        assert [(unescape(c.value), c.data_type) for c in cells] == [(t, "s") for t in TEXTS]
        assert not any(cell.hyperlink for cell in cells)


@pytest.mark.parametrize("text", ["007", "1.50", "1e5", "5/12", "-0", "+1", "1234567890123456789"])
def test_even_in_a_column_of_its_own(tmp_path, text):
    assert [cell.value for cell in column(tmp_path, [text])] == [text]


def test_a_ships_figures_are_numbers(tmp_path):
    sim.rules(out=tmp_path)
    rows = {row[0]: row[1:3] for row in book_of(tmp_path)["ships"].values}
    assert (rows["type"], rows["Carrier"]) == (("points", "dice"), (3, 3))


@pytest.mark.parametrize("letter", ["x", "🚀"])
def test_a_cell_too_long_for_excel_says_so_at_its_start(tmp_path, letter):
    (cell,) = column(tmp_path, [letter * 32_768])
    assert cell.value.startswith(f"(Cut short. tables/t.csv has all.) {letter}")
    assert 32_760 < len(cell.value.encode("utf-16-le")) / 2 <= 32_767


def test_sheet_names_are_legal_and_unique(tmp_path):
    names = ["a" * 40, "A" * 41, "[x]", "_x_", "'quoted'", "History", "a" * 30 + "'s"]
    book = saved(tmp_path, {name: {"name": [name]} for name in names})
    assert [sheet["A2"].value for sheet in book.worksheets[1:]] == names
    tabs = [tab.lower() for tab in book.sheetnames]
    assert len({*tabs, "history"}) == len(tabs) + 1
    assert all(re.fullmatch(r"(?!')[^\[\]:*?/\\]{1,31}(?<!')", tab) for tab in tabs)


def test_the_header_is_bold_and_frozen_and_the_columns_fit(tmp_path):
    sheet = saved(tmp_path, {"t": {"n": [1], "name": ["x" * 30], "detail": ["word " * 80]}})["t"]
    assert sheet.freeze_panes == "A2"
    assert all(cell.font.bold for cell in sheet[1])
    narrow, fitted, widest = (sheet.column_dimensions[letter].width for letter in "ABC")
    assert narrow < 10 < 30 < fitted < widest < 70
    assert sheet["C2"].alignment.wrap_text
    assert sheet.row_dimensions[2].height >= 15 * 400 / widest
    assert [cell.alignment.horizontal for cell in sheet[1]] == ["right", "left", "left"]


def test_a_table_that_is_cut_says_so_above_its_header(tmp_path):
    book = saved(tmp_path, {"whole": {"n": range(MOST_ROWS)}, "cut": {"n": range(MOST_ROWS + 1)}})
    whole, cut = ([cell.value for cell in book[name]["A"]] for name in ("whole", "cut"))
    assert whole == ["n", *range(MOST_ROWS)]
    assert cut == ["Only the first 6,000 of 6,001 rows. tables/cut.csv has all.", *whole]
    assert book["cut"].freeze_panes == "A3"


@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_a_streamed_table_gives_the_same_sheet_and_stays_on_disk(tmp_path, monkeypatch, form):
    monkeypatch.setattr(results, "MOST_ROWS", 150)
    asked = {"plays": 120, "set": {"players": 2}, "jobs": 1, "format": form}
    sim.simulate(**asked, out=tmp_path / "held")
    monkeypatch.setattr(study, "STREAMED_PAST", 10)
    streamed = sim.simulate(**asked, out=tmp_path / "streamed")
    assert '"left_in_folder": ["plays"]' in streamed.to_json()
    rows = list(book_of(tmp_path / "streamed")["plays"].values)
    assert rows[0][0] == f"Only the first 150 of 240 rows. tables/plays.{form} has all."
    assert (len(rows), rows) == (152, list(book_of(tmp_path / "held")["plays"].values))


def test_the_same_results_give_the_same_bytes_with_no_date_or_name(tmp_path):
    first = sim.rules(out=tmp_path / "first").folder
    content = (first / "tables.xlsx").read_bytes()
    assert (sim.load(first).save(tmp_path / "again") / "tables.xlsx").read_bytes() == content
    with ZipFile(io.BytesIO(content)) as parts:
        assert {part.date_time[0] for part in parts.infolist()} == {1980}
        assert time.strftime("%Y-").encode() not in parts.read("docProps/core.xml")
        assert not any(tmp_path.name.encode() in parts.read(name) for name in parts.namelist())
    assert not book_of(first).properties.creator


def test_one_that_was_saved_over_is_kept_and_its_folder_still_opens(tmp_path):
    sim.compare("7 fighters", "carrier, 4 bombers", plays=24, jobs=1, out=tmp_path)
    book = book_of(tmp_path)
    book["fleets"]["A2"] = "mine"
    book.save(tmp_path / "tables.xlsx")
    assert "mine" not in set(sim.load(tmp_path).tables["fleets"]["fleet"])
    assert set(sim.diff(tmp_path, tmp_path).tables["differences"]["verdict"]) == {"identical"}
    with pytest.raises(sim.InputError, match=r"tables\.xlsx' was edited"):
        sim.list_games(out=tmp_path)
    assert book_of(tmp_path)["fleets"]["A2"].value == "mine"


@pytest.mark.parametrize("lock", ["~$tables.xlsx", ".~lock.tables.xlsx#"])
def test_a_spreadsheets_lock_file_blocks_nothing(tmp_path, lock):
    sim.rules(out=tmp_path)
    (tmp_path / lock).write_text("open")
    assert "rules" in sim.load(tmp_path).tables
    sim.list_games(out=tmp_path)
    assert book_of(tmp_path).sheetnames == ["games"]


@pytest.mark.parametrize(("game", "table"), EDITABLE.items())
def test_that_of_rules_reads_back_as_the_same_units(tmp_path, game, table):
    units = sim.rules(game=game).tables[table]
    own = units.iloc[[-1] * 4].assign(**{units.columns[0]: ["=1+1", "5/12", "007", "Корвет"]})
    own.to_csv(tmp_path / "own.csv", index=False)
    written = sim.rules(game=game, ships=tmp_path / "own.csv", out=tmp_path / "out").tables[table]
    assert len(written) == len(units) + 4
    read = sim.rules(game=game, ships=tmp_path / "out/tables.xlsx").tables[table]
    pd.testing.assert_frame_equal(read, written)
