import numpy as np
import pytest

from sim.commands.request import Given, Request
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import ROUNDS
from sim.inputs.errors import InputError

FLEETS = ["7 fighters", "2 cruisers, scout"]


def asked(fleet=FLEETS, **given):
    return Request("variants", Given(fleet=fleet, jobs=1, **given))


def test_they_take_the_place_of_random_fleets_and_set_the_number_of_players():
    context = asked().context()
    seated = context.usual_rosters().batch(range(4)).schedule.fleets
    assert seated.sum(axis=2).tolist() == [[7, 3], [3, 7], [7, 3], [3, 7]]


def test_they_are_checked_under_each_set_of_rules():
    with pytest.raises(InputError, match="'8 fighters' costs 8 points"):
        asked("8 fighters").context()
    context = asked().context()
    with pytest.raises(InputError, match="'7 fighters' costs 14 points"):
        context.under(context.setup.changed({"ship.fighter.points": 2})).usual_rosters()


def test_they_are_recorded_as_options():
    request, other = asked(), asked(["7 fighters", "7 scouts"])
    meta = request.meta("")
    assert meta["input"]["fleets"] == FLEETS
    assert meta["reproduce"] == (
        'blipsim variants --game star-crashers --fleet "7 fighters" --fleet "2 cruisers, scout"'
    )
    assert request._asked() != other._asked()


def test_a_longer_cycle_has_the_same_plays():
    design = asked([*FLEETS, "7 scouts"], set="players=2").context().usual_rosters()
    short, long = (each.batch(range(40)) for each in (design, design.lengthened(6)))
    assert (short.lineups, long.lineups) == (3, 6)
    assert np.array_equal(short.players, long.players)
    assert np.array_equal(short.schedule.deals, long.schedule.deals)


def test_tables_of_other_sizes_play_the_same_deals():
    context = asked([*FLEETS, "7 scouts"], bot="greedy").context()
    setups = {"three": context.setup, "two": context.setup.changed({"players": 2})}
    conditions = context.conditions_by_name(setups)
    both = Experiment(conditions, [ROUNDS]).run(context, 36)
    alone = Experiment({"two": conditions["two"]}, [ROUNDS]).run(context, 12)
    assert [sample.deals for sample in context.runner.samples[:1]] == [6]
    assert both.mean("two", ROUNDS).value == alone.mean("two", ROUNDS).value
