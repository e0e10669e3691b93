"""Teaching: making a lesson of a decision, by playing its likeliest options out."""

from sim.engine.streams import below
from sim.kit.bots.lessons import OPTION, SITUATION, Lessons, add_row

from ...rules.state import Scans, Table
from ..decision import Decision
from ..expert.ranking import describe_option
from ..mind import Mind
from .rollouts import Imagined, prepare, roll_out

FAVOURITES = 3
"""So many of the pupil's are played out. To rank the hopeless ones would teach it little."""


def teach(
    imagined: Imagined, table: Table, scans: Scans, mind: Mind, taken: int, lessons: Lessons
) -> None:
    decision, half = mind.decision, mind.style.rollouts // 2
    prepare(imagined, table, mind)
    # Without it, an option that the pupil wrongly scorns would never be put right.
    outsider = below(mind.rng, decision.count)
    add_row(lessons, SITUATION + 0, decision.situation, 0.0, 0.0)
    for place in range(decision.count):
        if place in (0, taken, outsider) or is_worth_trying(decision, place):
            gain = gain_again = 0.0
            for sample in range(2 * half):
                share = roll_out(imagined, table, scans, mind, place, sample) / half
                gain += share * (sample < half)
                gain_again += share * (sample >= half)
            describe_option(table, scans, mind, place)
            add_row(lessons, OPTION + 0, decision.cues, gain, gain_again)
    lessons.imagined += imagined.actions


def is_worth_trying(decision: Decision, place: int) -> bool:
    option, better = decision.options[place], 0
    for other in range(decision.count):
        rival = decision.options[other]
        better += rival.score > option.score and not rival.is_strange
    return option.is_strange or better < FAVOURITES
