"""The commands that show how games are played."""

from typing import Annotated

from typer import Argument, Option

from sim.cli import options as o
from sim.cli.running import run


def bots(
    names: Annotated[
        list[str] | None,
        Argument(metavar="BOT", help="Every pair plays. One alone meets the game's own bots."),
    ] = None,
    fleet: Annotated[
        list[str] | None,
        Option("--fleet", metavar="FLEET", help="For both sides; repeat for more. Else random."),
    ] = None,
    abilities: Annotated[
        bool | None,
        Option(
            "--abilities/--no-abilities",
            help="Measure what each is worth to the first bot.  [default: unless it is slow]",
            show_default=False,
        ),
    ] = None,
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: Annotated[
        list[str] | None, Option("--bot", metavar="NAME", help="Another way to name each BOT.")
    ] = None,
    plays: Annotated[
        int | None,
        Option("--plays", "-n", metavar="N", help="Games for each pair, and for each ability."),
    ] = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """How much does skill matter, and what is each ability worth?"""
    options = dict(locals())
    run("bots", *options.pop("names") or (), **options)


def simulate(
    fleets: o.Fleets = None,
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    fixed_seats: o.FixedSeats = False,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    format: Annotated[str, Option(help="How --out saves the games: csv or parquet.")] = "csv",
    json: o.Json = False,
) -> None:
    """The raw games, of these fleets or of random ones."""
    run("simulate", **locals())


def replay(
    play: Annotated[int, Argument(metavar="PLAY", help="Its number in the run, from 0.")],
    fleets: o.Fleets = None,
    study: o.Study = None,
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    fixed_seats: o.FixedSeats = False,
    seed: o.Seed = 0,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What happened in that game? --out draws it."""
    options = dict(locals())
    run("replay", options.pop("play"), **options)
