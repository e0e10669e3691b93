"""Asking a study: the one way in, from the command line, from Python and from a file."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

from sim.commands.options import FLEETS, Option
from sim.commands.record import Study


def ask(study: Study, given: Mapping[str, Any], **more: Any) -> Any:
    """Its answer to these options. The others take their defaults. `more` is also `Given`."""
    from sim.commands.request import Given, Request  # --help must not wait for pandas
    from sim.kit.failures import GameFailure

    options = study.options or ()
    values = {each.name: _value(each, given.get(each.name, each.default)) for each in options}
    request = Request(
        study.name, Given(**{o.name: values.pop(o.name) for o in options if o.shared}, **more)
    )
    for option in (each for each in options if each.name in values and each is not FLEETS):
        request.note(option, values[option.name])
    request.require(study.needs)
    try:
        return study.part("answer")(request, **values)
    except GameFailure as failure:
        raise request.with_its_replay(failure) from failure


def _value(option: Option, given: Any) -> Any:
    if option.position != "several":
        return given
    return [given] if isinstance(given, str | Mapping | PathLike) else list(given or ())
