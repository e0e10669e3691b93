"""The games command."""

import pandas as pd

from sim.commands.recording import heading_meta
from sim.commands.request import Request
from sim.kit.catalogue import DEFAULT_GAME, find_game, game_names, offered_games
from sim.page.result import Result, gather
from sim.page.summary import listing_chapter


def answer(request: Request) -> Result:
    games = pd.DataFrame(
        {"name": g.name, "title": g.title, "default": g.name == DEFAULT_GAME, "credit": g.credit}
        for g in map(find_game, [*game_names(), *offered_games()])
    )
    return request.save(gather(heading_meta("games", "Games"), [listing_chapter("games", games)]))
