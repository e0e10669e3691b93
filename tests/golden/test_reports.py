"""What every game's report must be. Each is written once, for all of these tests."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from sim.page.outline import Outline
from tests.golden.cases import CASES, REPORT
from tests.golden.tables import assert_as_stored
from tests.page.layout import clipped_at_each_width, words_in_sight
from tests.page.quantities import disagreements, figures_written
from tests.page.voice import dialect_in

pytestmark = pytest.mark.compiles
SAMPLE = Path(__file__).parents[2] / "reports" / "sample"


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


@pytest.mark.slow
def test_nothing_is_clipped_on_a_phone_or_a_desktop(report, both_browsers):
    for page in both_browsers.values():
        assert clipped_at_each_width(page, report.folder / "index.html") == {}
        assert clipped_at_each_width(page, report.folder / "brief.html") == {}


def test_there_is_little_to_read_until_something_is_unfolded(report, chromium):
    assert_is_short(chromium, report.folder)


def test_the_sample_report_is_as_short_and_as_tidy(both_browsers):
    """It has the usual number of games, and so more to say than the others."""
    assert_is_short(both_browsers["Chromium"], SAMPLE)
    for page in both_browsers.values():
        assert clipped_at_each_width(page, SAMPLE / "index.html") == {}


def assert_is_short(page, folder):
    assert words_in_sight(page, folder / "index.html") <= 1200
    assert words_in_sight(page, folder / "brief.html") <= 350
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
