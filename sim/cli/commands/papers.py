"""The commands that write a designer's pages, or read their files."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sim.cli import options as o
from sim.cli.running import call, run


def report(
    quick: Annotated[bool, Option("--quick", help="Play a twentieth of the games.")] = False,
    budget: Annotated[
        int | None, Option("--budget", metavar="N", help="Games for all of the studies to share.")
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
    """Is my game balanced, and what should I change? Writes a page."""
    run("report", **locals())


def check(
    log: Annotated[
        Path, Argument(metavar="LOG", help="Real games: a table, or a BG Stats or BGG export.")
    ],
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Do my real games look like the simulated ones?"""
    run("check", **locals())


def diff(
    old: Annotated[Path, Argument(metavar="OLD", help="The results folder before your change.")],
    new: Annotated[Path, Argument(metavar="NEW", help="The results folder after it.")],
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What did my change do, beyond noise?"""
    run("diff", **locals())


def sheet(
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What do I print for game night? Writes a page under reports/."""
    run("sheet", **locals())


def run_experiment(
    experiment: Annotated[
        Path, Argument(metavar="EXPERIMENT.toml", help="The init command writes one.")
    ],
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    fixed_seats: o.FixedSeats = False,
    seed: Annotated[
        int | None, Option("--seed", metavar="N", help="The same seed gives the same tables.")
    ] = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    out: o.Out = None,
    allow_code: Annotated[
        bool,
        Option("--allow-code", help="Let the file run the Python, or use the scheduler, it names."),
    ] = False,
    json: o.Json = False,
) -> None:
    """Repeat a saved study. Options override the file."""
    options = dict(locals())
    options["fixed_seats"] = fixed_seats or None  # without the flag, the file decides
    run("run", **options)


def init(
    folder: Annotated[
        Path, Argument(metavar="FOLDER", help="Nothing in it is overwritten.")
    ] = Path(),
    game: o.Game = None,
) -> None:
    """Write a starter experiment, and the ship table to edit."""
    experiment = call("init", folder, game=game)
    print(f"Wrote {experiment}, and beside it any table that it names.")
    print(f"Edit them, or run it as it is:\n\n  blipsim run {shlex.quote(experiment.as_posix())}")
