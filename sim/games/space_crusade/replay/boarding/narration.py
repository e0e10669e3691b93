"""From the event log to the `events` table and the scenes, a row and a scene for each line."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

import pandas as pd

from sim.games.space_crusade.replay.boarding.battle import Battle, Event
from sim.games.space_crusade.replay.boarding.scenes import Camera
from sim.games.space_crusade.replay.boarding.sentences import told
from sim.games.space_crusade.replay.boarding.turns import line_up
from sim.page.story import ACTION, Opponent, Story

SCRIPTS = ("tokens.js", "ship.js", "marks.js", "table.js")
ALIEN_SCORE = "score_aliens"
WITH_GAPS = ("seat", "x", "y")


def narrate(log: Sequence[Event]) -> Story:
    battle, camera, earlier_rounds = Battle(log[0]), Camera(), 0
    rows: list[dict[str, object]] = []
    for event, following in zip(log, [*log[1:], log[-1]], strict=True):
        if event["event"] == "set-up":
            battle, earlier_rounds = Battle(event), earlier_rounds + battle.event["round"]
        battle.follow(event, following)
        for row in _rows(battle):
            rows.append({"step": len(rows), "round": earlier_rounds + event["round"], **row})
            camera.capture(battle)
    events = pd.DataFrame(rows)
    # Whole numbers with gaps: as floats they would read "seat 1.0".
    for column in WITH_GAPS:
        events[column] = pd.Series([row[column] for row in rows], dtype=object)
    script = "\n".join(map(_template, SCRIPTS))
    aliens = Opponent("Aliens", ALIEN_SCORE, bool(log[-1]["aliens_win"]))
    return Story(events, camera.film(battle), script, _template("table.css"), aliens)


def _rows(battle: Battle) -> Iterator[dict[str, object]]:
    level, details = told(battle)
    if not details:
        return
    row = _row(battle, level, details)
    yield row
    if battle.event["event"] == "set-up":
        for seat in range(len(battle.set_up["squads"])):
            who = {"seat": seat + 1, "actor": f"Seat {seat + 1}", "event": "line-up"}
            yield row | who | {"details": line_up(battle, seat), "level": ACTION}


def _row(battle: Battle, level: str, details: str) -> dict[str, object]:
    event, table = battle.event, battle.table
    figure = event.get("figure") or event.get("target")
    seat = figure["seat"] if figure else event.get("seat")
    x, y = (figure and figure["square"]) or (None, None)
    is_summed = event["event"] == "campaign-end"
    scores = event["totals"] if is_summed else table["scores"]
    return {
        "battle": battle.set_up["battle"] or 1,
        "seat": None if seat is None else seat + 1,
        "actor": battle.label(figure) if figure else event["actor"],
        "event": event["event"],
        "details": details,
        "level": level,
        "x": x,
        "y": y,
        "events_left": table["events_left"],
        **{f"score_{number}": score for number, score in enumerate(scores, 1)},
        ALIEN_SCORE: event["alien_total"] if is_summed else table["alien_score"],
    }


def _template(name: str) -> str:
    return files(__package__).joinpath("templates", name).read_text(encoding="utf-8")
