"""The ladder, the sources of credits and the worth of abilities, against planted truths."""

from dataclasses import replace
from math import exp

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

from sim.experiment.needs import IN_DUELS
from sim.kit.fleets import legal_fleets, prices
from sim.kit.full_fleets import FullFleets
from sim.page.result import gather
from sim.studies.bots.ability_worth import ability_duels, ability_tables
from sim.studies.bots.duels import Duel, duel_condition
from sim.studies.bots.methods import METHODS, Asked
from sim.studies.bots.topics import TOPICS
from tests.toy_game import BOTS, UNITS, Toy, context, team_toy

DART, TITAN = 0, 3
SKILL, ABILITIES = TOPICS[:2]
DUEL = Toy(seats=2)
FULL = FullFleets(prices(UNITS), DUEL.budgets[0], DUEL.fleet_limit)
WITH_A_TITAN = (FULL.at(np.arange(FULL.count))[:, TITAN] > 0).mean()


def chance(edge, rivals=1):
    return exp(edge) / (exp(edge) + rivals)


def play(setup=DUEL, names=("plain", "sharp"), fleets=(), plays=6000, abilities=None, **options):
    table = context(setup, bots=[BOTS.get(name, name) for name in names], **options)
    result = gather(
        {},
        METHODS[IN_DUELS].chapters(Asked(table, legal_fleets(fleets, setup), plays, abilities)),
    )
    result.meta["games"] = {sample.study: sample.games for sample in table.runner.samples}
    return result


def covers(row, column, truth):
    """Within one and a half times the interval's reach: three standard errors."""
    return abs(row[column] - truth) <= 0.75 * (row[f"{column}_high"] - row[f"{column}_low"]) < 0.06


def finding(result, topic):
    return result.tables["findings"].set_index("topic").loc[topic]


def test_both_directions_of_a_pair_come_from_the_same_games_and_the_seat_cancels():
    result = play(replace(DUEL, first_seat=0.8), ("plain", "sharp", "dull"))
    ladder = result.tables["ladder"].set_index(["bot", "opponent"])
    won, lost = ladder.loc["sharp", "plain"], ladder.loc["plain", "sharp"]
    assert len(ladder) == 6
    assert covers(won, "win_share", (chance(1 + 0.8) + chance(1 - 0.8)) / 2)
    assert (lost.win_share, lost.win_share_low) == pytest.approx(
        (1 - won.win_share, 1 - won.win_share_high)
    )
    assert (won.lead, won.verdict, lost.verdict) == (pytest.approx(1), "stronger", "weaker")
    assert "sharp beat every other kind" in finding(result, "How much does skill matter?").finding


@pytest.mark.parametrize(
    ("setup", "won", "lost", "even"),
    [
        (Toy(seats=3), chance(1, 2), chance(-1, 2), "33.3%"),
        (Toy(seats=4), chance(1, 3), chance(-1, 3), "25.0%"),
        (team_toy(), chance(2), chance(-2), "50.0%"),
        (team_toy(shared_fleets=True), chance(2), chance(-2), "50.0%"),
    ],
)
def test_a_bot_sits_alone_among_its_opponents_or_takes_a_team(setup, won, lost, even):
    result = play(setup, plays=12_000)
    ladder = result.tables["ladder"].set_index("bot")
    assert covers(ladder.loc["sharp"], "win_share", won)
    assert covers(ladder.loc["plain"], "win_share", lost)
    assert even in finding(result, "How much does skill matter?").detail


def test_equal_bots_are_level_by_the_even_share_of_their_table():
    result = play(Toy(seats=3), ("plain", replace(BOTS["plain"], name="twin")))
    assert set(result.tables["ladder"].verdict) == {"level"}
    assert "evenly matched" in finding(result, "How much does skill matter?").finding
    assert "No kind of player" in finding(result, "Styles of play").finding


def test_each_team_flies_the_same_pair_of_fleets():
    setup = team_toy()
    duel = Duel("", (BOTS["sharp"], BOTS["dull"]), "", legal_fleets(["dart & titan"], setup))
    schedule = duel_condition(context(setup), duel).design.batch(range(2)).schedule
    assert schedule.fleets.argmax(axis=2).tolist() == [[DART, DART, TITAN, TITAN]] * 2
    seated = [[schedule.bots[bot].name for bot in game] for game in schedule.seated_bots]
    assert seated == [["sharp", "dull"] * 2, ["dull", "sharp"] * 2]


