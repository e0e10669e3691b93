"""The sheet command."""

from sim.commands.game_studies import find_sheet_writer
from sim.commands.request import Request
from sim.page.result import Result, gather
from sim.page.sheet import sheet_page


def answer(request: Request) -> Result:
    written = find_sheet_writer(request.game)(request.setup)
    meta = request.record("game sheet", None)
    result = gather(meta, written.chapters)
    result.page = sheet_page(meta, written)
    request.save_by_default()
    return request.save(result)
