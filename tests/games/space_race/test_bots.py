"""When the tactician cloaks."""

from dataclasses import replace

import pytest

from sim.games.space_race.driver import choose
from sim.games.space_race.game import GAME
from sim.games.space_race.rules.pieces import Ability
from tests.games.space_race.position import A, B, Position, schedule

SETUP = GAME.configure({})


def tactician(**weights):
    bot = SETUP.bot("tactician")
    return replace(bot, weights=(*(bot.origin["weights"] | weights).values(),))


def cloaks(space, *, sweeper=None, bank=1, **weights):
    """A Scout can only stay on that space, to which the enemy mother ship is heading."""
    ours, theirs = (space - 1, sweeper, None, space), (space - 3, None, None, None)
    position = Position(ours, theirs, bank=bank, leash=1, forbidden=Ability.LAY)
    position.match.minds[A].style = SETUP.style(tactician(**weights))
    action = choose(position.match, A)
    assert action.scout == space
    return bool(action.uses & Ability.CLOAK)


def test_a_scout_hides_from_a_fight_that_it_would_lose_near_the_end():
    assert cloaks(27)
    assert cloaks(27, cloak_risk=4)


@pytest.mark.parametrize(
    ("space", "changed"),
    [(7, {}), (27, {"sweeper": 27, "cloak_risk": 4}), (27, {"bank": 0}), (27, {"cloak_risk": 0})],
    ids=["far from the end", "with even odds", "with no point", "without the weight"],
)
def test_otherwise_it_stays_in_sight(space, changed):
    assert not cloaks(space, **changed)


def test_cloaking_by_the_odds_beats_never_cloaking():
    bots = [tactician(), tactician(cloak_risk=0)]
    first, second = (SETUP.play(schedule(each, 3000)).seats for each in (bots, bots[::-1]))
    assert (first["cloaks"][:, A].any(), first["cloaks"][:, B].any()) == (True, False)
    wins = (first["win_share"][:, A] + second["win_share"][:, B]) / 2
    assert wins.mean() - 0.5 > 2 * wins.std() / len(wins) ** 0.5
