"""Gaps and their causes, on a game whose sources are planted."""

import numpy as np
import pytest

from sim.experiment.reasons import Reason, Reasons
from sim.kit.fleets import legal_fleets
from sim.kit.parts import Words
from sim.studies.compare.reasons import SCORE, Gaps, reason_counts
from sim.studies.compare.reasons_wording import reasons_chapter
from sim.studies.compare.standings import comparison
from tests.studies.test_words import said
from tests.toy_game import BOTS, Toy, context

WITS = Reasons([Reason("wits", lambda outcomes: outcomes.seats["credits_wits"])])


def gaps_of(fleets, plays, setup=None, **options):
    table, counts = context(setup, **options), reason_counts(WITS, len(fleets))
    results = comparison(table, legal_fleets(fleets, table.setup), also=[counts]).run(table, plays)
    return Gaps(WITS, results.tally(counts), fleets, table.setup)


def test_intervals_cover_a_planted_gap_and_luck_is_seldom_given_a_cause():
    fleets, covered, named = ["7 darts", "7 moths", "2 titans, dart", "3 barges, dart"], [], []
    for seed in range(120):
        gaps = gaps_of(fleets, 360, seed=seed)
        low, high = gaps.gap(0, SCORE).interval()
        covered.append(low <= 0 <= high)
        luckiest = max(range(4), key=lambda side: gaps.gap(side, SCORE).value)
        named.append(bool(gaps.cause(luckiest).sources))
    assert 0.92 < np.mean(covered) < 0.99
    assert np.mean(named) < 0.05


def test_what_the_sources_leave_is_shown_and_all_is_in_the_games_own_words():
    class Golems(Toy):
        words = Words("golem", "gem")

    gaps = gaps_of(["7 darts", "5 moths"], 400, Golems(seats=2), bots=[BOTS["sharp"], BOTS["dull"]])
    chapter = reasons_chapter(gaps, 0, "the other", "")
    table = chapter.tables["reasons"].query("explained")
    assert dict(zip(table["measure"], table["gap"], strict=True)) == pytest.approx(
        {"gems from wits": 2, "gems from other sources": 0.6, "gems in all": 2.6}
    )
    assert chapter.section.finding.headline == "“7 darts” earns more gems, above all from wits"
    assert "credit" not in " ".join(said(chapter)).lower()


def test_of_two_equal_sources_neither_is_put_first():
    setup = Toy(seats=2, worth=(1 + 10 / 21, 1, 2, 3))
    gaps = gaps_of(["7 darts", "7 moths"], 400, setup, bots=[BOTS["sharp"], BOTS["plain"]])
    assert len(gaps.cause(0).sources) == 2
    assert not gaps.cause(0).first_is_largest
