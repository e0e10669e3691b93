"""Asking a study: the one way in, from the command line, from Python and from a file."""

from collections.abc import Mapping
from typing import Any

from sim.commands.record import Study


def ask(study: Study, given: Mapping[str, Any]) -> Any:
    """Its answer to these options. The others take their defaults."""
    from sim.commands.request import Given, Request  # --help must not wait for pandas

    shared: dict[str, Any] = {}
    own: dict[str, Any] = {}
    for option in study.options or ():
        value = given.get(option.name, option.default)
        if option.position == "several":
            value = [value] if isinstance(value, str | Mapping) else list(value or ())
        (shared if option.shared else own)[option.name] = value
    request = Request(study.name, Given(**shared))
    request.require(study.needs)
    return study.part("answer")(request, **own)
