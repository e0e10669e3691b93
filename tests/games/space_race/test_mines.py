"""Laying, meeting and disarming mines."""

import pytest

from sim.games.space_race.rules.action import Verb
from sim.games.space_race.rules.pieces import MOTHER, NOWHERE, SCOUT, SUPPORT, SWEEPER, Ability
from tests.games.space_race.position import A, B, Position

pytestmark = pytest.mark.usefixtures("luck")


def test_a_mine_is_armed_after_the_drones_move_and_before_the_mother_ships_do():
    position = (
        Position(bank=1).mine(B, 9).drones({"support": 3}, {"sweeper": 2, "uses": Ability.LAY})
    )
    position.do(Verb.MOVE_MOTHER, MOTHER, 3)
    assert position.spaces(A) == (2, 0, 3, 0)
    assert (position.table.teams[B].mine, position.game.secrets[B].bank) == (2, 0)


def test_a_mine_spares_friends_and_ships_already_there():
    position = Position((2, 0, 0, 0)).mine(B, 2).round(b={"sweeper": 3}, mothers=(5, None))
    assert (position.spaces(A)[MOTHER], position.table.teams[B].mine) == (5, 2)


def test_no_mine_is_laid_at_start_a_port_or_the_colony():
    for space, allowed in {0: False, 9: True, 10: False, 30: False}.items():
        near = abs(space - 1)
        assert (
            Position((near, near, 0, 0), bank=1).may_order(sweeper=space, uses=Ability.LAY)
            == allowed
        )


@pytest.mark.parametrize("on_path", [False, True])
def test_a_mine_may_be_laid_along_the_path(on_path):
    position = Position(bank=1, mines_on_path=on_path)
    assert position.may_order(sweeper=4, uses=Ability.LAY, mine=2) == on_path
    assert not position.may_order(sweeper=4, uses=Ability.LAY, mine=5)
    if on_path:
        assert (
            position.drones({"sweeper": 4, "uses": Ability.LAY, "mine": 2}).table.teams[A].mine == 2
        )


@pytest.mark.parametrize(("stop", "space"), [(True, 2), (False, 3)])
def test_a_mine_throws_once_at_its_first_entrant(luck, stop, space):
    luck.throws = [B]
    position = Position(mines_stop=stop).mine(B, 2)
    position.round({"sweeper": 3, "support": 3, "leader": SUPPORT}, mothers=(3, None))
    assert (position.spaces(A), position.hp(A)) == ((space, space, space, 0), (2, 1, 0, 1))
    assert position.table.teams[B].mine == position.game.secrets[B].mine == NOWHERE


def test_a_scout_sets_off_a_mine_only_by_stopping_on_it_and_then_cannot_cloak(luck):
    assert Position().mine(B, 2).round({"scout": 3}).table.teams[B].mine == 2
    luck.throws = [B]
    scout = Position(bank=1).mine(B, 2).round({"scout": 2, "uses": Ability.CLOAK}).ship(A, SCOUT)
    assert (scout.hp, scout.cloaked) == (0, False)


def test_mine_damage_to_a_mother_ship_lasts_through_the_next_combat(luck):
    luck.throws = [B]
    position = Position().mine(B, 3).round(mothers=(3, None))
    assert [position.hp(A)[MOTHER], position.round().hp(A)[MOTHER]] == [1, 2]
    luck.throws = [B, B]
    position = Position().mine(B, 3).round(mothers=(3, None)).round(b={"sweeper": 3})
    assert (position.spaces(A)[MOTHER], position.hp(A)[MOTHER]) == (1, 2)


def test_the_support_may_take_a_mines_hit_and_defend_may_not_be_used(luck):
    luck.throws = [B]
    position = Position(bank=1).mine(B, 3).drones().mothers(3)
    assert not position.may(Verb.DEFEND)
    assert position.do(Verb.AID, MOTHER).hp(A) == (2, 1, 0, 1)


def test_a_mine_is_disarmed_from_beside_it_before_moving():
    assert not Position(bank=1).mine(B, 2).may_order(sweeper=1, uses=Ability.DISARM)
    position = Position(bank=1).mine(B, 1).drones({"sweeper": 3, "uses": Ability.DISARM})
    assert (position.spaces(A)[SWEEPER], position.table.teams[B].mine) == (3, NOWHERE)
    assert position.game.secrets[A].bank == 0


def test_a_hidden_mine_leaves_no_trace_until_it_is_set_off():
    def after(uses):
        return Position(bank=1, hidden_mines=True).drones(b={"sweeper": 2, "uses": uses})

    assert after(Ability.LAY).table == after(0).table
    assert after(Ability.LAY).do(Verb.MOVE_MOTHER, MOTHER, 3).table.teams[B].mine == 2


@pytest.mark.parametrize(("mine", "left"), [(1, NOWHERE), (4, 4)])
def test_a_hidden_mine_is_disarmed_on_a_guess(mine, left):
    position = Position(bank=1, hidden_mines=True).mine(B, mine).drones({"uses": Ability.DISARM})
    assert position.game.secrets[B].mine == left


@pytest.mark.parametrize("ability", [Ability.LAY, Ability.DISARM, Ability.CLOAK])
def test_a_forbidden_ability_cannot_be_ordered(ability):
    for forbidden in (0, ability):
        position = Position(bank=1, forbidden=forbidden).mine(B, 1)
        assert position.may_order(sweeper=2, uses=ability) == (not forbidden)
