"""The check command."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from statistics import mode
from typing import Any

from sim.commands.options import File
from sim.commands.request import Request
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.page.result import Result
from sim.runner.batch_sizes import FEWEST_PLAYS
from sim.studies.check.log.account import log_lines
from sim.studies.check.log.reading import Log, read_log
from sim.studies.check.log.seating import LoggedGame, seat_games
from sim.studies.check.playing import play_matches
from sim.studies.check.tables import check_tables
from sim.studies.check.wording import check_chapters

CHECK_PLAYS = 4000
"""For each line-up, until together they would pass `USUAL_TOTAL`."""
USUAL_TOTAL, MOST_TOTAL = 200_000, 10_000_000


def answer(asked: Request, log: str | PathLike[str]) -> Result:
    if not isinstance(log, str | PathLike):
        raise InputError(f"The log is the path of a CSV or xlsx file, not a {type(log).__name__}.")
    file = Path(log)
    request = _LogRequest(asked.command, asked.given, arguments=[file], file=file)
    context = request.one_bot_context()
    lineups = len({each.lineup for each in request.games})
    plays = request.plays_or(min(CHECK_PLAYS, USUAL_TOTAL // lineups), MOST_TOTAL // lineups)
    # Fewer games have no range that holds 95% of them.
    matches = play_matches(context, request.games, max(FEWEST_PLAYS, plays))
    chapters = check_chapters(
        check_tables(matches, context.setup, context.seed), request.log, matches
    )
    return request.answer("real games against simulated ones", chapters, context)


@dataclass
class _LogRequest(Request):
    """The log is part of the input, and it sets the number of players."""

    file: Path = Path()

    @cached_property
    def log(self) -> Log:
        loaded = self.game.load_units(self.settings, self.ships)
        ships = [unit.as_row()[loaded.kind.columns.label] for unit in loaded.units]
        settings = [rule.key for rule in self.game.configure({}).rules]
        return read_log(self.file.expanduser(), ships, self.game.title, settings)

    @cached_property
    def games(self) -> Sequence[LoggedGame]:
        return seat_games(
            self.log.entries,
            lambda players: self.game.configure(self.settings, self.ships, players),
        )

    @cached_property
    def setup(self) -> Setup:
        """That of the commonest size of table."""
        seats = mode(game.lineup.seats for game in self.games)
        return next(game.lineup.setup for game in self.games if game.lineup.seats == seats)

    def meta(self, heading: str) -> dict[str, Any]:
        """With the log's cells, so that an edited log never resumes from another's batches."""
        meta = super().meta(heading)
        meta["input"]["log"] = self.recorded(self.file)
        return meta | {"log": self.log.cells}

    def _accounts(self) -> Iterator[tuple[File, list[str]]]:
        yield from super()._accounts()
        yield self.file, log_lines(self.log, self.games)

    def _input_files(self) -> list[File]:
        return [*super()._input_files(), self.file]
