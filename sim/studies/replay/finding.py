"""Finding the games of a study, by its name in the `samples` table."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy

from sim.commands.record import Study
from sim.commands.request import Request
from sim.experiment.context import Condition
from sim.inputs.errors import InputError
from sim.page.wording import some_of
from sim.studies import every_study

MOST_NAMED = 8


def find_condition(request: Request, name: str) -> tuple[Request, Condition]:
    """Also the request as the study's command makes it. Of several rules, those in force win."""
    names: dict[str, None] = {}
    for asked, conditions in declared_conditions(request, name):
        if found := [each for each in conditions if _folded(each.name) == _folded(name)]:
            in_force = (each for each in found if each.setup.rules == asked.setup.rules)
            return asked, next(in_force, found[0])
        names |= dict.fromkeys(each.name for each in conditions)
    if len(request.bots) > 1 and not _command_named(name):
        raise InputError(
            "Of a report's studies, only 'values' seats several bots. Give --bot once."
        )
    # The nearest name would be another study's, so none is suggested.
    raise InputError(
        f"No game of a study '{name}' can be replayed. Check the name in the table 'samples'. Give "
        "a change that sweep or variants tried as --set, with --study 'rules in force'. The games "
        "of a search, of a house rule's seats or of a second trial follow from earlier results, "
        f"and cannot be found again. These can: {some_of(names, MOST_NAMED)}."
    )


def declared_conditions(request: Request, name: str) -> Iterator[tuple[Request, list[Condition]]]:
    """Those of the command that the name begins with; or else of a report, and of each command."""
    if study := _command_named(name):
        yield request, list(study.part("conditions")(request))
        return
    context = request.context()
    for topic in request.game_studies.report_topics(every_study(), context):
        if len(context.bots) == 1 and not topic.why_not(context):
            yield request, list(topic.conditions(context))
    for study in _replayable():
        with suppress(InputError):  # a command that refuses this input has played nothing
            asked = copy(request)
            yield asked, list(study.part("conditions")(asked))


def _replayable() -> list[Study]:
    return [study for study in every_study() if study.part("conditions")]


def _command_named(name: str) -> Study | None:
    return next((each for each in _replayable() if _folded(name).startswith(each.name)), None)


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").replace("_", " ").split())
