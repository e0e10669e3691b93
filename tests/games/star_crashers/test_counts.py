"""The counts that are kept for the studies, against the events of the same games."""

from itertools import pairwise

import numpy as np
import pytest

import sim
from sim.experiment.context import StudyContext
from sim.kit.catalogue import DEFAULT_GAME, find_game
from sim.runner.batches import Runner


def outcomes(plays=300, **settings):
    game = find_game(DEFAULT_GAME)
    setup = game.configure(settings)
    design = StudyContext(Runner(game), setup, [setup.bot("tactician")]).usual_rosters()
    return setup.play(design.batch(range(plays)).schedule)


@pytest.mark.parametrize(
    "scenario", ["none", "prison-break", "graveyard", "hostile-takeover", "nebula"]
)
def test_every_blip_is_counted_and_every_hit_has_a_cause(scenario):
    played = outcomes(scenario=scenario, advanced_blips=True, galleon_of_death=True)
    assert (played.details["dealt"].sum(axis=1) == 21).all()
    assert np.array_equal(played.details["hits_by"].sum(axis=1), played.seats["hits"].sum(axis=1))


@pytest.mark.parametrize("teams", [False, True])
def test_lead_changes_and_comebacks_are_those_that_a_replay_shows(teams):
    changes, comebacks = [], []
    for play in range(0, 100, 10):
        tables = sim.replay(play, set={"teams": teams}).tables
        events, plays = tables["events"], tables["plays"]
        flipped = (events["event"] == "flip").cumsum().groupby(events["round"]).last()
        credits = events.groupby("round").last().filter(regex=r"^score_\d").to_numpy()
        credits = credits[:, :2] + credits[:, 2:] if teams else credits
        ahead = credits == credits.max(axis=1, keepdims=True)
        leaders = [row.argmax() for row in ahead if row.sum() == 1]
        half_time = ahead[np.argmax(2 * flipped.to_numpy() >= 7 * len(plays))]
        changes.append(sum(a != b for a, b in pairwise(leaders)))
        comebacks.append((ahead[-1] & ~half_time).sum() / ahead[-1].sum())
        assert (plays["lead_changes"][0], plays["comeback"][0]) == (changes[-1], comebacks[-1])
    assert any(changes)
    assert any(comebacks)
