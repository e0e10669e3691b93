"""The commands that play no games, and so never compile."""

import pandas as pd

from sim import dice
from sim.commands.game_studies import game_studies
from sim.commands.request import Changes, File, Request, heading_meta, saved
from sim.experiment.context import rule_value
from sim.kit.catalogue import DEFAULT_GAME, find_game, game_names
from sim.page.result import Result, gather
from sim.page.sections import Chapter, Section, View


def odds(
    attack: int,
    defence: int,
    *,
    reroll: str = "none",
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    out: File = None,
) -> Result:
    """The exact odds of one roll, for the attacker, under the game's `dice` reading."""
    request = Request("odds", game, set, rules, out=out, arguments=(attack, defence))
    request.options["reroll"] = reroll
    reading = rule_value(request.setup, "dice")
    if reading is None:
        raise request.refusal(
            f"{request.game.title} has no opposed rolls, so it has no odds to give."
        )
    exact = dice.odds(attack, defence, reroll=reroll, dice=reading)
    fractions = {"win": exact.win, "tie": exact.tie, "lose": exact.lose}
    roll = {"attack": attack, "defence": defence, "reroll": reroll, "dice": reading}
    chances = {f"{name}_chance": float(fraction) for name, fraction in fractions.items()}
    row = roll | {name: str(fraction) for name, fraction in fractions.items()} | chances
    views = (
        View("odds", (*roll, *fractions)),
        View("odds", tuple(chances), styles=dict.fromkeys(chances, "percent")),
    )
    chapter = Chapter(Section("Odds", views=views), {"odds": pd.DataFrame([row])})
    return request.answer("exact odds", [chapter])


def rules(
    *,
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    out: File = None,
) -> Result:
    """What can I change? Every option and ship, and what is measured."""
    request = Request("rules", game, set, rules, ships, out)
    options = pd.DataFrame(rule.as_row() for rule in request.setup.rules)
    units = pd.DataFrame(map(dict, request.setup.unit_table))
    metrics = pd.DataFrame(
        {"name": metric.name, "unit": metric.unit, "meaning": metric.meaning}
        for metric in game_studies(request.game).metrics
    )
    chapters = [
        _listing("rules", options, "key", "value", "allowed", "meaning", "source"),
        _listing(f"{request.game.words.unit}s", units),
        _listing("metrics", metrics),
    ]
    return request.answer("rules", chapters)


def list_games(*, out: File = None) -> Result:
    """Which games are there?"""
    games = pd.DataFrame(
        {"name": g.name, "title": g.title, "default": g.name == DEFAULT_GAME, "credit": g.credit}
        for g in map(find_game, game_names())
    )
    return saved(gather(heading_meta("games", "Games"), [_listing("games", games)]), out)


def _listing(name: str, table: pd.DataFrame, *columns: str) -> Chapter:
    view = View(name, columns or tuple(table.columns))
    return Chapter(Section(name.capitalize(), views=(view,)), {name: table})
