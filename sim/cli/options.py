"""The options that commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Fleets = Annotated[
    list[str] | None,
    Argument(metavar="FLEET", help='Each in quotes, as in "carrier, 3 fighters, bomber".'),
]
Game = Annotated[
    str | None, Option("--game", metavar="NAME", help="Which game. The games command lists them.")
]
Changes = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Change a rule. The rules command lists them."),
]
Rules = Annotated[
    Path | None, Option("--rules", metavar="FILE", help="A TOML file of rules. --set wins over it.")
]
Ships = Annotated[
    Path | None,
    Option("--ships", metavar="FILE", help="A CSV or xlsx table of ships to add or replace."),
]
Bots = Annotated[
    list[str] | None,
    Option(
        "--bot",
        metavar="BOT",
        help="Who plays: a name, FILE.toml or FILE.py:FUNCTION. Once for all, or once a fleet.",
    ),
]
Plays = Annotated[
    int | None,
    Option("--plays", "-n", metavar="N", help="Games to play, for each condition."),
]
Precision = Annotated[
    float | None,
    Option(
        "--precision", metavar="X", help="Instead of -n: play until the main figure is within ±X."
    ),
]
Metric = Annotated[
    str | None,
    Option(
        "--metric", metavar="NAME", help="The main metric. By default, the first that rules lists."
    ),
]
FixedSeats = Annotated[
    bool, Option("--fixed-seats", help="Seat the fleets as typed, not in every order.")
]
Study = Annotated[
    str | None,
    Option("--study", metavar="NAME", help="A game of values, or of another study in a report."),
]
Seed = Annotated[int, Option("--seed", metavar="N", help="The same seed gives the same tables.")]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", help="Cores to use.  [default: all]")]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead.")
]
Out = Annotated[
    Path | None, Option("--out", metavar="DIR", help="Save the page, tables and figures here.")
]
Json = Annotated[bool, Option("--json", help="Print the tables as one JSON object.")]
