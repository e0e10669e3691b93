"""Whatever junk a table holds, each filled cell is read or named, or the file is refused."""

import csv
import io
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim import InputError
from sim.inputs.accounts import unit_lines
from sim.kit.catalogue import find_game
from tests.inputs.files import saved, workbook

GAMES = {
    "star-crashers": {"type": "", "points": "2", "dice": "2", "shoot": "1"},
    "star-blazers": {"name": "", "force": "2", "side": "Gamilons", "type": "A"},
    "space-crusade": {"name": "", "points": "2", "like": "Marine", "move": "5"},
}
"""A row that each game reads. Its second column holds a number."""
NAMES = ["Ketch", "Yawl", "Maximum", "Mean", "Median", "Total", "Sum", '8" gun', "Max", "Ship"]
HEADINGS = ["", "Notes", "Range", "Painted", "Value", "Cost", "Name", "#", "Weight", "Old points"]
JUNK = ["", "", "", "3", "7.5", "x", "Total", "to do", "a, b", '"', "Small craft", "=1", "-"]
# Made once, since Hypothesis looks over each new strategy.
any_game, junk = st.sampled_from(list(GAMES)), st.sampled_from(JUNK)
some_names = st.lists(st.sampled_from(NAMES), min_size=1, max_size=4, unique=True)
some_headings = st.lists(st.sampled_from(HEADINGS), max_size=2)
junk_lines = st.sampled_from([st.lists(junk, min_size=1, max_size=most) for most in (1, 1, 2, 6)])


@st.composite
def tables(draw):
    game, names = draw(any_game), draw(some_names)
    columns = GAMES[game]
    lines = [list(columns)] + [
        [name, str(draw(st.integers(1, 4))), *list(columns.values())[2:]] for name in names
    ]
    for heading in draw(some_headings):
        at = draw(st.integers(0, len(lines[0])))
        for number, line in enumerate(lines):
            line.insert(at, draw(junk) if number else heading)
    header = lines[0]
    for _ in range(draw(st.integers(0, 3))):
        cells = draw(draw(junk_lines))
        lines.insert(draw(st.integers(0, len(lines))), cells)
    return game, lines, next(n for n, line in enumerate(lines) if line is header)


def written(lines, form):
    if form == "xlsx":
        return saved(workbook(Ships=lines, Scrap=[["a thought"]]))
    if form == "by hand":  # with no quotes but those that the cells have
        return "\n".join(";".join(line) for line in lines).encode()
    text = io.StringIO()
    csv.writer(text).writerows(lines)
    return text.getvalue().encode()


def check(game, lines, top, loaded):
    unread = {(part.kind, part.name) for part in loaded.unread}
    units = [unit.as_row() for unit in loaded.units]
    label, header = loaded.kind.columns.label, lines[top]
    meanings = [loaded.kind.columns.meaning(heading) for heading in header]
    for number, line in enumerate(lines):
        if number == top or not any(line) or ("row", str(number + 1)) in unread:
            continue
        cells = dict(zip(meanings, line, strict=False))
        name = line[header.index(label)] if label in header else cells[label]
        (unit,) = (unit for unit in units if unit[label] == name)
        for place, cell in ((place, cell) for place, cell in enumerate(line) if cell):
            heading = header[place] if place < len(header) else ""
            if ("column", heading or chr(ord("A") + place)) not in unread:
                assert unit[meanings[place]] == ("" if cell == "-" else cell), (game, line)
    told = " ".join(unit_lines(loaded))
    assert all(part.name in told or " to " in told for part in loaded.unread)


@pytest.mark.parametrize("form", ["csv", "by hand", "xlsx"])
def test_every_filled_cell_is_read_or_named_or_the_file_is_refused(tmp_path, form):
    outcomes = Counter()

    @settings(max_examples=100 if form == "xlsx" else 400, derandomize=True, deadline=None)
    @given(tables())
    def try_one(table):
        game, lines, top = table
        (tmp_path / "table").write_bytes(written(lines, form))
        try:
            loaded = find_game(game).load_units({}, tmp_path / "table")
        except InputError:
            outcomes["refused"] += 1
            return
        outcomes["read"] += 1
        outcomes["with parts unread"] += any(part.kind != "sheet" for part in loaded.unread)
        assert form != "xlsx" or loaded.unread[0][:2] == ("sheet", "Scrap")
        check(game, lines, top, loaded)

    try_one()
    assert min(outcomes["read"], outcomes["with parts unread"]) > outcomes["refused"] / 5
