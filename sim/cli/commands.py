"""The commands. Their parameters are the keywords of the public functions of the same names."""

from typing import Annotated

from typer import Argument, Option, Typer

from sim.cli import options as o
from sim.cli.running import run

app = Typer(
    help="Is your tabletop game balanced? blipsim plays it many thousands of times to find out.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Is my game balanced, and what should I change? Writes a page."""
    run("report", **locals())


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Which of these fleets is best?"""
    run("compare", **locals())


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What is each ship really worth?"""
    run("values", **locals())


@app.command()
def reprice(
    step: Annotated[
        float, Option("--step", metavar="X", help="Costs are multiples of this.")
    ] = 0.1,
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Which costs would be fair? Writes a ships file."""
    run("reprice", **locals())


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What is the strongest legal fleet, and what beats it?"""
    run("fleets", **locals())


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What does each blip do to the game? How many should we lay?"""
    run("blips", **locals())


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Which mix of blips gives the game that I want? Writes a rules file."""
    run("tune", **locals())


@app.command()
def variants(
    changes: Annotated[
        list[str] | None,
        Argument(
            metavar="KEY=VALUE", help="Each is tried alone. None: every variant and house rule."
        ),
    ] = None,
    metric: o.Metric = "rounds",
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """What does this rule change?"""
    options = dict(locals())
    run("variants", *options.pop("changes") or (), **options)


@app.command()
def sweep(
    axes: Annotated[
        list[str] | None,
        Argument(
            metavar="KEY=VALUES",
            help="As in players=2,3,4, blip_count=12..24:3 or ship.scout.dice=1..3.",
        ),
    ] = None,
    metric: o.Metric = "rounds",
    game: o.Game = None,
    set: o.Changes = None,
    rules: o.Rules = None,
    ships: o.Ships = None,
    bot: o.Bots = None,
    plays: o.Plays = None,
    precision: o.Precision = None,
    seed: o.Seed = 0,
    jobs: o.Jobs = None,
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """How does the game move with these numbers?"""
    options = dict(locals())
    run("sweep", *options.pop("axes") or (), **options)


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """Do the findings hold with other bots and readings?"""
    run("robustness", **locals())


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """How much does skill matter, and what is each ability worth?"""
    options = dict(locals())
    run("bots", *options.pop("names") or (), **options)


@app.command()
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
    out: o.Out = None,
    json: o.Json = False,
) -> None:
    """The raw games, of these fleets or of random ones."""
    run("simulate", **locals())


@app.command()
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


@app.command()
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


@app.command()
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


@app.command()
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


@app.command()
def games(out: o.Out = None, json: o.Json = False) -> None:
    """Which games are there?"""
    run("list_games", **locals())
