"""The exact odds of one opposed roll, under the game's `dice` reading."""

from sim.commands.options import GAME, OUT, REQUIRED, RULES, SET, Option
from sim.commands.record import Study

OPTIONS = (
    Option("attack", int | str, "ATTACK", "The attacker's dice, as 2 or 2d8.", REQUIRED, "one"),
    Option("defence", int | str, "DEFENCE", "The defender's dice.", REQUIRED, "one"),
    Option("reroll", str, "WHO", "attacker, defender or both.", "none"),
    GAME,
    SET,
    RULES,
    OUT,
)
STUDY = Study(__name__, "What are the exact odds of a roll?", OPTIONS)
