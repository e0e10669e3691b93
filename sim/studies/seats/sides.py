"""How often does each side win, and how?"""

from collections.abc import Hashable, Sequence
from itertools import product

import numpy as np
import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.metrics import SHARE, Metric
from sim.experiment.summary import summarizing
from sim.kit.contract import Outcomes
from sim.runner.designs import Batch
from sim.stats.tally import Floats, Tally
from sim.stats.verdicts import Verdicts

SIDE = Verdicts(under="disadvantaged", within="even", over="favoured")
EVEN = 0.5
DRAW = "nobody"


def _first_side(outcomes: Outcomes) -> Floats:
    return outcomes.seats["win_share"][:, 0]


def first_side_wins(name: str, side: str) -> Metric:
    """The metric that such a game lists first."""
    meaning = f"Games that {side} wins, a draw counting half"
    return Metric(name, SHARE, meaning, _first_side, kind="share", noun=f"the wins of {side}")


WINS = first_side_wins("wins", "the first side")
"""For a study's own use. The other side has the rest."""


def side_balance(context: StudyContext, plays: int) -> Tables:
    """Of the games of `simulate`."""
    played = context.play(
        "sides",
        context.random_fleets(),
        plays,
        summarizing(context, _tally),
        lambda so_far: so_far.reduced.share(0, "games").half_width(),
    )
    names, tally = [side.name for side in context.setup.sides], played.reduced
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
    summary = played.table(context.metrics)
    return {"sides": pd.DataFrame(sides), "endings": pd.DataFrame(endings), "summary": summary}


def _tally(batch: Batch, played: Sequence[Outcomes]) -> Tally:
    (outcomes,) = played
    wins, ending = outcomes.seats["win_share"], outcomes.games["ending"]
    winner = np.where(wins.max(axis=1) < 1, wins.shape[1], wins.argmax(axis=1))
    totals: dict[Hashable, Floats] = {"games": np.ones(len(wins)), **dict(enumerate(wins.T))}
    for seat, (code, word) in product(range(wins.shape[1] + 1), enumerate(outcomes.endings)):
        totals[seat, word] = (winner == seat) & (ending == code)
    return Tally.of({name: batch.by_deal(each) for name, each in totals.items()})
