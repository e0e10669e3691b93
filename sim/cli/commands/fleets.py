"""The commands about ships and fleets."""

from typing import Annotated

from typer import Option

from sim.cli import options as o
from sim.cli.running import run


def compare(
    fleets: o.Fleets = None,
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    fixed_seats: o.FixedSeats = False,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Which of these fleets is best?"""
    run("compare", **locals())


def values(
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
    """What is each ship really worth?"""
    run("values", **locals())


def reprice(
    step: Annotated[
        float | None,
        Option(
            "--step",
            metavar="X",
            help="Costs are multiples of this. By default 0.1, or the like in your own currency.",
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
    """Which costs would be fair? Writes a ships file."""
    run("reprice", **locals())


def fleets(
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
    """What is the strongest legal fleet, and what beats it?"""
    run("fleets", **locals())