def test_a_pairs_figures_depend_on_neither_the_other_bots_nor_the_workers():
    alone = play().tables["ladder"]
    among = play(names=("dull", "sharp", "plain"), jobs=3).tables["ladder"].tail(2)
    columns = ["bot", "win_share", "win_share_low", "lead"]
    assert_frame_equal(among[columns].reset_index(drop=True), alone[columns])


def test_sources_are_shares_of_what_was_earned_before_losses():
    result = play(names=("plain", "sharp", "dull"))
    sources = result.tables["sources"].set_index(["bot", "source"])
    assert sources.loc["sharp"].credits.to_dict() == {"wages": 3, "wits": 3, "fines": -1}
    assert sources.loc["dull"].share.to_dict() == {"wages": 0.75, "wits": 0.25, "fines": -0.25}
    assert "25.0% (24.9% to 25.1%) of those of dull" in finding(result, "Styles of play").detail


def test_an_ability_is_diluted_by_the_fleets_that_lack_it():
    tables = play(replace(DUEL, knacks=(("crush", TITAN, 1.0),)), plays=12_000).tables
    overall, in_play = tables["abilities"].iloc[0], tables["abilities_in_play"].iloc[0]
    assert covers(overall, "in_play", WITH_A_TITAN)
    assert covers(overall, "worth", WITH_A_TITAN * (0.5 - chance(-1)))
    assert covers(in_play, "worth", 0.5 - chance(-1))
    assert (overall.credits, in_play.credits) == pytest.approx((overall.in_play, 1))
    assert (overall.bot, overall.verdict) == ("plain", "pays")


def test_with_three_players_one_goes_without_and_each_fleet_has_its_row():
    setup = Toy(seats=3, knacks=(("crush", TITAN, 1.0),))
    tables = play(setup, fleets=["7 darts", "2 titans"], plays=12_000).tables
    darts, titans = (row for _, row in tables["abilities_by_fleet"].iterrows())
    assert (darts.fleet, darts.in_play, darts.verdict) == ("7 darts", 0, "never used")
    assert covers(titans, "worth", 1 / 3 - chance(-1, 2))
    assert tables["abilities"].worth[0] == pytest.approx(titans.worth / 2)
    by_fleet = tables["ladder_by_fleet"].groupby("bot").win_share.mean()
    assert by_fleet["sharp"] == pytest.approx(tables["ladder"].win_share[0])


@pytest.mark.parametrize(
    ("strength", "plays", "verdict", "said"),
    [
        (0.5, 6000, "pays", "It pays"),
        (0.01, 6000, "worth little", "No ability is much help"),
        (-0.03, 20_000, "worth little", "plain won more"),
        (-0.5, 6000, "misused", "misuse the ability"),
        (0, 6000, "never used", "never used"),
        (0, 220, "never used", "never used"),
        (0, 60, "too close to call", "More games"),
    ],
)
def test_the_words_follow_the_worth(strength, plays, verdict, said):
    result = play(replace(DUEL, knacks=(("dash", DART, strength),)), fleets=["dart"], plays=plays)
    row, words = result.tables["abilities"].iloc[0], finding(result, "Abilities")
    assert row.verdict == verdict
    assert row.worth_low < row.worth < row.worth_high
    assert said in f"{words.finding} {words.detail}"


@pytest.mark.parametrize(("strength", "most"), [(1.0, 0.99), (0.05, 1)])
def test_intervals_cover_the_worth_even_when_few_deals_show_it(strength, most):
    setup = replace(DUEL, knacks=(("crush", TITAN, strength),))
    truth = WITH_A_TITAN * (0.5 - chance(-strength))
    contexts = (context(setup, seed=seed) for seed in range(200))
    rows = (ability_tables(b, ability_duels("", b), 300)["abilities"].iloc[0] for b in contexts)
    assert 0.92 <= np.mean([row.worth_low <= truth <= row.worth_high for row in rows]) <= most


def test_a_slow_bot_gets_few_games_and_no_ability_study_unless_asked():
    setup = replace(DUEL, knacks=(("dash", DART, 1.0),))
    games = play(setup, ("slow", "plain", "dull"), plays=None).meta["games"]
    assert list(games.values()) == [100, 100, 10_000]
    games = play(setup, ("slow", "plain"), plays=None, abilities=True, jobs=2).meta["games"]
    assert games["bots: slow without dash"] == 100


def test_a_report_plays_no_slow_rival_and_no_abilities_that_the_game_lacks():
    assert [each.name for each in SKILL.conditions(context())] == ["skill: plain v sharp"]
    assert not ABILITIES.conditions(context())
