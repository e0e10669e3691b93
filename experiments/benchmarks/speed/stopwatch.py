"""Times one engine of whichever blipsim is on the path, a request a line, in processor seconds.

`checkouts.py` runs it as a script in two checkouts, so it uses only what both must have.
"""

import importlib
import json
import sys
import time
from unittest.mock import patch

import sim


def configured(name, settings):
    game = importlib.import_module(f"sim.games.{name.replace('-', '_')}.game").GAME
    return game, game.configure(settings)


def load(name, settings):
    game, setup = configured(name, settings)
    start = time.process_time()
    game.load_engine([setup], [setup.bot("tactician")], lambda: None)
    return time.process_time() - start


def play(name, settings, plays, seed):
    """Only what `simulate` spends in the set-up's `play` counts."""
    cls, spent = type(configured(name, settings)[1]), []
    usual = cls.play

    def timed(*arguments, **options):
        start = time.thread_time()
        outcomes = usual(*arguments, **options)
        spent.append(time.thread_time() - start)
        return outcomes

    with patch.object(cls, "play", timed):
        sim.simulate(game=name, set=settings, plays=plays, seed=seed, jobs=1)
    return sum(spent)


if __name__ == "__main__":
    for line in sys.stdin:
        task, *arguments = json.loads(line)
        print({"load": load, "play": play}[task](*arguments), flush=True)
