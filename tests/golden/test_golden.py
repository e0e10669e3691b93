"""If a change is meant to move these figures, run `make golden` and read the difference."""

import re

import pytest

from sim.api import commands
from sim.kit.catalogue import game_names
from tests.golden.cases import CASES
from tests.golden.tables import as_text, file_of, result_of

CELL = re.compile(r"(?<![^,\n])(-?\d[\d.]*(?:e[-+]\d+)?)(?![^,\n])")
"""One that holds a number. Its last digit may differ from one processor to another."""


def marked(game, case):
    is_interpreted = case.startswith(("rules", "replay", "games", "odds", "sheet"))
    return pytest.param(game, case, marks=() if is_interpreted else pytest.mark.compiles)


@pytest.mark.parametrize(("game", "case"), [marked(g, case) for g in CASES for case in CASES[g]])
def test_the_tables_are_as_they_were(game, case):
    stored = CELL.split(file_of(game, case).read_text(encoding="utf-8"))
    found = CELL.split(as_text(result_of(game, case)))
    assert "#".join(found[::2]).splitlines() == "#".join(stored[::2]).splitlines()
    numbers = [*map(float, stored[1::2])]
    assert [*map(float, found[1::2])] == pytest.approx(numbers, rel=1e-5, abs=1e-8)


def test_every_game_and_every_command_with_tables_of_its_own_is_pinned():
    assert sorted(CASES) == sorted(game_names())
    assert commands().keys() - CASES["star-crashers"].keys() == {"init", "run"}
