"""Black holes and raystorms."""

import pytest

from tests.games.star_crashers.position import STARBASE, start

either_trap = pytest.mark.parametrize("kind", ["black_hole", "raystorm"])


@either_trap
def test_the_revealer_is_put_on_the_blip_with_its_cargo_and_cannot_move(kind):
    game, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier)
    carrier.flip(game.blip(kind, 5))
    assert (carrier.at, carrier.trapped, scout.trapped) == ((5, 0), True, True)
    assert not carrier.can("move", 0)


@either_trap
def test_a_six_escapes_pays_two_and_removes_the_blip(kind):
    game, bomber = start("Bomber")
    blip = bomber.flip(game.blip(kind))
    bomber.escape(0, "5")
    assert (bomber.trapped, bomber.actions, game.credits) == (True, 0, [0, 0])
    game.next_round()
    bomber.escape(0, "6")
    assert (bomber.trapped, bomber.actions, game.credits, blip.status) == (False, 1, [2, 0], "done")


@pytest.mark.parametrize(
    ("name", "damage", "dice"),
    [
        ("Scout", 0, "16"),
        ("Grappler", 0, "6"),
        ("Cruiser", 0, "66"),
        ("Carrier", 2, "116"),
        ("Carrier", 3, "116"),
    ],
)
def test_escape_takes_any_one_six_from_full_dice_and_the_scout_has_one_more(name, damage, dice):
    game, ship = start(name)
    ship.flip(game.blip("raystorm"))
    game.next_round()
    ship.put(damage=damage).escape(dice=dice)
    assert (ship.trapped, game.credits) == (False, [2, 0])


@either_trap
def test_nothing_passes_out_of_a_trap_or_into_it(kind):
    game, cruiser, scout = start("Cruiser Scout")
    cruiser.put(damage=1).flip(game.blip(kind))
    pirate, wreck = game.enemy("ambush", 2), game.blip("salvage", face_up=True)
    assert not any(scout.can(verb, cruiser) for verb in ("repair", "board"))
    tries = [("shoot", pirate), ("ram", pirate), ("salvage", wreck), ("collect", scout)]
    assert not any(cruiser.can(*attempt) for attempt in tries)
    assert not cruiser.can("repair", scout.put(damage=1))


@either_trap
def test_a_ship_deployed_in_a_trap_is_trapped_and_may_roll_for_both(kind):
    game, carrier, scout = start("Carrier Scout")
    scout.put(aboard=carrier)
    carrier.flip(game.blip(kind))
    assert not scout.can("escape", 0)
    scout.deploy()
    assert scout.trapped
    scout.escape(0, "16")
    assert (scout.trapped, carrier.trapped) == (False, False)


def test_a_black_hole_lets_out_on_any_free_spot_with_cargo_and_flips_nothing():
    game, cruiser, scout = start("Cruiser Scout")
    scout.put(aboard=cruiser)
    cruiser.flip(game.blip("black_hole"))
    assert not cruiser.can("escape", STARBASE)
    assert not cruiser.can("escape", -21)
    cruiser.escape(game.spare.at, "61")
    assert (cruiser.at, scout.at, scout.trapped) == (game.spare.at, game.spare.at, False)
    assert game.spare.status == "face_down"


def test_a_ship_leaves_a_raystorm_where_it_stands():
    game, bomber = start("Bomber")
    bomber.flip(game.blip("raystorm", 5))
    bomber.escape(30, "6")
    assert bomber.at == (5, 0)


def test_others_may_enter_a_black_hole_and_only_the_one_that_escapes_is_paid():
    game, scout, rival, _ = start("Scout", "Bomber Bomber")
    hole = scout.flip(game.blip("black_hole", 5))
    game.end_turn()
    rival.do("enter", hole)
    assert rival.trapped
    rival.escape(30, "6")
    assert (scout.trapped, scout.at, rival.at, game.credits) == (False, (5, 0), (30, 0), [0, 2])


@pytest.mark.parametrize(("kind", "allowed"), [("black_hole", ["enter"]), ("raystorm", ["rescue"])])
def test_only_black_holes_are_entered_and_only_raystorms_allow_rescue(kind, allowed):
    game, scout, other = start("Scout Bomber")
    blip = scout.flip(game.blip(kind))
    assert [verb for verb in ("enter", "rescue") if other.can(verb, blip)] == allowed


@pytest.mark.parametrize(("dice", "freed"), [("15", True), ("66", True), ("44", False)])
def test_a_rescue_is_a_repair_roll_that_pays_the_rescuer_two(dice, freed):
    game, scout, grappler = start("Scout", "Grappler")
    storm = scout.flip(game.blip("raystorm"))
    game.end_turn()
    grappler.do("rescue", storm, dice)
    assert (scout.trapped, storm.status == "done", grappler.actions) == (not freed, freed, 1)
    assert game.credits == [0, 2 * freed]


def test_a_rescuer_must_be_alongside_and_is_paid_for_its_own_side_too():
    game, scout, bomber = start("Scout Bomber")
    storm = scout.flip(game.blip("raystorm", 5))
    assert not scout.can("rescue", storm)
    assert not bomber.can("rescue", storm)
    bomber.do("approach", storm.at)
    bomber.do("rescue", storm, "5")
    assert game.credits == [2, 0]
