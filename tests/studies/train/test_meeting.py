"""One bot against another in each kind of game, and the pace of a game, against planted truths."""

from dataclasses import dataclass, replace
from math import exp

import pytest

from sim.engine.streams import key_for
from sim.kit.parts import Side
from sim.studies.train.meeting import how_they_meet, win_share
from sim.studies.train.pace import actions_per_game, game_seconds
from tests.sided_toy import DULL, SHARP, SidedToy, sided_context
from tests.toy_game import BOTS, Toy, context, team_toy


@dataclass(frozen=True)
class SoloToy(SidedToy):
    """One seat plays the first side of the toy, and the rules play the second."""

    sides: tuple = (Side("the north", (1, 2, 1, 0)),)
    seats, teams, opponent = 1, ((0,),), Side("the storm")

    def play(self, schedule):
        both = replace(
            schedule,
            fleets=schedule.fleets.repeat(2, axis=1),
            bots=[*schedule.bots, DULL],
            seated_bots=schedule.seated_bots * [1, 0] + [0, len(schedule.bots)],
        )
        played = super().play(both)
        return replace(played, seats={name: each[:, :1] for name, each in played.seats.items()})


KINDS = {
    "three players": (Toy(), BOTS["sharp"], BOTS["plain"], 1 / (1 + exp(-1))),
    "partners": (team_toy(), BOTS["sharp"], BOTS["plain"], 1 / (1 + exp(-2))),
    "two sides": (SidedToy(), SHARP, DULL, 0.5 + (0.12 + 0.03) / 2),
    "an opponent": (SoloToy(), SHARP, DULL, 0.5 + 0.12 / 2),
}
every_kind = pytest.mark.parametrize(("setup", "bot", "other", "truth"), KINDS.values(), ids=KINDS)


@every_kind
def test_the_share_is_the_planted_one_though_the_bots_have_one_name(setup, bot, other, truth):
    table = context(setup)
    share = win_share(table, bot, replace(other, name=bot.name), 4000, "check")
    low, high = share.interval()
    assert abs(share.value - truth) < 0.75 * (high - low) < 0.04
    assert [(sample.study, sample.games) for sample in table.runner.samples] == [("check", 4000)]


@every_kind
def test_a_bot_is_exactly_even_with_itself(setup, bot, other, truth):
    share = win_share(context(setup), bot, bot, 200, "check")
    low, high = share.interval()
    assert share.value == pytest.approx(0.5)
    assert low < 0.5 < high


@every_kind
def test_the_deals_follow_from_the_seed_and_the_label(setup, bot, other, truth, monkeypatch):
    keys, play = set(), type(setup).play

    def watched(self, schedule):
        keys.add(schedule.key)
        return play(self, schedule)

    monkeypatch.setattr(type(setup), "play", watched)
    win_share(context(setup, seed=7), bot, other, 20, "check")
    assert keys == {key_for(7, "check")}


def test_the_method_is_told_for_the_kind_of_game():
    assert "the same fleet" in how_they_meet(Toy())
    assert "once on each side" in how_they_meet(SidedToy())
    assert "against the storm" in how_they_meet(SoloToy())


def test_a_game_costs_its_actions_at_the_declared_rate():
    class Timed(SidedToy):
        action_seconds = 0.25

        def bot(self, name):
            return SHARP

    table = sided_context(Timed())
    assert (actions_per_game(table), game_seconds(table)) == (2, 0.5)
