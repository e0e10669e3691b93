"""The rules command."""

import pandas as pd

from sim.commands.request import Request
from sim.page.result import Result
from sim.page.summary import listing_chapter


def answer(request: Request) -> Result:
    options = pd.DataFrame(rule.as_row() for rule in request.setup.rules)
    units = pd.DataFrame(map(dict, request.setup.unit_table))
    metrics = pd.DataFrame(
        {"name": metric.name, "unit": metric.unit, "meaning": metric.meaning}
        for metric in request.game_studies.metrics
    )
    chapters = [
        listing_chapter("rules", options, "key", "value", "allowed", "meaning", "source"),
        listing_chapter(f"{request.game.words.unit}s", units),
        listing_chapter("metrics", metrics, topic="What we measure"),
    ]
    return request.answer("rules", chapters)
