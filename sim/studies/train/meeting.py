"""How one bot does against another, in any kind of game, by the methods of `bots`."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sim.commands.game_studies import game_studies
from sim.experiment.context import StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import WINS
from sim.experiment.needs import AN_OPPONENT, FIXED_ROSTERS, IN_DUELS, fitting
from sim.experiment.results import Results
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.stats.estimates import Share
from sim.studies.bots.duels import Duel, Record, duel_tally
from sim.studies.bots.pairings import on_both_sides
from sim.studies.bots.records import better_share, records


def win_share(context: StudyContext, bot: Bot, opponent: Bot, plays: int, label: str) -> Share:
    """One half is even. `plays` counts all of the games, two to a deal.

    The deals follow from the seed and the label, which also names their row of `samples`.
    """
    return fitting(_WAYS, context.setup).share(context, bot, opponent, plays, label)


def how_they_meet(setup: Setup) -> str:
    rival = setup.opponent.name if setup.opponent else ""
    return fitting(_WAYS, setup).sentence.format(rival=rival)


def _duel(context: StudyContext, bot: Bot, opponent: Bot, plays: int, label: str) -> Share:
    duel = Duel(label, (bot, opponent), label, context.fleets)
    return Record(
        duel_tally(context.under(context.setup.head_to_head()), duel, plays), 0
    ).win_share()


def _record(context: StudyContext, bot: Bot, opponent: Bot, plays: int, label: str) -> Share:
    margin = game_studies(context.runner.game).margin.measure
    experiment = records(replace(context, bots=[bot, opponent]), (), margin, context.fleets, label)
    return better_share(0, 1, experiment.run(context, math.ceil(plays / 2)))


def _pairing(context: StudyContext, bot: Bot, opponent: Bot, plays: int, label: str) -> Share:
    def share(results: Results) -> Share:
        return results.over_both_sides(0, 1, WINS)

    conditions = dict(enumerate(on_both_sides(context, bot, opponent, label)))
    return share(Experiment(conditions, [WINS], [share]).run(context, math.ceil(plays / 2)))


class _Way(NamedTuple):
    share: Callable[[StudyContext, Bot, Bot, int, str], Share]
    sentence: str


_WAYS = {
    IN_DUELS: _Way(
        _duel, "The two bots play head to head with the same fleet, and swap seats on each deal."
    ),
    AN_OPPONENT: _Way(
        _record,
        "Each bot plays the same deals against {rival}, and wins those on which it finishes "
        "further ahead, a tie counting half.",
    ),
    FIXED_ROSTERS: _Way(_pairing, "The two bots play each deal twice, once on each side."),
}
