import numpy as np

from sim.engine.streams import Stream, draws, key_for, next_word, start


def test_the_generator_is_xoshiro128_star_star():
    stream = Stream(1, 2, 3, 4)
    assert [next_word(stream) for _ in range(5)] == [11520, 0, 5927040, 70819200, 2031721883]


def test_neighbouring_seeds_deals_and_purposes_are_unrelated():
    words = np.empty((2, 2000, 2))
    for seed, deal, purpose in np.ndindex(words.shape):
        stream = Stream()
        start(stream, key_for(seed), deal, purpose)
        words[seed, deal, purpose] = next_word(stream)
    series = [words[0, 1:, 0], words[0, :-1, 0], words[1, 1:, 0], words[0, 1:, 1]]
    assert abs(np.corrcoef(series) - np.eye(4)).max() < 0.08
    assert len(np.unique(words)) == words.size


def test_draws_are_even_and_depend_on_their_own_deal_alone():
    drawn = draws(key_for(0), np.arange(70_000), 0, 7)
    assert abs(np.bincount(drawn) - 10_000).max() < 400
    assert draws(key_for(0), np.array([123, 5]), 0, 7).tolist() == drawn[[123, 5]].tolist()
