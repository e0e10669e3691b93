"""Where the weights of `tactician` and its styles are kept."""

from pathlib import Path

from sim.games.star_crashers.bots.weights import Weights
from sim.kit.bots.weight_files import TUNED, WeightFiles

TUNED_WEIGHTS = Path(__file__).with_name(f"{TUNED}.toml")
STYLES = Path(__file__).with_name("styles")


def built_in_files() -> dict[str, Path]:
    return {TUNED: TUNED_WEIGHTS} | {path.stem: path for path in sorted(STYLES.glob("*.toml"))}


def read_weights(path: Path) -> Weights:
    return Weights(**WeightFiles(Weights, built_in_files()).read(path))
