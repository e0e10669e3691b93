from collections import Counter
from dataclasses import replace

import pytest

from sim.commands.request import Given, Request
from sim.engine.streams import random_for
from sim.experiment.claims import Claim, Claims
from sim.stats.estimates import Estimate
from sim.studies.robustness.retrials import Circumstance
from sim.studies.robustness.standing import try_claims
from sim.studies.robustness.study import find_claims
from tests.toy_game import context

PLAYS = 3000
ERROR = 0.02
"""Of a figure, after that many plays."""


def tried(truths, seed=0):
    """The verdicts on the claim that a figure is above 1, and the plays that each was given."""
    spent = Counter()

    def measure(under, name, plays):
        spent[name] += plays
        variance = ERROR**2 * PLAYS / plays
        luck = random_for(under.seed, name).normal() * variance**0.5
        return [Estimate(truths[name] + luck, variance, plays)]

    conditions = [Circumstance(name, "reading", context(seed=seed)) for name in truths]
    tables = try_claims([Claims([Claim("above", "figure", low=1)], measure)], conditions, PLAYS)
    return tables["robustness"].set_index("condition")["verdict"], spent


CLEAR = {"rules in force": 1.3} | {f"clear={number}": 1.3 for number in range(16)}


def test_the_games_go_to_the_trial_in_doubt_and_settle_it():
    """With an even share it would lie two errors from the edge, and be settled one time in six."""
    runs = [tried(CLEAR | {"doubtful": 0.96}, seed) for seed in range(40)]
    assert sum(verdicts["doubtful"] == "does not hold" for verdicts, _ in runs) >= 30
    assert sum(spent["doubtful"] for _, spent in runs) > 2 * PLAYS * len(runs)
    assert all(spent.total() <= PLAYS * len(spent) for _, spent in runs)


def test_with_nothing_in_doubt_the_games_are_not_played():
    verdicts, spent = tried(CLEAR)
    assert set(verdicts) == {"holds"}
    assert spent.total() < PLAYS * len(spent) / 2


def test_looking_again_does_not_settle_a_figure_that_lies_on_the_edge():
    verdicts = Counter(tried(CLEAR | {"edge": 1.0}, seed)[0]["edge"] for seed in range(300))
    assert verdicts["holds"] <= 0.04 * 300
    assert verdicts["does not hold"] <= 0.01 * 300


@pytest.mark.parametrize("game", ["star-crashers", "star-blazers", "space-race", "space-crusade"])
@pytest.mark.compiles
def test_another_seed_gives_every_finding_fresh_deals(game):
    """Or a second look would count the first one's games again."""
    first = Request("test", Given(game)).context()
    found = find_claims(first, 120)
    assert any(claims.claims for claims in found)
    for claims in (claims for claims in found if claims.claims):
        looks = [claims.measure(replace(first, seed=seed), "again", 120) for seed in (0, 1)]
        assert looks[0] != looks[1]
