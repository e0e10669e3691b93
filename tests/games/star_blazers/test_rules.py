"""The turn sequence, the limits on cards, every switch and every ban."""

import pytest

from sim.games.star_blazers.game import GAME
from sim.games.star_blazers.rules import action as act
from sim.games.star_blazers.rules.state import GAMILONS, STAR_FORCE, Phase
from tests.games.star_blazers.conformance import CONDITIONS
from tests.games.star_blazers.position import (
    ARGO,
    PASS,
    REPAIR,
    TIGERS,
    WARP,
    Position,
    dice,
    schedule,
)

STORM, NOTHING = "Octopus Star Storm", act.defend(0, 0)
CHAIN = ["Desslok Cannon", "Boarding Action", "Radioactive Sleeping Gas"]


@pytest.mark.parametrize(
    ("cards", "place", "allowed"),
    [
        (["Missiles", "Trap", "Major Bane"], "space", True),
        (["Missiles"], "planet", False),
        (["Robot Tanks"], "space", False),
        (["Reflex Gun", "Bee People"], "planet", False),
        (["Major Bane", "General Talan"], "planet", True),
        (["Major Bane", "General Talan", "General Krypt"], "planet", False),
        (["Power Loss", "Trap"], "space", False),
        (CHAIN, "space", True),
        (["Space Net", "Ecto Gas", "Solar Flare Sea of Fire"], "space", True),
        (["Space Net", "Ecto Gas"], "planet", False),
        (["Space Net", "Ecto Gas", "SMITE", "Rainbow Galaxy"], "space", False),
        (["Robot Guards"], "planet", True),
    ],
)
def test_what_may_attack(cards, place, allowed):
    position = Position([], cards)
    assert position.allows(position.all_in(place)) == allowed


@pytest.mark.parametrize(
    ("cards", "place", "settings", "allowed"),
    [
        (["Nova", "Sandor", "Orion", "Dash"], "planet", {}, True),
        ([ARGO], "planet", {}, False),
        (["Blaster"], "space", {}, False),
        (["Holography room"], "space", {}, True),
        (["Make Repairs"], "space", {}, False),
        ([ARGO, ARGO], "space", {}, False),
        ([ARGO, ARGO], "space", {"defence_uniques": "unlimited"}, True),
    ],
)
def test_what_may_defend(cards, place, settings, allowed):
    position = Position(cards, ["Trap"], **settings)
    assert position.do(position.all_in(place)).allows(position.all_in()) == allowed


@pytest.mark.parametrize(
    "action",
    [WARP, NOTHING, act.shed(0), act.use(0), act.use(-1), act.attack(2, 0), act.attack(1, 2)],
)
def test_an_illegal_action_raises(action):
    with pytest.raises(ValueError, match="not legal"):
        Position([], ["Trap"]).do(action)


def test_a_negator_must_be_played_to_negate():
    position = Position(["Star Channel", TIGERS], ["Space Net"])
    position.do(position.all_in())
    assert position.allows(act.defend(0b01, act.aimed(0, 0)))
    assert not position.allows(act.defend(0b10, act.aimed(0, 0)))


def test_a_negated_card_enables_no_bonus_and_its_companion_stays():
    attack = ["SMITE", "Rainbow Galaxy", "Drill Missile", "Gamilon Space Carrier"]
    assert Position(["Star Channel"], attack).fight(aims={"Star Channel": "SMITE"}) == (7, 23)


@pytest.mark.parametrize(("ties", "losses"), [("star-force", 0), ("gamilons", 1)])
def test_ties(ties, losses):
    position = Position([TIGERS], ["Space Net"], ties=ties, turn_limit=1)
    assert position.fight() == (10, 10)
    assert len(position.events("damage")) == losses
    assert [position.named(pile) for pile in position.table.discards] == [[TIGERS], ["Space Net"]]


@pytest.mark.parametrize(
    ("settings", "faces", "damage", "left"),
    [
        ({}, [4], 1, 0),
        ({}, [2], 1, 1),
        ({"damage_roll": "two-dice"}, [6, 1], 2, 1),
        ({"random_discards": False}, [6], 2, 2),
    ],
)
def test_what_a_loss_costs(settings, faces, damage, left):
    position = Position([TIGERS] * 2, ["Trap"], turn_limit=1, **settings)
    with dice(*faces):
        position.do(position.all_in()).do(NOTHING)
    assert (position.table.damage, len(position.hand(STAR_FORCE))) == (damage, left)


@pytest.mark.parametrize("damage", range(5))
def test_damage_slows_the_argo_and_stops_move_cards(damage):
    position = Position(["Space Warp"], [], Phase.WARP, damage=damage)
    assert position.allows(REPAIR) == (damage > 0)
    with dice(*[5] * (4 - damage)):
        position.do(WARP)
    assert position.table.parsecs == 5 * (4 - damage)
    assert (position.table.phase == Phase.MOVE_CARDS) == (damage <= 1)


@pytest.mark.parametrize(("face", "damage"), [(1, 0), (3, 0), (4, 1), (6, 1)])
def test_the_repair_roll_replaces_the_move(face, damage):
    position = Position(["Space Warp"], [STORM], Phase.WARP, damage=1)
    with dice(face):
        table = position.do(REPAIR).table
    assert (table.damage, table.parsecs, table.phase) == (damage, 0, Phase.ATTACK)


@pytest.mark.parametrize(
    ("reading", "second_card", "moves"),
    [("one", False, False), ("several", True, False), ("free", True, True)],
)
def test_repair_card_readings(reading, second_card, moves):
    position = Position(["Sandor", "Orion"], [], Phase.WARP, damage=3, repair_cards=reading)
    position.do(position.use("Sandor"))
    assert (position.allows(act.use(0)), position.allows(WARP)) == (second_card, moves)


