"""The simulate command."""

from collections.abc import Sequence
from pathlib import Path

from sim.commands.options import Texts
from sim.commands.request import Request
from sim.experiment.context import StudyContext, Tables
from sim.inputs.errors import InputError
from sim.kit.fleets import legal_fleets
from sim.page.long_tables import spooling
from sim.page.result import Result
from sim.page.sections import Chapter
from sim.page.summary import summary_chapter
from sim.page.table_files import CSV, checked_format
from sim.runner.remembering import NoMemory
from sim.studies.simulate.plays import raw_plays, stream_plays
from sim.studies.simulate.wording import plays_chapter

PLAYS = 1000
MOST_HELD_PLAYS = 5_000_000
"""Without --out, the table of raw games is held in memory, at about a kilobyte a game."""
STREAMED_PAST = 50_000
"""Fewer games than this are kept in memory even when they are saved."""


def answer(request: Request, fleets: Sequence[Texts], format: str) -> Result:
    request.name_fleets(fleets)
    out = request.given.out
    if (form := checked_format(format)) != CSV:
        if out is None:
            raise InputError("--format says how to save the games. Give --out as well.")
        request.options["format"], request.formats["plays"] = form, form
    context = request.context().under(request.setup.without_luck())
    context.runner.memory = NoMemory()  # raw games are kept in the result
    plays = request.plays_or(PLAYS)
    if out is None and plays > MOST_HELD_PLAYS:
        raise InputError(
            f"-n (--plays) must be at most {MOST_HELD_PLAYS:,}, not {plays:,}, to keep the games "
            "in memory. Give --out, and they are written as they are played."
        )
    legal = legal_fleets(request.fleets, context.setup)
    if out is None or plays <= STREAMED_PAST:
        return request.answer(
            "raw games", _raw_chapters(raw_plays(context, legal, plays), context), context
        )
    with spooling(Path(out, "tables", f"plays.{form}").expanduser()) as spool:
        summary = stream_plays(context, legal, plays, spool.add)
        chapters = _raw_chapters({"plays": spool.head, "summary": summary}, context)
        return request.answer("raw games", chapters, context, long={"plays": spool})


def _raw_chapters(tables: Tables, context: StudyContext) -> list[Chapter]:
    return [plays_chapter(tables, context), summary_chapter(tables)]
