"""What happened in one game?"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from sim.experiment.context import StudyContext
from sim.kit.fleets import Fleet
from sim.runner.replay_runner import Plan, Spectator
from sim.studies.simulate.plays import raw_plays

Watched = tuple[pd.DataFrame, list[dict[str, Any]]]


def watch_play(
    context: StudyContext, fleets: Sequence[Fleet], play: int, plan: Plan | None = None
) -> Watched:
    """The `plays` rows and the events of that play of `simulate`, or of the plan's study.

    `simulate` itself seats the game and writes the rows, so the two cannot drift apart.
    """
    runner = context.runner
    spectator = Spectator(runner.game, samples=runner.samples, play=play, instead=plan)
    tables = raw_plays(replace(context, runner=spectator), fleets, play + 1)
    return tables["plays"], spectator.events
