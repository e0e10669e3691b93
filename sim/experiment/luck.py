"""Taking the luck off a batch's outcomes, which leaves their means as they are and far less noise.

Each deal's luck is scaled by a slope that is fitted on the other deals of its batch. That slope
cannot depend on the deal's own dice, so what is taken off has a mean of exactly zero.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Ints
from sim.stats.tally import Floats

WIN_SHARE, SCORE = "win_share", "score"
SURE_SLOPE = 4
"""Standard errors by which a slope must clear zero. A doubtful one would add more than it takes."""
HOPELESS, ENOUGH_TO_TELL = 0.03, 100
"""A side that wins under this share of so many games has next to no noise, and would gain some."""
COMMON = 8
"""Standard errors by which a mean must clear zero, or its interval could lose that floor."""
_NO_SPREAD = 1e-9


def less_luck(
    batch: Batch, outcomes: Outcomes, *columns: str, since: Outcomes | None = None
) -> Outcomes:
    """With the luck off those of these columns that have any. Only their means make sense then.

    `since` is the batch under other rules. Only the luck after two games part ways is taken off.
    """
    games, seats = dict(outcomes.games), dict(outcomes.seats)
    for name in (name for name in columns if name in outcomes.luck):
        table = games if name in games else seats
        figures, luck = table[name].astype(np.float64), outcomes.luck[name]
        if since is not None:
            figures, luck = figures - {**since.games, **since.seats}[name], luck - since.luck[name]
        is_safe = (_is_contested if name == WIN_SHARE else _is_common)(batch, table[name])
        table[name] = table[name] - (_noise(batch, figures, luck).T * is_safe).T
    left = {name: luck for name, luck in outcomes.luck.items() if name not in columns}
    return replace(outcomes, games=games, seats=seats, luck=left)


def wins_less_luck(batch: Batch, outcomes: Outcomes) -> Floats:
    """(plays, seats)"""
    return less_luck(batch, outcomes, WIN_SHARE).seats[WIN_SHARE]


def _noise(batch: Batch, figures: Floats, luck: Floats) -> Floats:
    """The table's mean and the seats' leads have a slope each, so wins still add up to one."""
    if figures.ndim == 1:
        return _fitted(batch, figures[None], luck[None]).ravel()
    figures, luck = np.ascontiguousarray(figures.T), np.ascontiguousarray(luck.T)
    mean, mean_luck = figures.mean(axis=0, keepdims=True), luck.mean(axis=0, keepdims=True)
    of_leads = _fitted(batch, figures - mean, luck - mean_luck)
    return np.transpose(_fitted(batch, mean, mean_luck) + of_leads)


def _fitted(batch: Batch, figures: Floats, luck: Floats) -> Floats:
    """All are (rows, plays). The luck, times the slope that the other deals give."""
    terms = np.stack([luck, figures, luck * luck, luck * figures, figures * figures]).mean(axis=1)
    games, (x, y, xx, xy, yy) = _on_other_deals(batch, terms)
    xx, xy, yy = xx - x * x / games, xy - x * y / games, yy - y * y / games
    is_sure = (np.minimum(xx, yy) > _NO_SPREAD) & (games * xy * xy > SURE_SLOPE**2 * xx * yy)
    slopes = np.divide(xy, xx, out=np.zeros(len(xx)), where=is_sure)
    return np.asarray(luck * np.repeat(slopes, batch.games_by_deal))


def _on_other_deals(batch: Batch, terms: Floats) -> tuple[Ints, Floats]:
    """For each deal, the games of all the others, and their sums of these (terms, plays)."""
    by_deal = np.add.reduceat(terms, batch.starts, axis=1)
    games = np.maximum(1, len(batch.plays) - batch.games_by_deal)
    return games, by_deal.sum(axis=1, keepdims=True) - by_deal


def _is_common(batch: Batch, figures: Floats) -> NDArray[np.bool_]:
    """(plays,): whether their mean is far from zero, by the other deals."""
    means = np.atleast_2d(figures.T).mean(axis=0)
    games, (total, squares) = _on_other_deals(batch, np.stack([means, means * means]))
    is_common = total * total > COMMON**2 * (squares - total * total / games)
    return np.repeat(is_common, batch.games_by_deal)


def _is_contested(batch: Batch, wins: Floats) -> NDArray[np.bool_]:
    """(plays,): whether no side is hopeless, by the other deals."""
    own = (batch.by_deal_and_side(each, batch.sides.max() + 1) for each in (wins, np.ones(1)))
    won, seated = (each.sum(axis=0) - each for each in own)
    is_hopeless = (won < HOPELESS * seated) & (seated >= ENOUGH_TO_TELL)
    return np.repeat(~is_hopeless.any(axis=1), batch.games_by_deal)
