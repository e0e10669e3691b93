"""Gathering lessons: a teacher plays as its pupil would, and plays some of its decisions out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray

from sim.experiment.context import StudyContext
from sim.kit.bots.bot import Bot
from sim.kit.bots.lessons import SITUATION, LessonRows
from sim.kit.bots.network import MOST_CUES
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch
from sim.studies.train.pace import actions_per_game

LESSONS_A_GAME = 30
"""Few enough that they differ, and enough that the game itself is a small part of the work."""
DECISIONS_AN_ACTION = 1.3
"""A ship is chosen as well as its actions, but some choices have only one option."""
OPTIONS_A_LESSON, ROLLOUT_LENGTH = 3.6, 0.5
"""Roughly. The latter is in games. Both only size the first lessons."""
PUPIL_GAMES = 5
"""The games of `tactician` that take as long as one of a learned bot."""


@dataclass(frozen=True)
class LessonSet:
    """Any number of lessons. The cues are in sparse matrices, with a column for each."""

    situations: Any
    """A row for each lesson."""
    options: Any
    """A row for each option, lesson by lesson."""
    counts: NDArray[np.int64]
    """The options of each lesson."""
    gains: NDArray[np.float32]
    """(options, 2): the means of each half of an option's rollouts."""

    @classmethod
    def of(cls, games: Sequence[LessonRows]) -> "LessonSet":
        rows = LessonRows(*map(np.concatenate, zip(*games, strict=True)))
        ends = np.concatenate([[0], rows.cue_counts.cumsum(dtype=np.int64)])
        cues = scipy.sparse.csr_array(
            (rows.value.astype(np.float32), rows.which, ends), (len(rows.kind), MOST_CUES)
        )
        starts, is_option = np.flatnonzero(rows.kind == SITUATION), rows.kind != SITUATION
        counts = np.diff(starts, append=len(rows.kind)) - 1
        return cls(cues[starts], cues[is_option], counts, rows.gains[is_option])

    def __len__(self) -> int:
        return len(self.counts)

    @property
    def firsts(self) -> NDArray[np.int64]:
        """The row of each lesson's first option."""
        return np.asarray(self.counts.cumsum() - self.counts)

    def picked(self, lessons: NDArray[np.int64], firsts: NDArray[np.int64]) -> "LessonSet":
        """Only these. `firsts` is its own, which would be slow to work out for each few."""
        counts = self.counts[lessons]
        rows = np.repeat(firsts[lessons] - (counts.cumsum() - counts), counts)
        rows += np.arange(len(rows))
        return LessonSet(self.situations[lessons], self.options[rows], counts, self.gains[rows])

    def centred(self, figures: NDArray[np.float32]) -> NDArray[np.float32]:
        """A figure for each option, less the mean of its lesson's."""
        means = np.add.reduceat(figures, self.firsts) / self.counts.astype(np.float32)
        return np.asarray(figures - np.repeat(means, self.counts))


class Classroom:
    """A source of lessons under one set of rules, each time from fresh deals."""

    def __init__(self, context: StudyContext) -> None:
        self._context, self._played = context, 0
        self._actions = max(1.0, actions_per_game(context))
        self.lesson_share = min(1.0, LESSONS_A_GAME / (DECISIONS_AN_ACTION * self._actions))
        self._games_a_rollout = LESSONS_A_GAME * OPTIONS_A_LESSON * ROLLOUT_LENGTH

    def lessons_in(self, seconds: float, rollouts: int) -> float:
        return LESSONS_A_GAME * seconds / self._seconds_a_game(rollouts)

    def teach(self, study: str, pupil: Bot, rollouts: int, seconds: float) -> list[LessonRows]:
        """For about so long on one core. What it counts of this work sizes the next."""
        each = self._seconds_a_game(rollouts)
        teacher = replace(
            pupil, policy="teacher", seconds=each, rollouts=rollouts, lesson_share=self.lesson_share
        )
        context = replace(self._context, bots=[teacher])
        design = context.usual_rosters("training").with_own_deals()
        plays = range(self._played, self._played + math.ceil(seconds / each))
        games = context.runner.run(study, design, plays, [context.setup.without_luck()], _lessons)
        imagined = sum(int(game.imagined[0]) for game in games)
        self._games_a_rollout = max(1.0, imagined / (self._actions * len(plays) * rollouts))
        self._played = plays.stop
        return games

    def _seconds_a_game(self, rollouts: int) -> float:
        game = self._actions * self._context.setup.action_seconds
        return game * (PUPIL_GAMES + rollouts * self._games_a_rollout)


def _lessons(batch: Batch, played: Sequence[Outcomes]) -> list[LessonRows]:
    return list(played[0].lessons)
