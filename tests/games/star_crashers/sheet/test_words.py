"""What the sheet says, against the options and against the engine."""

import re

import pytest

from sim.games.star_crashers.blip_kinds import ADVANCED, BASIC
from sim.games.star_crashers.deck import STOCK
from sim.games.star_crashers.game import GAME
from sim.games.star_crashers.options import Options
from sim.games.star_crashers.rules import dice
from sim.games.star_crashers.scenarios import SCENARIOS
from sim.games.star_crashers.sheet import write_sheet
from sim.games.star_crashers.sheet.readings import IDLE

OPTIONS = Options.declared()
ARISES_UNDER = {
    "loop_caps": {"goodwill": True},
    "team_fleets": {"teams": True},
    "station_fire": {"scenario": "hostile-takeover"},
    "nebula_bans_cruisers": {"scenario": "nebula"},
    "pirate_models": {"scenario": "nebula"},
    "wreck_models": {"scenario": "nebula"},
    "prisoners": {"scenario": "prison-break"},
    "exit": {"scenario": "nebula"},
    "station": {"scenario": "hostile-takeover"},
    "galleon": {"galleon_of_death": True},
}
LISTS = {"points": ["7,5,5"], "seat_credits": ["0,1,2"]}
LEFT_TO_THE_PLAYERS = ("players", "table_length", "table_width", "scenery")
"""Any value of these is the rulebook's game, so they belong to the set-up."""


def tables(**settings):
    sheet = write_sheet(GAME.configure(settings))
    return {name: table for chapter in sheet.chapters for name, table in chapter.tables.items()}


def said(table, option):
    rows = zip(table["option"], table["rule"], strict=True)
    return " ".join(rule for options, rule in rows if option in options.split())


def cell(table, name, column):
    return table.set_index(table.columns[0]).loc[name, column]


def other_values(key):
    option = OPTIONS[key]
    if option.domain.step:
        return [option.default - 1 if option.default else 2]
    return [value for value in LISTS.get(key, option.domain.choices) if value != option.default]


@pytest.mark.parametrize("key", OPTIONS)
def test_every_value_of_every_option_has_a_sentence_of_its_own(key):
    usual = tables(**ARISES_UNDER.get(key, {}))
    assert said(usual["house_rules"], key) == ""
    heard = {said(usual["readings"], key) or said(usual["set_up"], key)}
    if OPTIONS[key].group == "reading":
        assert heard != {""}
    assert other_values(key)
    for value in other_values(key):
        changed = tables(**ARISES_UNDER.get(key, {}), **{key: value})
        words = said(changed["set_up" if key in LEFT_TO_THE_PLAYERS else "house_rules"], key)
        assert words.endswith(".")
        assert words not in heard
        assert not {"=", "_"} & set(words)
        assert said(changed["readings"], key) == ""
        heard.add(words)


@pytest.mark.parametrize(
    ("blip", "figure"), [(kind.name, name) for kind in STOCK.values() for name in kind.figures]
)
def test_every_figure_of_every_blip_reaches_the_rule_that_uses_it(blip, figure):
    key = f"blip.{blip}.{figure}"
    value, told = {"speed": (1.25, "1.25 sticks"), "actions": (5, "five |5 sticks")}.get(
        figure, (11, f"11 {figure if figure in ('dice', 'hits') else 'credits'}")
    )
    sheet = tables(advanced_blips=True, **ARISES_UNDER.get(blip, {}), **{key: value})
    assert f"{value} " in said(sheet["house_rules"], key)
    assert IDLE not in said(sheet["house_rules"], key)
    home = {"station": "scenario", "galleon": "galleon_of_death"}.get(blip)
    rule = said(sheet["house_rules"], home) if home else cell(sheet["blips"], blip, "effect")
    assert re.search(told, rule)


@pytest.mark.parametrize("model", [kind.name for kind in (*BASIC, *ADVANCED)])
def test_a_designers_blip_is_told_with_its_own_figures(model):
    own = {"blip.space whale.like": model, "blip.space whale.pays": 9, f"blip.{model}.pays": 7}
    name, count, effect, differs = cell(tables(**own)["blips"], "space_whale", slice(None))
    assert (name, count) == ("Space whale", 3)
    assert "9 credits" in effect
    assert "7 credits" not in effect
    assert model.replace("_", " ") in differs.lower()


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("deck", [{"advanced_blips": True}, {"deck": "2 ambush, 3 salvage"}])
def test_the_counts_are_those_that_the_engine_deals_from(scenario, deck):
    setup = GAME.configure({"scenario": scenario, **deck})
    rules = setup.engine_rules
    counts = [0] * len(setup.deck.kinds)
    for blip_type in rules.blip_types[: len(counts)]:
        counts[blip_type.treated_as] += blip_type.in_deck
    if rules.must_deal >= 0:
        counts[rules.must_deal] = max(1, counts[rules.must_deal])
    dealt = {kind.name: n for kind, n in zip(setup.deck.kinds, counts, strict=True) if n}
    blips = tables(scenario=scenario, **deck)["blips"]
    assert dict(zip(blips["blip"], blips["count"], strict=True)) == dealt


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ("30 mines", "Set the Comet aside, shuffle the other 30 counters and draw 20."),
        ("21 mines, 1 comet", "draw 21. Have an onlooker check for at least one Comet"),
        ("20 mines, 1 comet", "Shuffle the 21 counters and draw all. Spread"),
    ],
)
def test_the_deal_is_sure_of_the_blip_that_a_scenario_needs(deck, words):
    assert words in said(tables(scenario="hostile-takeover", deck=deck)["set_up"], "blip_count")


