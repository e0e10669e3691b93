"""Users' Python bots, in every engine. Star Crashers' larger view has tests of its own too."""

import random
from copy import deepcopy
from dataclasses import FrozenInstanceError, fields, replace

import numpy as np
import pytest

import sim
from sim.engine.streams import key_for
from sim.games.space_crusade.boarding.rules.state import Secrets, Streams
from sim.inputs.errors import InputError
from sim.kit.catalogue import find_game
from tests.games.space_crusade.skirmish import conformance as skirmish
from tests.games.space_race import conformance as space_race
from tests.games.star_blazers import conformance as star_blazers
from tests.games.test_conformance import games_of

SHORT_GAMES = {
    "star-crashers": ("star-crashers", {"players": 2, "points": 2, "round_cap": 3}),
    "star-blazers": ("star-blazers", {"turn_limit": 10}),
    "space-race": ("space-race", {"pool": 3, "round_cap": 10, "hidden_mines": True}),
    "boarding": ("space-crusade", {"mode": "open-battle", "overwatch": True}),
    "skirmish": (
        "space-crusade",
        {"mode": "skirmish", "skirmish_rounds": 1, "deployment_depth": 4},
    ),
}
COMMON = "is_legal memory random round rules seat"
PUBLIC_NAMES = {
    "star-blazers": (
        "attackers damage discards enemy_hand_size hand parsecs phase seen",
        "verb cards force place negates",
    ),
    "space-race": ("bank enemy step team", "verb ship space minesweeper support scout uses"),
    "boarding": (
        "acting alien_score blip_cards event events_left figures home scores shut_doors step steps",
        "verb figure card square door heading weapon",
    ),
    "skirmish": (
        "acting scores shelter step units",
        "verb unit square formation order heavy_target victim reckless",
    ),
}
AT_RANDOM = "def choose(view, actions):\n    return view.random.choice(actions)\n"
every_engine = pytest.mark.parametrize("engine", SHORT_GAMES)
every_plain_view = pytest.mark.parametrize("engine", PUBLIC_NAMES)


def configured(engine, **more):
    name, settings = SHORT_GAMES[engine]
    return find_game(name).configure(settings | more)


def play(engine, function, games=1):
    setup = configured(engine)
    return setup.play(games_of(SHORT_GAMES[engine][0], setup, games * setup.effort, [function]))


def decisions(setup, bot):
    """Before each action of one game: the game, the seat and what the built-in bot chose."""
    match, driver = setup.new_match(), setup.driver
    for mind in match.minds:
        mind.style = setup.style(setup.bot(bot))
    rosters = setup.engine_rosters(np.array([[side.units for side in setup.sides]]))[0]
    driver.begin(match, key_for(1), 0, rosters.tolist())
    while not driver.is_over(match.game):
        action = driver.choose(match, seat := driver.to_act(match.game))
        yield match.game, seat, action
        driver.apply(match.game, action)


def public(view):
    return [name for name in dir(view) if not name.startswith("_")]


def everything(setup, game, seat):
    view = setup.view_type(game, seat, 0, setup)
    shown = {name: getattr(view, name) for name in public(view) if name != "random"}
    actions = view._offer(setup.driver.legal_actions(game))
    return {name: value for name, value in shown.items() if not callable(value)}, actions


@every_engine
@pytest.mark.usefixtures("same_workers")
def test_a_bot_in_a_file_plays_alike_in_a_replay_and_in_any_process(engine, tmp_path):
    (file := tmp_path / "mybot.py").write_text(AT_RANDOM)
    name, settings = SHORT_GAMES[engine]
    asked = {"game": name, "set": settings, "bot": f"{file}:choose"}
    here, there = (sim.simulate(plays=2, jobs=jobs, **asked).tables["plays"] for jobs in (1, 2))
    assert here.equals(there)
    assert here.rounds.min() >= 1
    assert len(sim.replay(0, **asked).tables["events"]) > 5


