"""Learning: rounds of lessons, each taught in the games of the bot that the last one made."""

import math
from collections.abc import Sequence

from sim.engine.streams import random_for
from sim.experiment.context import StudyContext
from sim.kit.bots.bot import Bot
from sim.kit.bots.lessons import LessonRows
from sim.kit.bots.network import UNTRAINED
from sim.kit.bots.weight_files import EXPERT, TUNED, Recipe
from sim.kit.contract import Setup
from sim.studies.train.fitting import AT_ONCE, fit_network
from sim.studies.train.lessons import Classroom, LessonSet
from sim.studies.train.meeting import win_share
from sim.studies.train.pace import game_seconds

ROUNDS = (1, 2, 4, 8)
"""Their shares of the work. Early pupils are poor, so their games are worth less."""
PASSES, LAST_PASSES = 4, 10
CHECKING, MOST_CHECKED = 0.02, 200_000
"""Of the work, for checking each pupil; and the most games."""
FEWEST_STEPS = 3000
"""For a network with no tuned bot beneath it. Half fitted, it would teach nonsense."""
FEWEST_ROLLOUTS, MOST_LESSONS = 6, 600_000
"""A larger budget buys more lessons until memory would suffer, and then more rollouts for each."""


def learn(context: StudyContext, start: Bot, seconds: float) -> Recipe:
    """The start's weights, with a network that is fitted to about so much work on one core."""
    setup = context.setup
    classrooms = [Classroom(context.under(each)) for each in _table_sizes(setup)]
    first = UNTRAINED if start.policy == TUNED else setup.network_of(start) or UNTRAINED
    pupil = Recipe(setup.bots.recipe_of(start).weights, EXPERT, first, cues=setup.cues)
    games: list[LessonRows] = []
    best = 0.0
    for number, share in enumerate(ROUNDS, 1):
        study, bot = f"lessons {number} of {len(ROUNDS)}", setup.bots.made_from(start.name, pupil)
        rollouts = _rollouts(classrooms, seconds)
        for classroom in classrooms:
            work = seconds * share / sum(ROUNDS) / len(classrooms)
            games += classroom.teach(study, bot, rollouts, work)
        if lessons := LessonSet.of(games):
            passes = LAST_PASSES if number == len(ROUNDS) else PASSES
            if not setup.shipped_network:
                passes = max(passes, math.ceil(FEWEST_STEPS * AT_ONCE / len(lessons)))
            chance = random_for(context.seed, f"fitting {number}")
            fitted = pupil._replace(network=fit_network(lessons, first, passes, chance))
            wins = _check(context, fitted, start, seconds, number)
            pupil, best = (fitted, wins) if wins >= best else (pupil, best)
    return pupil


def _check(context: StudyContext, fitted: Recipe, start: Bot, seconds: float, number: int) -> float:
    """Its wins against the start. One with no tuned bot beneath it can get worse, and mislead."""
    if context.setup.shipped_network:
        return 0.0
    plays = math.ceil(CHECKING * seconds / game_seconds(context))
    bot = context.setup.bots.made_from(f"pupil {number}", fitted)
    return win_share(context, bot, start, min(plays, MOST_CHECKED), "lessons: check").value


def _table_sizes(setup: Setup) -> list[Setup]:
    """Many studies seat only two, whatever the rules say, so the bot must learn that game too."""
    two = setup.head_to_head()
    return [setup] if two is setup else [setup, two]


def _rollouts(classrooms: Sequence[Classroom], seconds: float) -> int:
    """An even number, since they are summed in halves."""
    lessons = sum(
        each.lessons_in(seconds / len(classrooms), FEWEST_ROLLOUTS) for each in classrooms
    )
    return 2 * math.ceil(FEWEST_ROLLOUTS * max(1, lessons / MOST_LESSONS) / 2)
