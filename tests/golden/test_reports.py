"""What every game's report must be. Each is written once, for all of these tests."""

from importlib import import_module

import pytest

from sim.page.outline import Outline
from tests.golden.cases import CASES, REPORT
from tests.golden.tables import assert_as_stored
from tests.page.quantities import disagreements, figures_written
from tests.page.voice import dialect_in

pytestmark = pytest.mark.compiles


@pytest.fixture(scope="module", params=CASES)
def written(request, tmp_path_factory):
    with figures_written() as figures:
        report = CASES[request.param][REPORT](request.param, out=tmp_path_factory.mktemp("report"))
    return report, figures


@pytest.fixture
def report(written):
    return written[0]


def test_the_tables_are_as_they_were(report):
    assert_as_stored(report, report.meta["game"], REPORT)


def test_each_quantity_has_one_value_and_one_verdict(written):
    report, figures = written
    own = import_module(f"tests.games.{report.meta['game'].replace('-', '_')}.quantities")
    assert disagreements(report, figures, own.QUANTITIES) == []


def test_the_top_of_the_page_and_each_section_have_one_headline(report):
    advised = [each.finding for each in report.sections if each.finding and each.finding.advice]
    assert advised
    assert [each.advice.headline for each in advised] == [each.headline for each in advised]


def test_it_speaks_plainly(report):
    assert dialect_in(report) == []


def test_every_section_has_one_place_on_the_page(report):
    outline = Outline(report.sections)
    places = (
        outline.unfolded,
        outline.folded,
        outline.unsettled,
        outline.cautions,
        outline.methods,
    )
    placed = [outline.recommendation, *(section for place in places for section in place)]
    assert sorted(map(id, placed)) == sorted(map(id, report.sections))
