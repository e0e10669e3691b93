import pytest

from sim.kit.fleets import legal_fleets
from sim.page.names import Names
from sim.page.samples import samples_chapter
from sim.page.sections import Concern
from sim.runner.batches import Sample
from sim.studies.compare.standings import compare_fleets
from sim.studies.compare.wording import compare_chapter
from sim.studies.fleets.ranking import rank_fleets, ranking_tables
from sim.studies.fleets.ranking_wording import ranking_chapter
from sim.studies.seats.shares import seat_advantage
from sim.studies.seats.wording import seats_chapter
from sim.studies.simulate.plays import raw_plays
from sim.studies.simulate.wording import plays_chapter
from sim.studies.values.tables import ship_values
from sim.studies.values.wording import values_chapter
from tests.toy_game import UNITS, Toy, context, team_toy, unit


@pytest.mark.parametrize(
    ("fleets", "plays", "headline"),
    [
        (["4 darts", "7 moths", "5 darts"], 6000, "“7 moths” is the strongest"),
        (["4 darts", "7 moths", "5 darts"], 6, "It is too close to call between 3 fleets"),
        (["7 darts", "7 moths", "dart"], 6000, "“7 darts” and “7 moths” are level at the top"),
        (["7 darts", "7 moths"], 60_000, "The fleets are evenly matched"),
        (["7 darts"], 60, "Only “7 darts” played"),
    ],
)
def test_a_comparison_claims_no_more_than_it_showed(fleets, plays, headline):
    table = context()
    tables = compare_fleets(table, legal_fleets(fleets, Toy()), plays)
    assert compare_chapter(tables, table).section.finding.headline == headline


def test_a_lead_is_quoted_from_the_leaders_side_with_its_corrected_interval():
    table = context()
    tables = compare_fleets(table, legal_fleets(["5 darts", "7 moths", "dart"], Toy()), 6000)
    gap = -100 * tables["gaps"].loc[0, ["difference", "corrected_to", "corrected_from"]]
    lead = "Its lead over “5 darts” is {:.1f} games in 100 ({:.1f} to {:.1f})".format(*gap)
    assert lead in compare_chapter(tables, table).section.finding.detail


@pytest.mark.parametrize(
    ("worth", "plays", "headline"),
    [
        ((1.4, 1, 2.2, 2.4), 60_000, "Dart is underpriced; Titan is overpriced"),
        ((1, 1, 2, 3), 60_000, "Every cost is fair to within 10%"),
        ((1, 1, 2, 3), 1200, "No ship is clearly mispriced"),
        ((1, 1, 2, 3), 60, "Ship values could not be measured"),
    ],
)
def test_values_are_put_into_words(worth, plays, headline):
    setup = Toy(worth=worth)
    chapter = values_chapter(ship_values(context(setup), plays), setup, Names.read())
    assert chapter.section.finding.headline == headline


@pytest.mark.parametrize(
    ("first_seat", "plays", "headline", "concern"),
    [
        (0.5, 30_000, "Seat 1 has an advantage", Concern.ACT),
        (-0.9, 30_000, "Seats 2 and 3 have an advantage", Concern.ACT),
        (0, 120_000, "The seats are even", Concern.FINE),
        (0, 600, "Whether the seat matters is too close to call", Concern.OPEN),
    ],
)
def test_seats_are_put_into_words(first_seat, plays, headline, concern):
    tables = seat_advantage(context(Toy(first_seat=first_seat)), plays)
    finding = seats_chapter(tables, "Fleets", 0).section.finding
    assert (finding.headline, finding.concern) == (headline, concern)


@pytest.mark.parametrize(
    ("worth", "plays", "headline", "concern"),
    [
        ((1, 1.4, 2, 3), 3000, "The fleet “7 Moths” wins too often", Concern.ACT),
        ((1, 1, 2, 3), 12_000, "No fleet is too strong", Concern.FINE),
        ((1, 1, 2, 3), 300, "No fleet is clearly too strong", Concern.OPEN),
    ],
)
def test_the_best_fleet_is_put_into_words(worth, plays, headline, concern):
    finding = ranked(Toy(worth=worth), plays).finding
    assert (finding.headline, finding.concern) == (headline, concern)


def ranked(setup, plays):
    search = rank_fleets(context(setup), plays)
    return ranking_chapter(ranking_tables(search), search).section


def test_unfinished_games_become_a_finding():
    assert samples_chapter([Sample("a", 5000, 900, 5)]).section.finding is None
    finding = samples_chapter([Sample("a", 5000, 900, 5), Sample("b", 1000, 9, 95)]).section.finding
    assert finding.headline == "100 of 6,000 games did not finish"
    assert "They are in every figure" in finding.detail
    finding = samples_chapter([Sample("a", 5000, 900, 0), Sample("b", 1000, 9, 95)]).section.finding
    assert "They are in the figures for b," in finding.detail


def test_teams_are_held_against_a_half_in_words_and_charts():
    table = context(team_toy(first_seat=0.5))
    tables = compare_fleets(table, legal_fleets(["7 darts & moth", "3 darts"], table.setup), 6000)
    seats = seats_chapter(tables, "The fleets", 0).section
    teams = compare_chapter(tables, table).section
    for section in (seats, teams, ranked(table.setup, 60)):
        assert "where 50.0% would be a fair share" in section.finding.detail
        assert section.charts[0].reference == 0.5
    assert seats.finding.headline == "Seats 1 and 3 have an advantage"
    assert "and seats 2 and 4 win " in seats.finding.detail


def test_a_ban_is_named_with_the_scale_that_it_leaves():
    setup = Toy(units=(*UNITS[:3], unit("Titan", 3, banned="lost")))
    values = values_chapter(ship_values(context(setup), 60_000), setup, Names.read()).section
    assert values.finding.headline == "Every measured cost is fair to within 10%"
    assert "Titan is not measured." in values.finding.detail
    assert "(Dart, Moth and Barge) add up to their 4 points" in values.method
    assert "ban Titan" in ranked(setup, 1).method


def test_raw_games_show_the_team_only_where_there_are_teams_and_name_a_ban():
    def section(setup):
        return plays_chapter(raw_plays(context(setup), [], 1), context(setup)).section

    assert "team" in section(team_toy()).views[0].columns
    assert "team" not in section(Toy()).views[0].columns
    assert "ban Titan" in section(Toy(units=(*UNITS[:3], unit("Titan", 3, banned="lost")))).method
