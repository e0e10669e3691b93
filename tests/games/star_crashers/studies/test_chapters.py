import pytest

from sim.commands.request import Given, Request
from sim.games.star_crashers.studies.endings import MEANINGS
from sim.games.star_crashers.studies.galleon import galleon_chapter
from sim.games.star_crashers.studies.length import length_chapter


def context(bot=None, **changes):
    return Request("report", Given(set=changes, bot=bot)).context()


def test_more_blips_make_a_longer_game():
    counts = length_chapter(context(), 600).tables["counts"]
    assert counts["blip_count"].tolist() == [7, 14, 21, 28, 35]
    assert (counts["rounds_low"].to_numpy()[1:] > counts["rounds_high"].to_numpy()[:-1]).all()


def test_counts_that_the_table_cannot_hold_are_left_out_and_named():
    largest = max(count for count in range(21, 400, 3) if fits(count))
    chapter = length_chapter(context(blip_count=largest), 6)
    assert chapter.tables["counts"]["blip_count"].max() == largest
    assert "no room for" in chapter.section.method


def fits(count):
    try:
        return bool(context(blip_count=count))
    except ValueError:
        return False


@pytest.mark.parametrize("already_on", [False, True])
def test_the_galleon_comes_on_a_six_and_changes_no_other_game(already_on):
    one_ambush = context(deck="1 ambush, 5 meteors", blip_count=6, galleon_of_death=already_on)
    tables = galleon_chapter(one_ambush, 6000).tables
    appears, low, high = tables["galleon"].iloc[0]
    assert low - 0.005 < 1 / 6 < high + 0.005
    where_seen = tables["galleon_effects"].set_index("metric")
    assert where_seen.loc["hits", "verdict"] == "rises"
    overall = tables["galleon_overall"].set_index("metric")
    spread_out = appears * where_seen["difference"]
    assert spread_out.between(overall["difference_low"], overall["difference_high"]).all()
    assert overall["difference"]["margin"] == pytest.approx(
        spread_out["margin"]
    )  # it keeps its luck


def test_without_pirates_the_galleon_is_not_looked_for():
    table = context(deck="21 meteors")
    assert galleon_chapter(table, 60).section.finding.headline == "The Galleon cannot appear"
    assert not table.runner.samples


@pytest.mark.parametrize("source", [{"scenario": "nebula"}, {"blip.raider.like": "ambush"}])
def test_other_pirates_than_the_stock_ambush_bring_the_galleon(source):
    table = context("random", **source, **{"deck.ambush": 0, "round_cap": 30})
    assert galleon_chapter(table, 120).tables["galleon"]["appears"][0] > 0


def test_every_ending_of_the_engine_has_its_words():
    table = context()
    outcomes = table.setup.play(table.usual_rosters().batch(range(1)).schedule)
    assert set(MEANINGS) == set(outcomes.endings) - {"playing"}


def test_endings_are_told_only_where_they_are_not_the_basic_games():
    basic = length_chapter(context(), 12)
    assert basic.tables["endings"]["ending"].tolist() == ["cleared"]
    assert " end " not in basic.section.finding.detail
    nebula = length_chapter(context("random", scenario="nebula"), 120)
    assert nebula.tables["endings"]["share"].sum() == pytest.approx(1)
    assert "end with no player's ship left" in nebula.section.finding.detail


def test_a_length_that_the_round_cap_cut_short_is_only_a_floor():
    finding = length_chapter(context(round_cap=2), 12).section.finding
    assert "lasts at least" in finding.headline
    assert "100.0% of games cut off unfinished" in finding.detail
    assert "lasts about" in length_chapter(context(), 12).section.finding.headline
