"""Changing cards by file and by setting, and what is said of bad input."""

import openpyxl
import pytest

from sim.games.star_blazers.game import GAME
from sim.inputs.errors import InputError
from sim.page.input_files import ships_file
from tests.games.star_blazers.position import Position, schedule

STOCK = GAME.configure({})
HEADER = "name,side,type,force,copies,tags,effects\n"


def from_file(tmp_path, text):
    (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
    return GAME.configure({}, tmp_path / "mine.csv")


def row(setup, start):
    return next(row for row in setup.unit_table if row["name"].startswith(start))


def test_units_and_sides():
    costs = {unit.name: unit.cost for unit in STOCK.units}
    assert (costs["Blaster"], costs["Holography room"], costs["Make Repairs"]) == (5, 0, None)
    assert [side.name for side in STOCK.sides] == ["the Star Force", "the Gamilons"]


def test_the_table_survives_a_round_trip(tmp_path):
    changed = STOCK.changed({"card.Dr. Sain.force": "---", "card.trap.effects": "Boost leader + 2"})
    assert changed.unit_table != STOCK.unit_table
    assert from_file(tmp_path, ships_file(changed)).unit_table == changed.unit_table


def test_columns_left_out_keep_their_figures(tmp_path):
    setup = from_file(tmp_path, "Name;Force\nsandor;7\n")
    assert row(setup, "Sandor") == row(STOCK, "Sandor") | {"force": "7"}
    assert len(setup.units) == len(STOCK.units)


def test_a_workbook_adds_a_card_that_is_played(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["name", "side", "type", "force", "copies"])
    book.active.append(["Comet", "the gamilons", "a", 99, 60])
    book.save(tmp_path / "mine.xlsx")
    setup = GAME.configure({}, tmp_path / "mine.xlsx")
    assert sum(setup.sides[1].units) == 121
    assert setup.play(schedule(setup, 200)).seats["win_share"][:, 0].mean() < 0.05


def test_a_setting_changes_a_cell_and_none_unsets_it():
    setup = STOCK.changed({"card.battleship yamato (argo).copies": 0})
    assert sum(setup.sides[0].units) == 58
    assert setup.changed(dict.fromkeys(setup.settings)).sides == STOCK.sides
    changes = {"card.trap.force": 1, "card.trap.effects": "with leader +9"}
    assert Position([], ["Trap", "Major Bane"], **changes).fight() == (0, 16)


def test_empty_decks_can_be_played():
    setup = STOCK.changed({f"card.{unit.name}.copies": 0 for unit in STOCK.units})
    assert setup.play(schedule(setup, 50)).seats["win_share"][:, 0].all()


@pytest.mark.parametrize(
    ("line", "column", "words"),
    [
        ("New,Klingons,A,5,1,,", "side", "Star Force or Gamilons"),
        ("New,Gamilons,X,5,1,,", "type", "one of A, S, P"),
        ("New,Gamilons,A,-1,1,,", "force", "0 to 99"),
        ("New,Gamilons,A,5,1.5,,", "copies", "whole number"),
        ("New,Gamilons,A,5,68,,", "copies", "129 cards, and the limit is 128"),
        ("New,Gamilons,A,5,1,a+b,", "tags", "letters"),
        ("New,Gamilons,A,5,1,hero,", "tags", "type"),
        (f"New,Gamilons,A,5,1,{' '.join(f't{n}' for n in range(40))},", "tags", "limit is 62"),
        ("New,Gamilons,A,5,1,,explode", "effects", "no effect"),
        ("New,Gamilons,A,5,1,,boost fighter", "effects", "boost TAG +N"),
        ("New,Gamilons,A,5,1,,use draw", "effects", "draw N"),
        ("New,Gamilons,A,5,1,,use recon 2", "effects", "cannot be read"),
        ("New,Gamilons,A,5,1,,boost fihgter +1", "effects", "Did you mean 'fighter'"),
        ("New,Gamilons,A,5,1,,use repair", "effects", "other side"),
        ("New,Gamilons,A,5,1,,negate hero", "effects", "Use negate-all"),
        ("New,Gamilons,A,5,1,,use recon; use storm", "effects", "room for 1"),
        ("Desslok Cannon,Gamilons,SU,10,1,desslok-cannon,joins boarding", "effects", "a ring"),
    ],
)
def test_a_bad_cell_is_named(tmp_path, line, column, words):
    with pytest.raises(InputError) as error:
        from_file(tmp_path, HEADER + line)
    assert f"mine.csv, row 2, column '{column}'" in str(error.value)
    assert words in str(error.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,force\nBlastr,3", "Did you mean 'Blaster'"),
        ('name,force\nSandor,3\n"Sandor, Chief Mechanic",4', "twice"),
        ("name,force\n", "no cards"),
        ("name,notes\nTrap,good", "no column of figures"),
        (HEADER + "".join(f"C{n},Gamilons,A,1,0,,\n" for n in range(68)), "'C67' is one too many"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        from_file(tmp_path, text)


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("distanse", 3, "Did you mean 'distance'"),
        ("hand_limit", 11, "from 1 to 10"),
        ("ties", "nobody", "star-force or gamilons"),
        ("card.trapp.force", 3, "Did you mean 'Trap'"),
        ("card.trap.colour", 3, "Unknown column"),
        ("card.trap", 3, "needs a card and a column"),
        ("card.trap.copies", "many", "The setting of Trap's 'copies'"),
    ],
)
def test_a_bad_setting_is_refused(key, value, words):
    with pytest.raises(InputError, match=words):
        STOCK.changed({key: value})


def test_a_type_may_be_a_word_and_a_dash_keeps_the_copies(tmp_path):
    setup = from_file(tmp_path, "name,type,copies\nBlaster,Hero,-\n")
    assert row(setup, "Blaster") == row(STOCK, "Blaster") | {"type": "H"}
