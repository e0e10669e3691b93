import pytest

from tests.games.star_crashers.playthroughs.regenerate import COMMANDS, FOLDER, playthrough


@pytest.mark.parametrize("name", COMMANDS)
def test_the_committed_playthrough_is_current(name):
    committed = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    advice = "The game has changed. If that is meant, run `make playthroughs` and read the diff."
    assert playthrough(name).splitlines() == committed.splitlines(), advice
