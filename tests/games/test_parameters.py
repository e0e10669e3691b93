"""Every game's list of parameters says truly what can be set. No game is played."""

import re
from itertools import product

import pytest

from sim import InputError
from sim.inputs.settings import normal_key
from sim.kit.catalogue import find_game, game_names


def rule_sets():
    """Each game as it stands, and in each of its other modes."""
    for name in game_names():
        yield pytest.param((name, {}), id=name)
        for mode in (each for each in find_game(name).configure({}).rules if each.key == "mode"):
            others = (value for value in mode.domain.choices if value != mode.value)
            yield from (pytest.param((name, {"mode": value}), id=value) for value in others)


@pytest.fixture(scope="module", params=rule_sets())
def setup(request):
    name, settings = request.param
    return find_game(name).configure(settings)


def values(setup):
    return {each.key: each.value for each in setup.parameters}


def one_of_each(setup):
    """Counts or figures of one domain and column share their code, so one stands for all."""
    alike = {}
    for each in setup.parameters:
        table, *unit_and_column = each.key.split(".")
        alike[table, *unit_and_column[1:], each.domain] = each
    return alike.values()


def is_out_of_domain(error, parameter):
    name = parameter.key.rpartition(".")[2]
    return bool(re.search(rf"{name} cannot be '|'{name}': found .*, but it needs ", str(error)))


def test_each_has_its_own_key_and_a_meaning(setup):
    assert len(values(setup)) == len(setup.parameters)
    assert setup.parameters[: len(setup.rules)] == setup.rules
    for each in setup.parameters:
        assert each.key == normal_key(each.key)
        assert each.meaning.strip(), each.key
        assert each.allowed.strip(), each.key


def test_its_bounds_and_choices_are_accepted_unless_another_rule_forbids_them(setup):
    accepted = tried = 0
    for each in one_of_each(setup):
        bounds = (each.domain.low, each.domain.high) if each.domain.step else ()
        for value in (*bounds, *each.domain.choices):
            tried += 1
            try:
                changed = setup.changed({each.key: value})
            except InputError as error:
                refusal = error
            else:
                accepted += 1
                assert values(changed)[each.key] == value, each.key
                continue
            assert not is_out_of_domain(refusal, each), each.key
    assert accepted > 0.7 * tried


def test_a_number_just_outside_its_bounds_is_refused_by_name(setup):
    for each in (each for each in one_of_each(setup) if each.domain.step):
        margin = 1 if each.domain.kind == "whole number" else 0.01
        for value in (each.domain.low - margin, each.domain.high + margin):
            with pytest.raises(InputError, match=each.key.rpartition(".")[2]) as refusal:
                setup.changed({each.key: value})
            assert is_out_of_domain(refusal.value, each), each.key
            assert str(each.domain.high) in str(refusal.value)


def test_a_word_that_is_no_choice_is_refused_by_name(setup):
    for each in (each for each in one_of_each(setup) if each.domain.choices):
        with pytest.raises(InputError, match=each.key.rpartition(".")[2]) as refusal:
            setup.changed({each.key: "perhaps"})
        assert each.allowed in str(refusal.value)


def test_setting_one_or_all_to_their_own_values_changes_nothing(setup):
    # Unset, Space Crusade's players leave the solo rules' turned_events at its default.
    setup = setup.changed({"players": setup.seats} if "mode" in values(setup) else {})
    before = values(setup)
    for settings in (before, *({each.key: each.value} for each in one_of_each(setup))):
        changed = setup.changed(settings)
        assert (changed.rules, changed.unit_table) == (setup.rules, setup.unit_table), settings


def test_every_cell_that_can_be_set_is_listed(setup):
    def can_be_set(name, column, cell):
        try:
            return bool(setup.changed({f"ship.{name}.{column}": cell}))
        except InputError:
            return False

    first = setup.unit_table[0]
    names = [normal_key(row[next(iter(first))]) for row in setup.unit_table]
    columns = [column for column, cell in first.items() if can_be_set(names[0], column, cell)]
    figures = setup.parameters[len(setup.rules) :]
    for each, (name, column) in zip(figures, product(names, columns), strict=True):
        unit, _, listed_column = each.key.partition(".")[2].rpartition(".")
        assert (name.startswith(unit), listed_column) == (True, column)


def test_a_designers_own_ship_is_listed_with_bounds_that_follow_its_dice(tmp_path):
    (table := tmp_path / "ships.csv").write_text("type,dice,points\nTug Boat,3,\nScout,1,1.5\n")
    listed = {each.key: each for each in find_game("star-crashers").configure({}, table).parameters}
    assert [listed[f"ship.tug_boat.{roll}"].domain.low for roll in ("shoot", "ram")] == [-3, -2]
    tug, scout = listed["ship.tug_boat.points"], listed["ship.scout.points"]
    assert (tug.value, tug.source, tug.domain.may_be_unset) == ("none", "assumed", True)
    assert (scout.value, scout.default, scout.source) == (1.5, 1, "text")
