from fractions import Fraction

import openpyxl
import pytest

from sim import InputError
from sim.games.star_crashers.rules.pieces import Rerolls, Ship
from sim.games.star_crashers.ships import ShipType, load_ships, stock_ships

FIGURES = Ship(dice=2, hull=2, berths=1, ram=1, rerolls=Rerolls(shoot=True, defend=True))
CORSAIR = ShipType("Corsaire é", Fraction(5, 2), FIGURES)
CLEAN = "type,points,dice,trans,ram,rerolls\nCorsaire é,2.5,2,1,1,shoot defend\n"


def load(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "ships.csv"
    path.write_bytes(text.encode(encoding))
    return load_ships(path)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN + "TOTAL,2.5,2,1,1,\n", "utf-8"),
        (CLEAN.replace("rerolls", "rerolls,Remarks"), "utf-8"),
        (CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n"), "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        ("My ships\n\n" + CLEAN.replace("\n", ",notes\n,,,\n"), "utf-8-sig"),
        (
            'Type, POINTS ,Dice,Trans,Ram,Rerolls\nCorsaire é ,2.50,2.0,1,+1,"Shooting, Defend"',
            "utf-8",
        ),
    ],
)
def test_a_new_ship_is_added_however_it_was_saved(tmp_path, text, encoding):
    assert load(tmp_path, text, encoding) == (*stock_ships(), CORSAIR)


def test_a_workbook_reads_like_its_csv(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(CLEAN.split("\n")[0].split(","))
    workbook.active.append(["Corsaire é", 2.5, 2, 1, 1, "shoot defend"])
    workbook.save(tmp_path / "ships.xlsx")
    assert load_ships(tmp_path / "ships.xlsx")[-1] == CORSAIR


def test_a_price_list_changes_only_prices(tmp_path):
    cruiser = load(tmp_path, "type,points\ncruiser,4")[5]
    assert cruiser == ShipType("Cruiser", 4, stock_ships()[5].figures, rulebook_cost=2)


def test_an_empty_cell_takes_an_ability_away(tmp_path):
    assert load(tmp_path, "type,points,rerolls\nCruiser,2")[5].figures.rerolls == Rerolls()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("type,dice\nX,two", "row 2, column 'dice': found 'two'"),
        ("type,points\nX,1", "row 2, column 'dice': found an empty cell"),
        ("type,dice,points\nX,1,0", "column 'points'"),
        ("type,dice,points\nX,1,1,5", "more cells than the header"),
        ("type,dice,rerolls\nX,1,scan", "column 'rerolls'"),
        ("type,dice,defence\nX,1,1", "Did you mean 'defend'"),
        ("type,dice\nX,1\nx,2", "row 3.*twice"),
        ("type,dice\n", "no ships"),
        ("Fighter,1,1", "no header row"),
    ],
)
def test_a_bad_table_names_the_place(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text)
