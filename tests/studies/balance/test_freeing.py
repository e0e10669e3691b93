"""What may change, with no game played."""

from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import sim
from sim.commands.game_studies import Balancing
from sim.commands.request import Given, Request
from sim.kit.fleets import full_fleets
from sim.optimize.space import Knob
from sim.studies.balance.freeing import free_knobs
from sim.studies.balance.markets import FleetList, Market
from sim.studies.balance.patches import Patches
from sim.studies.balance.roles import Roles
from tests.sided_toy import ALIKE, DULL, SHARP, SidedToy, sided_context

EXPANSION = Path(__file__).parents[3] / "experiments/expansions/deep-space.toml"


@cache
def patches(*free, **given):
    request = Request("balance", Given(**given))
    context = request.context()
    roles = Roles(context.setup, request.game_studies.balancing)
    return Patches(context, free_knobs(context, roles, free, ()), roles)


def values(*free, **given):
    return {knob.key: knob.values[1:] for knob in patches(*free, **given).knobs}


def patch_of(space, edits):
    return tuple(k.values.index(edits[k.key]) if k.key in edits else 0 for k in space.knobs)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ship.cruiser.ram", [-1, 1, 2, 3]),
        ("Ship.Cruiser.Hull", [1, 3, 4, 5]),
        ("ship.cruiser.speed", [2, 3, 4]),
        ("ship.cruiser.speed = 1..2:0.5", [1.5, 2]),
        ("ship.cruiser.cost", [1, 3]),
        ("ship.cruiser.limit=1,2", [1, 2]),
        ("blip_count=19–22", [19, 20, 22]),
        ("turn order=Snake, rotating", ["snake", "rotating"]),
        ("goodwill", [True]),
        ("points=6..8", [6, 8]),
    ],
)
def test_a_key_is_freed_as_people_type_it(typed, meant):
    assert list(values(typed).values()) == [meant]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"free": "ship.*.shot"}, r"Did you mean 'ship\.\*\.shoot'"),
        ({"free": "blip_cont"}, "Did you mean 'blip_count'"),
        ({"free": "blip_count=24..12"}, "runs backwards"),
        ({"free": "blip_count=few"}, "not a range"),
        ({"free": "stick=7.5..9"}, "give it a step"),
        ({"free": "stick=7..9:0"}, "must be above 0"),
        ({"free": "stick=7..9:0.125"}, "at most 2 decimals"),
        ({"free": "blip_count=1..9999"}, "at most 200 values"),
        ({"free": "round_cap=1..200,201..400"}, "at most 200 values"),
        ({"free": "seat_credits=0..100", "set": "players=4"}, "104,060,401 comb.*at most 11 val"),
        ({"free": "seat_c*=1..100", "set": "players=4"}, "'seat_credits' holds 4 numbers"),
        ({"free": "points=1..50", "set": "points=6,7,8", "target": "rounds=5"}, "at most 27 val"),
        ({"free": "blip_count=21"}, "Nothing in 'blip_count=21' can change"),
        ({"free": "turn_order=random"}, "cannot be random"),
        ({"free": "curency"}, "Did you mean 'currency'"),
        ({"free": "Bombers"}, r"--free 'ship\.bomber\.\*'"),
        (
            {"free": ["ship.*.limit", "ship.scout.ram"], "fleet": ["bomber", "fighter"]},
            "named fleets",
        ),
        ({"free": "players"}, "each table in turn"),
        ({"free": "deck"}, "is text"),
        ({"target": "player_gap<=2%"}, "all alike"),
        ({"target": "best_fleet=38%"}, "a limit"),
        ({"target": "best_fleet.p90<=38%"}, "no percentiles"),
        ({"target": "value.bombr=1"}, "Did you mean 'value.bomber'"),
        ({"target": "mispricing<=10%", "bot": ["greedy", "random", "random"]}, "Give --bot once"),
        ({"target": "value.cruiser=2", "set": "scenario=nebula"}, "in no fleet"),
        ({"max_changes": 0}, "at least 1"),
        ({"game": "space-crusade"}, "Say what game you want"),
        ({"game": "space-race"}, "Say what may change"),
    ],
)
def test_bad_input_is_refused_before_any_game(asked, message):
    with pytest.raises(sim.InputError, match=message):
        sim.balance(**asked)


