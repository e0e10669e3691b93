"""Weighing: spending a budget of rollouts on the options that are in doubt, and picking one."""

from math import sqrt

from ...rules.state import Scans, Table
from ..decision import Decision
from ..mind import Mind
from .rollouts import Imagined, prepare, roll_out

SAMPLES = 4
"""Between two looks at which options are still in doubt."""
TRUST = 40.0
"""The network's score for an option counts as much as this many rollouts of it."""
DOUBT = 1.5
"""The standard errors by which an option must trail to be dropped."""
NEAR_ENOUGH = 0.1
"""A doubt, in credits, that is not worth more rollouts."""


def best_of(imagined: Imagined, table: Table, scans: Scans, mind: Mind, favourite: int) -> int:
    """The place of the best option, starting from the network's favourite."""
    decision, best = mind.decision, favourite
    prepare(imagined, table, mind)
    for place in range(decision.count):
        option = decision.options[place]
        unjudged = option.is_strange or decision.options[0].is_strange
        option.total = TRUST * (decision.options[favourite].score if unjudged else option.score)
        option.is_in_doubt = True
    left, samples, spent, scatter = decision.count, 0, 0, 0.0
    while left > 1 and spent < mind.style.rollouts:
        for sample in range(samples, samples + SAMPLES):
            scatter += try_each(imagined, table, scans, mind, sample)
        samples, spent = samples + SAMPLES, spent + SAMPLES * left
        best = leader(decision, best)
        doubt = DOUBT * sqrt(2.0 * scatter / (spent - samples) / (TRUST + samples))
        left = drop_trailing(decision, best, doubt * (TRUST + samples))
        left = 1 if doubt < NEAR_ENOUGH and samples > 2 * SAMPLES else left
    return best


def try_each(imagined: Imagined, table: Table, scans: Scans, mind: Mind, sample: int) -> float:
    """Of the options in doubt, on one sample. Returns their gains' squares about their mean."""
    count, total, squares = 0, 0.0, 0.0
    for place in range(mind.decision.count):
        option = mind.decision.options[place]
        if option.is_in_doubt:
            gain = roll_out(imagined, table, scans, mind, place, sample)
            option.total += gain
            count, total, squares = count + 1, total + gain, squares + gain * gain
    return max(0.0, squares - total * total / count)


def leader(decision: Decision, best: int) -> int:
    for place in range(decision.count):
        option = decision.options[place]
        best = place if option.is_in_doubt and option.total > decision.options[best].total else best
    return best


def drop_trailing(decision: Decision, best: int, margin: float) -> int:
    """Returns how many options are left in doubt."""
    left = 0
    for place in range(decision.count):
        option = decision.options[place]
        option.is_in_doubt &= option.total >= decision.options[best].total - margin
        left += option.is_in_doubt
    return left
