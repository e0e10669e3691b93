"""Figures that can be worked out exactly, against the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pytest

from sim.games.star_blazers.game import GAME
from sim.games.star_blazers.rules import action as act
from sim.games.star_blazers.rules.state import Phase
from sim.games.star_blazers.rules.warp import warp
from tests.games.star_blazers.position import ARGO, GUN, TIGERS, Position, dice, schedule

SETUP = GAME.configure({})
ARRIVALS = [
    (4, 6, 0),
    (4, 7, 2.48610547e-9),
    (4, 8, 0.0000897072),
    (4, 9, 0.0177127246),
    (4, 10, 0.2443775901),
    (4, 11, 0.7163780038),
    (4, 12, 0.9584597181),
    (4, 13, 0.9975720124),
    (4, 14, 0.9999382579),
    (3, 20, 0.9999992565),
    (2, 20, 0.2443775901),
    (1, 20, 0),
]
MEAN_ARRIVAL = 11.0654727314


def deck(seat):
    pairs = zip(SETUP.cards, SETUP.sides[seat].units, strict=True)
    return [card for card, copies in pairs for _ in range(copies)]


@pytest.mark.parametrize(
    ("seat", "names", "cards", "force", "types"),
    [
        (0, 52, 64, 450, {"H": 14, "A": 16, "S": 18, "SU": 6, "P": 10}),
        (1, 61, 61, 445, {"L": 7, "A": 11, "AU": 2, "S": 16, "SU": 16, "P": 7, "PU": 2}),
    ],
)
def test_the_decks(seat, names, cards, force, types):
    own = deck(seat)
    assert (len(set(own)), len(own), sum(card.force or 0 for card in own)) == (names, cards, force)
    assert Counter(card.code for card in own) == types


def test_the_star_forces_abilities():
    uses = Counter(e.words[0] for card in deck(0) for e in card.effects if e.verb == "use")
    assert uses == {"repair": 6, "move": 6, "recon": 3, "draw": 2}


def test_twenty_turns_need_no_reshuffle():
    setup = SETUP.changed({"distance": 2000})
    _, events = setup.watch(schedule(setup, 1, "greedy", "passive"))
    assert events[-1]["table"]["decks"] == [0, 1]
    assert "reshuffle" not in {event["event"] for event in events}


@cache
def one_warp(count):
    """The chance of each distance, from every way that the engine's dice can fall."""
    position, chances = Position(phase=Phase.WARP, damage=4 - count), np.zeros(25)
    position.game.watcher = None
    rolls = list(product(range(1, 7), repeat=count))
    with dice(*(face for roll in rolls for face in roll)):
        for _ in rolls:
            position.table.parsecs = 0
            warp(position.game)
            chances[position.table.parsecs] += 1 / len(rolls)
    return chances


def arrives_by(count, turn):
    chances = np.ones(1)
    for _ in range(turn):
        chances = np.convolve(chances, one_warp(count))
    return chances[SETUP.options.distance :].sum()


@pytest.mark.parametrize(("count", "turn", "chance"), ARRIVALS)
def test_the_chance_of_arriving_on_dice_alone(count, turn, chance):
    within = 1e-17 if chance < 1e-6 else 1e-10
    assert arrives_by(count, turn) == pytest.approx(chance, abs=within)


def test_the_mean_turn_of_arrival():
    assert sum(1 - arrives_by(4, turn) for turn in range(38)) == pytest.approx(MEAN_ARRIVAL, 1e-10)


@pytest.mark.compiles
def test_passive_games_follow_those_odds():
    plays = 40_000
    outcomes = SETUP.play(schedule(SETUP, plays, "passive"))
    turns = outcomes.games["rounds"]
    assert outcomes.seats["win_share"][:, 0].all()
    assert turns.mean() == pytest.approx(MEAN_ARRIVAL, abs=4 * turns.std() / plays**0.5)
    for _, turn, chance in ARRIVALS[:9]:
        spread = (chance * (1 - chance) / plays) ** 0.5
        assert (turns <= turn).mean() == pytest.approx(chance, abs=4 * spread)


@cache
def one_loss(face):
    position = Position([TIGERS] * 6, ["Torpedo"], turn_limit=1)
    with dice(face):
        position.do(position.all_in()).do(act.defend(0, 0))
    return position.table.damage, 6 - len(position.hand(0))


def test_the_cost_of_a_lost_encounter():
    costs = [one_loss(face) for face in range(1, 7)]
    assert costs == [(0, 1), (1, 1), (1, 2), (1, 3), (1, 4), (2, 4)]
    assert np.mean(costs, axis=0).tolist() == [1, 5 / 2]


def test_the_losses_that_destroy_the_argo():
    levels = [one_loss(face)[0] for face in range(1, 7)]
    fatal = next(total for total in range(1, 7) if is_destroyed(total))
    assert sum(sum(three) >= fatal for three in product(levels, repeat=3)) == 13
    needed = dict.fromkeys((fatal, fatal + 1), Fraction(0))
    for damage in reversed(range(fatal)):
        later = sum(needed[damage + level] for level in levels if level)
        needed[damage] = (6 + later) / (6 - levels.count(0))
    assert needed[0] == Fraction(16146, 3125)


def is_destroyed(total):
    position = Position([], ["Torpedo"], damage=total - 1)
    with dice(2):
        position.fight()
    return [event["ending"] for event in position.events("end")] == ["destroyed"]


def test_a_battle_in_space():
    attack = ["Gamilon Space Carrier", "Gamilon Fighter Squadrons", "Heavy Attack", "General Krypt"]
    assert Position(["Captain Avatar", ARGO, GUN], attack).fight() == (40, 33)


def test_a_battle_on_a_planet():
    attack = ["Colonel Gantz", "Major Bane", "Reflex Gun", "Reflector Satellites"]
    defence = ["Anti-Missile Fire", "Explosives", "IQ-9", "Nova"]
    position = Position(defence, [*attack, "Missile Launch Site"])
    assert position.fight("planet", {"Explosives": "Reflector Satellites"}) == (34, 30)
    assert position.events("attack")[0]["attack"] == 47