@pytest.mark.parametrize("bomber_rams", [False, True])
def test_a_ships_dice_are_those_that_the_engine_rolls(bomber_rams):
    bonuses = {"shoot": 2, "defend": -1, "ram": 3, "repair": 1, "escape": -2}
    settings = {f"ship.carrier.{roll}": extra for roll, extra in bonuses.items()}
    settings["bomber_rams"] = bomber_rams
    setup = GAME.configure(settings)
    rules, ship = setup.engine_rules, setup.ships[-1].figures
    counting = ", counting its shooting dice" if bomber_rams else ""
    assert cell(tables(**settings)["ships"], "Carrier", "abilities") == (
        f"Shoots with {dice.gun_dice(rules, ship)} dice. "
        f"Defends with {dice.shot_defence_dice(ship)} dice. "
        f"Rams with {dice.ram_dice(rules, ship)} dice{counting}. "
        f"Repairs with {dice.repair_dice(ship)} dice. "
        f"Escapes with {dice.escape_dice(ship)} die. Carries 3 small ships."
    )


def test_only_changed_ships_are_marked_and_banned_ones_are_not_for_sale():
    changes = {"fighter.points": 0.9, "freighter.shoot": -2, "scout.points": "", "bomber.points": 1}
    ships = tables(scenario="nebula", **{f"ship.{k}": v for k, v in changes.items()})["ships"]
    assert dict(ships[ships.differs != ""][["ship", "differs"]].values) == {
        "Fighter": "Rulebook: 1 point.",
        "Scout": "Rulebook: 1 point.",
        "Freighter": "Rulebook: Shoots with 1 die. Repairs with 3 dice. Carries 1 small ship.",
    }
    assert list(ships.ship[ships.for_sale]) == ["Fighter", "Grappler", "Freighter"]
    assert cell(ships, "Freighter", "abilities").startswith("Cannot shoot.")
    assert cell(ships, "Cruiser", "abilities").startswith("Banned")
    assert cell(ships, "Scout", "abilities").startswith("Has no price")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"points": "7.5,5"}, "The players buy up to 7.5 points and 5 points"),
        ({"teams": True, "points": "7,5,6,4"}, "7 points and 6 points of ships, and the other's 5"),
        ({"teams": True, "team_fleets": "shared"}, "Each team buys one fleet of up to 7 points"),
        ({"ship.scout.points": 0.1}, "A fleet has 32 ships at most"),
    ],
)
def test_budgets(settings, words):
    assert words in said(tables(**settings)["set_up"], "points")


def test_the_rulebooks_own_ways_are_no_house_rules():
    assert tables(players=2, points=5.25, blip_count=11)["house_rules"].empty
    assert set(tables(scenario="graveyard")["house_rules"].option) == {"scenario"}


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("starbase_repair", {"starbase_repair": "free", "scenario": "nebula"}),
        ("blip.comet.dice", {"blip.comet.dice": 6}),
        ("blip.station.dice", {"blip.station.dice": 6, "scenario": "graveyard"}),
        ("blip.ambush.dice", {"blip.ambush.dice": 6, "scenario": "prison-break"}),
        ("galleon_of_death", {"galleon_of_death": True, "deck.ambush": 0}),
    ],
)
def test_a_change_that_the_game_never_uses_says_so(key, settings):
    assert said(tables(**settings)["house_rules"], key).endswith(IDLE)


@pytest.mark.parametrize(
    "settings",
    [{"scenario": "nebula", "deck.ambush": 0}, {"scenario": "prison-break", "galleon_of_death": 1}],
)
def test_pirates_are_explained_when_no_blip_does_it(settings):
    rules = " ".join(tables(**settings, **{"blip.ambush.pays": 4})["house_rules"].rule)
    assert "Each hit on it pays 4 credits, and the last wins its loot." in rules


@pytest.mark.parametrize("order", OPTIONS["turn_order"].domain.choices)
def test_the_set_up_points_to_a_changed_turn_order(order):
    printed = tables(turn_order=order)
    points_to_it = "turn order" in " ".join(cell(printed["set_up"], "Start", slice(None)))
    assert points_to_it == bool(said(printed["house_rules"], "turn_order")) == (order != "fixed")
