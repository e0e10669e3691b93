import pandas as pd
import pytest

from sim.commands.game_studies import MixWords
from sim.kit.catalogue import find_game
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
    target = {"metric": "rounds", "relation": "=", "target": 20.0, "unit": "rounds a game"}
    target |= achieved.columns("before") | achieved.columns("achieved")
    tables = {
        "targets": pd.DataFrame([target | {"met": False, "verdict": TOO_CLOSE}]),
        "mix": pd.DataFrame([{"blip": "ambush", "current": 6, "count": 6}]),
        "dealt": pd.DataFrame([{"current": 21, "blip_count": 21}]),
    }
    chapter = tuning_chapter(tables, find_game("star-crashers").configure({}), MixWords())
    assert chapter.section.finding.headline == f"The nearest mix {words} rounds = 20"
