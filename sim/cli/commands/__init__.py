"""The commands. Their parameters are the keywords of the public functions of the same names."""

from collections.abc import Callable

from typer import Typer

from sim.cli.commands import changes, fleets, lookups, papers, plays

COMMANDS: dict[str, Callable[..., None]] = {
    "report": papers.report,
    "compare": fleets.compare,
    "values": fleets.values,
    "reprice": fleets.reprice,
    "fleets": fleets.fleets,
    "blips": changes.blips,
    "tune": changes.tune,
    "variants": changes.variants,
    "sweep": changes.sweep,
    "robustness": changes.robustness,
    "bots": plays.bots,
    "simulate": plays.simulate,
    "replay": plays.replay,
    "check": papers.check,
    "diff": papers.diff,
    "sheet": papers.sheet,
    "init": papers.init,
    "run": papers.run_experiment,
    "odds": lookups.odds,
    "rules": lookups.rules,
    "games": lookups.games,
}
"""In the order of --help."""

app = Typer(
    help="Is your tabletop game balanced? blipsim plays it many thousands of times to find out.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for name, command in COMMANDS.items():
    app.command(name)(command)
