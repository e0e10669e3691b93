"""What a user's bot sees, and what it is offered."""

from contextlib import suppress
from types import SimpleNamespace

import pytest

import sim
from sim.games.star_crashers.bots import listing
from sim.games.star_crashers.bots.own.actions import USAGES, VERBS
from sim.games.star_crashers.bots.own.pieces import Ship
from sim.games.star_crashers.rules.pieces import NOBODY, Role
from sim.kit.catalogue import find_game
from tests.games.star_crashers.schedules import random_games

RULES = {"players": 2, "points": 4, "blip_count": 12, "round_cap": 8, "advanced_blips": True}
VARIETY = [
    {},
    {"adversity": True, "turn_order": "alternate-ships", "galleon_of_death": True},
    {"teams": True, "players": 4, "points": 3, "round_cap": 5},
    *({"scenario": name} for name in ("prison-break", "graveyard", "hostile-takeover", "nebula")),
]


def public(cls):
    return {name for name in dir(cls) if not name.startswith("_")}


def busy(view, actions):
    """Any verb that gets something done, on its nearest target."""
    verbs = sorted({a.verb for a in actions} - {"end_turn", "pass", "move"}) or [actions[0].verb]
    verb = view.random.choice(verbs + ["flip"] * 3 * ("flip" in verbs))
    return min((a for a in actions if a.verb == verb), key=lambda action: action.distance)


def everything(view, actions):
    things = [view, *view.all_ships, *view.blips, *actions]
    return [
        repr([getattr(thing, name) for name in sorted(public(type(thing)))]) for thing in things
    ]


def listed_again(view):
    scene = view._scene
    game = SimpleNamespace(table=scene.table, scans={scene.seat: scene.scans})
    return view._offer(listing.legal_actions(game))


def play(choose, rules, games=1):
    setup = find_game("star-crashers").configure(RULES | rules)
    setup.play(random_games(setup, games, [choose]))


def test_every_verb_and_role_is_described():
    assert set(USAGES) == set(VERBS.values())
    unnamed = [role for role in Role if f'"{role.name.lower()}"' not in Ship.role.__doc__]
    assert unnamed == [Role.HAZARD]


@pytest.mark.parametrize("rules", VARIETY)
def test_actions_are_those_of_the_whole_menu_each_once_and_a_replay_tells_them(rules, monkeypatch):
    def choose(view, actions):
        assert all(map(view.is_legal, actions))
        assert len({(a.verb, a.ship, a.target) for a in actions}) == len(actions)
        assert {a.ship for a in actions} >= {s for s in view.ships if s.actions_left} or view.acting
        assert view.acting in (None, actions[0].ship)
        with monkeypatch.context() as patch:
            patch.setattr(listing, "likely_items", lambda table, _: range(listing.menu_size(table)))
            assert listed_again(view) == actions
        return busy(view, actions)

    assert len(sim.replay(0, bot=choose, set=RULES | rules).tables["events"]) > 50


def test_nothing_in_the_view_depends_on_unseen_blips_and_a_scan_shows_only_its_seat(monkeypatch):
    setup = find_game("star-crashers").configure(RULES | {"points": 2, "round_cap": 4})
    match, scanned, hidden_from_rival = setup.new_match(), {1: set(), 2: set()}, []
    game = match.game

    def choose(view, actions):
        known = {blip._piece.id: blip.kind for blip in view.blips if blip.face_down and blip.kind}
        unseen = {blip._piece.id for blip in view.blips if blip.kind is None}
        assert set(known) <= scanned[view.seat]
        assert not unseen & scanned[view.seat]
        assert all(setup.deck.kinds[game.face_down[b]].name == kind for b, kind in known.items())
        hidden_from_rival.extend(unseen & scanned[3 - view.seat])
        before, truth = everything(view, actions), game.face_down[:]
        for blip in unseen:
            game.face_down[blip] = (truth[blip] + 1) % 9
        assert everything(view, view._offer(listing.legal_actions(game))) == before
        game.face_down[:] = truth
        scans = [a for a in actions if a.verb == "scan" and a.target.kind is None]
        if scans:
            scanned[view.seat].add(scans[0].target._piece.id)
        return (scans or [a for a in actions if a.verb == "approach"] or actions)[0]

    monkeypatch.setattr(setup, "new_match", lambda: match)
    schedule = random_games(setup, 1, [choose])
    schedule.fleets[:] = [2 * (unit.name == "Scout") for unit in setup.units]
    setup.play(schedule)
    assert hidden_from_rival


