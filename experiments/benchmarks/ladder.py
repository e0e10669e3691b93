"""How the bots fare: two players, the same fleet on both sides, each deal in both seating orders.

python experiments/benchmarks/ladder.py prints the figures that docs/benchmarks.md quotes.
"""

import sim
from sim.page import wording

GAMES = 20_000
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
STYLES = ("tactician", "explorer", "hunter", "cautious")
SOURCES_SHOWN = 6


def show(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells):
    print()
    show(*cells)
    print("|---" * len(cells) + "|")


def percent(row, name):
    ends = wording.span(row[f"{name}_low"], row[f"{name}_high"], wording.points)
    return f"{wording.percent(row[name])} ({ends})"


def duel(bot, opponent, **options):
    return sim.bots(bot, opponent, plays=GAMES, abilities=False, **options).tables


def share(bot, opponent, **options):
    ladder = duel(bot, opponent, **options)["ladder"]
    return percent(ladder[ladder.bot == bot].iloc[0], "win_share")


def strength():
    heading("Fleet or scenario", "`tactician` against `greedy`", "`greedy` against `random`")
    conditions = {"Random full fleets": {}}
    conditions |= {fleet: {"fleet": fleet} for fleet in FLEETS}
    conditions |= {f"`{name}`": {"set": {"scenario": name}} for name in SCENARIOS}
    for name, how in conditions.items():
        show(name, share("tactician", "greedy", **how), share("greedy", "random", **how))


def styles():
    sources = sim.bots(*STYLES, plays=GAMES, abilities=False).tables["sources"]
    shares = sources.pivot(index="bot", columns="source", values="share")
    varied = (shares.max() - shares.min()).nlargest(SOURCES_SHOWN).index
    heading("Bot", "Against `random`", "Against `greedy`", *varied)
    for bot in STYLES:
        earned = (f"{part:.0%}" for part in shares.loc[bot, varied])
        show(f"`{bot}`", share(bot, "random"), share(bot, "greedy"), *earned)


def abilities():
    table = sim.bots("tactician", "greedy", plays=5 * GAMES).tables["abilities"]
    heading("Ability", "Win share given up without it", "Credits", "Deals changed")
    for _, row in table.iterrows():
        credits = f"{row.credits:.2f} ({row.credits_low:.2f} to {row.credits_high:.2f})"
        show(row.ability, percent(row, "worth"), credits, f"{row.in_play:.0%}")


if __name__ == "__main__":
    strength()
    styles()
    abilities()
