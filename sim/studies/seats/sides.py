"""How often does each side win, and how?"""

from itertools import product

import numpy as np
import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Counts, Totals
from sim.experiment.outcome_cache import OutcomeCache
from sim.experiment.teams import EVEN
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.verdicts import Verdicts

SIDE = Verdicts(under="disadvantaged", within="even", over="favoured")
STUDY, DRAW = "sides", "nobody"


def side_balance(context: StudyContext, plays: int, cache: OutcomeCache | None = None) -> Tables:
    """Of the games of `simulate`."""
    experiment = Experiment(
        {STUDY: context.condition(STUDY)},
        [*context.metrics, Counts(_totals)],
        [lambda results: results.tally().share(0, "games")],
        cache,
    )
    results = experiment.run(context, plays)
    names, tally = [side.name for side in context.setup.sides], results.tally()
    shares = [tally.share(seat, "games") for seat in range(len(names))]
    sides = (
        {"side": name, "seat": seat + 1, **share.columns("win_share")}
        | SIDE.columns(share, EVEN, WIN_SHARE_THAT_MATTERS, 1)
        for seat, (name, share) in enumerate(zip(names, shares, strict=True))
    )
    ways = (way for way in tally.names if isinstance(way, tuple) and tally.total(way))
    endings = (
        {"winner": [*names, DRAW][way[0]], "ending": way[1]}
        | tally.share(way, "games").columns("share")
        for way in ways
    )
    summary = results.summary()
    return {"sides": pd.DataFrame(sides), "endings": pd.DataFrame(endings), "summary": summary}


def _totals(batch: Batch, outcomes: Outcomes, teams: Teams) -> Totals:
    wins, ending = outcomes.seats["win_share"], outcomes.games["ending"]
    winner = np.where(wins.max(axis=1) < 1, wins.shape[1], wins.argmax(axis=1))
    totals: Totals = {"games": np.ones(len(wins)), **dict(enumerate(wins.T))}
    for seat, (code, word) in product(range(wins.shape[1] + 1), enumerate(outcomes.endings)):
        totals[seat, word] = (winner == seat) & (ending == code)
    return {name: batch.by_deal(each) for name, each in totals.items()}
