"""`expert`: the options that it lists, and how its network picks among them."""

from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest

from sim.engine.vectors import WIDTH
from sim.games.star_crashers.bots import tactician
from sim.games.star_crashers.bots.expert import choosing, ranking
from sim.games.star_crashers.bots.expert.shortlist import as_taken
from sim.games.star_crashers.game import EXPERT_BY_DEFAULT
from sim.games.star_crashers.rules.action import Verb
from sim.games.star_crashers.rules.effect_records import MAX_EFFECTS
from sim.games.star_crashers.rules.legal import is_legal
from sim.kit.bots.network import BIAS, MOST_CUES, OUTPUT, ROWS, UNTRAINED
from sim.kit.bots.network_files import as_network
from sim.kit.bots.policies import MOST_WEIGHT
from sim.kit.catalogue import find_game
from tests.games.star_crashers.conformance import CONDITIONS
from tests.games.star_crashers.midgames import after, listed, wild_bot
from tests.games.star_crashers.position import configure, start
from tests.games.star_crashers.schedules import chosen, random_games
from tests.games.star_crashers.test_engine import columns
from tests.games.star_crashers.test_whole_rulebook import ALL_AT_ONCE, SCENARIOS

GAME = find_game("star-crashers")
EXPANSION = CONDITIONS[-1]
NAMES = (*GAME.configure({}).bots.files.cues, "use rule.toll", "use rule.tithe")


def learned(setup, network):
    return setup.bots.made_from(
        "mine", setup.bots.files.named("expert")._replace(network=network, cues=NAMES)
    )


def liking(unknown=(), **cues):
    """A network whose score is the sum of these cues, each times its weight."""
    weights = np.zeros((ROWS, WIDTH))
    weights[: len(NAMES), 1], weights[BIAS, 0], weights[OUTPUT, 0] = 1, 500, 1
    for name, weight in cues.items():
        weights[NAMES.index(name), 0] = weight
    weights[[NAMES.index(name) for name in unknown]] = 0
    return as_network(weights)


def choice(position, network):
    game, mind, setup = position._game, position._match.minds[0], position._setup
    mind = replace(deepcopy(mind), style=setup.style(learned(setup, network)))
    return choosing.choose(game.table, game.scans[0], mind)


def test_the_cues_fit_the_network_and_have_names_of_their_own():
    cues = GAME.configure(EXPANSION).cues
    names = [*filter(None, cues), "bias", "output"]
    assert len(set(names)) == len(names)
    assert len(cues) <= MOST_CUES


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_options_are_distinct_and_legal_and_start_with_tacticians_choice(scenario):
    game, mind = after(configure(scenario=scenario, **ALL_AT_ONCE), 50)
    twin = deepcopy(mind)
    table, scans, _ = listed(game, mind)
    actions = [*map(as_taken, mind.decision.options[: mind.decision.count])]
    assert actions[0] == tactician.choose(table, scans, twin)
    assert len(set(actions)) == len(actions) > 1
    assert all(is_legal(table, action) for action in actions)


@pytest.mark.parametrize("rules", [{}, {"scenario": "nebula"}, EXPANSION], ids=str)
def test_an_untrained_network_plays_just_as_tactician(rules):
    setup = GAME.configure(rules)
    untrained, usual = (
        random_games(setup, 200, [b]) for b in (learned(setup, UNTRAINED), "tactician")
    )
    assert columns(setup.play(untrained)) == columns(setup.play(usual))


# Each kind of choice is the network's to make.


def test_it_chooses_the_errand():
    position, _ = start("Grappler")
    salvage, hidden = position.blip("salvage", 0.5, True), position.blip("mines", at=5)
    assert choice(position, liking(blip_salvage=9)).target == salvage._raw.id
    assert choice(position, liking(blip_unknown=9, in_one=9)).target == hidden._raw.id


def test_it_chooses_which_ship_acts():
    position, scout, bomber = start("Scout Bomber")
    assert choice(position, liking(scans=9)).ship == scout._raw.id
    assert choice(position, liking(guns=9)).ship == bomber._raw.id


def test_it_chooses_whether_to_repair():
    position, cruiser = start("Cruiser")
    cruiser.put(damage=1)
    assert choice(position, liking(verb_repair=9)).verb == Verb.REPAIR
    assert choice(position, liking(verb_repair=-9)).verb != Verb.REPAIR


def test_it_chooses_where_a_marker_goes():
    position, _ = start("Fighter")
    position.blip("survivor", at=0.5, face_up=True)
    near, far = position.blip("mines", at=4), position.blip("mines", at=7)
    assert choice(position, liking(verb_pick_up=99, away=-9)).extra == near._raw.id
    assert choice(position, liking(verb_pick_up=99, away=9, in_one=20)).extra == far._raw.id


