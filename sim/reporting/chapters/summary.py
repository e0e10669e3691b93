"""What to show of every metric of a run."""

from sim.reporting.sections import Chapter, Section, View
from sim.studies.bench import Tables


def summary_chapter(tables: Tables) -> Chapter:
    view = View("summary", ("metric", "mean", "unit"), styles={"mean": "number"})
    return Chapter(
        Section("What the games were like", views=(view,)), {"summary": tables["summary"]}
    )
