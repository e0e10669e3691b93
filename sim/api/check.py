"""The command that holds real games against simulated ones."""

import hashlib
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from statistics import mode
from typing import Any

from sim.api.request import Bots, Changes, File, Request
from sim.core.contract import Setup
from sim.core.errors import InputError
from sim.core.files import read_bytes
from sim.reporting.chapters.check import check_chapters
from sim.reporting.result import Result
from sim.runner.pace import FEWEST_PLAYS
from sim.studies.logbook.check import check_tables, logged_table
from sim.studies.logbook.playing import matched, play_lineups
from sim.studies.logbook.reading import Log, read_log
from sim.studies.logbook.seating import LoggedGame, seat_games

CHECK_PLAYS = 4000
"""For each line-up, until together they would pass `USUAL_TOTAL`."""
USUAL_TOTAL, MOST_TOTAL = 200_000, 10_000_000


def check(
    log: str | PathLike[str],
    *,
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    bot: Bots = None,
    plays: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    out: File = None,
) -> Result:
    """Do my real games look like the simulated ones? `log` is a CSV or xlsx table of them."""
    if not isinstance(log, str | PathLike):
        raise InputError(f"The log is the path of a CSV or xlsx file, not a {type(log).__name__}.")
    request = _LogRequest("check", game, set, rules, ships, out, arguments=[log], file=Path(log))
    games = request.games
    bench = request.one_bot_bench(bot, seed, jobs)
    lineups = list(dict.fromkeys(each.lineup for each in games))
    usual = min(CHECK_PLAYS, USUAL_TOTAL // len(lineups))
    plays = max(FEWEST_PLAYS, request.plays_or(plays, usual, MOST_TOTAL // len(lineups)))
    matches = matched(games, play_lineups(bench, lineups, plays))
    tables = check_tables(matches, bench.setup, bench.seed)
    tables["logged"] = logged_table(matches, request.replay_flags())
    chapters = check_chapters(tables, request.log, games, matches)
    return request.answer("real games against simulated ones", chapters, bench)


@dataclass
class _LogRequest(Request):
    """The log is part of the input, and it sets the number of players."""

    file: Path = Path()

    @cached_property
    def log(self) -> Log:
        units = self.game.configure({}, self._ships_file).units
        return read_log(self.file.expanduser(), [unit.name for unit in units])

    @cached_property
    def games(self) -> Sequence[LoggedGame]:
        self._check_rules()
        return seat_games(self.log.entries, self._rules_for)

    @cached_property
    def setup(self) -> Setup:
        """That of the commonest size of table."""
        seats = mode(game.lineup.seats for game in self.games)
        return next(game.lineup.setup for game in self.games if game.lineup.seats == seats)

    def meta(self, heading: str) -> dict[str, Any]:
        meta = super().meta(heading)
        meta["input"] |= {"log": str(self.file), "log_sha256": self._digest}
        return meta

    def replay_flags(self) -> list[str]:
        options = self.options | {"plays": None, "fixed_seats": True}
        replay = replace(self, options=options, arguments=())
        replay.setup, replay._digest = self.setup, self._digest
        return shlex.split(replay.meta("")["reproduce"])[2:]

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(read_bytes(self.file.expanduser())).hexdigest()

    @property
    def _ships_file(self) -> Path | None:
        return None if self.ships is None else Path(self.ships).expanduser()

    def _rules_for(self, players: int) -> Setup:
        return self.game.configure(self.settings, self._ships_file, players)

    def _check_rules(self) -> None:
        """Rules that suit none of the log's games are at fault themselves, not any row."""
        errors = []
        for players in dict.fromkeys(len(entry.fleets) for entry in self.log.entries):
            try:
                self._rules_for(players)
            except InputError as error:
                errors.append(error)
            else:
                return
        raise errors[0]
