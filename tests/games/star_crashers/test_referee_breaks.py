"""The referee has to notice when the engine is broken on purpose."""

import sys
from dataclasses import replace

import pytest

from sim.engine import geometry, rolls
from sim.games.star_crashers.rules import (
    combat,
    dice,
    enemies,
    ledger,
    legal,
    queries,
    ranges,
    repair,
    rounds,
)
from sim.games.star_crashers.rules.action import Verb
from sim.games.star_crashers.rules.blips import ambush, derelict, leviathan, traps
from sim.games.star_crashers.rules.pieces import NOBODY, Role, Status
from sim.games.star_crashers.rules.state import Ending
from tests.games.star_crashers.referee import Objection, Rule, check
from tests.games.star_crashers.refereed_games import play

BREAKS = []
GAMES = 20


def breaks(function, rule, bot="greedy", **settings):
    """The decorated function stands in for the engine's, which it is given as `real`."""

    def register(broken):
        BREAKS.append(pytest.param(function, broken, rule, bot, settings, id=broken.__name__))
        return broken

    return register


@breaks(ranges.move_length, Rule.MOVEMENT)
def longer_moves(real, rules, ship):
    return real(rules, ship) + 0.1


@breaks(geometry.first_obstacle, Rule.MOVEMENT, deck="salvage")
def moves_through_scenery(real, *_):
    return geometry.CLEAR


@breaks(queries.actions_left, Rule.ACTIONS)
def a_third_action(real, ship):
    return real(replace(ship, actions_used=max(0, ship.actions_used - 1)))


@breaks(queries.can_ram, Rule.ACTIONS, "random", deck="emissary", adversity=True)
def a_second_ram(real, table, ship, target):
    return real(table, replace(ship, rammed=False), target)


@breaks(legal.is_legal_on_blip, Rule.ACTIONS, "random", deck="meteors")
def a_cripple_that_flips(real, table, ship, blip, action):
    return real(table, replace(ship, damage=0) if action.verb == Verb.FLIP else ship, blip, action)


@breaks(rounds.next_seat, Rule.TURNS)
def the_last_seat_is_skipped(real, table):
    return NOBODY if real(table) == table.rules.players - 1 else real(table)


@breaks(geometry.in_sight, Rule.RANGE, "random", deck="emissary", adversity=True)
def shots_through_scenery(real, *_):
    return True


@breaks(dice.shot_defence_dice, Rule.DICE)
def an_extra_die(real, ship):
    return real(ship) + 1


@breaks(rolls.roll, Rule.DICE)
def rerolls_for_everyone(real, stream, dice, reroll, sides):
    return real(stream, dice, True, sides)


@breaks(rolls.oppose, Rule.RESULT)
def ties_to_the_attacker(real, *sides):
    contest = real(*sides)
    return contest._replace(lead=contest.lead or 1)


@breaks(combat.has_backlash, Rule.DAMAGE, "random", deck="emissary", adversity=True)
def no_backlash(real, *_):
    return False


@breaks(repair.repair_roll, Rule.REPAIR, "random", deck="meteors")
def repairs_never_fail(real, game, ship, work):
    return max(1, real(game, ship, work))


@breaks(queries.has_room_for, Rule.TRANSPORT)
def one_berth_too_many(real, table, transport, ship):
    return real(table, replace(transport, berths=transport.berths + (not transport.small)), ship)


@breaks(traps.escape, Rule.TRAPS, deck="raystorm")
def escapes_without_a_roll(real, game, ship, way_out):
    traps.release(game, game.table.blips[ship.trap], ship)


@breaks(ledger.pay, Rule.CREDITS)
def double_pay(real, game, seat, amount, source):
    real(game, seat, 2 * amount, source)


@breaks(ledger.pay, Rule.CREDITS)
def pay_to_the_wrong_seat(real, game, seat, amount, source):
    real(game, min(seat, 0), amount, source)


@breaks(derelict.pay_for_keeping, Rule.CREDITS, deck="derelict", round_cap=3)
def nothing_for_keeping_a_derelict(real, game):
    pass


@breaks(rounds.close_turn, Rule.BLIPS, deck="salvage")
def a_vanishing_blip(real, game):
    real(game)
    for blip in game.table.blips[: game.table.blip_count]:
        if blip.status == Status.OPEN:
            ledger.set_status(game, blip, Status.DONE)


@breaks(enemies.nearest_prey, Rule.TARGET, deck="mines")
def mines_go_for_the_furthest_ship(real, game, enemy, prey):
    ships = game.table.ships[: game.table.ship_count]
    ships = [ship for ship in ships if ship.role == Role.FLEET and queries.is_in_space(ship)]
    return max(ships, key=lambda ship: geometry.distance(enemy, ship)).id


@breaks(leviathan.escape, Rule.ENEMIES, deck="leviathan")
def the_leviathan_stays(real, *_):
    pass


@breaks(ambush.hides, Rule.TARGET, "random", scenario="nebula")
def nobody_hides(real, *_):
    return False


@breaks(derelict.risk_curse, Rule.CURSE, deck="derelict")
def no_curse(real, *_):
    pass


@breaks(rounds.ending_of, Rule.ENDING)
def an_early_end(real, table):
    return Ending.CLEARED if table.hidden_count == 0 else real(table)


@breaks(rounds.ending_of, Rule.ENDING, deck="meteors")
def a_late_end(real, table):
    return Ending.PLAYING


def first_objection(bot, settings):
    for seed in range(GAMES):
        try:
            check(play({"points": 5, "round_cap": 12} | settings, [bot], seed)[1])
        except Objection as objection:
            return objection
    return None


@pytest.mark.parametrize(("real", "broken", "rule", "bot", "settings"), BREAKS)
def test_a_broken_rule_is_caught(real, broken, rule, bot, settings, monkeypatch):
    for name, module in list(sys.modules.items()):
        if name.startswith("sim.") and vars(module).get(real.__name__) is real:
            monkeypatch.setattr(module, real.__name__, lambda *given: broken(real, *given))
    objection = first_objection(bot, settings)
    assert objection, "the break went unnoticed"
    assert objection.rule == rule, objection
