import csv
import math

import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from sim.kit.catalogue import find_game
from sim.page.csv_files import read_csv
from sim.page.input_files import ships_file
from sim.page.table_files import write_table


def test_a_table_reads_back_exactly(tmp_path):
    table = pd.DataFrame(
        {
            "name": ["NA", "007", "", ' "Élan", a\nb', "null"],
            "digits": ["007", "1", "2", "3", "4"],
            "value": [0.1 + 0.2, math.nan, 1e-300, 2.0, -1 / 3],
            "count": [1, 2, 3, 4, 2**60],
            "met": [True, False, True, True, False],
            "default": [7, "7", True, "highest", {"ambush": [6, 1.5, None]}],
        }
    )
    types = write_table(table, tmp_path / "table.csv")
    assert_frame_equal(read_csv(tmp_path / "table.csv", types), table, check_exact=True)


def test_no_text_is_a_formula_and_numbers_stay_numbers(tmp_path):
    texts = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1", "-1+1", "'=1"]
    table = pd.DataFrame({"=name": texts, "mixed": [*texts[:-1], -2], "bonus": "-1", "gain": -0.5})
    types = write_table(table, tmp_path / "table.csv")
    header, *lines = csv.reader((tmp_path / "table.csv").read_text().splitlines())
    assert header == ["'=name", "mixed", "bonus", "gain"]
    assert lines[:-1] == [[f"'{text}", f"'{text}", "-1", "-0.5"] for text in texts[:-1]]
    assert lines[-1] == ["''=1", "-2", "-1", "-0.5"]
    assert_frame_equal(read_csv(tmp_path / "table.csv", types), table, check_exact=True)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.text("'=-+@1./:e \t\r\n\",", max_size=5), min_size=1))
def test_any_text_reads_back(tmp_path_factory, texts):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    table = pd.DataFrame({"text": texts, "count": 1})
    assert_frame_equal(read_csv(path, write_table(table, path)), table)


DATES = ["5/12", "497363/1679616", "3-4", "1 1/2", "1:35", "1.2.3", "May 2", "3 March", "SEPT2"]
NOT_DATES = ["7", "-1", "1.5", "7,7,7", "May", "2 marines", "7 fighters #2", "12..30", "1+3"]


def test_no_text_opens_as_a_date(tmp_path):
    texts = [*DATES, *NOT_DATES, "'5/12"]
    table = pd.DataFrame({"text": texts, "mixed": [*texts[:-1], 2]})
    types = write_table(table, tmp_path / "table.csv")
    _, *lines = csv.reader((tmp_path / "table.csv").read_text().splitlines())
    assert [text for text, _ in lines] == [*(f"'{d}" for d in DATES), *NOT_DATES, "''5/12"]
    assert [mixed for _, mixed in lines[: len(DATES)]] == [f"'{date}" for date in DATES]
    assert_frame_equal(read_csv(tmp_path / "table.csv", types), table)


def test_a_table_stored_with_bare_dates_reads_as_it_was_written(tmp_path):
    (tmp_path / "table.csv").write_text("name,value\n5/12,1/2\n'5/12,'1/2\n'=1,7\n")
    table = read_csv(tmp_path / "table.csv", {"name": "text", "value": "mixed"})
    assert table.to_dict("list") == {"name": ["5/12", "'5/12", "=1"], "value": ["1/2", "'1/2", 7]}


def test_a_ship_named_like_a_date_goes_out_guarded_and_comes_back(tmp_path):
    (tmp_path / "own.csv").write_text("type,points,dice\nMay 2,1,1\n")
    written = ships_file(find_game("star-crashers").configure({}, tmp_path / "own.csv"))
    assert "\n'May 2," in written
    (tmp_path / "again.csv").write_text(written)
    again = find_game("star-crashers").configure({}, tmp_path / "again.csv")
    assert again.units[-1].name == "May 2"
