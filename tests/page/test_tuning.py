import pandas as pd
import pytest

from sim.commands.game_studies import MixWords
from sim.experiment.metrics import ROUNDS
from sim.kit.catalogue import find_game
from sim.optimize.targets import Target
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.tune.wording import tuning_chapter


@pytest.mark.parametrize(
    ("achieved", "words"),
    [
        (Estimate(3.0), "seems to miss"),
        (Estimate(12.0, 16.0, 20), "seems to miss"),
        (Estimate(19.3, 0.04, 500), "may just miss"),
    ],
)
def test_only_a_near_miss_is_called_one(achieved, words):
    target = Target(ROUNDS, None, "=", 20.0)
    row = target.row(achieved, achieved)
    tables = {
        "targets": pd.DataFrame([row | {"met": False, "verdict": TOO_CLOSE}]),
        "mix": pd.DataFrame([{"blip": "ambush", "current": 6, "count": 6}]),
        "dealt": pd.DataFrame([{"current": 21, "blip_count": 21}]),
    }
    chapter = tuning_chapter(tables, [target], find_game("star-crashers").configure({}), MixWords())
    assert (
        chapter.section.finding.headline
        == f"The nearest mix {words} the target “about 20 rounds a game”"
    )
