import re

import numpy as np
import pytest

from sim.page.names import Names
from sim.studies.bots.pairings import GAIN, pairing_tables, restated_worth, side_ability_tables
from sim.studies.bots.pairings_wording import (
    pairings_chapter,
    side_abilities_chapter,
    without_equals,
)
from sim.studies.seats.sides import side_balance
from sim.studies.seats.sides_wording import balance_chapter
from sim.studies.simulate.plays import raw_plays
from sim.studies.values.leave_one_out import leave_one_out_tables
from sim.studies.values.leave_one_out_wording import leave_one_out_chapter
from tests.sided_toy import ALIKE, DULL, SHARP, SidedToy, sided_context

NAMES = Names({"ending": {"rout": "the enemy fled"}}, {"dull": "dullards"})


def by(table, *keys, column):
    return table.set_index(list(keys))[column].to_dict()


def test_the_favoured_side_is_found_with_the_ways_that_it_wins():
    tables = side_balance(sided_context(), 40_000)
    shares = by(tables["sides"], "side", column="win_share")
    assert shares == pytest.approx({"the north": 0.56, "the south": 0.44}, abs=0.01)
    ways = {("the north", "rout"): 0.56, ("the south", "rout"): 0.34, ("the south", "siege"): 0.1}
    assert by(tables["endings"], "winner", "ending", column="share") == pytest.approx(
        ways, abs=0.01
    )
    assert balance_chapter(tables, NAMES).section.finding.headline == "The game favours the north"
    detail = balance_chapter(tables, NAMES).section.finding.detail
    assert re.search(r"the south won 3\d.\d% by “rout” and \d+.\d% by “siege”", detail)


@pytest.mark.parametrize(
    ("head_start", "plays", "headline"),
    [
        (-0.2, 2000, "The game favours the south"),
        (0.04, 20_000, "The sides are even"),
        (0.04, 50, "Whether a side is favoured is too close to call"),
    ],
)
def test_the_headline_follows_the_verdict(head_start, plays, headline):
    tables = side_balance(sided_context(SidedToy(head_start=head_start)), plays)
    assert balance_chapter(tables, NAMES).section.finding.headline == headline


def test_unlike_sides_keep_their_bots_and_alike_ones_swap_them():
    def seated(setup, **options):
        plays = raw_plays(sided_context(setup, [SHARP, DULL], **options), [], 4)["plays"]
        assert plays["fleet"].tolist() == ["the north", "the south"] * 4
        return plays["bot"][plays["seat"] == 1].tolist()

    assert seated(SidedToy()) == seated(SidedToy(ALIKE), fixed_seats=True) == ["sharp"] * 4
    assert seated(SidedToy(ALIKE)) == ["sharp", "dull"] * 2


def test_skill_is_measured_on_each_side_and_over_both():
    tables = pairing_tables(sided_context(), [SHARP, DULL], 20_000)
    gains = by(tables["ladder_by_side"], "side", column="gain")
    assert gains == pytest.approx({"the north": 0.12, "the south": 0.03}, abs=0.006)
    shares = by(tables["ladder"], "bot", column="win_share")
    assert shares == pytest.approx({"sharp": 0.575, "dull": 0.425}, abs=0.006)
    pairings = by(tables["pairings"], "first", "second", column="win_share")
    assert pairings["dull", "sharp"] == pytest.approx(0.53, abs=0.01)
    finding = pairings_chapter(tables, SidedToy(), NAMES).section.finding
    assert finding.headline == "Skill matters: sharp beat every other kind of player here"
    assert finding.detail.startswith("Against dullards, sharp won")


def test_a_report_does_not_show_games_between_players_of_one_kind():
    tables = pairing_tables(sided_context(), [SHARP, DULL], 50)
    chapter = without_equals(pairings_chapter(tables, SidedToy(), NAMES))
    table = chapter.tables["pairings"]
    for part in (*chapter.section.charts, chapter.section.views[-1]):
        shown = by(table[table[part.where]], "first", column="second")
        assert shown == {"sharp": "dull", "dull": "sharp"}


def test_a_worth_restated_as_a_loss_is_its_mirror_image():
    tables = side_ability_tables(sided_context(), 2000)
    worth = tables["abilities"].iloc[0]
    loss = restated_worth(tables, "feint", "the south", "gain", GAIN, -1, 0)
    assert loss.with_ends("gain") == tuple(-worth[["worth", "corrected_to", "corrected_from"]])
    assert (worth["verdict"], loss["verdict"]) == ("pays", "does worse")
    assert restated_worth(tables, "feint", "the north", "gain", GAIN, -1, 0) is None


def test_an_ability_is_worth_what_its_side_gives_up():
    tables = side_ability_tables(sided_context(), 10_000)
    planted = {("feint", "the south"): 0.08, ("bluff", "the north"): 0, ("bluff", "the south"): 0}
    worth = by(tables["abilities"], "ability", "side", column="worth")
    assert worth == pytest.approx(planted, abs=0.008)
    assert tables["abilities"]["verdict"].tolist() == ["pays", *["changed no result"] * 2]
    finding = side_abilities_chapter(tables, "dull", Names.read()).section.finding
    assert "feint (the south)" in finding.headline


def test_alike_sides_share_a_row():
    abilities = side_ability_tables(sided_context(SidedToy(ALIKE)), 10_000)["abilities"]
    assert by(abilities, "ability", column="worth")["feint"] == pytest.approx(0.08, abs=0.008)
    values = leave_one_out_tables(sided_context(SidedToy(ALIKE)), 60_000)["values"]
    planted = {("Ace", "either"): 0.1, ("Blank", "either"): 0, ("Dud", "either"): -0.05}
    assert by(values, "name", "side", column="value") == pytest.approx(planted, abs=0.012)


def test_the_intervals_on_values_cover_the_planted_ones():
    planted, covered = {"Ace": 0.1, "Dud": -0.05, "Blank": 0.0, "Sword": 0.04}, []
    for seed in range(120):
        values = leave_one_out_tables(sided_context(seed=seed), 1200)["values"]
        covered += (
            values["name"].map(planted).between(values["value_low"], values["value_high"]).tolist()
        )
    assert len(covered) == 120 * 5
    assert 0.925 < np.mean(covered) < 0.975


def test_the_best_card_is_named_only_when_it_is_clear():
    def headline(plays):
        return leave_one_out_chapter(
            leave_one_out_tables(sided_context(), plays), "card"
        ).section.finding.headline

    assert headline(100_000) == "Of the cards, Ace helps its side the most"
    assert headline(20) == "No card could be measured"
