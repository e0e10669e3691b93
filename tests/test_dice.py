from fractions import Fraction
from itertools import product

import icepool
import numpy as np
import pytest

import sim
from sim import InputError, dice

MATCHES = [(1, 1, "none"), (2, 1, "none"), (2, 2, "none"), (3, 2, "none")]
MATCHES += [(2, 2, "attacker"), (2, 2, "defender"), (2, 2, "both")]
WINS = {
    "highest": "5/12 125/216 505/1296 3667/7776 3667/7776 2183/7776 2659/7776",
    "next-highest": "5/12 161/216 205/432 641/972 4747/7776 331/972 9967/23328",
    "sum": "5/12 181/216 575/1296 1009/1296 401/648 715/2592 8779/23328",
}
READINGS = [(d, h) for d, h in product(WINS, ("one", "per-die")) if (d, h) != ("sum", "per-die")]
SAMPLES = 200_000


def assert_sampled_from(counts, chances):
    chances = np.array(chances, dtype=float)
    error = np.sqrt(chances * (1 - chances) / SAMPLES)
    seen = np.bincount(counts, minlength=len(chances)) / SAMPLES
    assert (abs(seen - chances) <= 4.5 * error).all()


@pytest.mark.parametrize("reading", WINS)
def test_exact_odds_are_those_of_the_rulings(reading):
    wins = [dice.odds(a, d, reroll=reroll, dice=reading).win for a, d, reroll in MATCHES]
    assert wins == [Fraction(win) for win in WINS[reading].split()]


@pytest.mark.parametrize(("attack", "defence"), [(1, 4), (5, 3), (12, 12)])
def test_exact_odds_agree_with_icepool(attack, defence):
    for reading, side in (
        ("highest", lambda n: icepool.d6.highest(n)),
        ("sum", icepool.d6.__rmatmul__),
    ):
        lead = (side(attack) - side(defence)).sign()
        expected = tuple(lead.probability(result) for result in (1, 0, -1))
        assert dice.odds(attack, defence, dice=reading) == expected


def test_hits_per_die_agree_with_counting_every_throw():
    throws = list(product(range(1, 7), repeat=5))
    hits = [sum(die > max(throw[3:]) for die in throw[:3]) for throw in throws]
    expected = [Fraction(hits.count(count), len(throws)) for count in range(4)]
    assert dice.hit_odds(3, 2, hits="per-die") == expected


def test_repair_and_escape_odds():
    assert dice.repair_odds(2) == [Fraction(4, 9), Fraction(4, 9), Fraction(1, 9)]
    assert dice.repair_odds(1, reroll=True) == [Fraction(4, 9), Fraction(5, 9)]
    assert dice.escape_odds(2) == Fraction(11, 36)
    assert dice.escape_odds(2, reroll=True) == Fraction(91, 216)


@pytest.mark.parametrize(("reading", "hits"), READINGS)
@pytest.mark.parametrize(("attack", "defence", "reroll"), [*MATCHES, (5, 3, "both")])
def test_sampled_rolls_match_the_exact_odds(attack, defence, reroll, reading, hits):
    rule = {"reroll": reroll, "dice": reading}
    rolled = dice.opposed(attack, defence, **rule, hits=hits, size=SAMPLES, seed=1)
    assert_sampled_from(1 - rolled.outcome, dice.odds(attack, defence, **rule))
    assert_sampled_from(rolled.hits, dice.hit_odds(attack, defence, **rule, hits=hits))


@pytest.mark.parametrize(("count", "reroll"), list(product((1, 2, 7), (False, True))))
def test_sampled_repairs_and_escapes_match_the_exact_odds(count, reroll):
    sampling = {"reroll": reroll, "size": SAMPLES, "seed": 2}
    assert_sampled_from(dice.repair(count, **sampling), dice.repair_odds(count, reroll=reroll))
    escapes = dice.escape_odds(count, reroll=reroll)
    assert_sampled_from(dice.escape(count, **sampling), [1 - escapes, escapes])


