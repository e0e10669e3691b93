"""A request: what the user asked for, checked, and recorded so that it can be asked again."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import fspath
from pathlib import Path
from typing import Any

from sim.commands.bots import given_bots, told_apart
from sim.commands.destination import EXPERIMENT, Destination, ExperimentFolder, default_folder
from sim.commands.game_studies import GameStudies, game_studies, names_of
from sim.commands.options import Bots, File, GameGiven, Option, Settings, Texts
from sim.commands.recording import (
    as_plain_data,
    command_to_repeat,
    flags_of,
    heading_meta,
    played_meta,
    rule_lines,
)
from sim.commands.terminal import progress
from sim.commands.typed import positive_number, typed_fleets, whole_number
from sim.experiment.context import StudyContext
from sim.experiment.metrics import Metric, find_metric
from sim.experiment.needs import ANY_GAME, NAMED_ROSTERS_ALLOWED, Need
from sim.inputs.accounts import overridden_lines, unit_lines
from sim.inputs.data_files import file_hash
from sim.inputs.errors import InputError
from sim.inputs.settings import gather_settings, placed
from sim.kit.bots.bot import Bot
from sim.kit.catalogue import DEFAULT_GAME, DESCRIPTION, file_of, find_game
from sim.kit.contract import Game, Setup
from sim.kit.failures import GameFailure
from sim.kit.fleets import legal_fleets, on_one_line
from sim.page.cells import as_typed
from sim.page.chart_worker import ChartWorker
from sim.page.long_tables import LazyTables, LongTable
from sim.page.paths import recorded_paths
from sim.page.result import Result, gather
from sim.page.samples import samples_chapter
from sim.page.sections import Chapter
from sim.page.wording import sentences
from sim.runner.batch_sizes import default_plays
from sim.runner.batches import Runner
from sim.runner.cluster import Cluster
from sim.runner.progress import Progress
from sim.runner.remembering import memory
from sim.runner.resuming import Checkpoints, NoCheckpoints

MOST_PLAYS = 1_000_000_000
MOST_JOBS = 1024


@dataclass(frozen=True)
class Given:
    """The options that commands share, as the user gave them."""

    game: GameGiven = None
    set: Settings | None = None
    rules: File = None
    ships: File = None
    bot: Bots = None
    fleet: Texts | None = None
    plays: int | None = None
    precision: float | None = None
    fixed_seats: bool = False
    seed: int = 0
    jobs: int | None = None
    scheduler: str | None = None
    out: File = None
    watcher: Progress | None = None
    """Who is told how the run goes, if not the terminal."""
    loaded: Game | None = None
    """The game, if the caller has it. Reading a designer's file again would take a second."""


