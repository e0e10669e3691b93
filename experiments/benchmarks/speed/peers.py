"""Other simulators, each playing its own game for about half a second: (games, actions)."""

import logging
import random
from importlib.util import find_spec


def backgammon(repeat, games=400):
    """Random bots, wholly in C++. A move is a player's: rolls of the dice are not counted."""
    import pyspiel

    game = pyspiel.load_game("backgammon")
    bots = [pyspiel.make_uniform_random_bot(player, repeat + player) for player in range(2)]
    states = [game.new_initial_state() for _ in range(games)]
    for number, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, repeat * games + number)
    return _moves(states)


def _moves(states):
    """A generator, so that the counting is done after the clock has stopped."""
    yield len(states)
    yield sum(step.player >= 0 for state in states for step in state.full_history())


def catan(repeat, games=6):
    """Four random players."""
    from catanatron import Color, Game, RandomPlayer

    actions = 0
    for number in range(games):
        game = Game([RandomPlayer(colour) for colour in Color], seed=1 + repeat * games + number)
        game.play()
        actions += len(game.state.actions)
    return games, actions


def dominion(repeat, games=150):
    """Two Big Money bots. pyminion counts only turns, each of several plays and a buy."""
    from pyminion.bots.examples import BigMoney
    from pyminion.expansions.base import base_set
    from pyminion.game import Game

    logging.disable()
    random.seed(repeat)
    game = Game([BigMoney("first"), BigMoney("second")], [base_set], log_stdout=False)
    turns = sum(seat.turns for _ in range(games) for seat in game.play().player_summaries)
    return games, turns


OPENSPIEL = "OpenSpiel: backgammon"
PEERS = {
    OPENSPIEL: ("pyspiel", backgammon),
    "Catanatron: Catan": ("catanatron", catan),
    "pyminion: Dominion (turns)": ("pyminion", dominion),
}


def installed():
    return {name: play for name, (module, play) in PEERS.items() if find_spec(module)}