def test_it_chooses_whether_to_loot():
    position, _, rival = start("Fighter", "Fighter", adversity=True)
    rival.put(at=0.5, damage=1)
    position.give(3, seat=1)
    assert choice(position, liking(verb_loot=9)).verb == Verb.LOOT
    assert choice(position, liking(verb_loot=-9)).verb != Verb.LOOT


def test_it_chooses_whether_to_use_a_designers_effect():
    position, _ = start("Fighter", **{"rule.toll.when": "action", "rule.toll.do": "credits -1"})
    assert choice(position, liking(**{"use rule.toll": 9})).verb == Verb.USE
    assert choice(position, liking(**{"use rule.toll": -9})).verb != Verb.USE


def test_what_it_knows_of_an_effect_goes_by_the_name_wherever_that_stands_in_the_rules():
    effects = {f"rule.{name}.when": "action" for name in ("alms", "toll", "tithe")}
    effects |= {key.replace("when", "do"): "credits -1" for key in effects}
    position, _ = start("Fighter", **effects)
    used = choice(position, liking(**{"use rule.toll": 9})).extra % MAX_EFFECTS
    assert position._setup.effects.definitions[used].name == "toll"


def test_what_the_network_has_never_met_is_left_to_tactician():
    position, _ = start("Fighter", **{"rule.tithe.when": "action", "rule.tithe.do": "credits 5"})
    assert choice(position, liking(verb_flip=9)).verb == Verb.FLIP
    assert choice(position, liking(["use rule.tithe"], verb_flip=9)).verb == Verb.USE
    position, _ = start("Fighter", **{"rule.toll.when": "action", "rule.toll.do": "credits -1"})
    assert choice(position, liking(["use rule.toll"], verb_use=9)).verb != Verb.USE


# Whole games.


@pytest.mark.compiles
def test_a_network_that_would_wait_for_ever_still_ends_its_games():
    setup = GAME.configure({"players": 2})
    idler = learned(setup, liking(verb_flip=-99, verb_pass=99))
    outcomes = setup.play(random_games(setup, 100, [idler]))
    assert outcomes.games["rounds"].mean() > 3 * ranking.MOST_IDLE_ROUNDS
    assert (outcomes.games["ending"] != outcomes.endings.index("capped")).all()


@pytest.mark.parametrize(
    "rules",
    [*({"scenario": s, **ALL_AT_ONCE} for s in SCENARIOS), EXPANSION],
    ids=[*SCENARIOS, "effects"],
)
@pytest.mark.compiles
def test_the_wildest_networks_play_legally_and_the_same_compiled_as_interpreted(rules):
    setup = GAME.configure({"round_cap": 12, **rules})
    bots = [wild_bot(setup, seed, size) for seed in range(4) for size in (1, MOST_WEIGHT)]
    schedule = random_games(setup, 200, bots)
    compiled, interpreted = (
        setup.play(schedule),
        setup.play(chosen(schedule, [199]), compiled=False),
    )
    assert {name: cells[-1:] for name, cells in columns(compiled).items()} == columns(interpreted)


@pytest.mark.parametrize(
    ("scenario", "least"),
    [(name, {"none": 0.56, "nebula": 0.66}.get(name, 0.52)) for name in SCENARIOS],
)
@pytest.mark.compiles
def test_expert_beats_tactician_in_each_scenario(scenario, least):
    setup = GAME.configure({"players": 2, "scenario": scenario})
    games = random_games(setup, 1000, ["expert", "tactician"])
    schedule, seated = (
        chosen(games, np.repeat(np.arange(1000), 2)),
        np.tile([[0, 1], [1, 0]], (1000, 1)),
    )
    outcomes = setup.play(replace(schedule, fleets=schedule.fleets[:, [0, 0]], seated_bots=seated))
    assert outcomes.seats["win_share"][seated == 0].mean() > least
    assert (outcomes.games["ending"] == outcomes.endings.index("capped")).mean() < 0.002


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_is_the_default_only_where_it_changes_a_verdict(scenario):
    default = GAME.configure({"scenario": scenario}).default_bot
    assert default == ("expert" if scenario in EXPERT_BY_DEFAULT else "tactician")


@pytest.mark.parametrize(
    ("rules", "is_trained_for"),
    [
        ({}, True),
        ({"players": 2, "scenario": "graveyard"}, True),
        ({"stick": 8, "seconds_per_action": 9}, True),
        ({"players": 4}, False),
        ({"stick": 9}, False),
        ({"points": 8, "blip_count": 21}, False),
        ({"ship.scout.shoot": 1}, False),
        ({"deck.ambush": 1}, False),
        (EXPANSION, False),
    ],
    ids=range(9),
)
def test_it_knows_which_rules_it_was_trained_for(rules, is_trained_for):
    assert GAME.configure(rules).is_trained_for == is_trained_for
