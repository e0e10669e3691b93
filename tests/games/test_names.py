"""The games of two fixed sides have words for every rule that a report tries."""

import pytest

from sim.commands.game_studies import names_of
from sim.kit.catalogue import find_game
from sim.page.cells import as_typed


@pytest.mark.parametrize("name", ["star-blazers", "space-race"])
def test_every_option_has_a_clause_for_each_value(name):
    game = find_game(name)
    setup, clauses = game.configure({}), names_of(game).rules
    values = [(rule.key, as_typed(rule.value)) for rule in setup.rules]
    values += [(change.key, change.value) for change in setup.alternatives]
    assert [(k, v) for k, v in values if not {v, "*"} & clauses.get(k, {}).keys()] == []
