"""If a change is meant to move these figures, run `make golden` and read the difference."""

import pytest

from sim.api import commands
from sim.kit.catalogue import game_names
from tests.golden.cases import CASES, REPORT
from tests.golden.tables import assert_as_stored, result_of
from tests.page.voice import dialect_in


def marked(game, case):
    is_interpreted = case.startswith(("rules", "replay", "games", "odds", "sheet"))
    return pytest.param(game, case, marks=() if is_interpreted else pytest.mark.compiles)


@pytest.mark.parametrize(
    ("game", "case"), [marked(g, case) for g in CASES for case in CASES[g] if case != REPORT]
)
def test_the_tables_are_as_they_were_and_the_words_are_plain(game, case):
    result = result_of(game, case)
    assert dialect_in(result) == []
    assert_as_stored(result, game, case)


def test_every_game_and_every_command_with_tables_of_its_own_is_pinned():
    assert sorted(CASES) == sorted(game_names())
    unpinned = commands().keys() - CASES["star-crashers"].keys()
    assert unpinned == {"init", "run", "serve", "verify"}
