"""How many games reach a cap: in each scenario and variant, and in each mode of Space Crusade."""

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

CRUSADES = (
    *({"players": n, "dungeon": dungeon} for n in (1, 2, 3) for dungeon in (False, True)),
    *({"mode": "open-battle", "players": n} for n in (2, 3, 4, 5)),
    {"mode": "skirmish"},
    *({"mode": mode, "campaign": True} for mode in ("solo", "open-battle")),
)


def capped(plays, game=None, bot=None, **settings):
    played = sim.simulate(game=game, bot=bot, set=settings, plays=plays, fixed_seats=True)
    return played.meta["capped"]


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
    for settings in CRUSADES:
        bots = ("tactician", "greedy", "random")
        counts = {bot: capped(plays, "space-crusade", bot, **settings) for bot in bots}
        print(f"Space Crusade, {settings}: {counts} of {plays}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
