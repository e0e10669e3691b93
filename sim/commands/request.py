"""What the user asked for: checked, and recorded so that it can be asked again."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.metadata import version
from numbers import Real
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sim.commands.bots import Bots as Bots
from sim.commands.bots import given_bots, told_apart
from sim.commands.destination import EXPERIMENT, Destination, ExperimentFolder, default_folder
from sim.commands.game_studies import game_studies
from sim.commands.terminal import progress
from sim.experiment.context import StudyContext
from sim.inputs.accounts import unit_lines
from sim.inputs.data_files import file_hash
from sim.inputs.errors import InputError
from sim.inputs.settings import gather_settings
from sim.kit.catalogue import DEFAULT_GAME, find_game
from sim.kit.contract import Bot, Game, Setup
from sim.kit.fleets import on_one_line
from sim.page.cells import as_typed
from sim.page.chart_worker import ChartWorker
from sim.page.long_tables import LazyTables, LongTable
from sim.page.paths import command_line, recorded_paths
from sim.page.result import Result, gather
from sim.page.samples import samples_chapter
from sim.page.sections import Chapter
from sim.page.wording import sentences
from sim.runner.batch_sizes import default_plays
from sim.runner.batches import Runner
from sim.runner.cluster import Cluster
from sim.runner.resuming import Checkpoints, NoCheckpoints

Changes = Mapping[str, object] | Sequence[str] | str | None
File = str | PathLike[str] | None

MOST_PLAYS = 1_000_000_000
MOST_JOBS = 1024
FLEET_COMMANDS = ("compare", "fleets", "reprice", "check")
MUSTER_COMMANDS = ("compare", "simulate", "replay")
"""Those that play whatever pieces they are given, and need no budget to search within."""


class Workers(NamedTuple):
    """Who is to play the games. It changes no figure."""

    jobs: int | None = None
    scheduler: str | None = None

    def checked(self) -> tuple[int | None, Cluster | None]:
        jobs, address = self
        if address is None:
            return None if jobs is None else whole_number("--jobs", jobs, 1, MOST_JOBS), None
        if jobs is not None:
            raise InputError("--jobs and --scheduler both say who is to play. Give one of them.")
        if not isinstance(address, str) or not address.strip():
            raise InputError(f"--scheduler takes an address such as host:8786, not {address!r}.")
        return None, Cluster(address.strip())


@dataclass
class Request:
    command: str
    game_name: str | None = None
    changes: Changes = None
    rules: File = None
    ships: File = None
    out: File = None
    fleets: Sequence[str] = ()
    options: dict[str, object] = field(default_factory=dict)
    """The command's other options, by their Python names."""
    arguments: Sequence[object] = ()
    """What it takes by position, before any fleets."""
    precision: float | None = None
    bots: Sequence[Bot] = ()
    """Known once the context is made."""
    formats: dict[str, str] = field(default_factory=dict)
    """Of the tables that are not to be saved as CSV."""
    _destination: Destination | None = field(default=None, init=False)
    _bot_files: Sequence[str] = field(default=(), init=False)

    def __post_init__(self) -> None:
        wants_fleets = self.command in FLEET_COMMANDS or self.fleets or self.options.get("fleet")
        if wants_fleets and not self.game.configure({}).budgets and not self._may_muster():
            cure = "Leave out the fleets."
            if self.command in FLEET_COMMANDS:
                cure = f"So {self.command} does not apply. Try report, values, variants or sweep."
            raise self.refusal(
                f"In {self.game.title} the rules give each side its {self.game.words.unit}s, and "
                f"nobody buys a fleet. {cure}"
            )
        self.fleets = [on_one_line(fleet, self.setup) for fleet in self.fleets]

    def _may_muster(self) -> bool:
        if self.command == "bots":
            return bool(self.setup.opponent) and bool(self.setup.custom_rosters)
        return self.command in MUSTER_COMMANDS and bool(self.setup.custom_rosters)

    def refusal(self, usual: str) -> InputError:
        """That the command does not apply: in the game's own words, if it has any."""
        return InputError(game_studies(self.game).refusals.get(self.command, usual))

    @cached_property
    def game(self) -> Game:
        return find_game(DEFAULT_GAME if self.game_name is None else self.game_name)

    @cached_property
    def settings(self) -> dict[str, object]:
        return gather_settings(_path(self.rules), self.changes)

    @cached_property
    def setup(self) -> Setup:
        settings = self.settings
        try:
            return self._configured(settings)
        except InputError as error:
            # The rules file is to blame if it has this fault on its own, and the ships do not.
            from_file = gather_settings(_path(self.rules), None)
            if self._fault(from_file) == str(error) and self._fault({}) != str(error):
                raise InputError(f"{self.rules}: {error}") from None
            raise

    @cached_property
    def read(self) -> dict[str, list[str]]:
        """By file, what was made of it, for the user to check before they believe a figure."""
        return {str(self.recorded(file)): lines for file, lines in self._accounts()}

    def _accounts(self) -> Iterator[tuple[File, list[str]]]:
        if self.rules is not None:
            yield self.rules, rule_lines(gather_settings(_path(self.rules), None), self.settings)
        if self.ships is not None:
            yield self.ships, unit_lines(self.game.load_units(self.settings, _path(self.ships)))

    def _configured(self, settings: Mapping[str, object]) -> Setup:
        return self.game.configure(settings, _path(self.ships), len(self.fleets))

    def _fault(self, settings: Mapping[str, object]) -> str | None:
        try:
            self._configured(settings)
        except InputError as error:
            return str(error)
        return None

    def context(
        self, bot: Bots, seed: int, workers: Workers, fixed_seats: bool = False
    ) -> StudyContext:
        """Everything that a study needs. Whatever is wrong is found here, before any play."""
        given = given_bots(bot) or [self.game.default_bot]
        self.bots = bots = told_apart(self._with_recorded_files([*map(self.setup.bot, given)]))
        names = [
            bot.origin.get("file", bot.name if callable(each) else each)
            for each, bot in zip(given, bots, strict=True)
        ]
        seed = whole_number("--seed", seed, -(2**63), 2**128)
        jobs, cluster = workers.checked()
        self._check_out()
        self.options |= {"bot": names, "fixed_seats": bool(fixed_seats), "seed": seed}
        runner = Runner(self.game, jobs, progress(), self._checkpoints(), cluster)
        runner.progress.has_read(self.read)
        metrics = game_studies(self.game).metrics_under(self.setup)
        return StudyContext(runner, self.setup, bots, seed, fixed_seats, self._precision(), metrics)

    def _with_recorded_files(self, bots: Sequence[Bot]) -> list[Bot]:
        self._bot_files = [str(bot.origin["file"]) for bot in bots if "file" in bot.origin]
        return [
            replace(bot, origin={**bot.origin, "file": self.recorded(str(bot.origin["file"]))})
            if "file" in bot.origin
            else bot
            for bot in bots
        ]

    def recorded(self, file: File) -> str | None:
        """One of its files, as the results are to name it."""
        files = [fspath(each) for each in self._input_files() if each is not None]
        return None if file is None else recorded_paths([*files, *self._bot_files])[fspath(file)]

    @property
    def _is_repeatable(self) -> bool:
        """A bot in Python can read anything, so nothing can prove that it is unchanged."""
        return all(bot.function is None for bot in self.bots)

    def _checkpoints(self) -> NoCheckpoints:
        return Checkpoints(self._asked) if self._is_repeatable else NoCheckpoints()

    def _asked(self) -> str:
        files = [file_hash(file.absolute()) for file in self._input_paths()]
        return json.dumps([self.meta(""), files], default=str)

    def one_bot_context(self, bot: Bots, seed: int, workers: Workers) -> StudyContext:
        context = self.context(bot, seed, workers)
        if len(context.bots) > 1:
            raise InputError(f"{self.command} seats the same bot everywhere. Give --bot once.")
        return context

    def save_by_default(self) -> None:
        if self.out is None:
            self.out = folder = self._default_folder()
            self._destination = Destination(folder, self._input_paths(), is_default=True)

    def _default_folder(self) -> Path:
        return default_folder(self.game.name, self._asked() if self._is_repeatable else None)

    def _check_out(self) -> None:
        if self._destination is None and (folder := _path(self.out)):
            self._destination = Destination(folder, self._input_paths())

    def _input_files(self) -> list[File]:
        return [self.rules, self.ships]

    def _input_paths(self) -> list[Path]:
        return list(filter(None, map(_path, self._input_files())))

    def save(self, result: Result) -> Result:
        self._check_out()
        if self._destination:
            self._destination.save(result, spare=self._default_folder)
        return result

    def _precision(self) -> float | None:
        if self.precision is None:
            return None
        self.options["precision"] = precision = positive_number("--precision", self.precision)
        return precision

    def plays(self, plays: int, most: int = MOST_PLAYS) -> int:
        if self.precision is not None:
            raise InputError("-n and --precision both say how long to play. Give one of them.")
        self.options["plays"] = checked = whole_number("-n (--plays)", plays, 1, most)
        return checked

    def plays_or(self, plays: int | None, usual: int, most: int = MOST_PLAYS) -> int:
        """Those asked for, or else the usual number, cut down for long games and slow bots."""
        usual = default_plays(self.bots, usual, self.setup.effort)
        if plays is None and self.precision is not None:
            return usual
        return self.plays(usual if plays is None else plays, most)

    def answer(
        self,
        title: str,
        chapters: Sequence[Chapter],
        context: StudyContext | None = None,
        chart_worker: ChartWorker | None = None,
        long: Mapping[str, LongTable] | None = None,
    ) -> Result:
        if context:
            chapters = [*chapters, samples_chapter(context.runner.samples)]
            if context.runner.cluster:
                context.runner.cluster.close()
        result = gather(self.record(title, context), chapters, chart_worker)
        if long:
            result.tables = LazyTables({**result.tables, **long})
        self.save(result)
        if context:
            context.runner.finished.forget()
        return result

    def record(self, title: str, context: StudyContext | None) -> dict[str, Any]:
        """What was asked and what was played, as the manifest will hold it."""
        meta = self.meta(f"{self.game.title}: {title}") | (_played(context) if context else {})
        if isinstance(self.out, ExperimentFolder):
            meta[EXPERIMENT] = self.out.mark
        return dict(_plain(meta | ({"formats": self.formats} if self.formats else {})))

    def meta(self, heading: str) -> dict[str, Any]:
        """Neither the workers nor the folder is recorded: they change no figure."""
        typed = {
            "game": self.game.name,
            "set": gather_settings(None, self.changes),
            "rules": self.recorded(self.rules),
            "ships": self.recorded(self.ships),
            **self.options,
        }
        arguments = [self.recorded(a) if isinstance(a, Path) else a for a in self.arguments]
        positional = [*map(str, arguments), *self.fleets]
        caveats = game_studies(self.game).caveats_under(self.setup) if self.bots else []
        return {
            **heading_meta(self.command, heading),
            "game": self.game.name,
            "credit": self.game.credit,
            "notice": sentences(self.game.notice, *caveats),
            "unit_name": self.game.words.unit,
            "engine": self.game.version,
            "input": {"fleets": list(self.fleets), **typed, "settings": self.settings},
            "rules": [rule.as_row() for rule in self.setup.rules],
            "ships": [dict(row) for row in self.setup.unit_table],
            "read": self.read,
            "bot_details": {bot.name: dict(bot.origin) for bot in self.bots},
            "reproduce": _command(self.command, positional, _flags(_plain(typed))),
        }


