"""New mechanics in scripted positions."""

import pytest

import sim
from sim.games.star_crashers.game import GAME
from sim.games.star_crashers.sheet import write_sheet
from tests.games.star_crashers.conformance import EXPANSION
from tests.games.star_crashers.position import start


def cruiser_with(**figures):
    return start("Cruiser", **{f"ship.cruiser.{name}": each for name, each in figures.items()})


def test_speed_is_the_sticks_in_a_move():
    _, ship = cruiser_with(speed=1.5)
    ship.move(20)
    assert ship.at == (12, 0)


def test_range_is_the_sticks_before_a_shot_loses_dice():
    game, ship = cruiser_with(range=2, rerolls="none")
    ship.shoot(game.enemy("ambush", at=16), dice="11 22")
    ship.shoot(game.enemy("ambush", at=16.1), dice="1 22")


def test_a_ship_has_its_own_actions_and_hull_and_a_cripple_one_action():
    _, ship = cruiser_with(actions=3, hull=4)
    assert (ship.actions, ship.put(damage=3).crippled) == (3, False)
    assert (ship.put(damage=4).crippled, ship.actions) == (True, 1)


def test_a_pirate_has_its_own_speed_and_actions():
    game, _ = start("Scout", **{"blip.ambush.speed": 0.5, "blip.ambush.actions": 3})
    pirate = game.enemy("ambush", at=40)
    game.next_round()
    assert pirate.at == (28, 0)


def test_larger_dice_succeed_from_the_same_face_up():
    _, ship = start("Carrier", die_sides=8)
    ship.put(damage=2).repair(ship, dice="845")
    assert ship.damage == 0


def test_a_face_that_the_die_lacks_is_its_highest_unless_it_was_asked_for():
    assert GAME.configure({"die_sides": 4}).options.escape_on == 4
    with pytest.raises(sim.InputError, match="no die of 4 sides"):
        GAME.configure({"die_sides": 4, "escape_on": 5})


def seats_in_round_two(game):
    game.next_round()
    seats = []
    while game.round == 2:
        seats.append(game.seat)
        game.end_turn()
    return seats


@pytest.mark.parametrize(("order", "seats"), [("snake", [2, 1, 0]), ("trailer-first", [1, 2, 0])])
def test_turn_orders(order, seats):
    game, *_ = start("Scout", "Scout", "Scout", turn_order=order, seat_credits="2,1,1")
    assert seats_in_round_two(game) == seats


def test_early_seats_can_have_a_short_first_turn():
    game, first, second = start("Scout", "Scout", short_first_turns=1)
    assert first.actions == 1
    game.end_turn()
    assert second.actions == 2
    game.end_turn()
    assert first.actions == 2


def test_the_game_can_end_at_a_score_or_a_round():
    game, _ = start("Scout", credits_to_win=3)
    game.give(3)
    game.end_turn()
    assert game.ending == "enough_credits"
    game, _ = start("Scout", rounds_to_play=1)
    game.next_round()
    assert game.ending == "last_round"


def test_a_tie_break_gives_the_win_and_the_replay_says_so():
    rules = {
        "rounds_to_play": 1,
        "stick": 3,
        "tie_break": "later-seat",
        "deck": "21 survivor",
        "blip.survivor.pays": 0,
    }
    tables = sim.replay(0, set=rules).tables
    assert tables["plays"].win_share.tolist() == [0, 0, 1]
    assert tables["events"].details.iloc[-1].endswith("Seat 3 wins on the tie-break.")


def test_a_fleet_over_a_ships_limit_is_refused():
    with pytest.raises(sim.InputError, match="2 of Command ship, whose limit is 1"):
        sim.compare("2 command ships", "7 scouts", rules=EXPANSION)


def test_a_standing_effect_covers_a_ship_only_while_it_is_within_reach():
    command = {"when": "always", "target": "own ships", "within": 1, "do": "dice 1"}
    rules = {f"ability.command.{key}": each for key, each in command.items()}
    game, _, bomber = start("Carrier Bomber", **rules, **{"ship.carrier.abilities": "command"})
    pirate = game.enemy("ambush", at=10)
    bomber.move(8)
    bomber.shoot(pirate, dice="111 22")
    game.end_turn()
    pirate.put(60)
    game.next_round()
    bomber.move(9)
    bomber.shoot(pirate.put(10), dice="11 22")


def on_hits(*names):
    effect = {"when": "hit_taken", "do": "damage 1"}
    return {f"rule.{name}.{key}": each for name in names for key, each in effect.items()}


def test_no_effect_sets_itself_off():
    game, scout = start("Scout", **on_hits("burn"), **{"ship.scout.hull": 99})
    scout.flip(game.blip("meteors"), dice="66 1")
    assert scout.damage == 1 + 1


def test_effects_that_set_each_other_off_stop_after_three():
    game, scout = start("Scout", **on_hits(*"abcd"), **{"ship.scout.hull": 99})
    scout.flip(game.blip("meteors"), dice="66 1")
    assert scout.damage == 1 + 4 + 4 * 3 + 4 * 3 * 2


def test_an_ability_that_is_gained_waits_for_the_next_event():
    stages = {"a": "lose a, gain b", "b": "credits 1"}
    rules = {f"ability.{name}.do": steps for name, steps in stages.items()}
    rules |= {f"ability.{name}.when": "moved" for name in stages}
    game, scout = start("Scout", **rules, **{"ship.scout.abilities": "a"})
    scout.move(1)
    assert game.credits == [0, 0]
    scout.move(2)
    assert game.credits == [1, 0]


