"""The command that prints the game. It plays nothing, so it never compiles."""

from pathlib import Path

from sim.analyses import find_sheet_writer
from sim.api.request import Changes, File, Request, saved
from sim.core.errors import InputError
from sim.reporting.result import Result, gather
from sim.reporting.sheet import sheet_page


def sheet(
    *,
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    out: File = None,
) -> Result:
    """What do I print for game night? The ships, blips and house rules in words, and counters."""
    request = Request("sheet", game, set, rules, ships, out)
    written = find_sheet_writer(request.game)(request.setup)
    meta = request.record("game sheet", None)
    result = gather(meta, written.chapters)
    result.page = sheet_page(meta, written)
    _spare_inputs(out, rules, ships)
    request.save_by_default()
    return saved(result, request.out)


def _spare_inputs(out: File, *inputs: File) -> None:
    """The files of `reprice` and `tune` lie in results folders, and a new result replaces those."""
    if out is None:
        return
    folder = Path(out).expanduser().resolve()
    for file in filter(None, inputs):
        if Path(file).expanduser().resolve().is_relative_to(folder):
            raise InputError(
                f"The folder '{out}' holds '{file}', which this sheet is made from, so it is left "
                "alone. Choose a new or empty folder for --out."
            )
