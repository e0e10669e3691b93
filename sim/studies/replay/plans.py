"""Finding the games of a study, by its name in the `samples` table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sim.commands.topics import Draft, Topic
from sim.experiment.context import StudyContext
from sim.inputs.errors import InputError, unknown
from sim.runner.replay_runner import Plan, plan_of
from sim.studies.report.topics import VALUES, report_topics


def find_plan(context: StudyContext, study: str) -> Plan:
    """That study of a report. Of several sets of rules, it keeps the one in force."""
    plan = named_plan(_report_plans(context), study)
    in_force = (setup for setup in plan.setups if setup.rules == context.setup.rules)
    return replace(plan, setups=[next(in_force, plan.setups[0])])


def named_plan(plans: Iterable[Plan], study: str) -> Plan:
    names = []
    for plan in plans:
        if _folded(plan.study) == _folded(study):
            return plan
        names.append(plan.study)
    raise unknown("study", study, names)


def _folded(study: str) -> str:
    return " ".join(study.casefold().replace("-", " ").replace("_", " ").split())


def _report_plans(context: StudyContext) -> Iterator[Plan]:
    for topic in report_topics(context):
        if topic is not VALUES and len(context.bots) > 1:
            raise InputError(
                "Of a report's studies, only 'values' seats several bots. Give --bot once."
            )
        yield from _plans(context, topic)


def _plans(context: StudyContext, topic: Topic) -> Sequence[Plan]:
    if topic.plans:
        return topic.plans(context)
    plan = plan_of(
        context.runner.game,
        lambda runner: topic.write(Draft(replace(context, runner=runner), plays=1)),
    )
    return [plan] if plan else []