@dataclass
class Request:
    """One run of a command. Whatever is wrong with it is found before any game is played."""

    command: str
    given: Given = field(default_factory=Given)
    fleets: Sequence[str] = ()
    options: dict[str, object] = field(default_factory=dict)
    """What the results are to record of its options, by their Python names."""
    arguments: Sequence[object] = ()
    """Likewise, what it takes by position, before any fleets."""
    bots: Sequence[Bot] = ()
    """Known once the context is made."""
    formats: dict[str, str] = field(default_factory=dict)
    """Of the tables that are not to be saved as CSV."""
    _destination: Destination | None = field(default=None, init=False)
    _bot_files: Sequence[str] = field(default=(), init=False)

    def __post_init__(self) -> None:
        if self.given.fleet is not None:
            self.name_fleets([self.given.fleet])
            self.options["fleet"] = list(self.fleets)

    def note(self, option: Option, value: Any) -> None:
        """One of the study's own, which the study may then spell more plainly.

        Were it left out, this run would resume from another's games, and could not be repeated.
        """
        if option.position:
            self.arguments = [
                *self.arguments,
                *(value if option.position == "several" else [value]),
            ]
        elif value is not None and str(value) != str(option.default):
            self.options[option.name] = value

    def require(self, need: Need, setup: Setup | None = None) -> None:
        """Of these rules, or else of the game as it comes."""
        if need is not ANY_GAME and not need.is_met(setup or self.game.configure({})):
            words = self.game.words.fields() | {"title": self.game.title, "command": self.command}
            raise self.refusal(need.refusal.format_map(words))

    def name_fleets(self, fleets: Sequence[Texts]) -> None:
        """Before anything reads `setup`, since their number can set that of the players."""
        self.fleets = typed_fleets(fleets)
        if self.fleets:
            self.require(NAMED_ROSTERS_ALLOWED)
        self.fleets = [on_one_line(fleet, self.setup) for fleet in self.fleets]

    def refusal(self, usual: str) -> InputError:
        """That the command does not apply: in the game's own words, if it has any."""
        return InputError(self.game_studies.refusals.get(self.command, usual))

    @property
    def game_studies(self) -> GameStudies:
        return game_studies(self.game)

    @cached_property
    def game(self) -> Game:
        given = self.given
        return given.loaded or find_game(DEFAULT_GAME if given.game is None else given.game)

    @cached_property
    def settings(self) -> dict[str, object]:
        return gather_settings(_path(self.given.rules), self.given.set)

    @cached_property
    def setup(self) -> Setup:
        settings = self.settings
        try:
            return self._configured(settings)
        except InputError as error:
            # The rules file is to blame if it has this fault on its own, and the ships do not.
            from_file = gather_settings(_path(self.given.rules), None)
            if self._fault(from_file) == str(error) and self._fault({}) != str(error):
                raise placed(error, _path(self.given.rules), self.given.rules) from None
            raise

    @cached_property
    def read(self) -> dict[str, list[str]]:
        """By file, what was made of it, for the user to check before they believe a figure."""
        return {str(self.recorded(file)): lines for file, lines in self._accounts()}

    @property
    def ships(self) -> Path | None:
        return _path(self.given.ships)

    def _accounts(self) -> Iterator[tuple[File, list[str]]]:
        if self.given.rules is not None:
            yield (
                self.given.rules,
                rule_lines(
                    gather_settings(_path(self.given.rules), None),
                    self.settings,
                    self.setup.described,
                ),
            )
        if self.given.ships is not None:
            loaded = self.game.load_units(self.settings, self.ships)
            lost = overridden_lines(loaded, self.setup.unit_table)
            yield self.given.ships, unit_lines(loaded) + lost

    def _configured(self, settings: Mapping[str, object]) -> Setup:
        return self.game.configure(settings, self.ships, len(self.fleets))

    def _fault(self, settings: Mapping[str, object]) -> str | None:
        try:
            self._configured(settings)
        except InputError as error:
            return str(error)
        return None

    def context(self) -> StudyContext:
        """Everything that a study needs."""
        given = self.given
        named = given_bots(given.bot) or [self.setup.default_bot]
        self.bots = bots = told_apart(self._with_recorded_files([*map(self.setup.bot, named)]))
        names = [
            bot.origin.get("file", bot.name if callable(each) else each)
            for each, bot in zip(named, bots, strict=True)
        ]
        seed, fixed = whole_number("--seed", given.seed, -(2**63), 2**128), bool(given.fixed_seats)
        jobs, cluster = _workers(given.jobs, given.scheduler)
        fleets = () if given.fleet is None else legal_fleets(self.fleets, self.setup)
        self._check_out()
        self.options |= {"bot": names, "fixed_seats": fixed, "seed": seed}
        watcher = given.watcher or progress()
        runner = Runner(self.game, jobs, watcher, self._checkpoints(), cluster, memory())
        runner.progress.begins(runner.cancel)
        runner.progress.has_read(self.read)
        metrics, precision = self.game_studies.metrics_under(self.setup), self._precision()
        return StudyContext(runner, self.setup, bots, seed, fixed, precision, metrics, fleets)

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
    def _game_as_typed(self) -> str:
        if (address := file_of(self.given.game)) is None:
            return self.game.name
        return ":".join(filter(None, [self.recorded(address[0]), address[1]]))

    @property
    def _is_repeatable(self) -> bool:
        """A bot or a game in plain Python can read anything, so it may always have changed."""
        return self.setup.can_compile(self.bots)

    def _checkpoints(self) -> NoCheckpoints:
        return Checkpoints(self._asked) if self._is_repeatable else NoCheckpoints()

    def _asked(self) -> str:
        files = [file_hash(file.absolute()) for file in self._input_paths()]
        return json.dumps([self.meta(""), files], default=str)

    def one_bot_context(self) -> StudyContext:
        context = self.context()
        if len(context.bots) > 1:
            raise InputError(f"{self.command} seats the same bot everywhere. Give --bot once.")
        return context

    def save_by_default(self) -> None:
        if self.given.out is None:
            folder = self._default_folder()
            self._destination = Destination(folder, self._paths_read(), is_default=True)

    def _default_folder(self) -> Path:
        return default_folder(self.game.name, self._asked() if self._is_repeatable else None)

    def _check_out(self) -> None:
        if self._destination is None and (folder := _path(self.given.out)):
            self._destination = Destination(folder, self._paths_read())

    def _input_files(self) -> list[File]:
        return [self.given.rules, self.given.ships, *(file_of(self.given.game) or ())[:1]]

    def _input_paths(self) -> list[Path]:
        return list(filter(None, map(_path, self._input_files())))

    def _paths_read(self) -> list[Path]:
        return [*self._input_paths(), *(file for bot in self.bots for file in bot.files)]

    def save(self, result: Result) -> Result:
        self._check_out()
        if self._destination:
            self._destination.save(result, spare=self._default_folder)
        return result

    def _precision(self) -> float | None:
        if self.given.precision is None:
            return None
        self.options["precision"] = precision = positive_number("--precision", self.given.precision)
        return precision

    def plays(self, most: int = MOST_PLAYS) -> int | None:
        """Those that the user asked for, if any."""
        if self.given.plays is None:
            return None
        if self.given.precision is not None:
            raise InputError("-n and --precision both say how long to play. Give one of them.")
        self.options["plays"] = plays = whole_number("-n (--plays)", self.given.plays, 1, most)
        return plays

    def plays_or(self, usual: int, most: int = MOST_PLAYS) -> int:
        """Those asked for, or else the usual number, cut down for long games and slow bots."""
        plays = self.plays(most) or default_plays(self.bots, usual, self.setup.effort)
        if self.given.precision is None:
            self.options["plays"] = plays
        return plays

    def main_metric(self, typed: str | None, context: StudyContext) -> Metric:
        main = context.metrics[0] if typed is None else find_metric(typed, context.metrics)
        self.options["metric"] = main.name if typed is None else typed
        return main

    def answer(
        self,
        title: str,
        chapters: Sequence[Chapter],
        context: StudyContext | None = None,
        chart_worker: ChartWorker | None = None,
        long: Mapping[str, LongTable] | None = None,
        more: Mapping[str, Any] | None = None,
    ) -> Result:
        """`more` is for the manifest."""
        if context:
            played = samples_chapter(context.runner.samples, keeps_luck=context.setup.keeps_luck)
            chapters = [*chapters, played]
            if context.runner.cluster:
                context.runner.cluster.close()
        meta = self.record(title, context) | dict(more or {})
        if context:
            names, typed = names_of(self.game), {k: as_typed(v) for k, v in self.settings.items()}
            chapters = [names.put_in(chapter, context.metrics) for chapter in chapters]
            meta |= names.for_page(chapters, meta["bots"], typed)
        result = gather(meta, chapters, chart_worker)
        if long:
            result.tables = LazyTables({**result.tables, **long})
        self.save(result)
        if context:
            context.runner.finished.forget()
        return result

    def with_its_replay(self, failure: GameFailure) -> InputError:
        typed = {
            "game": self._game_as_typed,
            "set": failure.settings,
            "ships": self.recorded(self.given.ships),
        }
        bots = failure.bots if len(set(failure.bots)) > 1 else failure.bots[:1]
        flags = flags_of(as_plain_data(typed | {"bot": bots, "dice": failure.dice}))
        command = command_to_repeat("replay", [str(failure.deal)], flags)
        return InputError(f"{failure}\nTo watch the game up to there:\n  {command}")

    def record(self, title: str, context: StudyContext | None) -> dict[str, Any]:
        """What was asked and what was played, as the manifest will hold it."""
        meta = self.meta(f"{self.game.title}: {title}") | (played_meta(context) if context else {})
        if isinstance(self.given.out, ExperimentFolder):
            meta[EXPERIMENT] = self.given.out.mark
        return dict(as_plain_data(meta | ({"formats": self.formats} if self.formats else {})))

    def meta(self, heading: str) -> dict[str, Any]:
        """Neither the workers nor the folder is recorded: they change no figure."""
        typed = {
            "game": self._game_as_typed,
            "set": gather_settings(None, self.given.set),
            "rules": self.recorded(self.given.rules),
            "ships": self.recorded(self.given.ships),
            **self.options,
        }
        arguments = [self.recorded(a) if isinstance(a, Path) else a for a in self.arguments]
        positional = [*map(str, arguments), *(self.fleets if self.given.fleet is None else ())]
        caveats = self.game_studies.caveats_under(self.setup) if self.bots else []
        return {
            **heading_meta(self.command, heading),
            "game": self.game.name,
            **({DESCRIPTION: self.game.description} if self.game.description else {}),
            "credit": self.game.credit,
            "notice": sentences(self.game.notice, *caveats),
            "unit_name": self.game.words.unit,
            "engine": self.game.version,
            "input": {"fleets": list(self.fleets), **typed, "settings": self.settings},
            "rules": [rule.as_row() for rule in self.setup.rules],
            "ships": [dict(row) for row in self.setup.unit_table],
            "read": self.read,
            "bot_details": {bot.name: dict(bot.origin) for bot in self.bots},
            "reproduce": command_to_repeat(
                self.command, positional, flags_of(as_plain_data(typed))
            ),
        }


def _workers(jobs: int | None, address: str | None) -> tuple[int | None, Cluster | None]:
    """Who is to play the games. It changes no figure."""
    if address is None:
        return None if jobs is None else whole_number("--jobs", jobs, 1, MOST_JOBS), None
    if jobs is not None:
        raise InputError("--jobs and --scheduler both say who is to play. Give one of them.")
    if not isinstance(address, str) or not address.strip():
        raise InputError(f"--scheduler takes an address such as host:8786, not {address!r}.")
    return None, Cluster(address.strip())


def _path(file: File) -> Path | None:
    return None if file is None else Path(file).expanduser()
