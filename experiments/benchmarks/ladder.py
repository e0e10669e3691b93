"""How the bots fare against each other: two players, the same fleet, both seating orders."""

import sim

FLEETS = (
    "7 scouts",
    "7 bombers",
    "7 grapplers",
    "3 cruisers, scout",
    "2 battleships, fighter",
    "3 freighters, bomber",
    "carrier, fighter, bomber, scout, grappler",
)
SCENARIOS = ("prison-break", "graveyard", "hostile-takeover", "nebula")
SCENARIO_FLEET = "freighter, fighter, scout, grappler"


def share(fleet, bots, **settings):
    result = sim.compare(fleet, fleet, bot=bots, set=settings, plays=10_000)
    first = result.tables["fleets"].iloc[0]
    return f"{first.win_share:.1%} ({first.win_share_low:.1%} to {first.win_share_high:.1%})"


def main():
    print("| Fleet or scenario | `tactician` against `greedy` | `greedy` against `random` |")
    print("|---|---|---|")
    rows = [(fleet, fleet, "none") for fleet in FLEETS]
    for name, fleet, scenario in rows + [(name, SCENARIO_FLEET, name) for name in SCENARIOS]:
        pairs = ["tactician", "greedy"], ["greedy", "random"]
        print("|", " | ".join([name, *(share(fleet, p, scenario=scenario) for p in pairs)]), "|")


if __name__ == "__main__":
    main()
