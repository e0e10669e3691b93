"""Skill and abilities: bots against each other, and against copies that lack an ability."""

from dataclasses import replace

from sim.commands.options import BOT, PLAYS, PRECISION, RUNNING, SETTING_UP, Bots, Option, Texts
from sim.commands.record import Study

OPTIONS = (
    Option(
        "names",
        Bots,
        "BOT",
        "Every pair plays. One alone meets the game's own bots.",
        position="several",
    ),
    Option("fleet", Texts | None, "FLEET", "For both sides; repeat for more. Else random."),
    Option(
        "abilities",
        bool | None,
        "",
        "Measure what each is worth to the first bot.  [default: unless it is slow]",
        flags=("--abilities/--no-abilities",),
    ),
    *SETTING_UP,
    replace(BOT, metavar="NAME", help="Another way to name each BOT."),
    replace(PLAYS, help="Games for each pair, and for each ability."),
    PRECISION,
    *RUNNING,
)
STUDY = Study(__name__, "How much does skill matter, and what is each ability worth?", OPTIONS)
