"""Finding the games of a study, by its name in the `samples` table."""

from collections.abc import Iterator

from sim.commands.request import Request
from sim.experiment.context import Condition
from sim.inputs.errors import InputError, unknown
from sim.studies import every_study


def find_condition(request: Request, name: str) -> Condition:
    """Of several sets of rules under one name, it is the one in force."""
    names: dict[str, None] = {}
    for conditions in _declared(request, name):
        if found := [each for each in conditions if _folded(each.name) == _folded(name)]:
            in_force = (each for each in found if each.setup.rules == request.setup.rules)
            return next(in_force, found[0])
        names |= dict.fromkeys(each.name for each in conditions)
    raise unknown("study", name, names)


def _declared(request: Request, name: str) -> Iterator[list[Condition]]:
    """Those of the command that the name begins with; or else of each topic of a report."""
    for study in every_study():
        if _folded(name).startswith(study.name) and (conditions := study.part("conditions")):
            yield list(conditions(request))
            return
    context = request.context()
    if len(context.bots) > 1:
        raise InputError(
            "Of a report's studies, only 'values' seats several bots. Give --bot once."
        )
    for topic in request.game_studies.report_topics(every_study(), context):
        if not topic.why_not(context):
            yield list(topic.conditions(context))


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").replace("_", " ").split())