def rule_lines(from_file: Mapping[str, object], in_force: Mapping[str, object]) -> list[str]:
    kept = {key: value for key, value in from_file.items() if in_force.get(key) == value}
    lines = [f"Sets {', '.join(f'{key}={as_typed(value)}' for key, value in kept.items())}."]
    lost = [key for key in from_file if key not in kept]
    return (lines if kept else ["Sets nothing."]) + (
        [f"Overridden by --set: {', '.join(lost)}."] if lost else []
    )


def heading_meta(command: str, heading: str) -> dict[str, Any]:
    """What every result records, even one about no game."""
    return {
        "command": command,
        "heading": heading,
        "version": version("blipsim"),
        "reproduce": f"blipsim {command}",
        "credit": "",
        "engine": "",
        "plays": 0,
        "input": {"settings": {}},
    }


def saved(result: Result, out: File) -> Result:
    if out is not None:
        result.save(out)
    return result


def typed_fleets(fleets: Sequence[str | Sequence[str]]) -> list[str]:
    """Fleets given one by one, or as a single list."""
    typed = list(fleets[0] if len(fleets) == 1 and isinstance(fleets[0], list | tuple) else fleets)
    if wrong := [fleet for fleet in typed if not isinstance(fleet, str)]:
        raise InputError(f"A fleet is text, such as 'carrier, 4 fighters', not {wrong[0]!r}.")
    return [str(fleet) for fleet in typed]


