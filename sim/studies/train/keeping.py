"""The bots that reports have trained, kept in the user's cache for the next report on those rules.

Training is the same work every time, so a kept bot changes no figure. It only saves the wait.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

from sim.experiment.context import rule_values
from sim.inputs.errors import InputError
from sim.kit.bots.weight_files import Recipe
from sim.kit.contract import Setup
from sim.runner.version import software

MOST_KEPT = 100
"""Each takes 50 kB. Those that were used longest ago go first."""


def kept_or_learnt(setup: Setup, work: float, learn: Callable[[], Recipe]) -> Recipe:
    """Trouble with the cache only means that the bot is trained again."""
    asked = f"{software()} {work} {rule_values(setup)} {sorted(setup.settings.items())}"
    name = hashlib.sha256(asked.encode(errors="backslashreplace")).hexdigest()[:32]
    path, files = kept_bots() / f"{name}.toml", setup.bots.files
    with suppress(InputError, OSError):
        if (kept := files.read(path)).network:
            path.touch()
            return kept
    recipe = learn()
    with suppress(OSError):
        _keep(path, files.text(recipe, "Trained by a report."))
    return recipe


def kept_bots() -> Path:
    return user_cache_path("blipsim", appauthor=False) / "bots"


def _keep(path: Path, text: str) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    aside = path.with_name(f"{uuid4()}.part")
    aside.write_text(text, encoding="utf-8")
    aside.replace(path)
    for old in sorted(path.parent.iterdir(), key=lambda each: -each.stat().st_mtime)[MOST_KEPT:]:
        old.unlink()