def test_as_many_values_as_a_refusal_offers_are_tried_in_every_combination():
    free = values("seat_credits=0..100:10", set="players=4")
    assert len(free["seat_credits"]) == 11**4 - 10**4 - 1


def test_a_long_list_changes_by_one_entry_at_a_time():
    lists = [each.split(",") for each in values("slots", game="space-race")["slots"]]
    assert {sum(map(str.__ne__, each, "87654321")) for each in lists} == {1}


def test_a_huge_number_moves_in_round_steps_or_back_to_the_printed_one():
    free = values("force_points", game="space-crusade", set="force_points=400000")
    assert sorted([*free["force_points"], 400_000]) == [200, *range(10_000, 500_001, 10_000)]


def test_a_star_skips_our_assumptions_and_what_the_bots_misjudge():
    free = values("*s*c*")
    assert {"scenario", "seat_credits", "ship.scout.escape"} <= free.keys()
    assert not {"seconds_per_action", "scenery", "ship.cruiser.scan"} & free.keys()
    assert values("ship.cruiser.scan") == {"ship.cruiser.scan": [True]}


def test_a_strength_stays_one_and_a_weakness_does_not_become_one():
    free = values("ship.*.trans", "ship.*.shoot")
    assert min(free["ship.carrier.trans"]) == 1
    assert max(free["ship.carrier.shoot"]) == 0
    assert min(free["ship.bomber.shoot"]) == 0
    assert "ship.bomber.trans" not in free
    assert values("ship.carrier.shoot=0..2") == {"ship.carrier.shoot": [0, 1, 2]}


def test_an_edit_of_the_designers_can_be_undone_however_large():
    assert 2 in values("ship.scout.actions", set="ship.scout.actions=6")["ship.scout.actions"]


def test_an_ability_goes_on_doing_what_it_did_and_belongs_to_its_ship():
    space = patches("ability.command.*", rules=EXPANSION)
    knob = next(knob for knob in space.knobs if knob.key == "ability.command.do.dice")
    assert min(knob.values) == 1
    assert [space.setup.units[unit].name for unit in knob.units] == ["Command ship"]


@pytest.mark.parametrize(
    ("edits", "is_allowed"),
    [
        ({"bomber.shoot": 0}, False),
        ({"bomber.shoot": 0, "bomber.rerolls": "shoot"}, True),
        ({"bomber.shoot": 0, "bomber.rerolls": "ram"}, False),
        ({"fighter.shoot": 1}, False),
        ({"fighter.shoot": 1, "bomber.shoot": 2}, True),
        ({"fighter.shoot": 1, "fighter.points": 2}, True),
        ({"fighter.shoot": 1, "bomber.defend": 1, "fighter.points": 2}, False),
    ],
)
def test_no_ship_loses_its_role_or_takes_anothers(edits, is_allowed):
    space = patches("ship.bomber.*", "ship.fighter.*")
    patch = patch_of(space, {f"ship.{key}": value for key, value in edits.items()})
    assert len(space.edits(patch)) == len(edits)
    assert space.allows(patch) is is_allowed


BOMBER_TRADED = ("ship.bomber.shoot=0", "ship.bomber.rerolls=shoot")
CRUISER_TRADED = ("ship.cruiser.shoot=1", "ship.cruiser.rerolls=defend")


@pytest.mark.parametrize(
    ("ship", "earlier", "edits", "is_allowed"),
    [
        ("bomber", BOMBER_TRADED, {"rerolls": "none"}, False),
        ("bomber", BOMBER_TRADED, {"shoot": -1}, False),
        ("bomber", BOMBER_TRADED, {"rerolls": "none", "shoot": 1}, True),
        ("bomber", BOMBER_TRADED, {"rerolls": "shoot ram"}, True),
        ("bomber", BOMBER_TRADED[1:], {"rerolls": "none"}, True),
        ("bomber", BOMBER_TRADED[:1], {"shoot": -1}, True),
        ("cruiser", CRUISER_TRADED, {"shoot": 0}, False),
        ("cruiser", CRUISER_TRADED, {"shoot": 0, "rerolls": "shoot defend"}, True),
        ("cruiser", (), {"rerolls": "defend"}, True),
    ],
)
def test_a_strength_that_was_traded_earlier_is_still_kept(ship, earlier, edits, is_allowed):
    space = patches(f"ship.{ship}.*", set=earlier)
    # With more speed, it is neither the same as another ship nor plainly worse.
    edits = {f"ship.{ship}.{column}": value for column, value in (edits | {"speed": 2}).items()}
    assert space.allows(patch_of(space, edits)) is is_allowed


