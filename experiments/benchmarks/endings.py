"""How many games reach the round cap, in every scenario with every variant and 2 to 4 players."""

import sys
from itertools import product

import sim

SCENARIOS = ("none", "prison-break", "graveyard", "hostile-takeover", "nebula")
SWITCHES = ("advanced_blips", "galleon_of_death", "goodwill", "adversity")
VARIANTS = (
    {},
    *({switch: True} for switch in SWITCHES),
    dict.fromkeys(SWITCHES, True),
    {"turn_order": "rotating"},
    {"turn_order": "alternate-ships"},
    {"teams": True},
    {"teams": True, "team_fleets": "shared"},
)


def capped(plays, **settings):
    return sim.simulate(set=settings, plays=plays, fixed_seats=True).meta["capped"]


def main(plays):
    for players in (2, 3, 4):
        print(
            f"basic game, {players} players: {capped(20 * plays, players=players)} of {20 * plays}"
        )
    for scenario in SCENARIOS:
        counts = [
            capped(plays, scenario=scenario, players=players, **variant)
            for players, variant in product((2, 3, 4), VARIANTS)
            if players == 4 or "teams" not in variant
        ]
        print(f"{scenario}: at most {max(counts)} of {plays}, over {len(counts)} conditions")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
