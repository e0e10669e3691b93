"""Finding the games of one of a report's studies, by its name in the `samples` table."""

from dataclasses import replace

from sim.analyses import Topic
from sim.analyses.report import VALUES, report_topics
from sim.core.errors import InputError, unknown
from sim.runner.single import Plan, plan_of
from sim.studies.bench import Bench


def find_plan(bench: Bench, study: str) -> Plan:
    """That study's games. Of several sets of rules, it keeps the one in force."""
    wanted = " ".join(study.casefold().replace("-", " ").replace("_", " ").split())
    names = []
    for topic in report_topics(bench):
        if topic is not VALUES and len(bench.bots) > 1:
            raise InputError("Of the studies, only 'values' seats several bots. Give --bot once.")
        if plan := _plan(bench, topic):
            if plan.study == wanted:
                in_force = (setup for setup in plan.setups if setup.rules == bench.setup.rules)
                return replace(plan, setups=[next(in_force, plan.setups[0])])
            names.append(plan.study)
    raise unknown("study", study, names)


def _plan(bench: Bench, topic: Topic) -> Plan | None:
    return plan_of(
        bench.runner.game, lambda runner: topic.write(replace(bench, runner=runner), topic.plays)
    )
