"""Fits the weights of Star Crashers' luck, and writes them to its luck.csv: `make luck`.

Each stake is regressed on every term of the luck, over games under a spread of rules, so that the
weights also serve rules that are not among them. No study uses these deals.
"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from sim.experiment.context import StudyContext
from sim.games.star_crashers.game import GAME
from sim.games.star_crashers.luck_weights import LUCK_WEIGHTS
from sim.inputs.settings import gather_settings
from sim.kit.luck import TERMS
from sim.kit.playing import CompiledPlay
from sim.runner.batches import Runner
from sim.studies.values.regression import values_design

EXPANSION = Path(__file__).parents[1] / "expansions/deep-space.toml"
RICHER = {"blip.salvage.pays": 2, "blip.ambush.pays": 2, "blip.emissary.pays": 3}
SCENARIOS = ("prison-break", "graveyard", "hostile-takeover", "nebula")
RULES = [
    ({}, 120_000),
    ({"players": 2}, 30_000),
    ({"players": 4}, 10_000),
    ({"advanced_blips": True}, 20_000),
    ({"galleon_of_death": True}, 10_000),
    (RICHER, 5000),
    (gather_settings(EXPANSION, ()), 5000),
    *(({"scenario": scenario}, 6000) for scenario in SCENARIOS),
]
AT_ONCE = 5000
RIDGE = 30.0
"""In games' worth of one surprise. It keeps the weights of rare happenings near zero."""


def itemized(setup, schedule):
    """The outcomes, and (plays, seats, terms)."""
    games = CompiledPlay(setup, schedule)
    luck = games.match["game"]["luck"]
    luck["is_itemized"] = True
    items = luck["items"][0, : setup.seats * TERMS].reshape(setup.seats, TERMS)
    terms = np.empty((len(schedule.deals), *items.shape), np.float32)
    for play in range(len(terms)):
        items[:] = 0
        games.play(slice(play, play + 1))
        terms[play] = items
    return setup.outcomes_of(games.results), terms


def rows(outcomes, terms, stake):
    """What matters in a score is the lead, and in the length of a game the table's total."""
    if stake == "score":
        terms, column = (
            each - each.mean(axis=1, keepdims=True) for each in (terms, outcomes.seats[stake])
        )
    elif stake == "crippled":
        column = outcomes.seats[stake]
    else:
        terms = terms.sum(axis=1)
        column = outcomes.games[stake] if stake == "rounds" else outcomes.seats[stake].sum(axis=1)
    return terms.reshape(column.size, -1), (column - column.mean(axis=0)).ravel()


def moments(part):
    """By stake, the products of the terms with each other and then with that stake."""
    settings, plays = part
    setup = GAME.configure(settings)
    context = StudyContext(Runner(GAME), setup, [setup.bot("tactician")])
    schedule = values_design(context, f"luck {settings}").with_own_deals().batch(plays).schedule
    outcomes, terms = itemized(setup, schedule)
    met = np.flatnonzero(terms.any(axis=(0, 1)))
    terms, sums = terms[..., met], np.zeros((len(LUCK_WEIGHTS.stakes), TERMS, TERMS + 1))
    for own, stake in zip(sums, LUCK_WEIGHTS.stakes, strict=True):
        features, column = rows(outcomes, terms, stake)
        own[np.ix_(met, met)] = features.T @ features
        own[met, -1] = column.astype(np.float32) @ features
    return sums


def main():
    parts = [
        (settings, range(games)[start : start + AT_ONCE])
        for settings, games in RULES
        for start in range(0, games, AT_ONCE)
    ]
    with ThreadPoolExecutor(2) as threads:
        sums = sum(threads.map(moments, parts))
    weights = [np.linalg.solve(each[:, :-1] + RIDGE * np.eye(TERMS), each[:, -1]) for each in sums]
    LUCK_WEIGHTS.write(np.transpose(weights))


if __name__ == "__main__":
    main()
