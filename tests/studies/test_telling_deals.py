import numpy as np
import pytest

import sim
from sim.experiment.context import StudyContext
from sim.games.star_crashers.game import GAME
from sim.runner.batches import Runner
from sim.studies.values.regression import telling_deals, values_design

PLAYS = range(6 * 6000)


def context_under(settings):
    setup = GAME.configure(settings)
    return StudyContext(Runner(GAME), setup, [setup.bot("tactician")])


def tables_of(design, plays=PLAYS):
    batch = design.batch(plays)
    return batch.schedule.fleets[batch.starts].sum(axis=1), batch.schedule.deals[batch.starts]


def test_big_ships_play_more_and_the_weights_undo_it():
    context = context_under({})
    telling = telling_deals(context, "values")
    (usual, _), (picked, deals) = (
        tables_of(values_design(context, "other")),
        tables_of(telling.design),
    )
    assert (picked[:, -2:].mean(axis=0) > 1.3 * usual[:, -2:].mean(axis=0)).all()
    weighted = telling.weights(deals) @ picked / len(deals)
    assert weighted == pytest.approx(usual.mean(axis=0), rel=0.07)


def test_a_deals_fleets_do_not_depend_on_its_batch():
    design = telling_deals(context_under({"teams": True}), "values").design
    whole, part = (
        tables_of(design, range(start * design.cycle, 9 * design.cycle))[0] for start in (0, 4)
    )
    assert np.array_equal(whole[4:], part)


def test_its_games_can_be_replayed_by_their_name():
    result = sim.values(precision=0.5)
    name = result.tables["samples"]["study"][0]
    told = (
        sim.replay(7, study=each).tables["plays"]["fleet"].tolist() for each in (name, "values")
    )
    assert name == "values: to a precision"
    assert next(told) != next(told)
