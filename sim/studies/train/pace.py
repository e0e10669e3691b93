"""What a game costs, worked out with no clock, so that a budget is the same work on any machine."""

import math
from dataclasses import replace

from sim.experiment.context import StudyContext
from sim.experiment.experiment import measure_alone
from sim.experiment.metrics import ACTIONS
from sim.kit.bots.weight_files import TUNED

STUDY = "train: pace"
SAMPLE_PLAYS = 400


def actions_per_game(context: StudyContext) -> float:
    """Those of all the seats together, with `tactician` in each, or else the usual bot."""
    setup = context.setup
    usual = replace(
        context, bots=[setup.bot(TUNED if setup.bot(TUNED).weights else setup.default_bot)]
    )
    return measure_alone(usual, STUDY, ACTIONS, math.ceil(SAMPLE_PLAYS / setup.effort), STUDY).value


def game_seconds(context: StudyContext) -> float:
    """Roughly what a game of `tactician` takes on one core of the benchmarks' machine."""
    # A game costs something to deal, even under rules that leave nothing to do.
    return max(1.0, actions_per_game(context)) * context.setup.action_seconds