def test_nothing_can_be_written_through_the_view():
    def choose(view, actions):
        before = everything(view, actions)
        for thing in (view, view.ships[0], view.blips[0], actions[0]):
            for name in [*public(type(thing)), "anything"]:
                with pytest.raises(AttributeError):
                    setattr(thing, name, NOBODY)
                with suppress(AttributeError):
                    getattr(thing, name).clear()
        for value in view.rules.values():
            hash(value)
        assert everything(view, actions) == before
        return actions[-1]

    play(choose, {"round_cap": 1})


def test_a_ship_moves_to_any_spot_and_leaves_a_black_hole_for_any_other():
    goal, moved, came_out = (0.5, 0.25), [], []

    def choose(view, actions):
        (ship,) = view.ships
        if not view.memory:
            view.memory["start"] = ship.at
            return view.move(ship, goal)
        if start := view.memory["start"]:
            view.memory["start"] = None
            moved.append(view.distance(start, ship))
        if view.memory.pop("escaping", False) and not ship.trapped_in:
            came_out.append(ship.at)
        if ship.trapped_in:
            view.memory["escaping"] = True
            return next(a for a in actions if a.verb == "escape").but(spot=goal)
        return next((a for a in actions if a.verb == "flip"), actions[0])

    rules = {"deck": "4 black holes", "blip_count": 4, "players": 2, "round_cap": 15}
    sim.simulate("scout", bot=choose, set=rules, plays=1)
    assert moved == pytest.approx([8, 8], abs=1)
    assert set(came_out) == {goal}


def test_a_survivors_marker_and_a_boarding_party_can_be_chosen():
    marked, parties = [], []

    def choose(view, actions):
        if blip := view.memory.pop("marked", None):
            marked.append(blip.markers > 0 and blip.kind is not None)
        for action in actions:
            if action.marks:
                hidden = (blip for blip in view.blips if blip.face_down)
                view.memory["marked"] = far = max(
                    hidden, key=lambda b: view.distance(b, action.ship)
                )
                return action.but(marks=far)
            if action.party:
                parties.append([view.is_legal(action.but(party=n)) for n in (0, 1, 3, 4)])
        return busy(view, actions)

    rules = {"deck": "5 survivors, 5 derelicts", "blip_count": 10, "players": 2, "round_cap": 12}
    sim.simulate("battleship", bot=choose, set=rules, plays=2, jobs=1)
    assert set(marked) == {True}
    assert parties[0] == [False, True, True, False]


def test_the_chance_of_a_hit_is_that_of_the_dice():
    seen = set()

    def choose(view, actions):
        for action in actions:
            if action.verb in ("shoot", "ram") and not action.target.damage + action.ship.damage:
                seen.add((action.verb, action.distance <= 8, action.hit_chance))
        return busy(view, actions)

    rules = {"deck": "6 ambushes", "blip_count": 6, "players": 2, "round_cap": 4}
    sim.simulate("4 bombers", bot=choose, set=rules, plays=2, jobs=1)
    one, two = (float(sim.dice.odds(dice, 2).win) for dice in (1, 2))
    assert seen - {("ram", False, one)} == {
        ("shoot", True, two),
        ("shoot", False, one),
        ("ram", True, one),
    }
