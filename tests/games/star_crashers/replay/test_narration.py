import re
from itertools import cycle, islice

import pytest

import sim
from sim.experiment.context import StudyContext
from sim.games.star_crashers.replay import narrate
from sim.games.star_crashers.replay.credits import SOURCES
from sim.games.star_crashers.replay.turns import ENDINGS
from sim.games.star_crashers.rules.action import Verb
from sim.games.star_crashers.rules.events import Event
from sim.games.star_crashers.rules.state import Ending, Source
from sim.games.star_crashers.scenarios import SCENARIOS
from sim.kit.catalogue import find_game
from sim.kit.journal import word
from sim.runner.batches import Runner
from sim.studies.simulate.plays import plays_table, simulated
from tests.games.star_crashers.random_effects import OF_EFFECTS
from tests.games.star_crashers.replay.breakdowns import check_breakdown

VARIANTS = ("advanced_blips", "goodwill", "adversity", "galleon_of_death")
EVERYTHING = dict.fromkeys(VARIANTS, True) | {"round_cap": 20}
MOST_GAMES = 150


def logged(play, settings, bots=("tactician", "tactician", "random")):
    game = find_game("star-crashers")
    setup = game.configure(settings)
    condition = simulated(StudyContext(Runner(game), setup, [*map(setup.bot, bots)]), [])
    batch = condition.design.batch(range(play, play + 1))
    outcomes, events = setup.watch(batch.schedule)
    return plays_table(condition, batch, outcomes), events


def told(play, *fleets, **options):
    return sim.replay(play, *fleets, **options).tables["events"]


def test_every_event_and_verb_is_told():
    """Games are played until each has come up, and all of every game must read properly."""
    unseen = {*map(word, Event), *(f"to {word(verb)}" for verb in Verb)}
    unseen -= {*OF_EFFECTS, "to use", "to use-on-blip"}
    for play, scenario in enumerate(islice(cycle(SCENARIOS), MOST_GAMES)):
        _, log = logged(play, EVERYTHING | {"scenario": scenario})
        events = narrate(log).events
        for details in events.details[events.level != "turn"]:
            assert re.fullmatch(r"[A-Z][^{}_]*[.!]", details), details
            assert not re.search(r"None|nan\b|  |\d{5}|(seat|blip) 0", details), details
        actions = [event for event in log if event["event"] == "action"]
        in_turns = events[events.turn.str.startswith("seat")]
        assert (in_turns.level == "action").sum() == len(actions)
        unseen -= {event["event"] for event in log} | {f"to {a['verb']}" for a in actions}
        if not unseen:
            return
    pytest.fail(f"No game had {unseen}")


def test_every_source_of_credit_and_ending_has_words():
    assert set(SOURCES) == {source.name.lower() for source in Source if source != Source.BLIPS}
    assert set(ENDINGS) == {word(ending) for ending in Ending if ending != Ending.PLAYING}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_credits_told_are_those_counted_and_no_move_is_too_long(scenario):
    plays, log = logged(1, EVERYTHING | {"scenario": scenario, "seat_credits": "0,1,2"})
    story = narrate(log)
    check_breakdown(story.breakdown, plays)
    events = story.events
    earned = events.groupby(["seat", "source"]).credits.sum()
    for row in plays.to_dict("records"):
        for column in plays.filter(like="credits_"):
            assert earned.get((row["seat"], column.removeprefix("credits_")), 0) == row[column]
    assert events.moved[events.event == "move"].max() == pytest.approx(8)


def test_a_reroll_is_shown_when_it_is_taken_even_if_it_comes_up_the_same():
    fleets = ["3 cruisers"] * 2
    events = told(0, *fleets, bot="greedy", set={"deck": "60 meteors", "blip_count": 60})
    rolled = r"\[(\d) \d\] against \[((\d) \d)\](?: rerolled to \[([\d ]+)\])?"
    shots = [re.search(rolled, line) for line in events.details[events.event == "shot"]]
    shots = [shot.groups() for shot in shots if shot]
    for attack, _, defence, again in shots:
        assert (again is not None) == (attack > defence)
    assert any(first == again for _, first, _, again in shots)


def test_a_designers_blip_is_told_by_its_own_name():
    whale = {"blip.space_whale.like": "mines", "blip.space_whale.pays": 2, "deck": "6 space_whale"}
    text = "\n".join(told(0, set=whale | {"blip_count": 6}).details)
    assert ": Space whale!" in text
    assert "earns 2 credits for destroying the space whale" in text


def test_partners_win_together():
    plays, log = logged(0, {"teams": True, "players": 4, "blip_count": 9}, ["greedy"])
    first, second = plays.seat[plays.win_share > 0]
    assert f"Seats {first} and {second} win as a team" in narrate(log).events.details.iloc[-1]