def test_named_values_override_a_role_unless_a_later_star_replaces_them():
    named, edits = "ship.bomber.shoot=0..2", {"ship.bomber.shoot": 0, "ship.bomber.speed": 2}
    spaces = patches("ship.bomber.*", named), patches(named, "ship.bomber.*")
    assert [space.allows(patch_of(space, edits)) for space in spaces] == [True, False]


def test_a_die_is_traded_for_a_reroll_in_one_move():
    space = patches("ship.bomber.*", "ship.fighter.*")
    moves = [space.edits(tuple(move)) for move in space.moves(space.start).tolist()]
    assert [move for move in moves if len(move) == 2] == [
        {"ship.bomber.shoot": 0, "ship.bomber.rerolls": "shoot"},
        {"ship.fighter.defend": 0, "ship.fighter.rerolls": "defend"},
    ]


def test_a_rule_with_many_values_does_not_crowd_the_others_out_of_the_probes():
    space = patches("seat_credits", "turn_order", set="players=4")
    probes = space.probes(space.start, space.moves(space.start), np.random.default_rng(0))
    orders = {space.edits(probe).get("turn_order") for probe in islice(probes, 40)}
    assert orders == {None, "rotating", "alternate-ships", "trailer-first", "snake"}


def test_players_with_one_bot_keep_one_budget_and_one_seat_has_no_head_start():
    budgets = values("points", bot=("greedy", "tactician", "greedy"))["points"]
    assert "9,6,9" in budgets
    assert all(each[0] == each[-1] for each in (str(typed).split(",") for typed in budgets))
    assert all("0" in each.split(",") for each in values("seat_credits")["seat_credits"])


@pytest.mark.parametrize(("bots", "is_playable"), [([DULL], True), ([SHARP, DULL], False)])
def test_no_patch_may_alter_whether_mixed_bots_change_seats(bots, is_playable):
    class Mirrored(SidedToy):
        parameters = rules = ()

        def changed(self, settings):
            return SidedToy(ALIKE)

    context = sided_context(Mirrored(), bots)
    knob = Knob("mirror", [False, True], np.array([[0.0], [1.0]]), np.array([0.0, 1.0]))
    space = Patches(context, [knob], Roles(context.setup, Balancing()))
    assert (space.playable((1,)) is not None) is is_playable


def test_a_larger_currency_is_one_change_and_the_same_game():
    space = patches("currency=2..3")
    patch = patch_of(space, {"currency": 3, "ship.bomber.points": 2})
    assert space.edits(patch) == {"currency": 3, "ship.bomber.points": 4}
    setup = space.apply(patch)
    assert [unit.cost for unit in setup.units] == [3, 4, 3, 3, 6, 6, 9, 9]
    assert (setup.budgets[0], setup.options.blip_count) == (21, 21)


def test_one_list_gives_the_full_fleets_and_the_field_of_every_market():
    space = patches("currency=2", "ship.bomber.limit", "ship.carrier.limit", "points=6..7")
    random = np.random.default_rng(0)
    listed = FleetList(space.widest_markets(), space.setup.fleet_limit, random)
    for _ in range(12):
        patch = tuple(int(random.integers(len(knob.values))) for knob in space.knobs)
        setup = space.apply(patch)
        assert space.market(patch) == Market.of(setup)
        pool = full_fleets(setup, setup.budgets[0])
        for places, truth in zip(
            listed.full_and_field(Market.of(setup)), (pool, pool.field), strict=True
        ):
            assert sorted(listed.fleets[places].tolist()) == sorted(
                truth.at(np.arange(truth.count)).tolist()
            )