def test_dice_and_rerolls_broadcast():
    rerolls = ["none", "attacker", "defender"]
    rolled = dice.opposed([[1], [3]], 2, reroll=rerolls, size=(SAMPLES, 2, 3), seed=3)
    for (row, attack), (column, reroll) in product(enumerate((1, 3)), enumerate(rerolls)):
        assert_sampled_from(1 - rolled.outcome[:, row, column], dice.odds(attack, 2, reroll=reroll))
    assert dice.repair([[1], [2]], reroll=[True, False, True]).shape == (2, 3)
    assert dice.opposed([], 2).hits.shape == (0,)


def test_a_seed_repeats_and_a_generator_moves_on():
    generator = np.random.default_rng(0)
    first, again, later = (dice.repair(9, size=50, seed=seed) for seed in (generator, 0, generator))
    assert (first == again).all()
    assert (first != later).any()


def test_the_largest_pool_is_counted_whole():
    assert dice.repair(255, size=20_000, seed=4).mean() == pytest.approx(85, abs=0.25)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: dice.odds(0, 1), "attack must be a whole number of dice from 1 to 12, not 0"),
        (lambda: dice.odds(1, 13), "defence must be"),
        (lambda: dice.odds([1, 2], 1), "single number"),
        (lambda: dice.odds(1, 1, dice="higest"), "Did you mean 'highest'"),
        (lambda: dice.opposed(1.5, 1), "whole number"),
        (lambda: dice.opposed([1, 256], 1), "from 1 to 255"),
        (lambda: dice.opposed([1, 2], [1, 2, 3]), "do not broadcast"),
        (lambda: dice.opposed(1, 1, reroll="atacker"), "Did you mean 'attacker'"),
        (lambda: dice.opposed(1, 1, dice="sum", hits="per-die"), "cannot go with"),
        (lambda: dice.repair(1, reroll="none"), "True or False"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


@pytest.mark.parametrize("sides", range(4, 13))
def test_exact_odds_for_other_dice_agree_with_icepool(sides):
    die = icepool.d(sides)
    for reading, side, (attack, defence) in (
        ("highest", die.highest, (9, 5)),
        ("sum", die.__rmatmul__, (4, 3)),
        ("next-highest", lambda n: die.pool(n).expand().map(lambda *d: d[::-1], star=True), (2, 3)),
    ):
        lead = icepool.map(lambda a, d: (a > d) - (a < d), side(attack), side(defence), star=False)
        expected = tuple(lead.probability(result) for result in (1, 0, -1))
        assert dice.odds(attack, defence, dice=reading, sides=sides) == expected
    successes = 3 @ (die >= 4)
    assert dice.repair_odds(3, sides=sides, on=4) == [successes.probability(n) for n in range(4)]


@pytest.mark.parametrize(("reading", "worth"), [("highest", max), ("sum", sum)])
def test_rerolls_of_other_dice_agree_with_counting_every_throw(reading, worth):
    def lead(a, b, c, spare):
        first = worth((a, b)) - c
        return first if first > 0 else worth((max(a, b), spare)) - c

    wins = [lead(*throw) > 0 for throw in product(range(1, 9), repeat=4)]
    odds = dice.odds(2, 1, reroll="attacker", dice=reading, sides=8)
    assert odds.win == Fraction(sum(wins), len(wins))


@pytest.mark.parametrize(("reading", "hits"), READINGS)
@pytest.mark.parametrize("sides", [4, 7, 12])
def test_other_dice_are_sampled_as_the_exact_odds_say(sides, reading, hits):
    rule = {"reroll": "both", "dice": reading, "hits": hits, "sides": sides}
    rolled = dice.opposed(3, 2, **rule, size=SAMPLES, seed=5)
    assert_sampled_from(rolled.hits, dice.hit_odds(3, 2, **rule))
    repairs = dice.repair(3, reroll=True, sides=sides, size=SAMPLES, seed=5)
    assert_sampled_from(repairs, dice.repair_odds(3, reroll=True, sides=sides))


def test_the_odds_command_takes_the_sides_from_the_dice_or_the_rules():
    typed, by_rule = sim.odds("2d8", "2D8"), sim.odds(2, 2, set={"die_sides": 8})
    assert typed.tables["odds"].equals(by_rule.tables["odds"])
    assert typed.tables["odds"].win[0] == str(dice.odds(2, 2, sides=8).win)
    with pytest.raises(InputError, match="the same kind of die"):
        sim.odds("2d8", 2)
