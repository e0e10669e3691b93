import unicodedata
from fractions import Fraction

import pytest

from sim import InputError
from sim.games.star_crashers.rules.pieces import Rerolls, Ship
from sim.games.star_crashers.ships import ShipType, refitted, stock_ships
from tests.inputs.files import load, told

FIGURES = Ship(dice=2, hull=2, berths=1, ram=1, rerolls=Rerolls(shoot=True, defend=True))
CORSAIR = ShipType("Corsaire é", Fraction(5, 2), FIGURES)
HEADER = "type,points,dice,trans,ram,rerolls\n"
CLEAN = HEADER + "Corsaire é,2.5,2,1,1,shoot defend\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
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
    "totals": CLEAN
    + "TOTAL,2.5,2,1,1,\nAverage:,2.5,2\nTotal (1 ship),2.5,2\nAvg,3,2\nSumme,2.5,2",
    "other headings": CLEAN.replace(HEADER, "Ship name,Cost (pts),Die,Berths,RAM,Re-rolls\n"),
    "an empty corner": CLEAN.replace("type", ""),
    "a footnote on a heading": CLEAN.replace("points", "Points¹").replace("ram", "Ram*"),
    "units": HEADER + "Corsaire é,2.5 pts,2D6,1 ship,+1 die,shoot defend",
    "nothing in words": CLEAN.replace("rerolls", "rerolls,shoot,scan").replace("d\n", "d,n/a,n/a"),
    "a section": CLEAN.replace("\n", "\nRaiders,,,,,\n", 1),
    "a note of two lines": CLEAN.replace("ls\n", "ls,notes\n").replace("d\n", 'd,"fast,\nfrail"'),
    "a note like a row": CLEAN.replace("ls\n", "ls,notes\n").replace(
        "d\n", 'd,"Tried:\n1, 2, 3, 4"'
    ),
    "other points": CLEAN.replace("ls\n", "ls,Hit points,Cost/die\n").replace("d\n", "d,4,1.25"),
    "the same column twice": CLEAN.replace("ls\n", "ls,cost\n").replace("d\n", "d,2.5"),
    "Markdown": (
        '# My "ships\n\nA first try, at last.\n\n| Name | **Points** | Dice | Trans | Special |\n'
        "|:--|--:|:-:|---|---|\n| **Corsaire é** | 2.5 | `2` | 1 | +1 die when ramming<br>"
        "Reroll shooting / defending |\n\nMore to come.\n"
    ),
    "Markdown without edges": CLEAN.replace(",", " | ").replace("\n", "\n--- | ---\n", 1),
    "a total in the margin": f"no,{HEADER}1,Corsaire é,2.5,2,1,1,shoot defend\nTotal,,2.5,2",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_new_ship_is_added_however_it_was_written(tmp_path, form):
    assert load(tmp_path, FORMS[form]) == (*stock_ships(), CORSAIR)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_a_new_ship_is_added_in_any_encoding(tmp_path, encoding):
    mark = "\ufeff" * (encoding == "utf-16-be")
    assert load(tmp_path, (mark + EUROPEAN).encode(encoding)) == (*stock_ships(), CORSAIR)


@pytest.mark.parametrize(("cell", "bonus"), [("−1", -1), ("–1", -1), ("- 1", -1), ("—", 0)])
def test_any_dash_is_a_minus(tmp_path, cell, bonus):
    assert load(tmp_path, f"type,shoot\nCruiser,{cell}")[5].figures.shoot == bonus


def test_a_ship_may_be_named_like_a_total(tmp_path):
    names = ["Total Eclipse", "Max", "Minimum", "Mean", "Median"]
    rows = "".join(f"{name},{number + 1},2\n" for number, name in enumerate(names))
    assert [ship.name for ship in load(tmp_path, f"type,points,dice\n{rows}")[8:]] == names


def test_titles_totals_and_other_columns_are_named_as_not_read(tmp_path):
    text = (
        "Third draft\nUnit,Pts,Dice,Crew\nEscorts\nSkiff,1,1,8\nYawl,2,1,9\nSubtotal,3,2\n"
        "Bombers\nDhow,2,2,\nProa,2.5,3,\n,4.5,5\nAverage,1.88,1.8\nMaximum,2.5,3\n* to be tested"
    )
    *added, columns, rows = told(tmp_path, text)
    assert [line.split(":")[0] for line in added] == [
        f"Added {name}" for name in ("Skiff", "Yawl", "Dhow", "Proa")
    ]
    assert columns == "Not read: column “Crew”."
    assert rows == (
        "Not read: rows 1 (“Third draft”: above the header), 3 (“Escorts”: no figures), "
        "6 (“Subtotal”: totals), 7 (“Bombers”: no figures), 10 (“4.5”: totals), "
        "11 (“Average”: totals), 12 (“Maximum”: totals), 13 (“* to be tested”: no figures)."
    )


def test_a_link_is_its_words_and_a_row_that_is_commented_out_is_not_read(tmp_path):
    text = "|Ship|Cost|Dice|\n|-|-|-|\n|[Scout](scout.md)|2|1|\n<!--\n|Raft|1|1|\n-->"
    scout, unread = told(tmp_path, text)
    assert scout == "Scout: points 1 → 2."
    assert "5 (“Raft 1 1”: no figures)" in unread


def test_a_figure_noted_beside_the_header_is_named_as_not_read(tmp_path):
    assert told(tmp_path, "type,points,,Budget,9\nScout,2")[1:] == [
        "Not read: columns “Budget” (empty), “9” (empty)."
    ]


def test_a_price_list_changes_only_prices(tmp_path):
    cruiser = load(tmp_path, "type,points\ncruiser,4")[5]
    assert cruiser == ShipType("Cruiser", 4, stock_ships()[5].figures)
    assert cruiser.rulebook_cost == 2


