import multiprocessing
import os
import time
from dataclasses import replace
from functools import partial

import pytest

import sim
from sim.reporting import pictures
from sim.reporting.sections import Chapter
from sim.reporting.studio import Studio, open_studio


@pytest.fixture(scope="module")
def result():
    return sim.compare("7 fighters", "carrier, 4 bombers", plays=200)


@pytest.fixture
def charts(result):
    return [(c, result.tables[c.table]) for section in result.sections for c in section.charts]


@pytest.fixture
def studio(result):
    with open_studio(2) as studio:
        studio.order([Chapter(section, result.tables) for section in result.sections])
        yield studio


def finish(studio):
    while not all(order.drawing.done() for order in studio._orders.values()):
        time.sleep(0.05)


def test_the_helper_draws_what_this_process_would(studio, charts, monkeypatch):
    here = Studio().collect(charts)
    finish(studio)
    monkeypatch.setattr(pictures, "pictures_of", None)
    assert studio.collect(charts) == here


def test_a_chart_that_changed_since_its_order_is_drawn_again(studio, charts):
    (first, table), (second, other) = charts
    changed = [(replace(first, title="Another finding"), table), (second, other.iloc[::-1])]
    finish(studio)
    assert studio.collect(changed) == Studio().collect(changed)


def test_a_helper_that_dies_loses_no_picture(result, charts):
    with open_studio(2) as studio:
        studio._helper(partial(os._exit, 1))
        studio.order([Chapter(section, result.tables) for section in result.sections])
        finish(studio)
        assert studio.collect(charts) == Studio().collect(charts)


def test_no_process_outlives_the_studio():
    before = set(multiprocessing.active_children())
    with open_studio(2):
        assert set(multiprocessing.active_children()) - before
    assert set(multiprocessing.active_children()) <= before


def test_a_figure_that_the_user_changed_is_saved_as_changed(result, tmp_path):
    plain = (result.save(tmp_path / "plain") / "figures/fleets.png").read_bytes()
    loaded = sim.load(tmp_path / "plain")
    loaded.figures["fleets"].text(0.5, 0.5, "Draft")
    assert (loaded.save(tmp_path / "marked") / "figures/fleets.png").read_bytes() != plain
