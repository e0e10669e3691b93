"""The commands, each made from its study's record."""

from collections.abc import Callable, Sequence
from inspect import Parameter, Signature
from pathlib import Path
from typing import Annotated, Any

import typer

from sim.api import commands
from sim.cli.running import run
from sim.commands.options import Option
from sim.commands.record import Study

JSON = Option("json", bool, "", "Print the tables as one JSON object.", False)


def _command(study: Study) -> Callable[..., None]:
    def command(**given: object) -> None:
        as_json = bool(given.pop(JSON.name, False))
        run(study, given, json=as_json)

    options = list(study.options or ())
    if any(option.name == "out" for option in options):
        options.append(JSON)
    command.__dict__["__signature__"] = Signature([*map(_parameter, options)])
    return command


def _parameter(option: Option) -> Parameter:
    words: dict[str, Any] = {"metavar": option.metavar or None, "help": option.help}
    flags = option.flags or (f"--{option.name.replace('_', '-')}",)
    shown = typer.Argument(**words) if option.position else typer.Option(*flags, **words)
    kind = Annotated[_type_on_a_command_line(option), shown]  # type: ignore[valid-type]
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=option.default, annotation=kind)


def _type_on_a_command_line(option: Option) -> object:
    if Sequence in option.types:
        return list[str]
    return Path if option.is_path else next(t for t in (bool, str, int, float) if t in option.types)


app = typer.Typer(
    help="Is your tabletop game balanced? blipsim plays it many thousands of times to find out.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for name, record in commands().items():
    app.command(name, help=record.question)(_command(record))
