"""Trials: several bots play the same deals against one opponent, so that they can be ranked."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from sim.commands.game_studies import game_studies
from sim.experiment.context import Condition, StudyContext
from sim.experiment.metrics import Measure
from sim.experiment.needs import AN_OPPONENT, BOUGHT_ROSTERS, FIXED_ROSTERS, fitting
from sim.experiment.teams import are_alike
from sim.kit.bots.bot import Bot
from sim.kit.plays import Outcomes
from sim.runner.batches import Job
from sim.runner.designs import Batch, Design
from sim.stats.tally import Floats
from sim.studies.bots.duels import Duel, duel_condition
from sim.studies.bots.pairings import on_both_sides

STUDY = "train: weights"
Standing = Callable[[Batch, Outcomes], tuple[Floats, Floats]]
"""The wins and the lead of the bot on trial, in each game."""
Seatings = list[tuple[Condition, Standing]]


class Trial(NamedTuple):
    """How each bot did, as means over its games in each seating: (bots, seatings)."""

    wins: Floats
    lead: Floats
    squared_lead: Floats
    actions: Floats

    def merits(self) -> Floats:
        """A lead tells more in each game than a win does. Its spread puts it on the same scale."""
        variance = self.squared_lead.mean(axis=0) - self.lead.mean(axis=0) ** 2
        spread = np.sqrt(np.where(variance > 0, variance, np.inf))
        return np.asarray((self.wins + self.lead / spread).mean(axis=1))

    def differs_from_first(self) -> list[bool]:
        """For each bot, whether any of its games went otherwise."""
        figures = np.hstack(self)
        return [bool((own != figures[0]).any()) for own in figures]


def hold_trial(
    context: StudyContext, bots: Sequence[Bot], opponent: Bot, plays: int, label: str
) -> Trial:
    """About so many games for each bot."""
    # Laying out the fleets can take longer than a bot's games, so it is done once for all.
    stand_in = Bot("", "")
    seatings = fitting(_SEATINGS, context.setup)(context, stand_in, opponent, f"{STUDY} {label}")
    jobs = [
        Job(
            _with_bot(each.design, stand_in, bot),
            range(each.design.whole_cycles(math.ceil(plays / len(seatings)))),
            [each.setup],
            partial(_totals, standing),
        )
        for bot in bots
        for each, standing in seatings
    ]
    totals = context.runner.run_each(STUDY, jobs)
    means = np.array([total / len(job.plays) for job, total in zip(jobs, totals, strict=True)])
    return Trial(*means.T.reshape(len(Trial._fields), len(bots), -1))


def _with_bot(design: Design, stand_in: Bot, bot: Bot) -> Design:
    return design.with_players(
        replace(each, bot=bot) if each.bot is stand_in else each for each in design.players
    )


def _in_duels(context: StudyContext, bot: Bot, opponent: Bot, label: str) -> Seatings:
    """At the table in force, where the bot will play, and head to head, where it is judged."""
    duel = Duel(STUDY, (bot, opponent), label, context.fleets, both_ways=False)
    setup = context.setup
    tables = [setup] if len(setup.teams) == 2 else [setup, setup.head_to_head()]
    return [(duel_condition(context.under(each), duel), partial(_of_side, 0)) for each in tables]


def _in_every_seat(context: StudyContext, bot: Bot, opponent: Bot, label: str) -> Seatings:
    """The rules give the opponent."""
    margin = game_studies(context.runner.game).margin.measure
    return [(replace(context, bots=[bot]).condition(STUDY, label), partial(_of_all, margin))]


def _on_each_side(context: StudyContext, bot: Bot, opponent: Bot, label: str) -> Seatings:
    """The scores of unlike sides count different things, so neither has a lead."""
    standing = _of_side if are_alike(context.setup) else _wins_alone
    conditions = on_both_sides(context, bot, opponent, label)
    return [(condition, partial(standing, side)) for side, condition in enumerate(conditions)]


_SEATINGS = {BOUGHT_ROSTERS: _in_duels, AN_OPPONENT: _in_every_seat, FIXED_ROSTERS: _on_each_side}


def _of_side(side: int, batch: Batch, outcomes: Outcomes) -> tuple[Floats, Floats]:
    own, scores = batch.sides == side, outcomes.seats["score"]
    lead = scores.mean(axis=1, where=own) - scores.mean(axis=1, where=~own)
    return outcomes.seats["win_share"].sum(axis=1, where=own), lead


def _wins_alone(side: int, batch: Batch, outcomes: Outcomes) -> tuple[Floats, Floats]:
    wins, _ = _of_side(side, batch, outcomes)
    return wins, np.zeros(len(wins))


def _of_all(margin: Measure, batch: Batch, outcomes: Outcomes) -> tuple[Floats, Floats]:
    return outcomes.seats["win_share"].sum(axis=1), margin(outcomes).astype(np.float64)


def _totals(standing: Standing, batch: Batch, played: Sequence[Outcomes]) -> Floats:
    """In the order of a `Trial`."""
    wins, lead = standing(batch, played[0])
    return np.array([wins.sum(), lead.sum(), (lead**2).sum(), played[0].seats["actions"].sum()])
