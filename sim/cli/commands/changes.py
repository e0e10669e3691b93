"""The commands that ask what a change to the game does."""

from typing import Annotated

from typer import Argument, Option

from sim.cli import options as o
from sim.cli.running import run


def blips(
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What does each blip do to the game? How many should we lay?"""
    run("blips", **locals())


def tune(
    target: Annotated[
        list[str] | None,
        Option("--target", metavar="GOAL", help="As in rounds=8, 'hits<=6' or 'minutes.p90<=20'."),
    ] = None,
    bound: Annotated[
        list[str] | None,
        Option(
            "--bound", metavar="RANGE", help="As in ambush=2..8. blip_count=8..15 frees the count."
        ),
    ] = None,
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Which mix of blips gives the game that I want? Writes a rules file."""
    run("tune", **locals())


def variants(
    changes: Annotated[
        list[str] | None,
        Argument(
            metavar="KEY=VALUE", help="Each is tried alone. None: every variant and house rule."
        ),
    ] = None,
    metric: o.Metric = None,
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What does this rule change?"""
    options = dict(locals())
    run("variants", *options.pop("changes") or (), **options)


def sweep(
    axes: Annotated[
        list[str] | None,
        Argument(
            metavar="KEY=VALUES",
            help="As in players=2,3,4, blip_count=12..24:3 or ship.scout.dice=1..3.",
        ),
    ] = None,
    metric: o.Metric = None,
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """How does the game move with these numbers?"""
    options = dict(locals())
    run("sweep", *options.pop("axes") or (), **options)


def robustness(
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Do the findings hold with other bots and readings?"""
    run("robustness", **locals())