@pytest.mark.parametrize("none", ["none", "-", "–", "N/A", "0"])
def test_a_word_or_a_dash_takes_a_figure_away(tmp_path, none):
    assert told(tmp_path, f"type,trans,rerolls\nBattleship,{none},{none}") == [
        "Battleship: berths 1 → 0, rerolls shoot defend → none."
    ]


def test_an_empty_cell_does_so_only_in_a_table_with_every_column(tmp_path):
    whole = "type,points,dice,trans,shoot,defend,ram,repair,escape,rerolls,scan"
    assert told(tmp_path, f"{whole}\nScout,,,,,,,,,,") == [
        "Scout: points 1 → none, berths 0 and small → 0, escape +1 → 0, scan yes → no."
    ]
    with pytest.raises(InputError, match=r"Does Freighter keep its berths \(1\), or lose that"):
        load(tmp_path, "type,points,dice,trans\nSkiff,1,1,\nFreighter,1.75,2,")
    with pytest.raises(InputError, match=r"row 3, column 'Cost'.*Does Scout keep its points"):
        load(tmp_path, "Ship,Cost\nBomber,2\nScout,")


def test_an_empty_cell_that_takes_nothing_away_is_no_matter(tmp_path):
    assert told(tmp_path, "type,points,dice,ram\nScout,2,,") == ["Scout: points 1 → 2."]


@pytest.mark.parametrize("name", ["Bombers", "BOMBERS", " bomber "])
def test_a_plural_is_the_stock_ship(tmp_path, name):
    assert told(tmp_path, f"type,points,dice\n{name},1.25,1") == ["Bomber: points 1 → 1.25."]


@pytest.mark.parametrize(
    "name", ["Cruiser*", "Cruiser†", "Cruiser¹", "Crusier", "Cruise", "Battle ship", "Scouts*"]
)
def test_a_name_one_mark_from_a_stock_ships_is_refused(tmp_path, name):
    with pytest.raises(InputError, match=r"Did you mean.*a row of its own"):
        load(tmp_path, f"type,points,dice\n{name},2.5,2")


def test_such_a_name_is_a_new_ship_beside_the_stock_one_or_with_another_initial(tmp_path):
    names = ["Cruiser", "Cruiser+", "Harrier", "Fighter II"]
    ships = load(tmp_path, "type,dice\n" + "".join(f"{name},2\n" for name in names))
    assert [ship.name for ship in ships[8:]] == names[1:]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("type,dice\nX,two", "row 2, column 'dice': found 'two'"),
        ("type,points,dice\nX,1", "row 2, column 'dice': found an empty cell"),
        ("type,points\nFigtr,1", "row 2, column 'type'.*Did you mean 'Fighter'.*column 'dice'"),
        ("type,dice,shoot\nX,2,3d6", "'3d6' could be all of its dice"),
        ("type,dice\nCarrier,1", "column 'dice': 1 is too few for a ship that has -2 to shoot"),
        ("type\t\tpoints\tdice\nX\t\t2\t2\nLong name\t5\t4", "column B.*may have slipped"),
        ("type|dice\n-|-\n<del>X</del>|1", "struck out"),
        ("type,dice\nX,2d8", "column 'dice': found '2d8'"),
        ('type,points\nScout,"1,000"', "could be 1 or 1000"),
        ("type,points\nScout,~~3~~ 2", "struck out"),
        ('type,points,notes\nScout,2,"8 in\nBomber,2,6"', "takes in 'Bomber,2,6'"),
        ('type,points\n"Scout,2\nBomber",2', "takes in 'Scout,2'"),
        ("type,points,dice\nX,1,1\nY,2,1\nTotal,4,2", "row 4, column 'points'.*named 'total'"),
        ("type,points,dice\nX,1,1\n,2,1", "row 3, column 'type': found an empty cell"),
        ("type,points,dice\nX,1,1\ntype,dice,points\nY,1,2", "row 3: a second header"),
        ("Name,Type,Dice\nSerenity,Freighter,2", "'Name' and 'Type' could each be 'type'"),
        ("type,points,cost\nScout,1,2", "'points' and 'cost' could each be 'points'"),
        ("type,Points,New points\nScout,1,2", "'Points' and 'New points' could each be"),
        ("Vessel,points,dice\nX,1,1", "no column is headed 'type'"),
        ("type,dice,Kosten\nScout,1,2", "numbers in the column 'Kosten' may be those"),
        ("type,,dice\nScout,2,1", "column B, which has no heading"),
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
        ("type,Farbe\nScout,rot", "no column of figures"),
        ("type,dice\n", "no ships"),
        ("Fighter,1,1", "no header row"),
        ("\0\1\0\0", "Save it as xlsx, or as CSV"),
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
        ("Value", "points"),
        ("New points for the second edition", "points"),
        ("Cargo", "trans"),
        ("Attack", "shoot"),
        ("defence", "defend"),
        ("Rerols", "rerolls"),
        ("Special powers", "abilities"),
    ],
)
def test_a_column_that_may_be_one_of_ours_is_not_skipped(tmp_path, typed, meant):
    with pytest.raises(InputError, match=f"row 1: .*'{typed}'. Did you mean '{meant}'"):
        load(tmp_path, f"type,dice,{typed}\nScout,1,1")


def test_a_setting_that_fits_two_ships_is_refused(tmp_path):
    ships = load(tmp_path, "type,dice\nX-Wing,1\nX Wing,1")
    with pytest.raises(InputError, match="could mean X-Wing or X Wing"):
        refitted(ships, {"ship.x_wing.dice": 2}, ())
