import datetime
import re
import unicodedata
import zipfile
from fractions import Fraction

import openpyxl
import pytest

from sim import InputError
from sim.games.star_crashers.rules.pieces import Rerolls, Ship
from sim.games.star_crashers.ships import ShipType, load_ships, refitted, stock_ships

FIGURES = Ship(dice=2, hull=2, berths=1, ram=1, rerolls=Rerolls(shoot=True, defend=True))
CORSAIR = ShipType("Corsaire é", Fraction(5, 2), FIGURES)
HEADER = "type,points,dice,trans,ram,rerolls\n"
CLEAN = HEADER + "Corsaire é,2.5,2,1,1,shoot defend\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
CELLS = [HEADER.strip().split(","), ["Corsaire é", 2.5, 2, 1, 1, "shoot defend"]]
FORMS = {
    "clean": CLEAN,
    "semicolons and decimal commas": EUROPEAN,
    "a quoted decimal comma": CLEAN.replace("2.5", '"2,5"'),
    "a sep line": "sep=;\n" + EUROPEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "letter case": HEADER.upper() + 'Corsaire é,2.5,2,1,1,"Shooting, DEFEND"',
    "stray spaces": CLEAN.replace(",", " ,  "),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").replace(",", "\xa0,"),
    "spaces of no width": CLEAN.replace(",", "\u200b,"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "signs and noughts": HEADER + "Corsaire é,2.50,2.0,01,+1,shoot defend",
    "a fraction": CLEAN.replace("2.5", "5/2"),
    "a mixed fraction": CLEAN.replace("2.5", "2 1/2"),
    "a fraction sign": CLEAN.replace("2.5", "2½"),
    "wide digits": CLEAN.replace("2.5", "２．５"),
    "a title": "My ships, third draft\n\n" + EUROPEAN,
    "a title that is a column's name": "Type,skirmish\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,,,\n"),
    "a margin": "".join(f",,{line}\n" for line in CLEAN.splitlines()),
    "a delimiter at the end": CLEAN.replace("defend", "defend,"),
    "extra columns": CLEAN.replace("rerolls", "rerolls,Remarks,Painted,Price in €"),
    "another order": "ram,rerolls,dice,type,trans,points\n1,shoot defend,2,Corsaire é,1,2.5",
    "the header again": CLEAN + HEADER,
    "totals": CLEAN + "TOTAL,2.5,2,1,1,\nAverage:,2.5,2\nTotal (1 ship),2.5,2\nAvg,2,2\nSumme,2,2",
    "a total in the margin": f"no,{HEADER}1,Corsaire é,2.5,2,1,1,shoot defend\nTotal,,2.5,2",
}


