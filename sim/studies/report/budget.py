"""The budget: the topics are played in turn, each on its share of the games that are left."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import pandas as pd

from sim.commands.game_studies import game_studies, names_of
from sim.commands.topics import Draft, Topic
from sim.experiment.context import StudyContext
from sim.page.sections import Chapter
from sim.page.wording import MORE_GAMES
from sim.runner.batch_sizes import default_plays
from sim.studies import every_study
from sim.studies.report.budget_wording import budget_chapter
from sim.studies.report.recommendation import recommendation_chapter
from sim.studies.report.verdict import with_verdict

QUICK_DIVISOR = 20
MORE_BUDGET = "More games (--budget) may settle this."


def usual_budget(context: StudyContext, quick: bool) -> int:
    topics = _topics(context)
    games = sum(topic.games for topic in topics if not topic.why_not(context))
    return default_plays(context.bots, games // (QUICK_DIVISOR if quick else 1))


def write_report(
    draft: Draft, budget: int | None, on_written: Callable[[Sequence[Chapter]], None]
) -> list[Chapter]:
    """Without a budget, each study is given the draft's `plays`."""
    topics = _topics(draft.context)
    left_out = {topic.name: why for topic in topics if (why := topic.why_not(draft.context))}
    queue = sorted((t for t in topics if t.name not in left_out), key=lambda t: not t.first)
    draft.topics = queue
    draft.scale = (budget or 0) / sum(topic.games for topic in queue)
    spending, names = [], names_of(draft.context.runner.game)
    for place, topic in enumerate(queue):
        spending.append(_write(draft, queue[place:], budget))
        on_written(
            [names.put_in(each, draft.context.metrics) for each in draft.chapters[topic.name]]
        )
        if topic.point:
            findings = (each.section.finding for each in draft.chapters[topic.name][:1])
            draft.context.runner.progress.found([each.headline for each in findings if each])
    chapters = [each for topic in topics for each in draft.chapters.get(topic.name, ())]
    chapters = with_verdict(chapters, draft)
    chapters = [recommendation_chapter(chapters, draft), *chapters]
    if budget:
        chapters = list(map(_naming_the_budget, chapters))
    fixed = all(topic.fixed_share for topic in queue)
    return [*chapters, budget_chapter(pd.DataFrame(spending), budget, left_out, fixed)]


def _topics(context: StudyContext) -> list[Topic]:
    return game_studies(context.runner.game).report_topics(every_study(), context)


def _write(draft: Draft, queue: Sequence[Topic], budget: int | None) -> dict[str, object]:
    """Write the first. Unless its share is fixed, it has its part of the games that are left."""
    topic, runner = queue[0], draft.context.runner
    before = runner.games
    if topic.fixed_share:
        draft.stop_at = before + round(draft.scale * topic.games)
    else:
        left = max(0, (budget or 0) - before)
        draft.stop_at = before + left * topic.games // sum(each.games for each in queue)
    draft.chapters[topic.name] = topic.write(draft)
    return {"study": topic.name, "games": runner.games - before, "for_verdict": topic.first}


def _naming_the_budget(chapter: Chapter) -> Chapter:
    """A study's own advice is to raise -n, which a report on a budget was never given."""
    if (finding := chapter.section.finding) is None:
        return chapter
    finding = replace(finding, detail=finding.detail.replace(MORE_GAMES, MORE_BUDGET))
    return replace(chapter, section=replace(chapter.section, finding=finding))
