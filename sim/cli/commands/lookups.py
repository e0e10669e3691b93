"""The commands that answer without playing."""

from typing import Annotated

from typer import Argument, Option

from sim.cli import options as o
from sim.cli.running import run


def odds(
    attack: Annotated[int, Argument(metavar="ATTACK", help="The attacker's dice.")],
    defence: Annotated[int, Argument(metavar="DEFENCE", help="The defender's dice.")],
    reroll: Annotated[
        str, Option("--reroll", metavar="WHO", help="attacker, defender or both.")
    ] = "none",
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What are the exact odds of a roll?"""
    run("odds", **locals())


def rules(
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What can I change?"""
    run("rules", **locals())


def games(out: o.Out = None, json: o.Json = False) -> None:
    """Which games are there?"""
    run("list_games", **locals())
