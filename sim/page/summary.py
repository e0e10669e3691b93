"""Plain chapters, which show a table and judge nothing, and notes on any chapter."""

from dataclasses import replace

import pandas as pd

from sim.experiment.context import Tables
from sim.page.sections import Chapter, Section, View
from sim.page.wording import sentences


def summary_chapter(tables: Tables) -> Chapter:
    view = View("summary", ("metric", "mean", "unit"), styles={"mean": "number"})
    return Chapter(
        Section("What the games were like", views=(view,)), {"summary": tables["summary"]}
    )


def listing_chapter(name: str, table: pd.DataFrame, *columns: str, topic: str = "") -> Chapter:
    view = View(name, columns or tuple(table.columns))
    return Chapter(Section(topic or name.capitalize(), views=(view,)), {name: table})


def without_columns(chapter: Chapter, *columns: str) -> Chapter:
    """The chapter, with these out of sight. Its tables keep them."""
    views = tuple(
        replace(view, columns=tuple(name for name in view.columns if name not in columns))
        for view in chapter.section.views
    )
    return replace(chapter, section=replace(chapter.section, views=views))


def noting(chapter: Chapter, note: str) -> Chapter:
    """The chapter, with more to say of its method."""
    method = sentences(chapter.section.method, note)
    return replace(chapter, section=replace(chapter.section, method=method))