@pytest.mark.parametrize(("reading", "again"), [("unlimited", True), ("one", False)])
def test_move_card_readings(reading, again):
    position = Position(["Eager", "Space Warp"], [], Phase.MOVE_CARDS, move_cards=reading)
    assert position.do(position.use("Eager")).allows(act.use(0)) == again


def test_repair_in_a_storm_never_frees_the_move():
    position = Position([], [STORM], Phase.WARP, damage=1, repair_in_storm=True)
    assert position.do(WARP).do(position.use(STORM)).allows(REPAIR)
    with dice():
        assert position.do(WARP).table.phase == Phase.ATTACK


def test_counted_companions_leave_only_the_guards():
    guards = ["Magnetron Wave Space Station", "Robot Guards"]
    for cards, allowed in ((CHAIN[:2], False), (guards, True)):
        position = Position([], cards, companions="counted")
        assert position.allows(position.all_in()) == allowed


@pytest.mark.parametrize(("reading", "total"), [("named", 19), ("all", 21)])
def test_which_cards_are_gamilon(reading, total):
    position = Position([], ["General Krypt", "Torpedo", "Trap"], gamilon_cards=reading)
    assert position.fight() == (0, total)


@pytest.mark.parametrize(("opening", "first", "second"), [(0, 3, 6), (7, 7, 7)])
def test_hands_are_drawn_and_trimmed(opening, first, second):
    setup = GAME.configure({"opening_hand": opening, "turn_limit": 3})
    _, events = setup.watch(schedule(setup, 1, "passive"))
    sizes = [list(map(len, e["table"]["hands"])) for e in events if e["event"] == "warp"]
    assert sizes == [[first] * 2, [second] * 2, [7, 7]]
    assert (events[-1]["round"], events[-1]["ending"]) == (3, "out-of-time")


@pytest.mark.parametrize(("last", "endings"), [(1, []), (2, ["arrived"])])
def test_the_argo_wins_at_once_on_arriving(last, endings):
    position = Position([], ["Trap"], Phase.WARP, distance=20, turn_limit=1)
    with dice(6, 6, 6, last):
        position.do(WARP)
    assert [event["ending"] for event in position.events("end")] == endings
    assert position.allows(position.all_in()) == (not endings)


def test_an_empty_deck_takes_the_discards_but_not_the_cards_just_used():
    position = Position(["Earth Defense HQ"], [], Phase.STRATEGY)
    position.fill(position.table.discards[STAR_FORCE], ["Holography room"])
    position.do(position.use("Earth Defense HQ"))
    assert position.hand() == ["Holography room"]
    assert position.do(position.use("Holography room")).hand(STAR_FORCE) == []


def test_recon_is_one_snapshot_less_what_has_been_discarded():
    position = Position([TIGERS, ARGO], ["Patrol Ship", "Trap"], Phase.STRATEGY, seat=GAMILONS)
    position.fill(position.game.decks[STAR_FORCE], ["Blaster"] * 3)
    position.do(position.use("Patrol Ship")).do(WARP)
    position.do(position.all_in()).do(act.defend(0b01, 0))
    assert position.hand(STAR_FORCE) == [ARGO, *["Blaster"] * 3]
    assert position.named(position.game.secrets[GAMILONS].seen) == [ARGO]


BANS = {
    "draw cards": (["Earth Defense HQ"], [], Phase.STRATEGY, act.use(0)),
    "move cards": (["Eager"], [], Phase.MOVE_CARDS, act.use(0)),
    "repair cards": (["Sandor"], [], Phase.WARP, act.use(0)),
    "repairing": ([], [], Phase.WARP, REPAIR),
    "negation": (["Star Channel"], [], Phase.DEFENCE, act.defend(1, act.aimed(0, 0))),
    "recon": ([], ["Patrol Ship"], Phase.STRATEGY, act.use(0)),
    "the storm": ([], [STORM], Phase.STORM, act.use(0)),
    "forced discards": ([], ["Power Loss"], Phase.ATTACK, act.use(0)),
    "space attacks": ([], ["Trap"], Phase.ATTACK, act.attack(1, 0)),
    "planet attacks": ([], ["Trap"], Phase.ATTACK, act.attack(1, 1)),
    "combinations of Uniques": ([], CHAIN, Phase.ATTACK, act.attack(0b11, 0)),
}


@pytest.mark.parametrize("ability", GAME.configure({}).abilities, ids=lambda each: each.name)
def test_a_ban_is_enforced_by_the_rules(ability):
    ours, theirs, phase, action = BANS[ability.name]
    for bans, allowed in (([], True), ([ability.name], False)):
        position = Position(ours, theirs, phase, seat=ability.seats[0], damage=1, bans=bans)
        position.fill(position.table.played[GAMILONS], ["Space Net"] * (phase == Phase.DEFENCE))
        assert position.allows(action) == allowed


def test_bans_reach_repair_cards_and_wholesale_negation():
    position = Position(["Sandor"], [], Phase.WARP, damage=1, bans=["repairing"])
    assert not position.allows(act.use(0))
    assert Position(["Anti-Missile Fire"], ["Missiles"], bans=["negation"]).fight() == (4, 5)


def test_the_gamilons_need_not_attack():
    assert Position([], ["Trap"]).do(PASS).table.turn == 2


def test_the_conformance_conditions_flip_every_switch():
    tried = {(key, str(value).lower()) for each in CONDITIONS for key, value in each.items()}
    assert {(c.key, c.value) for c in GAME.configure({}).alternatives} <= tried