def load(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "ships.csv"
    path.write_bytes(text.encode(encoding))
    return load_ships(path)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    return book


def load_book(tmp_path, book, worked_out=()):
    """`worked_out` replaces pieces of XML, to give formulas the values that Excel would save."""
    book.save(tmp_path / "raw.xlsx")
    with (
        zipfile.ZipFile(tmp_path / "raw.xlsx") as raw,
        zipfile.ZipFile(tmp_path / "ships.xlsx", "w") as saved,
    ):
        for name in raw.namelist():
            xml = raw.read(name).decode()
            for formula, kind, value in worked_out:
                unsaved = rf"><f>{re.escape(formula)}</f><v ?(/>|></v>)"
                xml = re.sub(unsaved, f' t="{kind}"><f>{formula}</f><v>{value}</v>', xml)
            saved.writestr(name, xml)
    return load_ships(tmp_path / "ships.xlsx")


@pytest.mark.parametrize("form", FORMS)
def test_a_new_ship_is_added_however_it_was_written(tmp_path, form):
    assert load(tmp_path, FORMS[form]) == (*stock_ships(), CORSAIR)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_a_new_ship_is_added_in_any_encoding(tmp_path, encoding):
    mark = "\ufeff" * (encoding == "utf-16-be")
    assert load(tmp_path, mark + EUROPEAN, encoding) == (*stock_ships(), CORSAIR)


@pytest.mark.parametrize(("cell", "bonus"), [("−1", -1), ("–1", -1), ("- 1", -1), ("—", 0)])
def test_any_dash_is_a_minus(tmp_path, cell, bonus):
    assert load(tmp_path, f"type,shoot\nCruiser,{cell}")[5].figures.shoot == bonus


def test_a_ship_may_be_named_much_like_a_total(tmp_path):
    ships = load(tmp_path, "type,dice\nTotal Eclipse,1\nMax,2")
    assert [ship.name for ship in ships[8:]] == ["Total Eclipse", "Max"]


def test_a_price_list_changes_only_prices(tmp_path):
    cruiser = load(tmp_path, "type,points\ncruiser,4")[5]
    assert cruiser == ShipType("Cruiser", 4, stock_ships()[5].figures, rulebook_cost=2)


def test_an_empty_cell_takes_an_ability_away(tmp_path):
    assert load(tmp_path, "type,points,rerolls\nCruiser,2")[5].figures.rerolls == Rerolls()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("type,dice\nX,two", "row 2, column 'dice': found 'two'"),
        ("type,points,dice\nX,1", "row 2, column 'dice': found an empty cell"),
        ("type,points\nFigter,1", "row 2, column 'type'.*Did you mean 'Fighter'.*column 'dice'"),
        ("type,dice,points\nX,1,0", "column 'points'"),
        ("type,points\nScout,1 5", "column 'points': found '1 5'"),
        ("type,points\nScout,2¹", "column 'points': found '2¹'"),
        ("type,points\nScout," + "1" * 5000, "column 'points'"),
        ("type;points\nScout;01. Mai", "column 'points': found '01. Mai'"),
        ("type,dice\n#REF!,1", "column 'type': found '#REF!'"),
        ("type,dice\n\x1b[31mX,1", "column 'type'"),
        ("type,dice,points\nX,1,1,5", "row 2: it has more cells than the header"),
        ("type,points,dice,trans\nX,1,5,2,", "row 2: it has more cells than the header"),
        ('type,points,notes\nScout,2,"fast\nBomber,2,slow', "row 2: a quote opens a cell"),
        ("type,dice,rerolls\nX,1,scan", "column 'rerolls'"),
        ("type,dice,Dice\nX,1,2", "row 1: there are two columns named 'dice'"),
        ("type,dice\nX,1\nx,2", "row 3.*twice"),
        ("type,dice\nKing's,1\nKing’s,2", "row 3.*twice"),
        ("type,Kosten\nScout,2", "no column of figures"),
        ("type,dice\n", "no ships"),
        ("Fighter,1,1", "no header row"),
        ("\0\1", "Save it as xlsx, or as CSV"),
        ("PK\3\4", "cannot be read as xlsx"),
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_a_bad_table_names_the_place(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"ships\.csv.*{message}"):
        load(tmp_path, text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("pionts", "points"),
        ("Cost", "points"),
        ("Price", "points"),
        ("New points for the second edition", "points"),
        ("Berths", "trans"),
        ("Attack", "shoot"),
        ("defence", "defend"),
        ("Re-rolls", "rerolls"),
    ],
)
def test_a_column_that_may_be_one_of_ours_is_not_skipped(tmp_path, typed, meant):
    with pytest.raises(InputError, match=f"row 1: .*'{typed.lower()}'. Did you mean '{meant}'"):
        load(tmp_path, f"type,dice,{typed}\nScout,1,1")


def test_a_setting_that_fits_two_ships_is_refused(tmp_path):
    ships = load(tmp_path, "type,dice\nX-Wing,1\nX Wing,1")
    with pytest.raises(InputError, match="could mean X-Wing or X Wing"):
        refitted(ships, {"ship.x_wing.dice": 2})


def test_the_table_is_found_among_a_workbooks_sheets(tmp_path):
    book = workbook(Notes=[["Type", "skirmish"]], Old=[CELLS[0], ["Raft", 1, 1]], New=CELLS)
    with pytest.raises(InputError, match=r"in sheet 'Old' and in sheet 'New'\. Hide all but"):
        load_book(tmp_path, book)
    book["Old"].sheet_state = "hidden"
    book["New"]["XFD1048576"].number_format = "0.0"
    assert load_book(tmp_path, book) == (*stock_ships(), CORSAIR)


def test_a_formula_counts_as_its_saved_value_and_never_as_an_empty_cell(tmp_path):
    book = workbook(Ships=[[*CELLS[0], "shoot"], [*CELLS[1], '=""']])
    book["Ships"]["B2"] = "=C2+0.5"
    with pytest.raises(InputError, match=r"row 2, column 'points': found '=C2\+0.5'.*save it"):
        load_book(tmp_path, book)
    values = [("C2+0.5", "n", "2.5000000000000004"), ('""', "str", "")]
    assert load_book(tmp_path, book, values)[-1] == CORSAIR


def test_a_merged_cell_holds_down_a_column_and_is_refused_across(tmp_path):
    book = workbook(Ships=[["My ships"], *CELLS, ["Twin", None, 2]])
    book["Ships"].merge_cells("A1:F1")
    book["Ships"].merge_cells("B3:B4")
    assert [ship.cost for ship in load_book(tmp_path, book)[8:]] == [2.5, 2.5]
    book["Ships"].merge_cells("D3:E3")
    with pytest.raises(InputError, match=r"row 3, column 'ram': found '\(merged in D3:E3\)'"):
        load_book(tmp_path, book)


@pytest.mark.parametrize(("cell", "column"), [("A2", "type"), ("B2", "points")])
def test_a_cell_that_became_a_date_is_refused(tmp_path, cell, column):
    book = workbook(Notes=[], Ships=CELLS)
    book["Ships"][cell] = datetime.date(2026, 5, 2)
    with pytest.raises(InputError, match=f"sheet 'Ships', row 2, column '{column}'.*for a date"):
        load_book(tmp_path, book)