def test_tokens_are_capped_and_can_be_spent_on_one_roll():
    rules = {"rule.charge.when": "moved", "rule.charge.do": "add 5 power", "token.power.most": 2}
    rules |= {"rule.fire.when": "attacking", "rule.fire.do": "shoot 1 per power, clear power"}
    game, scout = start("Scout", **rules, **{"ship.scout.actions": 3})
    pirate = game.enemy("ambush", at=3)
    scout.move(1)
    scout.shoot(pirate, dice="111 22")
    scout.shoot(pirate, dice="1 22")


def test_a_shared_pile_of_tokens_is_the_same_for_every_ship():
    rules = {"rule.race.when": "moved", "rule.race.if": "no flag", "token.flag.held_by": "all"}
    game, scout, fighter = start(
        "Scout Fighter", **rules, **{"rule.race.do": "credits 3, add flag"}
    )
    scout.move(1)
    fighter.move(1)
    assert game.credits == [3, 0]


def test_an_enemys_effects_are_its_finders():
    goose = {"hits": 1, "when": "enemy_turn", "do": "credits 2"}
    game, scout = start("Scout", **{f"blip.goose.{key}": each for key, each in goose.items()})
    scout.flip(game.blip("goose", at=3))
    game.next_round()
    assert game.credits == [2, 0]


def test_a_ship_can_return_fire_at_a_bigger_attacker_with_its_own_dice():
    riposte = {"when": "defended", "about": "bigger", "target": "other ship", "do": "fire"}
    rules = {f"rule.riposte.{key}": each for key, each in riposte.items()}
    game, scout = start("Scout", **rules)
    blip = scout.flip(game.blip("ambush", at=3), dice="11 6 6 11")
    assert blip.enemy.damage == 1


def test_a_failed_roll_beside_a_face_up_blip_of_a_named_kind_sets_an_effect_off():
    pity = {"when": "failed", "target": "blip", "only": "salvage", "within": 0}
    rules = {f"rule.pity.{key}": each for key, each in (pity | {"do": "credits 1 on you"}).items()}
    game, scout = start("Scout", **rules)
    blip = scout.flip(game.blip("salvage", at=3))
    scout.do("salvage", blip, "1")
    assert game.credits == [1, 0]


def test_a_blip_that_is_laid_with_no_finder_still_does_what_it_does_when_flipped():
    rules = {"ability.drop.when": "moved", "ability.drop.do": "lay parcel"}
    rules |= {"blip.parcel.count": 0, "blip.parcel.target": "you", "blip.parcel.do": "credits 2"}
    rules |= {"rule.x.when": "flipped", "rule.x.do": "credits 9", "ship.scout.abilities": "drop"}
    game, scout = start("Scout", **rules)
    scout.move(1)
    assert game.credits == [2, 0]


def test_a_guard_takes_the_shot_with_its_own_dice():
    rules = {"ability.escort.when": "always", "ability.escort.do": "guard 0.5"}
    game, scout, fighter = start("Scout Fighter", **rules, **{"ship.fighter.abilities": "escort"})
    scout.flip(game.blip("meteors", at=3), dice="66 11")
    assert (scout.damage, fighter.damage) == (0, 1)


def test_a_creature_does_only_what_its_effects_say_and_pays_for_hits():
    whale = {"hits": 2, "when": "enemy_turn", "target": "nearest ship", "do": "move 2, crash"}
    game, scout = start("Scout", **{f"blip.whale.{key}": each for key, each in whale.items()})
    blip = scout.flip(game.blip("whale", at=3))
    scout.shoot(blip.enemy, dice="6 11")
    scout.put(-10)
    game.next_round(dice="66 1")
    assert (game.credits, scout.damage, blip.enemy.distance_to(scout)) == ([1, 0], 1, 1)


def test_no_effect_gives_a_ship_more_than_twelve_actions():
    game, scout = start("Scout", **{"rule.rush.when": "moved", "rule.rush.do": "actions 1"})
    for step in range(12):
        scout.move(step + 1)
    assert game.seat == 1


def test_a_lost_action_that_a_ship_no_longer_has_is_lost_next_turn():
    game, scout = start("Scout", **{"blip.fog.do": "actions -1"})
    scout.move(1)
    scout.flip(game.blip("fog", at=3))
    game.next_round()
    assert scout.actions == 1


def test_a_python_bot_sees_effects_and_can_use_them():
    def pusher(view, actions):
        assert [ship.abilities for ship in view.ships] == [["shove"]] * 2
        assert view.rules["ability.shove.do.push"] == 1
        uses = [action for action in actions if action.ability == "shove"]
        return uses[0] if uses else actions[-1]

    asked = {"rules": EXPANSION, "set": {"round_cap": 1}, "bot": pusher}
    told = sim.replay(0, "2 tugs", "2 tugs", **asked).tables["events"].details
    assert told.str.fullmatch(r"Tug \d uses Shove on Tug \d.*\.").any()
    assert told.str.contains(r"Tug \d.* is moved").any()


def test_the_sheet_has_the_abilities_the_ships_counters_and_the_blips_for_each_table():
    sheet = write_sheet(GAME.configure(sim.rules(rules=EXPANSION).meta["input"]["settings"]))
    tables = {name: table for chapter in sheet.chapters for name, table in chapter.tables.items()}
    assert tables["own_abilities"].topic.tolist() == [
        "Command",
        "Field medic",
        "Lay mines",
        "Shove",
    ]
    assert tables["blip_counts"].blips.tolist() == [14, 21, 28]
    assert "First blood" in tables["house_rules"].topic.tolist()
    copies = {(unit.name, unit.reminders[0]): unit.copies for unit in sheet.units}
    assert (copies["Command ship", "Player 3"], copies["Tug", "Player 1"]) == (1, 3)
    assert "Sentry mine" in [marker.name for marker in sheet.markers]
