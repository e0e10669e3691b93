"""The bots' fast sums against the plain rules, their choices, and the ladder."""

import random
from collections import Counter
from itertools import product

import pytest

import sim
from sim.games.star_blazers.bots import reckoning
from sim.games.star_blazers.game import GAME
from sim.games.star_blazers.rules import action as act
from sim.games.star_blazers.rules.encounter import total
from sim.games.star_blazers.rules.legal import may_fight_together
from sim.games.star_blazers.rules.state import GAMILONS, STAR_FORCE, Phase
from tests.games.star_blazers.conformance import CONDITIONS
from tests.games.star_blazers.position import ARGO, PASS, TIGERS, WARP, Position, schedule

OWN_EFFECTS = {
    "card.blaster.effects": "against leader +3; joins argo",
    "card.trap.effects": "negate-all hero; needs unique; at space +2",
}


def related_cards(position, seat, chance, count):
    """A hand that is rich in cards that look for each other."""
    cards = position.table.rules.cards
    deck = [row for row, copies in enumerate(position.setup.sides[seat].units) if copies]
    hand = []
    while len(hand) < count:
        hand.append(chance.choice([row for row in deck if position.setup.cards[row].effects]))
        partners = [row for row in deck if cards[row].tags & cards[hand[-1]].partners]
        hand.append(chance.choice(partners or deck))
    return hand[:count]


def lay(pile, cards):
    pile.count, pile.cards[: len(cards)] = len(cards), cards


@pytest.mark.parametrize("settings", [*CONDITIONS, OWN_EFFECTS])
def test_fast_totals_and_legality_agree_with_the_plain_ones(settings):
    position, chance, r = Position(**settings), random.Random(1), reckoning.HandMasks()
    table, verdicts = position.table, Counter()
    for _, seat, table.place in product(range(25), range(2), range(2)):
        hand = table.played[seat]
        lay(hand, related_cards(position, seat, chance, 6))
        lay(table.played[1 - seat], related_cards(position, 1 - seat, chance, 4))
        reckoning.read_hand(r, table, seat, hand, table.place)
        for cards in range(1 << hand.count):
            legal = may_fight_together(table, seat, hand, cards, table.place)
            assert legal == (cards & ~r.eligible == 0 and reckoning.allows(r, cards))
            enemy = chance.getrandbits(4)
            plain = total(table, seat, cards, enemy) - total(table, 1 - seat, enemy, cards)
            assert reckoning.lead(r, cards | enemy << reckoning.ENEMY) == plain
            verdicts[legal] += 1
    assert min(verdicts[True], verdicts[False]) > 1000


@pytest.mark.parametrize("settings", [*CONDITIONS, OWN_EFFECTS])
def test_a_defence_that_a_bot_pays_for_always_holds(settings):
    setup = GAME.configure(settings)
    logs = (setup.watch(schedule(setup, 1, "greedy", "random", seed))[1] for seed in range(12))
    paid = [e for log in logs for e in log if e["event"] == "defence" and e["defenders"]]
    assert len(paid) > 50
    assert not any(event["lost"] for event in paid)


@pytest.mark.parametrize(
    ("hand", "attack", "ties", "answer"),
    [
        ([TIGERS, "Bow Missiles", "Dummy Argo"], ["Trap"], "star-force", ["Dummy Argo"]),
        ([TIGERS, "Bow Missiles", "Dummy Argo"], ["Trap"], "gamilons", [TIGERS]),
        (["Bow Missiles", "Rescue Mission"], ["Trap"], "star-force", []),
        ([TIGERS, "Star Channel"], ["Space Net", "Trap"], "star-force", ["Star Channel"]),
        (["Captain Avatar", "Nova"], ["Radiation Sickness"], "star-force", ["Nova"]),
    ],
)
def test_greedy_plays_the_cheapest_defence_that_holds(hand, attack, ties, answer):
    position = Position(hand, attack, ties=ties)
    assert position.cards_of(position.do(position.all_in()).choice("greedy")) == answer


def test_a_negator_is_aimed_where_it_does_most():
    position = Position(["Explosives"], ["Gamilon Fighter Base", "Relay Spy Satellite"])
    assert position.do(position.all_in()).choice("greedy") == act.defend(1, act.aimed(0, 1))


def test_greedy_makes_the_strongest_attack():
    hand = ["Space Net", "Ecto Gas", "SMITE", "Take Prisoners", "Robot Tanks", "Trap"]
    position = Position([], hand)
    assert position.cards_of(position.choice("greedy")) == ["Space Net", "Ecto Gas", "Trap"]


@pytest.mark.parametrize(("seen", "place"), [([TIGERS] * 3, 1), (["Rescue Mission"] * 3, 0)])
def test_tactician_attacks_where_recon_showed_no_cover(seen, place):
    position = Position(seen, ["Gamilon Fleet", "Missile Launch Site"])
    position.fill(position.game.secrets[GAMILONS].seen, seen)
    action = position.choice("tactician")
    assert (action.verb, action.place) == (act.Verb.ATTACK, place)


def test_tactician_sheds_a_spare_unique_first():
    hand = ["Space Net", "Trap", "Galactic Whirlpool", "Ecto Gas", "Take Prisoners"]
    position = Position([], hand, Phase.TRIM, seat=GAMILONS, hand_limit=4)
    assert position.choice("tactician") == act.shed(2)


def test_tactician_repairs_on_a_long_trip_but_not_in_sight_of_iscandar():
    position = Position(["Make Repairs"], [], Phase.WARP, damage=2)
    assert position.choice("tactician") == act.use(0)
    position.table.parsecs = 146
    assert position.choice("tactician") == WARP


def test_waiting_for_cards_holds_the_attack_back():
    position = Position([], ["Trap"])
    assert position.choice("tactician") != PASS
    assert position.choice("tactician", wait_for_cards=7).verb == act.Verb.PASS


def test_passive_plays_no_card_and_always_warps():
    setup = GAME.configure({})
    _, events = setup.watch(schedule(setup, 1, "passive", "greedy"))
    own = [event for event in events if event.get("seat") == STAR_FORCE]
    assert not {"use", "repair-roll"} & {event["event"] for event in own}
    answers = [event["defenders"] for event in own if event["event"] == "defence"]
    assert answers
    assert not any(answers)


def test_cards_that_a_schedule_leaves_out_are_not_dealt():
    setup = GAME.configure({})
    games = schedule(setup, 1, "passive")
    games.fleets[0, STAR_FORCE] = [4 * unit.name.startswith(ARGO) for unit in setup.units]
    assert setup.watch(games)[1][-1]["table"]["hands"][0] == [f"{ARGO} (Argo)"] * 4
    games.fleets[0, STAR_FORCE] = 100
    with pytest.raises(ValueError, match="cannot add"):
        setup.play(games)


@pytest.mark.parametrize("bot", ["tactician", "greedy", "random"])
def test_bots_cope_with_the_largest_hands_and_with_every_ban_at_once(bot):
    setup = GAME.configure({"hand_limit": 10, "draw": 10, "opening_hand": 10, **OWN_EFFECTS})
    assert setup.play(schedule(setup, 100, bot)).games["attacks"].all()
    bans = [[a.name for a in setup.abilities if seat in a.seats] for seat in range(2)]
    assert not setup.play(schedule(setup, 100, bot, forbidden=bans)).games["attacks"].any()


def test_the_ladder_holds_on_each_side():
    result = sim.bots(game="star-blazers", plays=4000, abilities=False, jobs=1, seed=3)
    gains = result.tables["ladder_by_side"]
    assert len(gains) == 6
    assert (gains["gain_low"] > 0).all()
