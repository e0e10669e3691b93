"""Finding the games of a study, by its name in the `samples` table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sim.analyses.report.draft import Draft, Topic
from sim.analyses.report.topics import VALUES, report_topics
from sim.core.errors import InputError, unknown
from sim.runner.single import Plan, plan_of
from sim.studies.bench import Bench


def find_plan(bench: Bench, study: str) -> Plan:
    """That study of a report. Of several sets of rules, it keeps the one in force."""
    plan = named_plan(_report_plans(bench), study)
    in_force = (setup for setup in plan.setups if setup.rules == bench.setup.rules)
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


def _report_plans(bench: Bench) -> Iterator[Plan]:
    for topic in report_topics(bench):
        if topic is not VALUES and len(bench.bots) > 1:
            raise InputError(
                "Of a report's studies, only 'values' seats several bots. Give --bot once."
            )
        yield from _plans(bench, topic)


def _plans(bench: Bench, topic: Topic) -> Sequence[Plan]:
    if topic.plans:
        return topic.plans(bench)
    plan = plan_of(
        bench.runner.game, lambda runner: topic.write(Draft(replace(bench, runner=runner), plays=1))
    )
    return [plan] if plan else []
