"""Every card with text, played from a set position."""

import pytest

from sim.games.star_blazers.cards import short_name, stock_cards
from sim.games.star_blazers.rules.state import GAMILONS, STAR_FORCE, Phase
from tests.games.star_blazers.position import ARGO, GUN, TIGERS, WARP, Position, dice

CARDS = {short_name(card.name): card for card in stock_cards()}
SQUADRONS, FLEET, BASE = "Gamilon Fighter Squadrons", "Gamilon Fleet", "Gamilon Fighter Base"
BONUSES = [
    # The card, its company, the place, and what its text adds to their totals apart
    ("Captain Avatar", [ARGO, "Dummy Argo"], "space", 5),
    ("Derek Wildstar", [TIGERS, TIGERS, "Shock Cannons", "Rocket Anchor", GUN], "space", 20),
    ("Mark Venture", ["Auxillary engines", "Evasive Maneuvers", "Navigation"], "space", 9),
    ("Mark Venture", ["Emergency Takeoff", "Blaster"], "planet", 3),
    ("Nova", ["Sandor", "Alex Wildstar", "Dr. Sain", TIGERS], "space", 3),
    ("Homer", ["Attack Party", "Survey Party", "Search Party", "Rescue Mission"], "planet", 3),
    ("Dash", ["Shock Cannons", "Rocket Anchor", GUN], "space", 10),
    ("Conroy", [TIGERS, TIGERS, "Shock Cannons"], "space", 10),
    ("IQ-9", [], "planet", 5),
    ("IQ-9", [], "space", 0),
    (GUN, [ARGO], "space", 5),
    (GUN, ["Dummy Argo"], "space", 0),
    ("Rocket Anchor", [ARGO], "space", 3),
    ("Reflector Shield", [ARGO], "space", 3),
    ("Asteroid Polarity Device", ["Hide in Asteroid Field"], "space", 5),
    ("Heavy Attack", [FLEET, "Patrol Ship", "Missiles"], "space", 4),
    ("Gamilon Space Carrier", [SQUADRONS, BASE, "SMITE", FLEET], "space", 12),
    ("Gamilon Fighter Carriers", ["Torpedo Bombers", "Precision Bombers", FLEET], "space", 4),
    ("Gamilon Flagship", [FLEET, "Destroyer Squadron", BASE], "space", 2),
    ("Leader Desslok", ["Desslok Mines"], "space", 5),
    ("Leader Desslok", ["Desslok Cannon", "Boarding Action"], "space", 5),
    ("General Talan", ["Leader Desslok"], "space", 2),
    ("General Talan", ["Desslok Mines"], "space", 0),
    ("Colonel Gantz", ["Reflex Gun"], "planet", 5),
    ("Major Bane", ["Colonel Gantz"], "planet", 2),
    ("General Krypt", [FLEET, "1000 Gamilon Warships", "Torpedo"], "space", 2),
    ("General Lysis", ["Gamilon Submarines", BASE, "Trap"], "planet", 2),
    ("General Volgar", ["General Lysis"], "space", 2),
    ("Reflector Satellites", ["Reflex Gun"], "space", 5),
    ("Drill Missile", ["SMITE"], "space", 3),
    ("Balan Space Fortress", ["Artificial Sun"], "space", 2),
]
PARTNERS = [
    # The card, its partner, the place, and company beside which it is not allowed
    ("Ecto Gas", "Space Net", "space", "SMITE"),
    ("Solar Flare Sea of Fire", "Space Net", "space", "Ecto Gas"),
    ("Rainbow Galaxy", "SMITE", "space", "Space Net"),
    ("Sulfuric Acid Sea", "Magnetic Ray", "space", "Space Net"),
    ("Boarding Action", "Desslok Cannon", "space", "Desslok Mines"),
    ("Radioactive Sleeping Gas", "Boarding Action", "space", "Desslok Cannon"),
    ("Robot Guards", "Magnetron Wave Space Station", "space", "Magnetic Ray"),
    ("Kamikaze Attack", "Major Bane", "space", FLEET),
    ("Cause Volcanic Eruption", GUN, "planet", "Shock Cannons"),
]
NEGATORS = [
    # The card, the place, its targets, and cards that it cannot touch
    ("Infiltrate Base", "planet", [BASE, "Floating Continent Base"], ["Balan Space Fortress"]),
    ("Sleep Gas", "planet", ["Robot Tanks", "Bee People"], ["Trap", "Major Bane"]),
    ("Explosives", "space", [BASE, "Reflector Satellites", "Relay Spy Satellite"], ["Trap"]),
    ("Star Channel", "space", ["Space Net"], [FLEET, "Reflex Gun"]),
]
REPAIRS = ["Sandor", "Orion", "Sparks", "Machine creator", "Make Repairs"]
REPAIRS += ["Fresh supply of Titanite"]
MOVES = ["Eager", "Wave Motion Engine", "Space Warp", "Navigation", "Astro Compass"]
MOVES += ["Message from Queen Starsha"]
RECONS = ["Dummy Argo", "Capture Gamilon Pilot", "Reconnaissance Flight"]
RECONS += ["Gamilon Scout Plane", "Patrol Ship", "Relay Spy Satellite"]
DRAWS, SABOTAGE = ["Earth Defense HQ", "Holography room"], ["Power Loss", "Low Food Supply"]
ONE_OFFS = ["Anti-Missile Fire", "Radiation Sickness", "Destroy Argo Radar", "Octopus Star Storm"]
TAGS = {
    "gamilon": {name for name in CARDS if "Gamilon " in name and CARDS[name].seat == GAMILONS},
    "missile": {name for name in CARDS if "Missile" in name and CARDS[name].seat == GAMILONS},
    "fighter": {TIGERS, SQUADRONS, BASE, "Torpedo Bombers", "Precision Bombers", "SMITE"}
    | {"Gamilon Scout Plane", "Patrol Ship"},
    "spacecraft": {FLEET, SQUADRONS, "Gamilon Space Carrier", "Gamilon Fighter Carriers"}
    | {"Torpedo Bombers", "Precision Bombers", "Gamilon Scout Plane", "Patrol Ship"}
    | {"Destroyer Squadron", "Gamilon Flagship", "1000 Gamilon Warships"},
    "base": {BASE, "Floating Continent Base"},
    "satellite": {"Reflector Satellites", "Relay Spy Satellite"},
    "guns": {"Shock Cannons", "Rocket Anchor"},
    "argo": {ARGO},
}


