"""The blips command."""

from sim.commands.request import Request
from sim.inputs.errors import InputError
from sim.page.result import Result

PLAYS = 6000


def answer(request: Request) -> Result:
    context = request.one_bot_context()
    if (write := request.game_studies.blips) is None:
        raise InputError(f"{request.game.title} has no blips to study.")
    return request.answer("blips", write(context, request.plays_or(PLAYS)), context)
