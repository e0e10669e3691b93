"""Positions from the middle of whole games, for the tests of `expert` and `search`."""

import numpy as np

from sim.engine.vectors import WIDTH
from sim.games.star_crashers.bots import greedy
from sim.games.star_crashers.bots.expert.shortlist import list_actions
from sim.games.star_crashers.bots.mind import clear_mind
from sim.games.star_crashers.bots.tactician import next_to_act
from sim.games.star_crashers.rules.setup import set_up
from sim.games.star_crashers.rules.turn import apply
from sim.kit.bots.network import ROWS
from sim.kit.bots.network_files import as_network
from tests.games.star_crashers.schedules import random_games


def after(setup, actions, seed=0, bot="tactician"):
    """The game after so many of `greedy`'s actions, and a fresh mind to take the next."""
    match, schedule = setup.new_match(), random_games(setup, 1, seed=seed)
    game, table = match.game, match.game.table
    set_up(game, schedule.key, 0, schedule.fleets[0].tolist())
    for _ in range(actions):
        apply(game, greedy.choose(table, game.scans[table.now.seat], match.minds[table.now.seat]))
    mind = match.minds[table.now.seat]
    mind.style = setup.style(setup.bot(bot))
    clear_mind(mind, table)
    return game, mind


def listed(game, mind):
    """What the bot to act knows, once it has listed its next ship's options."""
    table, scans = game.table, game.scans[game.table.now.seat]
    list_actions(table, scans, mind, table.ships[next_to_act(table, scans, mind)])
    return table, scans, mind


def wild_bot(setup, seed, size=1.0):
    """A learned bot whose network is all noise, so that it takes options that no other would."""
    weights = np.random.default_rng(seed).uniform(-size, size, (ROWS, WIDTH))
    recipe = setup.bots.files.named("expert")._replace(network=as_network(weights), cues=setup.cues)
    return setup.bots.made_from(f"wild {seed}", recipe)
