"""The runs whose tables are pinned: every command, on every game that it applies to."""

from functools import partial
from pathlib import Path

import sim

LOG = Path(__file__).parents[2] / "experiments" / "game-log.csv"
REPORT = "report"
"""The case that test_reports.py runs."""
SMALL = {"points": 4, "blip_count": 6}
TEAMS = SMALL | {"teams": True}
NEBULA = {"scenario": "nebula", "players": 2, "points": 4}
FLEETS = ("4 fighters", "carrier, bomber", "2 cruisers")
SQUADS = ("commander, 2 marines, 2 plasma guns", "glove commander, 3 marines, cannon")
FORCES = ("commander, 4 marines", "commander, 2 marines, plasma gun")
OPEN = {"mode": "open-battle"}
SKIRMISH = {"mode": "skirmish", "force": "commander + 6 marines + plasma gun", "skirmish_rounds": 3}


def run(command, *arguments, **options):
    """A function that takes a game's name and runs the command on it."""
    return lambda game, **more: getattr(sim, command)(*arguments, game=game, **options, **more)


def diff(case, **changed):
    """Of two runs that differ in these options."""
    return lambda game: sim.diff(case()(game), case(**changed)(game))


def usual(plays, change, axis):
    """What every game has."""
    return {
        "rules": run("rules"),
        "simulate": run("simulate", plays=6),
        "replay": run("replay", 3, bot="greedy"),
        "values": run("values", plays=8 * plays),
        "glance": run("glance", plays=plays),
        "bots": run("bots", "tactician", "greedy", "random", plays=plays),
        "variants": run("variants", *change, plays=plays),
        "sweep": run("sweep", axis, plays=plays),
        "robustness": run("robustness", plays=plays // 4),
        "train": run("train", minutes=0.002, plays=plays),
        "diff": diff(partial(run, "sweep", axis, plays=plays), seed=1),
    }


def crashers(command, *arguments, **options):
    return run(command, *arguments, **{"set": SMALL, **options})


STAR_CRASHERS = {
    **usual(120, ["galleon_of_death=true", "adversity=true"], "players=2,3"),
    "games": lambda game: sim.list_games(),
    "odds": run("odds", 2, 3, reroll="attacker"),
    "sheet": run("sheet", set={"scenario": "nebula"}),
    "check": run("check", LOG, plays=100),
    "compare": crashers("compare", *FLEETS, plays=120),
    "compare-fixed-seats": crashers("compare", *FLEETS[:2], fixed_seats=True, plays=100),
    "compare-teams": crashers("compare", *FLEETS, set=TEAMS, plays=100),
    "compare-precision": crashers("compare", *FLEETS[:2], precision=0.015),
    "values-two-bots": crashers("values", bot=["tactician", "greedy", "greedy"], plays=1200),
    "values-precision": crashers("values", precision=0.3),
    "glance": crashers("glance", against=SMALL | {"ship.bomber.shoot": 0}, plays=240),
    "fleets": crashers("fleets", plays=120),
    "reprice": crashers("reprice", plays=600),
    "balance": crashers("balance", free=["ship.*.shoot", "currency=2"], max_changes=2, plays=360),
    "balance-seats": crashers("balance", target="seat_gap<=1%", plays=240),
    "blips": crashers("blips", plays=60),
    "tune": crashers("tune", target=["rounds=6", "hits<=1"], bound="ambush=2..6", plays=120),
    "variants-all": crashers("variants", plays=60),
    "variants-precision": crashers("variants", "scenery=2", precision=0.1),
    "variants-fleets": crashers("variants", "scenery=2", fleet=FLEETS[:2], plays=60),
    "sweep-fleets": crashers("sweep", "scenery=2,4", fleet=FLEETS[:2], values=True, plays=200),
    "diff-versions": lambda game: sim.diff(
        *(crashers("compare", *FLEETS[:2], plays=60, seed=seed)(game) for seed in range(3))
    ),
    "robustness": crashers("robustness", plays=40),
    "train": crashers("train", bot="tactician", set=NEBULA, minutes=0.03, plays=400),
    "train-weights": crashers("train", weights=True, minutes=0.002, plays=100),
    "bots-fleets": crashers("bots", "tactician", "greedy", fleet=FLEETS[:2], plays=60),
    "bots-three-players": crashers("bots", "greedy", "random", set={"players": 3}, plays=30),
    "bots-teams": crashers("bots", "tactician", "greedy", set=TEAMS, plays=30),
    "replay-values": crashers("replay", 5, study="values"),
    "replay-bots": crashers("replay", 5, study="bots: tactician without scan"),
    "report": crashers("report", budget=40_000),
    "report-plays": crashers("report", set=TEAMS, bot="greedy", plays=24),
}
STAR_BLAZERS = {
    **usual(800, ["ties=gamilons", "card.sandor.copies=0"], "distance=100,140"),
    "bots-precision": run("bots", "tactician", "greedy", precision=0.025),
    "report": run("report", budget=40_000),
}
SPACE_RACE = {
    **usual(400, ["ambush=true", "retreat=4"], "colony=24,30"),
    "report": run("report", budget=6000),
}
SPACE_CRUSADE = {
    **usual(160, ["lurking=false", "reinforcements=green"], "players=1,2"),
    "compare": run("compare", *SQUADS, plays=40),
    "compare-two-players": run("compare", *SQUADS, set={"players": 2}, plays=20),
    "compare-skirmish": run("compare", *FORCES, set=SKIRMISH, plays=20),
    "bots-squads": run("bots", "tactician", "greedy", fleet=SQUADS, plays=12),
    "bots-skirmish": run("bots", "tactician", "greedy", set=SKIRMISH, plays=12),
    "values-open-battle": run("values", set=OPEN, bot="greedy", plays=100),
    "values-skirmish": run("values", set=SKIRMISH, bot="greedy", plays=400),
    "blips": run("blips", plays=40),
    "tune": run("tune", target="survival=0.5", bound="blip_count=1..8", plays=40),
    "simulate-campaign": run("simulate", set={"campaign": True}, plays=2),
    "report": run("report", budget=3000),
}
CASES = {
    "star-crashers": STAR_CRASHERS,
    "star-blazers": STAR_BLAZERS,
    "space-race": SPACE_RACE,
    "space-crusade": SPACE_CRUSADE,
}
