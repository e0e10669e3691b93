"""Positions from the middle of whole games, for the tests of what `search` imagines."""

from sim.games.star_crashers.bots import greedy
from sim.games.star_crashers.bots.mind import clear_mind
from sim.games.star_crashers.bots.search.candidates import candidates
from sim.games.star_crashers.bots.search.rollouts import Position, RolloutState
from sim.games.star_crashers.bots.tactician import next_to_act
from sim.games.star_crashers.rules.setup import set_up
from sim.games.star_crashers.rules.turn import apply
from tests.games.star_crashers.schedules import random_games


def after(setup, actions, seed=0):
    """The game after so many of `greedy`'s actions, and a fresh `tactician` to take the next."""
    match, schedule = setup.new_match(), random_games(setup, 1, seed=seed)
    game, table = match.game, match.game.table
    set_up(game, schedule.key, 0, schedule.fleets[0].tolist())
    for _ in range(actions):
        apply(game, greedy.choose(table, game.scans[table.now.seat], match.minds[table.now.seat]))
    mind = match.minds[table.now.seat]
    mind.style = setup.style(setup.bot("tactician"))
    clear_mind(mind, table)
    return game, mind


def decision(game, mind):
    """What `search` would hand to `play_out`: a daydream, and the options."""
    table, scans = game.table, game.scans[game.table.now.seat]
    options = candidates(table, scans, mind, table.ships[next_to_act(table, scans, mind)])
    return RolloutState(Position(table, scans, mind.style, mind.odds_tables, mind.heading)), options
