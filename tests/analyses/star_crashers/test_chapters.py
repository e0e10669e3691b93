import pytest

from sim.analyses.star_crashers.galleon import galleon_chapter
from sim.analyses.star_crashers.length import length_chapter
from sim.api.request import Request


def bench(**changes):
    return Request("report", changes=changes).bench(None, 0, None)


def test_more_blips_make_a_longer_game():
    counts = length_chapter(bench(), 600).tables["counts"]
    assert counts["blip_count"].tolist() == [7, 14, 21, 28, 35]
    assert (counts["rounds_low"].to_numpy()[1:] > counts["rounds_high"].to_numpy()[:-1]).all()


def test_counts_that_the_table_cannot_hold_are_left_out_and_named():
    largest = max(count for count in range(21, 400, 3) if fits(count))
    chapter = length_chapter(bench(blip_count=largest), 6)
    assert chapter.tables["counts"]["blip_count"].max() == largest
    assert "no room for" in chapter.section.method


def fits(count):
    try:
        return bool(bench(blip_count=count))
    except ValueError:
        return False


@pytest.mark.parametrize("already_on", [False, True])
def test_the_galleon_comes_on_a_six_and_changes_no_other_game(already_on):
    one_ambush = bench(deck="1 ambush, 5 meteors", blip_count=6, galleon_of_death=already_on)
    tables = galleon_chapter(one_ambush, 6000).tables
    appears, low, high = tables["galleon"].iloc[0]
    assert low - 0.005 < 1 / 6 < high + 0.005
    where_seen = tables["galleon_effects"].set_index("metric")
    assert where_seen.loc["hits", "verdict"] == "rises"
    assert tables["effects"]["difference"].tolist() == pytest.approx(
        (appears * where_seen["difference"]).tolist()
    )


def test_without_ambushes_there_is_no_galleon():
    chapter = galleon_chapter(bench(deck="21 meteors"), 60)
    assert chapter.section.finding.headline == "The Galleon never appeared"
    assert not chapter.section.charts
