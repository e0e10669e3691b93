"""The command that prints the game. It plays nothing, so it never compiles."""

from sim.commands.game_studies import find_sheet_writer
from sim.commands.request import Changes, File, Request
from sim.page.result import Result, gather
from sim.page.sheet import sheet_page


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
    request.save_by_default()
    return request.save(result)
