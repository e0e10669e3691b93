import multiprocessing
import os
import time
from dataclasses import replace
from functools import partial

import pytest

import sim
from sim.page import pictures
from sim.page.chart_worker import ChartWorker, open_chart_worker
from sim.page.sections import Chapter


@pytest.fixture(scope="module")
def result():
    return sim.compare("7 fighters", "carrier, 4 bombers", plays=200)


@pytest.fixture
def charts(result):
    return [(c, result.tables[c.table]) for section in result.sections for c in section.charts]


@pytest.fixture
def chart_worker(result):
    with open_chart_worker(2) as chart_worker:
        chart_worker.order([Chapter(section, result.tables) for section in result.sections])
        yield chart_worker


def finish(chart_worker):
    while not all(order.drawing.done() for order in chart_worker._orders.values()):
        time.sleep(0.05)


def test_the_helper_draws_what_this_process_would(chart_worker, charts, monkeypatch):
    here = ChartWorker().collect(charts)
    finish(chart_worker)
    monkeypatch.setattr(pictures, "pictures_of", None)
    assert chart_worker.collect(charts) == here


def test_a_chart_that_changed_since_its_order_is_drawn_again(chart_worker, charts):
    (first, table), *_, (second, other) = charts
    changed = [(replace(first, title="Another finding"), table), (second, other.iloc[::-1])]
    finish(chart_worker)
    assert chart_worker.collect(changed) == ChartWorker().collect(changed)


def test_a_helper_that_dies_loses_no_picture(result, charts):
    with open_chart_worker(2) as chart_worker:
        chart_worker._helper(partial(os._exit, 1))
        chart_worker.order([Chapter(section, result.tables) for section in result.sections])
        finish(chart_worker)
        assert chart_worker.collect(charts) == ChartWorker().collect(charts)


def test_no_process_outlives_the_studio():
    before = set(multiprocessing.active_children())
    with open_chart_worker(2):
        assert set(multiprocessing.active_children()) - before
    assert set(multiprocessing.active_children()) <= before


def test_a_figure_that_the_user_changed_is_saved_as_changed(result, tmp_path):
    plain = (result.save(tmp_path / "plain") / "figures/fleets.png").read_bytes()
    loaded = sim.load(tmp_path / "plain")
    loaded.figures["fleets"].text(0.5, 0.5, "Draft")
    assert (loaded.save(tmp_path / "marked") / "figures/fleets.png").read_bytes() != plain
