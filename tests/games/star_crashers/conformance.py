"""For the suite that every game passes."""

from pathlib import Path

from sim.games.star_crashers.scenarios import SCENARIOS
from sim.inputs.settings import gather_settings
from tests.games.star_crashers.umpire import Umpire

EXPANSION = Path(__file__).parents[3] / "experiments/expansions/deep-space.toml"
EVERY_OTHER_READING = {
    "dice": "next-highest",
    "hits": "per-die",
    "crippled_moves": False,
    "starbase_repair": "free",
    "ram_cost": "move-and-attack",
    "bonus_against_rams": False,
    "bomber_rams": True,
    "pirate_range": "long",
    "one_die_shot": "floor",
    "start_aboard": False,
    "leviathan_escapes": "any-ram",
}
CONDITIONS = [
    {},
    {"players": 2, "dice": "sum", "scenery": 17, "stick": 5.5},
    {"players": 4, "galleon_of_death": True, **EVERY_OTHER_READING},
    {"players": 2, "die_sides": 8, "turn_order": "snake", **gather_settings(EXPANSION, None)},
]
PLAYTHROUGHS = {
    "basic": "replay 0 --bot greedy",
    **{
        scenario: f"replay 0 --set scenario={scenario} --set advanced_blips=true"
        + " --bot tactician" * (scenario == "nebula")
        for scenario in SCENARIOS
        if scenario != "none"
    },
}


def choices_with_secrets_changed(setup, bot, seed):
    """Of the first round, since every choice copies the table."""
    umpire = Umpire(setup.changed({"round_cap": 1}))
    umpire.watch(bot, seed)
    return umpire.choices
