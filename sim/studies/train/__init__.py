"""Training: a bot that plays the rules in force better than the one that it starts from."""

from dataclasses import replace

from sim.commands.options import BOT, PLAYS, RUNNING, SETTING_UP, Option
from sim.commands.record import Study

MINUTES = 3
OPTIONS = (
    Option(
        "minutes",
        float,
        "N",
        "The work to do, as roughly its time on two cores. No clock is read.",
        MINUTES,
    ),
    Option("weights", bool, "", "Tune its weights, as in the games that have no expert.", False),
    *SETTING_UP,
    replace(BOT, help="The bot to start from.  [default: expert, or tactician for weights]"),
    replace(PLAYS, help="Games against each opponent, to check the bot and measure its gain."),
    *RUNNING,
)
STUDY = Study(__name__, "Give me a bot that plays my rules well. Writes a bot file.", OPTIONS)
