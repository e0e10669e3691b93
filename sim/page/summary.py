"""What to show of every metric of a run."""

from sim.experiment.context import Tables
from sim.page.sections import Chapter, Section, View


def summary_chapter(tables: Tables) -> Chapter:
    view = View("summary", ("metric", "mean", "unit"), styles={"mean": "number"})
    return Chapter(
        Section("What the games were like", views=(view,)), {"summary": tables["summary"]}
    )
