import math

import pandas as pd
from pandas.testing import assert_frame_equal

from sim.reporting.csv_files import read_csv, write_csv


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
    types = write_csv(table, tmp_path / "table.csv")
    assert_frame_equal(read_csv(tmp_path / "table.csv", types), table, check_exact=True)