def positive_number(option: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise InputError(f"{option} must be a number above 0, not {value!r}.")
    return float(value)


def whole_number(option: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float | np.integer) or value % 1:
        raise InputError(f"{option} must be a whole number, not {value!r}.")
    whole = int(value)
    if not least <= whole <= most:
        bound = f"at least {least:,}" if whole < least else f"at most {most:,}"
        raise InputError(f"{option} must be {bound}, not {whole:,}.")
    return whole


def _played(context: StudyContext) -> dict[str, object]:
    samples = context.runner.samples
    return {
        "seed": context.seed,
        "players": context.setup.seats,
        "currency": float(context.setup.currency),
        "table_sizes": sorted(context.runner.seats or [context.setup.seats]),
        "bots": list(dict.fromkeys(bot.name for bot in context.bots) | context.runner.bots),
        "plays": context.runner.games,
        "capped": sum(sample.capped for sample in samples),
    }


def _command(name: str, positional: Sequence[str], flags: Sequence[str]) -> str:
    # A ship may be named like an option, and its fleet must not be taken for one.
    if any(word.startswith("-") for word in positional):
        return command_line(["blipsim", name, *flags, "--", *positional])
    return command_line(["blipsim", name, *positional, *flags])


def _flags(options: Mapping[str, Any]) -> list[str]:
    flags = []
    for name, value in options.items():
        flag = f"--{name.replace('_', '-')}"
        if name == "set":
            value = [f"{key}={as_typed(each)}" for key, each in value.items()]
        if value is True:
            flags.append(flag)
        elif value is not None and value is not False:
            for each in value if isinstance(value, list) else [value]:
                flags += [flag, str(each)]
    return flags


def _path(file: File) -> Path | None:
    return None if file is None else Path(file).expanduser()


def _plain(value: object) -> Any:
    """As it will be after a trip through the manifest."""
    return json.loads(json.dumps(value, default=_plain_scalar))


def _plain_scalar(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else str(value)
