"""The bots that reports have trained, kept in the user's cache for the next report on those rules.

Training is the same work every time, so a kept bot changes no figure. It only saves the wait.
"""

import pickle
from collections.abc import Callable
from pathlib import Path

from sim.experiment.context import rule_values
from sim.kit.bots.weight_files import Recipe
from sim.kit.contract import Setup
from sim.runner.shelves import Shelf, cache_folder, digest, trim
from sim.runner.version import software

MOST_BYTES = 5_000_000
"""Each takes 50 kB."""


def kept_or_learnt(setup: Setup, work: float, learn: Callable[[], Recipe]) -> Recipe:
    shelf = Shelf(kept_bots())
    name = digest(f"{software()} {work} {rule_values(setup)} {sorted(setup.settings.items())}")
    if kept := shelf.read(name):
        recipe: Recipe = pickle.loads(kept)
        return recipe
    recipe = learn()
    shelf.write(name, pickle.dumps(recipe))
    trim(shelf.folder, MOST_BYTES)
    return recipe


def kept_bots() -> Path:
    return cache_folder("bots")
