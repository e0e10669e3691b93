"""The glance command, and its figures."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from os import PathLike
from pathlib import Path

from sim.commands import typed
from sim.commands.figures import Figure, win_share_figure
from sim.commands.game_studies import names_of
from sim.commands.options import RULES, SHIPS, File, Settings
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, Basis
from sim.experiment.context import StudyContext, Tables
from sim.experiment.needs import BOUGHT_ROSTERS
from sim.inputs.errors import InputError
from sim.inputs.settings import gather_settings
from sim.kit.contract import Setup
from sim.page.result import Result
from sim.runner.resuming import NoCheckpoints
from sim.studies.fleets.study import why_no_search
from sim.studies.glance.best_fleet import best_fleet_looks
from sim.studies.glance.games import game_looks
from sim.studies.glance.looks import Look, Looks
from sim.studies.glance.wording import glance_chapters
from sim.studies.glance.worth import value_looks
from sim.studies.variants.versions import option_for

PLAYS = 19_200
"""For the seats. The other parts play multiples of it."""


@dataclass
class AgainstRequest(Request):
    """A request whose input also holds another version."""

    against: Sequence[str | Path] = ()

    def _input_files(self) -> list[File]:
        return [*super()._input_files(), *(x for x in self.against if isinstance(x, Path))]

    def other_version(self) -> Setup:
        """It owes nothing to --rules, --ships or --set."""
        paths = [each.expanduser() for each in self.against if isinstance(each, Path)]
        if len(files := {option_for(path): path for path in paths}) < len(paths):
            raise InputError("--against takes one file of rules and one table at most.")
        changes = [each for each in self.against if isinstance(each, str)]
        try:
            settings = gather_settings(files.get(RULES.name), changes)
            return self.game.configure(settings, files.get(SHIPS.name))
        except InputError as error:
            raise InputError(f"--against: {error}") from None


def answer(asked: Request, against: Settings | PathLike[str] | None) -> Result:
    request = AgainstRequest(asked.command, asked.given, against=typed.changes(against))
    request.options["against"] = [
        request.recorded(each) if isinstance(each, Path) else each for each in request.against
    ]
    pinned = request.other_version() if request.against else None
    context, plays = request.one_bot_context(), request.plays_or(PLAYS)
    context.runner.finished = NoCheckpoints()  # it is short, and is mostly given up for a newer one
    tables: Tables = {}
    for tables in _sharpening(context, pinned, plays):
        context.runner.progress.so_far(tables)
    chapters = glance_chapters(tables, context, names_of(request.game))
    return request.answer("at a glance", chapters, context)


def _sharpening(context: StudyContext, pinned: Setup | None, plays: int) -> Iterator[Tables]:
    """A first look at every part, and then the values before all else, which take longest."""
    games, buys = game_looks(context, pinned, plays), BOUGHT_ROSTERS.is_met(context.setup)
    values = value_looks(context, pinned, plays) if buys else iter(())
    can_search = buys and not why_no_search(context)
    best = best_fleet_looks(context, pinned, plays) if can_search else iter(())
    first = [islice(part, 1) for part in (values, games, best)]
    found = Look({})
    for look in chain(*first, values, _in_turns(games, best)):
        yield (found := found | look).with_differences()


def _in_turns(*parts: Looks) -> Looks:
    waiting = deque(parts)
    while waiting:
        if look := next(part := waiting.popleft(), None):
            waiting.append(part)
            yield look


_OTHER = Basis("another version to set it against", lambda run, _: run.meta["input"]["against"])
FIGURES = (
    win_share_figure("best", "“{fleet}” against the field", PLAYERS, main=True),
    Figure("differences", "difference", "the difference in {measure}", same=[_OTHER], of="now"),
)