@every_engine
@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda view, actions: "fly", r"in seat \d: it returned 'fly'. Return one of its actions"),
        (lambda view, actions: view.cheat, r"in seat \d: AttributeError: .*'cheat' \(test_py"),
    ],
)
def test_a_fault_is_one_clear_message(engine, function, message):
    with pytest.raises(InputError, match=rf"^Bot lambda failed in round \d+, {message}"):
        play(engine, function)


@every_plain_view
def test_an_action_that_is_not_on_offer_is_refused(engine):
    with pytest.raises(InputError, match=r"returned Action\(verb='fly'.*, which is not legal"):
        play(engine, lambda view, actions: replace(actions[0], verb="fly"))


def test_each_seat_starts_each_game_with_an_empty_memory():
    first_choices = []

    def choose(view, actions):
        if not view.memory:
            first_choices.append(view.seat)
        view.memory["chose"] = True
        return actions[0]

    play("star-blazers", choose, games=2)
    assert sorted(first_choices) == [1, 1, 2, 2]


@every_plain_view
def test_the_public_names_stay_and_none_can_be_written(engine):
    setup = configured(engine)
    game, seat, _ = next(decisions(setup, "greedy"))
    view = setup.view_type(game, seat, 0, setup)
    action, *_ = view._offer(setup.driver.legal_actions(game))
    of_view, of_action = PUBLIC_NAMES[engine]
    assert public(view) == sorted(f"{COMMON} {of_view}".split())
    assert [field.name for field in fields(action)] == of_action.split()
    for name in [*public(view), "anything"]:
        with pytest.raises(AttributeError):
            setattr(view, name, 0)
    with pytest.raises(FrozenInstanceError):
        action.verb = "fly"


def _hands(game, seat, chance):
    other = deepcopy(game, {id(game.table.rules): game.table.rules})
    star_blazers.scramble(other, seat, chance)
    return other, other.secrets[1 - seat].hand != game.secrets[1 - seat].hand


def _mines_and_scouts(game, seat, chance):
    space_race.scramble(other := deepcopy(game), 1 - seat, chance)
    return other, game.secrets[1 - seat].mine != game.table.teams[1 - seat].mine


def _blips(game, seat, chance):
    blips = [game.table.figures[who] for who in game.table.blips.members[: game.table.blips.count]]
    assert len({(blip.kind, blip.life) for blip in blips if not blip.is_known}) <= 1
    return replace(game, secrets=Secrets(), streams=Streams()), bool(blips)


def _hidden_units(game, seat, chance):
    other = replace(game, table=skirmish.scrambled(game.table, chance), occupants=[], streams=[])
    return other, other.table.figures != game.table.figures


CHANGE_SECRETS = {
    "star-blazers": _hands,
    "space-race": _mines_and_scouts,
    "boarding": _blips,
    "skirmish": _hidden_units,
}
"""Each gives the game with all that a seat cannot know changed, and whether there was any."""


@every_plain_view
def test_neither_the_view_nor_the_actions_depend_on_what_is_hidden(engine):
    with_mines = {"pool": 5, "round_cap": 40} if engine == "space-race" else {}
    setup, chance, tried = configured(engine, **with_mines), random.Random(0), 0
    for game, seat, _ in decisions(setup, "random"):
        other, differs = CHANGE_SECRETS[engine](game, seat, chance)
        if differs:
            assert everything(setup, other, seat) == everything(setup, game, seat)
            if (tried := tried + 1) == 40:
                break
    assert tried > 5


def _gist(action):
    """Without what the list may leave out: which drone moves first, or a far square."""
    if action.verb == "orders":
        return replace(action, ship=None, space=action.space if "lay" in action.uses else None)
    return action.verb if hasattr(action, "formation") and action.verb != "shoot" else action


@every_plain_view
def test_whatever_the_default_bot_chooses_is_on_offer(engine):
    setup = configured(engine)
    for _, (game, seat, chosen) in zip(range(150), decisions(setup, "tactician"), strict=False):
        view = setup.view_type(game, seat, 0, setup)
        offered = view._offer(setup.driver.legal_actions(game))
        assert _gist(view._worded(chosen)) in [*map(_gist, offered)]
