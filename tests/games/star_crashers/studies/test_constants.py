"""No figure that leads is set by the bots' patience, or by the round cap."""

import re

import pytest

import sim
from sim.experiment.context import StudyContext
from sim.games.star_crashers.bots import using
from sim.kit.catalogue import find_game
from sim.runner.batches import Runner

SMALL = {"players": 2, "points": 4}


def mean_rounds(bot, patience, monkeypatch):
    """Interpreted, since compiled code has the constant built in."""
    monkeypatch.setattr(using, "PATIENT_ROUNDS", patience)
    game = find_game("star-crashers")
    setup = game.configure({"points": 4, "adversity": True})
    design = StudyContext(Runner(game), setup, [setup.bot(bot)]).usual_rosters().with_own_deals()
    return setup.play(design.batch(range(8)).schedule, compiled=False).games["rounds"].mean()


def test_patience_does_not_set_the_length_of_the_default_bots_games(monkeypatch):
    usual, longer = (mean_rounds("tactician", rounds, monkeypatch) for rounds in (12, 30))
    assert longer == pytest.approx(usual, rel=0.02)


def test_it_does_set_that_of_raiders(monkeypatch):
    usual, longer = (mean_rounds("raider", rounds, monkeypatch) for rounds in (12, 30))
    assert longer > usual + 9


def test_a_restrained_bot_loots_but_harms_no_rival_even_when_idle():
    rules = {"adversity": True, "deck": "1 emissary, 1 salvage"}
    hits = {
        bot: sim.simulate(set=rules, bot=bot, plays=300, jobs=1).tables["plays"]["hits"].sum()
        for bot in ("tactician", "raider")
    }
    assert hits["tactician"] == 0 < hits["raider"]
    plays = sim.simulate(set={"adversity": True}, plays=60, jobs=1).tables["plays"]
    assert plays["credits_plunder"].max() > 0


def test_without_adversity_a_raider_is_the_tactician():
    usual, raiders = (
        sim.simulate(bot=bot, plays=300, jobs=1).tables["plays"].drop(columns="bot")
        for bot in ("tactician", "raider")
    )
    assert usual.equals(raiders)


@pytest.mark.parametrize("command", ["variants", "report"])
def test_restraint_is_shown_beside_raiding_and_leads(command, unsaved):
    if command == "variants":
        tables = sim.variants("adversity=true", set=SMALL, plays=600, jobs=1).tables
    else:
        tables = sim.report(set=SMALL, budget=30_000, jobs=1).tables
    crippled = tables["adversity"].set_index("metric").loc["crippled"]
    assert crippled["restrained"] == pytest.approx(crippled["baseline"], rel=0.25)
    assert crippled["raiding_low"] > 3 * crippled["restrained_high"]
    margin = tables["adversity"].set_index("metric").loc["margin"]
    assert margin["baseline"] < margin["restrained"] < margin["uncapped"]
    assert tables["raiding"]["verdict"][0] == "pays"
    finding = tables["findings"].set_index("topic").loc["Adversity"]
    assert not re.search("[0-9]", finding["finding"])
    assert "only that patience sets the length" in finding["detail"]


def test_any_result_under_adversity_says_how_it_was_played():
    assert "attack no rival" in sim.simulate(set={"adversity": True}, plays=1).meta["notice"]
    assert not sim.simulate(plays=1).meta["notice"]
    swept = sim.sweep("adversity=false,true", set=SMALL, plays=2, jobs=1)
    assert "attack no rival" in swept.tables["findings"]["detail"][0]


def test_an_effect_that_the_round_cap_sets_is_not_quoted():
    options = {"set": SMALL | {"round_cap": 40}, "plays": 400, "jobs": 1}
    found = sim.variants("blip.mines.hits=100", **options).tables["findings"]
    effects = found.set_index("topic").loc["Effects on the game"]
    assert (
        effects["finding"] == "Expect a rise in games cut off unfinished if blip.mines.hits is 100"
    )
    assert "%" not in effects["detail"]
    found = sim.sweep("blip.mines.hits=1,100", **options).tables["findings"]
    headline = found.set_index("topic")["finding"]["Sweep"]
    assert headline == "The effect of blip.mines.hits on rounds depends on where we cut games off"


def test_a_change_that_never_comes_into_play_is_told_from_a_mild_one():
    found = sim.variants("station_fire=focused", set=SMALL, plays=2000, jobs=1).tables["findings"]
    assert "never come into play" in found.set_index("topic")["detail"]["Effects on the game"]


def test_the_length_of_a_game_leads_with_rounds_since_the_pace_is_assumed():
    found = sim.blips(set=SMALL, plays=40, jobs=1).tables["findings"]["finding"]
    assert found.str.contains(r"lasts about \d+ rounds$").any()
