"""Tuning a bot's weights by CMA-ES, for any game."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from sim.engine.streams import random_for
from sim.experiment.context import StudyContext
from sim.inputs.errors import InputError
from sim.kit.bots.bot import Bot
from sim.studies.train.trials import STUDY, hold_trial
from sim.studies.train.weight_space import STEP, WeightSpace

CANDIDATES = 32
PLAYS_FOR_EACH_GENERATION = 12
"""A candidate plays so many games for each generation that the search has.

A larger budget thus buys both more steps and surer ones.
"""
PROBING_SHARE, FEWEST_PROBING_PLAYS = 0.05, 10
PROBES = (-2.0, 2.0)
"""Far enough to change any weight's sign."""
TETHER = 4.0
"""Over the root of the games: the merit lost for each squared scale of distance from the start.

Without it, weights that few games turn on wander off. It slackens as the noise does.
"""


def tune_weights(context: StudyContext, start: Bot, games: int) -> Bot:
    """The bot with weights that did better in about so many games.

    A search in noise can end worse than it began, so the caller must check it on fresh deals.
    """
    if not start.weights:
        raise InputError(f"The bot '{start.name}' has no weights to tune. Start from one that has.")
    space, before = WeightSpace(context.setup, start), context.runner.games
    places = _those_that_matter(context, space, start, round(PROBING_SHARE * games))
    left = games - (context.runner.games - before)
    if not places or left < CANDIDATES:
        return start
    generations = max(1, round(math.sqrt(left / CANDIDATES / PLAYS_FOR_EACH_GENERATION)))
    plays, tether = round(left / CANDIDATES / generations), TETHER / math.sqrt(left)
    chance = random_for(context.seed, STUDY)
    search, means, guesses = _search(len(places), chance), [], [start]
    for generation in range(generations):
        points = search.ask()
        candidates = [space.bot_at(places, point) for point in points]
        opponent = _opponent(context, guesses, generation, chance)
        merits = hold_trial(context, candidates, opponent, plays, str(generation)).merits()
        search.tell(points, (tether * np.square(points).sum(axis=1) - merits).tolist())
        means.append(search.mean.copy())
        guesses.append(space.bot_at(places, means[-1]))
    # The search wanders in the noise, so its late average is better than its last point.
    return space.bot_at(places, np.mean(means[-math.ceil(generations / 3) :], axis=0))


def _those_that_matter(
    context: StudyContext, space: WeightSpace, start: Bot, games: int
) -> list[int]:
    """The places of the weights that change some game under these rules.

    The others, such as those of a scenario that is not played, could only drift.
    """
    probes = list(product(space.free, PROBES))
    plays = games // (len(probes) + 1)
    if plays < FEWEST_PROBING_PLAYS:
        return space.free
    bots = [start, *(space.bot_at([place], np.array([step])) for place, step in probes)]
    differs = hold_trial(context, bots, start, plays, "probes").differs_from_first()[1:]
    return sorted({place for (place, _), did in zip(probes, differs, strict=True) if did})


def _opponent(
    context: StudyContext, guesses: Sequence[Bot], generation: int, chance: np.random.Generator
) -> Bot:
    """They take turns, so that the bot neither fits itself to one nor forgets how to beat any."""
    earlier = guesses[int(chance.integers(len(guesses)))]
    beginner = context.setup.bot(context.runner.game.beginner)
    return (guesses[0], guesses[-1], earlier, beginner)[generation % 4]


def _search(weights: int, chance: np.random.Generator) -> Any:
    import cma  # slow to import, since it brings Matplotlib

    options = {
        "popsize": CANDIDATES,
        # There are too few generations to learn how weights go together.
        "CMA_diagonal": True,
        # Its own draws would seed NumPy's global generator.
        "randn": lambda *shape: chance.standard_normal(shape),
        "seed": np.nan,
        # At this level it prints nothing, and neither writes nor reads a file.
        "verbose": -10,
    }
    return cma.CMAEvolutionStrategy(np.zeros(weights), STEP, options)
