"""The replay of solo games, open battles, dungeons and campaigns, in words and in a browser."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from playwright.sync_api import expect

import sim
from sim.engine.streams import key_for
from sim.games.space_crusade.boarding.driver import begin_battle
from sim.games.space_crusade.boarding.journal import BoardingJournal
from sim.games.space_crusade.boarding.rules import cards
from sim.games.space_crusade.boarding.rules.chart import square_at
from sim.games.space_crusade.boarding.rules.events import Event
from sim.games.space_crusade.boarding.rules.figures import gun_of, new_alien
from sim.games.space_crusade.boarding.rules.harm import wound
from sim.games.space_crusade.boarding.rules.rulebook import NOTHING
from sim.games.space_crusade.boarding.rules.scoring import end_battle
from sim.games.space_crusade.boarding.rules.sectors import new_blip, reveal_blip
from sim.games.space_crusade.dice import RED, WHITE
from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.kinds import Kind
from sim.games.space_crusade.replay import narrate
from sim.kit.events import log
from sim.page.story import replay_page
from sim.page.wording import number

COMMANDER, ROOM_1A = 0, square_at(5, 2)
SHORT_DECK = {f"event.{card}": 0 for card in cards.EVENTS} | {"event.genestealer": 2}
GAMES = {
    "campaign": SHORT_DECK | {"campaign": True, "campaign_cap": 2},
    "open battle": SHORT_DECK | {"mode": "open-battle", "players": 2},
    "dungeon": {"dungeon": True, "round_cap": 2},
}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return {
        name: sim.replay(0, game=GAME.name, set=rules, out=tmp_path_factory.mktemp("replay"))
        for name, rules in GAMES.items()
    }


class Script:
    """A solo game before its first decision, in which a test says what happens."""

    def __init__(self):
        setup = GAME.configure({})
        self.journal = BoardingJournal(setup.options, setup.profiles, setup.layout)
        match = setup.new_match()
        self.game, match.game.watcher = match.game, self.journal.record
        fleets = np.array([[setup.muster(setup.options.squad)]])
        begin_battle(match, key_for(0), 0, setup.engine_rosters(fleets)[0].tolist())

    def appear(self, kind):
        log(self.game, Event.PICK, COMMANDER, cards.GENESTEALER)
        who = new_alien(self.game, kind, ROOM_1A)
        log(self.game, Event.APPEAR, who)
        return who

    def story(self):
        end_battle(self.game)
        return narrate(self.journal.events)


def test_every_kind_of_event_is_told(games):
    script = Script()
    game, ork = script.game, script.appear(Kind.ORK)
    game.table.cards[0].area = 1
    values = {
        **dict.fromkeys(("figure", "defector"), COMMANDER),
        **dict.fromkeys(("dice", "defence"), RED),
        "target": ork,
        "square": ROOM_1A,
        "gun": gun_of(game.table, game.table.figures[0], 0),
        "event_card": cards.FRENZY,
        "gear": cards.MEDI_KIT,
        "item": NOTHING,
    }
    played = {Event.SET_UP, Event.STEP, Event.TILE, Event.APPEAR, Event.END, Event.CAMPAIGN_END}
    for event in (event for event in Event if event not in played):
        game.table.shut ^= event in (Event.DOOR, Event.DOORS_SHUT)
        given = values | {"target": COMMANDER} if event == Event.STRANDED else values
        log(game, event, *(given.get(name, 0) for name in event.details))
    tables = [script.story().events, *(result.tables["events"] for result in games.values())]
    kinds = {event.name.lower().replace("_", "-") for event in Event} - {"step"}
    assert {kind for table in tables for kind in table.event} == kinds | {"move", "line-up"}
    assert not any(table.details.str.contains(r"None|[{}_]").any() for table in tables)


def test_each_event_card_and_order_says_what_it_does():
    script = Script()
    for card in range(len(cards.EVENTS)):
        log(script.game, Event.DRAW, card, False, False)
    for order in range(len(cards.ORDERS)):
        log(script.game, Event.ORDER, 0, order, COMMANDER)
    events = script.story().events
    effects = {
        words.split(": ")[1] for words in events.details[events.event.isin(["draw", "order"])]
    }
    assert len(effects) == len(cards.EVENTS) + len(cards.ORDERS)


def test_aliens_that_share_a_slot_are_told_apart():
    script = Script()
    game, first = script.game, script.appear(Kind.ORK)
    log(game, Event.MELEE, COMMANDER, first, RED + WHITE, 3 | 1 << 2, 2 * WHITE, 2 << 2)
    wound(game, first, 2, COMMANDER)
    assert new_blip(game, Kind.ORK, ROOM_1A) == first
    log(game, Event.REINFORCE, NOTHING, first)
    reveal_blip(game, first, COMMANDER)
    log(game, Event.MELEE, COMMANDER, first, WHITE, 0, WHITE, 0)
    assert list(script.story().events.details[-6:-1]) == [
        "Commander fights Ork 1: 1R+1W [3 1] against 2W [0 2].",
        "Ork 1 is killed: 3 points to the Blood Angels.",
        "Reinforcements: Blip 1 in room 1A.",
        "Commander sees Blip 1: it is Ork 2.",
        "Commander fights Ork 2: 1W [0] against 1W [0]. No harm.",
    ]


def test_the_breakdown_gives_each_point_its_source():
    script = Script()
    game, ork = script.game, script.appear(Kind.ORK)
    wound(game, ork, 1, COMMANDER)
    worth = game.table.figures[1].points
    wound(game, 1, 1, script.appear(Kind.ORK))
    sources = dict(script.story().breakdown.sources)
    assert sources.pop("Missions left undone") == [0, script.journal.events[-1]["undone"]]
    assert sources == {"Aliens killed": [3, 0], "Marines killed": [-worth, worth]}


def test_a_campaign_tells_each_battle_and_what_it_earned(games):
    events, plays = (games["campaign"].tables[name] for name in ("events", "plays"))
    milestones = events[events.event.isin(["set-up", "end", "career", "campaign-end"])]
    assert list(milestones.event) == ["set-up", "end", "career", "career"] * 2 + ["campaign-end"]
    ends = events[events.event == "end"]
    assert (ends.score_1.sum(), ends.score_aliens.sum()) == (plays.score[0], plays.alien_score[0])
    assert events["round"].iloc[-1] == plays.rounds[0]


def test_a_campaigns_page_counts_each_battles_rounds_afresh(visit, games):
    events = games["campaign"].tables["events"]
    page = visit(
        games["campaign"], events.step[(events.battle == 2) & (events.event == "turn")].min()
    )
    for part in ("#position", "#now"):
        expect(page.locator(part)).to_contain_text("Battle 2, round 1")


@pytest.mark.parametrize("name", GAMES)
def test_the_page_steps_through_to_every_total(visit, games, name):
    events, plays = (games[name].tables[table] for table in ("events", "plays"))
    page = visit(games[name])
    expect(page.locator("#table .marine")).to_have_count(5 * len(plays))
    page.evaluate("lines.forEach((_, step) => table.draw(step, 0.5, true))")
    page.click("#table")
    expect(page.locator("#table")).to_have_class(re.compile("close"))
    page.keyboard.press("End")
    totals = [*plays.score, plays.alien_score[0]]
    expect(page.locator(".score")).to_have_text([str(total) for total in totals])
    expect(page.locator("#breakdown tfoot td")).to_have_text([number(n, 0) for n in totals])
    expect(page.locator("#scores .opponent")).to_have_attribute(
        "data-won", str(plays.wins[0] < 1).lower()
    )
    assert f"{totals[-1]} for the aliens" in events.details.iloc[-1]


def test_what_a_blip_hides_is_drawn_only_on_request(visit, games, tmp_path):
    script, solo = Script(), games["campaign"]
    log(script.game, Event.REINFORCE, NOTHING, new_blip(script.game, Kind.ANDROID, ROOM_1A))
    story = script.story()
    html = replay_page(solo.meta, story, solo.tables["plays"])
    (tmp_path / "index.html").write_text(html, encoding="utf-8")
    page = visit(SimpleNamespace(folder=tmp_path), len(story.events) - 1)
    expect(page.locator("#table .blip")).to_have_count(1)
    expect(page.locator("#table .secret")).to_have_count(0)
    page.check("#peek")
    expect(page.locator("#table .secret")).to_have_text("Android")
