"""The exact odds of one opposed roll, under the game's `dice` reading."""

from sim.commands.options import GAME, OUT, REQUIRED, RULES, SET, Option
from sim.commands.record import Study

OPTIONS = (
    Option("attack", int, "ATTACK", "The attacker's dice.", REQUIRED, "one"),
    Option("defence", int, "DEFENCE", "The defender's dice.", REQUIRED, "one"),
    Option("reroll", str, "WHO", "attacker, defender or both.", "none"),
    GAME,
    SET,
    RULES,
    OUT,
)
STUDY = Study(__name__, "What are the exact odds of a roll?", OPTIONS)