def test_every_card_with_text_is_tried_here():
    tried = {case[0] for case in (*BONUSES, *PARTNERS, *NEGATORS)}
    tried |= {*REPAIRS, *MOVES, *RECONS, *DRAWS, *SABOTAGE, *ONE_OFFS}
    assert tried == {name for name, card in CARDS.items() if card.effects}


@pytest.mark.parametrize("tag", TAGS)
def test_tags(tag):
    assert {name for name, card in CARDS.items() if tag in card.tags} == TAGS[tag]


def about_to_play(cards, place):
    if CARDS[cards[0]].seat == GAMILONS:
        return Position([], cards)
    position = Position(cards, ["Torpedo"])
    return position.do(position.all_in(place))


@pytest.mark.parametrize(("card", "company", "place", "bonus"), BONUSES)
def test_bonuses(card, company, place, bonus):
    cards, seat = [card, *company], CARDS[card].seat
    position = Position([], cards) if seat == GAMILONS else Position(cards, ["Torpedo"])
    assert position.fight(place)[seat] == sum(CARDS[name].force for name in cards) + bonus


@pytest.mark.parametrize(("card", "partner", "place", "stranger"), PARTNERS)
def test_partners(card, partner, place, stranger):
    for company, allowed in ((partner, True), (stranger, False)):
        position = about_to_play([card, company], place)
        assert position.allows(position.all_in(place)) == allowed


@pytest.mark.parametrize(("card", "place", "targets", "immune"), NEGATORS)
def test_negating_one_card(card, place, targets, immune):
    for target in targets:
        totals = Position([card], [target, "Torpedo"]).fight(place, {card: target})
        assert totals == (CARDS[card].force, 4)
    for target in immune:
        position = Position([card], [target])
        position.do(position.all_in(place))
        assert position.allows(position.all_in())
        assert not position.allows(position.all_in(aims={card: target}))


def test_anti_missile_fire_hits_every_missile_and_no_torpedo():
    attack = ["Ultra Menace Missile", "Missiles", "Drill Missile", "Relentless Missile Fire"]
    assert Position(["Anti-Missile Fire"], [*attack, "Torpedo"]).fight() == (4, 4)


@pytest.mark.parametrize(("reading", "total"), [("negates", 20), ("flavour", 36)])
def test_radiation_sickness_negates_avatar(reading, total):
    position = Position(["Captain Avatar", ARGO, "Nova"], ["Radiation Sickness"], sickness=reading)
    assert position.fight() == (total, 10)


@pytest.mark.parametrize(
    ("defence", "total"), [([ARGO], 10), ([ARGO] * 2, 10), (["Dummy Argo"], 6)]
)
def test_destroy_argo_radar_gains_once(defence, total):
    position = Position(defence, ["Destroy Argo Radar"], defence_uniques="unlimited")
    assert position.fight()[GAMILONS] == total


@pytest.mark.parametrize("card", REPAIRS)
def test_repair_cards(card):
    position = Position([card], [], Phase.WARP, damage=2)
    with dice():
        position.do(position.use(card))
    assert (position.table.damage, position.table.phase) == (1, Phase.ATTACK)
    assert position.named(position.table.discards[STAR_FORCE]) == [card]


@pytest.mark.parametrize("card", MOVES)
def test_move_cards(card):
    position = Position([card], [], Phase.WARP, damage=1)
    with dice(1, 2, 3, 5):
        position.do(WARP).do(position.use(card))
    assert (position.table.parsecs, position.hand(STAR_FORCE)) == (11, [])


@pytest.mark.parametrize("card", RECONS)
def test_recon_cards(card):
    seat, hands = CARDS[card].seat, [[TIGERS, GUN], [FLEET, "Trap"]]
    other = hands[1 - seat]
    hands[seat] = [card]
    position = Position(*hands, Phase.STRATEGY, seat=seat)
    position.do(position.use(card))
    assert position.named(position.game.secrets[seat].seen) == other
    assert position.hand(seat) == []


@pytest.mark.parametrize("card", DRAWS)
def test_draw_cards(card):
    position = Position([card], [], Phase.STRATEGY)
    position.fill(position.game.decks[STAR_FORCE], [TIGERS] * 3)
    assert position.do(position.use(card)).hand(STAR_FORCE) == [TIGERS] * 2


@pytest.mark.parametrize("card", SABOTAGE)
def test_forced_discards_come_before_the_attack(card):
    position = Position([TIGERS] * 3, [card, FLEET])
    position.do(position.use(card))
    assert position.hand(STAR_FORCE) == [TIGERS] * 2
    assert position.allows(position.all_in())


def test_the_storm_stops_the_move_and_the_move_cards():
    position = Position(["Space Warp", "Sandor"], ["Octopus Star Storm"], Phase.WARP, damage=1)
    with dice():
        position.do(WARP).do(position.use("Octopus Star Storm"))
    assert (position.table.parsecs, position.table.phase) == (0, Phase.ATTACK)
