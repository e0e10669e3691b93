import datetime

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from sim import InputError
from tests.inputs.files import load, saved, told, workbook

CELLS = [["type", "points", "dice", "trans", "ram"], ["Ketch", 2.5, 2, 1, 1]]
KETCH = "Added Ketch: points 2.5, dice 2, berths 1, ram +1."


def test_the_table_is_found_among_the_sheets_and_the_rest_are_named(tmp_path):
    book = workbook(Notes=[["Type", "skirmish"]], Old=[CELLS[0], ["Raft", 1, 1]], New=CELLS, No=[])
    with pytest.raises(InputError, match=r"in sheet 'Old' and in sheet 'New'\. Hide all but"):
        load(tmp_path, saved(book))
    book["Old"].sheet_state = "hidden"
    book["New"]["XFD1048576"].number_format = "0.0"
    assert told(tmp_path, saved(book)) == [KETCH, "Not read: sheets “Notes”, “Old” (hidden)."]


@pytest.mark.parametrize("heading", ["Ship", "Vessel"])
def test_a_sheet_of_blips_is_not_taken_for_the_ships(tmp_path, heading):
    fleet = [[heading, "Cost", "Dice"], ["Ketch", 2, 2]]
    with pytest.raises(InputError, match="in sheet 'Fleet' and in sheet 'Foes'"):
        load(tmp_path, saved(workbook(Fleet=fleet, Foes=[["Type", "Dice"], ["Mines", 2]])))


def test_a_formula_counts_as_its_saved_value_and_never_as_an_empty_cell(tmp_path):
    book = workbook(Ships=[[*CELLS[0], "shoot"], [*CELLS[1], '=""']])
    book["Ships"]["B2"] = "=C2+0.5"
    with pytest.raises(InputError, match=r"row 2, column 'points': found '=C2\+0.5'.*save it"):
        load(tmp_path, saved(book))
    values = [("C2+0.5", "n", "2.5000000000000004"), ('""', "str", "")]
    assert told(tmp_path, saved(book, values)) == [KETCH]


@pytest.mark.parametrize(("cell", "column"), [("E2", "ram"), ("A2", "type")])
def test_the_nought_that_a_script_saves_for_a_formula_is_refused(tmp_path, cell, column):
    book = workbook(Ships=CELLS)
    book["Ships"][cell] = "=C2-1"
    with pytest.raises(InputError, match=f"column '{column}'.*never calculated"):
        load(tmp_path, saved(book, [("C2-1", "n", "0")], by_script=True))


def test_such_a_formula_is_no_matter_where_it_is_not_read(tmp_path):
    book = workbook(Ships=[[*CELLS[0], "Ratio"], [*CELLS[1], "=B2/C2"], ["Total", "=SUM(B2)"]])
    assert told(tmp_path, saved(book, by_script=True))[0] == KETCH


@pytest.mark.parametrize(
    ("runs", "message"),
    [
        (["3", TextBlock(InlineFont(vertAlign="superscript"), "2")], "'3²'.*footnote"),
        ([TextBlock(InlineFont(strike=True), "4"), "1"], "struck out"),
    ],
)
def test_raised_and_struck_out_digits_are_no_part_of_a_number(tmp_path, runs, message):
    book = workbook(Ships=CELLS)
    book["Ships"]["B2"] = CellRichText(runs)
    with pytest.raises(InputError, match=f"row 2, column 'points'.*{message}"):
        load(tmp_path, saved(book))


def test_a_struck_out_cell_is_refused_and_a_bold_one_is_read(tmp_path):
    book = workbook(Ships=CELLS)
    book["Ships"]["B2"] = CellRichText([TextBlock(InlineFont(b=True), "2"), ".5"])
    assert told(tmp_path, saved(book)) == [KETCH]
    book["Ships"]["A2"].font = Font(strike=True)
    with pytest.raises(InputError, match=r"column 'type'.*struck out"):
        load(tmp_path, saved(book))


def test_a_merged_cell_holds_down_a_column_and_is_refused_across(tmp_path):
    book = workbook(Ships=[["My ships"], *CELLS, ["Twin", None, 2]])
    book["Ships"].merge_cells("A1:E1")
    book["Ships"].merge_cells("B3:B4")
    assert [ship.cost for ship in load(tmp_path, saved(book))[8:]] == [2.5, 2.5]
    book["Ships"].merge_cells("D3:E3")
    with pytest.raises(InputError, match=r"row 3, column 'ram': found '\(merged in D3:E3\)'"):
        load(tmp_path, saved(book))


@pytest.mark.parametrize(("cell", "column"), [("A2", "type"), ("B2", "points")])
def test_a_cell_that_became_a_date_is_refused(tmp_path, cell, column):
    book = workbook(Notes=[], Ships=CELLS)
    book["Ships"][cell] = datetime.date(2026, 5, 2)
    with pytest.raises(InputError, match=f"sheet 'Ships', row 2, column '{column}'.*for a date"):
        load(tmp_path, saved(book))
