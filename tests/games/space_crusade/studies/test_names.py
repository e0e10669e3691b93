"""The words that pages use for this game's rules."""

import pytest

from sim.commands.game_studies import names_of
from sim.games.space_crusade.game import GAME
from sim.page.cells import as_typed

NAMES = names_of(GAME)


@pytest.mark.parametrize(
    "settings",
    [{}, {"blip_source": "dice"}, {"mode": "open-battle"}, {"mode": "skirmish"}],
)
def test_each_change_that_is_tried_has_a_clause_and_so_has_its_undoing(settings):
    setup = GAME.configure(settings)
    in_force = {rule.key: rule.value for rule in setup.rules}
    for change in setup.alternatives:
        assert {as_typed(change.value), as_typed(in_force[change.key])} <= {
            *NAMES.rules[change.key]
        }


def test_each_clause_is_of_a_rule():
    assert NAMES.rules.keys() <= {rule.key for rule in GAME.configure({}).rules}
