"""How long is a game, and what else is it like?"""

from sim.commands.topics import experiment_topic
from sim.experiment.context import StudyContext, rule_value
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import FIRST_SEAT_EDGE, MINUTES, ROUNDS
from sim.experiment.results import Results
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, counted, rows, tenths

TOPIC = "Game length"


def _experiment(context: StudyContext) -> Experiment:
    """The seats have a section of their own."""
    metrics = [metric for metric in context.metrics if metric != FIRST_SEAT_EDGE]
    return Experiment({TOPIC: context.condition(TOPIC)}, metrics)


def _chapter(context: StudyContext, results: Results) -> Chapter:
    summary = results.summary()
    figures = {row["metric"]: row for row in rows(summary)}
    rounds, minutes = figures[ROUNDS.name], figures[MINUTES.name]
    finding = Finding(
        f"A game lasts about {_about(rounds, 'round')}, or {_about(minutes, 'minute')}",
        f"On average it is {rounds.quoted('mean', tenths, 'rounds')}. The minutes rest on a guess, "
        f"that a move takes {rule_value(context.setup, 'seconds_per_move'):g} seconds.",
        Concern.NOTE,
        rounds.key_figure("rounds in a game", "mean"),
    )
    view = View("summary", ("metric", "mean", "unit"), styles={"mean": "number"})
    return Chapter(Section(TOPIC, finding, views=(view,)), {"summary": summary})


def _about(figure: Row, unit: str) -> str:
    return counted(max(1, round(figure["mean"])), unit)


LENGTH = experiment_topic(TOPIC, _experiment, _chapter, 15_000)
