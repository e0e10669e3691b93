"""The engine on one core: three-player basic games between random full fleets, each a new deal."""

import math
from functools import partial
from pathlib import Path

import numpy as np

from experiments.benchmarks.speed import peers
from experiments.benchmarks.speed.timing import rates
from sim.engine.streams import draws, key_for
from sim.experiment.context import StudyContext
from sim.inputs.settings import gather_settings
from sim.kit.catalogue import find_game, game_names
from sim.kit.full_fleets import FullFleets
from sim.kit.plays import Schedule
from sim.runner.batch_sizes import BATCH_GAMES
from sim.runner.batches import Runner

GAME = find_game("star-crashers")
BOTS = "tactician", "greedy"
REPEATS = 9
EXPANSION = Path(__file__).parents[2] / "expansions/deep-space.toml"


def playing(setup, bot, games, compiled=True):
    """A task that draws the fleets, plays in the batches of a real run, and counts the actions."""
    key, bots = key_for(0, "benchmark"), [setup.bot(bot)]
    fleets = FullFleets([unit.cost for unit in setup.units], setup.budgets[0], setup.fleet_limit)

    def actions_in(deals):
        seats = [fleets.at(draws(key, deals, seat, fleets.count)) for seat in range(setup.seats)]
        seated = np.zeros((len(deals), setup.seats), np.int64)
        schedule = Schedule(key, deals, np.stack(seats, axis=1), bots, seated)
        return setup.play(schedule, compiled=compiled).seats["actions"].sum()

    def play(repeat):
        deals = np.arange(repeat * games, (repeat + 1) * games)
        return games, sum(map(actions_in, np.array_split(deals, math.ceil(games / BATCH_GAMES))))

    return play


def against_peers():
    """One core. The peers play other games, so only their actions a second compare with ours."""
    setup = GAME.configure({})
    tasks = {bot: playing(setup, bot, 6000) for bot in BOTS}
    tasks |= {f"{bot}, interpreted": playing(setup, bot, 30, compiled=False) for bot in BOTS}
    found = rates(tasks | peers.installed(), REPEATS)
    print(f"{'':<28}{'games/s':>9}{'actions/s':>11}")
    for name, (games, actions) in found.items():
        print(f"{name:<28}{games:9,.0f}{actions:11,.0f}")
    for bot in BOTS:
        ratios = {
            "interpreted": found[f"{bot}, interpreted"],
            "OpenSpiel": found.get(peers.OPENSPIEL),
        }
        times = (f"{found[bot][1] / rate[1]:.0f} × {name}" for name, rate in ratios.items() if rate)
        print(f"{bot}: {', '.join(times)}, in actions")
    if missing := peers.PEERS.keys() - found.keys():
        print(f"Not installed (they are in the extra `peers`): {', '.join(sorted(missing))}")


def other_games():
    """One core, with the default bot in every seat."""

    def play(context, repeat):
        design = context.usual_rosters("benchmark")
        for start in range(10 * repeat * BATCH_GAMES, 10 * (repeat + 1) * BATCH_GAMES, BATCH_GAMES):
            context.setup.play(design.batch(range(start, start + BATCH_GAMES)).schedule)
        return [10 * BATCH_GAMES]

    tasks = {}
    for game in (game for game in map(find_game, game_names()) if game is not GAME):
        setup = game.configure({})
        context = StudyContext(Runner(game), setup, [setup.bot(setup.default_bot)])
        game.load_engine([setup], context.bots, lambda: None)
        tasks[game.name] = partial(play, context)
    for name, (games,) in rates(tasks, REPEATS).items():
        print(f"{name}: {games:,.0f} games a second")


def expansion():
    """The example expansion's games a second, as a share of the printed game's."""
    rules = {"printed": {}, "expansion": gather_settings(EXPANSION, ())}
    tasks = {name: playing(GAME.configure(each), BOTS[0], 2000) for name, each in rules.items()}
    (printed, _), (expanded, _) = rates(tasks, 3 * REPEATS).values()
    print(f"{expanded / printed:.2f}; {printed:,.0f} to {expanded:,.0f}")


def more_blips():
    """Nanoseconds an action, on tables that grow with the blips."""
    usual = GAME.configure({}).options
    for bot in BOTS:
        tasks = {}
        for times in (1, 2, 5, 10):
            sides = {
                side: round(getattr(usual, side) * math.sqrt(times))
                for side in ("table_length", "table_width")
            }
            setup = GAME.configure({"blip_count": 21 * times, **sides})
            tasks[21 * times] = playing(setup, bot, 2400 // times**2 + 100)
        costs = {blips: 1e9 / rate[1] for blips, rate in rates(tasks, REPEATS).items()}
        print(f"{bot}: {'; '.join(f'{blips} blips {cost:.0f}' for blips, cost in costs.items())}")
