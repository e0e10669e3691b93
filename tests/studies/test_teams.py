from collections import Counter

import numpy as np
import pytest

from sim.experiment.experiment import Experiment
from sim.games.star_crashers.studies.metrics import CREDITS, MARGIN
from sim.inputs.errors import InputError
from sim.kit.bots.bot import Bot
from sim.kit.fleets import legal_fleets
from sim.studies.compare.standings import compare_fleets
from sim.studies.simulate.plays import raw_plays, simulated
from sim.studies.values.tables import ship_values
from tests.toy_game import context, team_toy

TEAMS = ["dart & 2 darts", "3 darts & 4 darts"]
SHARED = team_toy(shared_fleets=True)


def bots(names):
    return [Bot(name, name) for name in names]


def plays(teams, count, setup=None, **options):
    table = context(setup or team_toy(), **options)
    return raw_plays(table, legal_fleets(teams, table.setup), count)["plays"]


def compare(teams, count, setup=None, **options):
    table = context(setup or team_toy(), **options)
    return compare_fleets(table, legal_fleets(teams, table.setup), count)


def by_seat(played, column):
    return played[column].to_numpy().reshape(-1, 4)


def test_partners_stay_together_in_both_team_orders_and_both_partner_orders():
    played = plays(TEAMS, 8)
    assert set(played["deal"]) == {0}
    assert {"".join(map(str, darts)) for darts in by_seat(played, "actions")} == {
        *("1324", "2314", "1423", "2413", "3142", "4132", "3241", "4231")
    }
    assert (played["player"] == played["actions"]).all()
    assert (by_seat(played, "team") == [1, 2, 1, 2]).all()


def test_fixed_seats_alternate_the_teams_as_typed():
    played = plays(TEAMS, 2, fixed_seats=True)
    assert (by_seat(played, "fleet") == ["dart", "3 darts", "2 darts", "4 darts"]).all()


def test_both_partners_fly_a_fleet_named_alone_and_no_game_repeats():
    played = plays(["dart", "2 darts"], 4)
    assert by_seat(played, "actions").tolist() == [[1, 2, 1, 2], [2, 1, 2, 1]] * 2
    assert by_seat(played, "deal")[:, 0].tolist() == [0, 0, 1, 1]


def test_each_team_meets_each_rival_equally_often_however_it_was_typed():
    fleets = legal_fleets([*TEAMS, "5 darts", "6 darts"], team_toy())
    design = context(team_toy()).named_fleets(fleets)
    sides = design.batch(range(design.whole_cycles(1))).sides
    meetings = Counter(map(tuple, sides[:, :2].tolist()))
    assert len(meetings) == 4 * 3
    assert set(meetings.values()) == {4}


@pytest.mark.parametrize(("named", "flown"), [("ab", "aabb"), ("abcd", "abcd")])
def test_a_bot_goes_with_its_team_or_its_partner(named, flown):
    played = plays(TEAMS, 8, bots=bots(named))
    assert set(zip(played["actions"], played["bot"], strict=True)) == set(enumerate(flown, 1))


def test_partners_with_one_fleet_and_two_bots_swap_seats():
    played = plays(["dart", "moth"], 4, bots=bots("abcc"))
    assert {"".join(row) for row in by_seat(played, "bot")} == {"acbc", "bcac", "cacb", "cbca"}
    named = compare(["dart", "moth"], 1, bots=bots("abcc"))["fleets"]["bot"]
    assert named.tolist() == ["a & b", "c"]


def test_a_wrong_number_of_bots_is_refused():
    with pytest.raises(InputError, match=r"3 bots were named for 2 teams.*each partner"):
        plays(TEAMS, 1, bots=bots("abc"))


def test_random_fleets_keep_the_budget_and_bot_of_their_first_seat():
    design = context(team_toy(points=(7, 6, 5, 4)), bots=bots("ab")).usual_rosters()
    schedule = design.batch(range(80)).schedule
    spent = schedule.fleets @ [1, 1, 2, 3]
    assert set(map(tuple, spent[:, ::2].tolist())) == {(7, 5), (5, 7), (6, 4), (4, 6)}
    names = np.array([bot.name for bot in schedule.bots])[schedule.seated_bots]
    assert ((names == "a") == (spent % 2 == 1)).all()


@pytest.mark.parametrize("named", ["a", "abcd"])
def test_partners_who_share_are_given_the_same_random_fleet(named):
    fleets = by_seat(plays([], 80, SHARED, bots=bots(named)), "fleet")
    assert (fleets[:, :2] == fleets[:, 2:]).all()
    assert (fleets[:, 0] != fleets[:, 1]).mean() > 0.5


def test_any_team_play_can_be_rebuilt_from_its_number():
    fleets = legal_fleets([*TEAMS, "5 darts"], team_toy())
    for design in (context(team_toy()).named_fleets(fleets), context(SHARED).usual_rosters()):
        whole = design.batch(range(100)).schedule
        for play in (0, 9, 13, 99):
            alone = design.batch(range(play, play + 1)).schedule
            assert alone.deals[0] == whole.deals[play]
            assert (alone.fleets[0] == whole.fleets[play]).all()


def test_a_team_has_its_planted_share_and_its_partners_credits():
    fleets = compare(["7 darts & 3 moths", "4 darts"], 20_000)["fleets"]
    truth = 1 / (1 + np.exp(-0.3 * (10 - 8)))
    assert fleets["corrected_from"][0] < truth < fleets["corrected_to"][0] < truth + 0.02
    assert fleets["win_share"].sum() == pytest.approx(1)
    assert fleets["points"].tolist() == [10, 8]
    assert fleets["credits"].tolist() == pytest.approx(0.3 * np.array([10, 8]) + 0.577, abs=0.04)


def test_a_shared_fleet_is_paid_for_once():
    assert compare(["7 darts", "4 darts"], 1, SHARED)["fleets"]["points"].tolist() == [7, 4]


def test_the_even_share_is_a_half_and_the_seats_edge_goes_to_the_teams_seats():
    tables = compare(["7 darts", "7 moths"], 20_000, team_toy(first_seat=0.7))
    assert tables["fleets"]["verdict"].tolist() == ["even", "even"]
    seats = tables["seats"]
    assert seats[["seat", "seats", "verdict"]].to_numpy().tolist() == [
        [1, "1 and 3", "favoured"],
        [2, "2 and 4", "disadvantaged"],
    ]
    assert seats["win_share"][0] == pytest.approx(1 / (1 + np.exp(-0.7)), abs=0.015)


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("skills", [(0,), (1.0, 0.2, 0.5, 0.1)])
def test_planted_values_are_found_over_teams(shared, skills):
    planted = np.array([1.4, 1.0, 2.2, 2.4])
    setup = team_toy(worth=planted, first_seat=0.5, shared_fleets=shared)
    skilled = [Bot(str(skill), "", (skill,)) for skill in skills]
    found = ship_values(context(setup, bots=skilled), 80_000)["values"]
    assert ((found["corrected_from"] < planted) & (found["corrected_to"] > planted)).all()
    assert (found.eval("value_high - value_low") < 0.25).all()


def test_the_margin_is_between_teams_and_credits_stay_per_player():
    setup = team_toy()
    table = context(setup)
    results = Experiment({0: simulated(table, [])}, [MARGIN, CREDITS]).run(table, 80)
    scores = by_seat(plays([], 80), "score")
    assert results.mean(0, MARGIN).value == pytest.approx(np.abs(scores @ [1, -1, 1, -1]).mean())
    assert results.mean(0, CREDITS).value == pytest.approx(scores.mean())
