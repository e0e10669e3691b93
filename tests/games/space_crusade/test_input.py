"""Squads, options, decks and the table of profiles, as designers type them."""

import pytest

from sim.games.space_crusade.game import GAME
from sim.inputs.errors import InputError
from tests.games.space_crusade.position import (
    MARINE,
    OPEN,
    A,
    Battle,
    D,
    G,
    O,
    Position,
    configured,
    only_events,
)

NO_DREADNOUGHT = {"deck.3_gretchin_dreadnought": 0, "deck.2_androids_dreadnought": 0}


def squad_of(typed, **settings):
    setup = configured(**settings)
    return {u.name: n for u, n in zip(setup.units, setup.muster(typed), strict=True) if n}


def with_table(tmp_path, text, **settings):
    path = tmp_path / "figures.csv"
    path.write_text(text)
    return GAME.configure(settings, path)


@pytest.mark.parametrize(
    "typed",
    [
        "commander + 2 marines + assault cannon + missile launcher",
        "A Commander, two bolters, a cannon and a missile",
        "commander, marine x2, 2 heavies",
        "commander + 2 marines + 2 heavy weapons",
    ],
)
def test_ways_to_type_a_squad(typed):
    assert squad_of(typed) == {
        "Commander": 1,
        "Marine": 2,
        "Assault cannon": 1,
        "Missile launcher": 1,
    }


def test_a_squads_cards_choose_its_chapter():
    assert "Ultramarines" in squad_of("commander + 3 marines + plasma + medi-kit")


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("2 commanders + 3 marines", "exactly one commander"),
        ("commander + 12 marines", "13 places"),
        ("commander + 999999999 heavies", "places"),
        ("commander + 3 dreadnoughts", "13 places"),
        ("commander + 2 marins", "Did you mean 'Marine'"),
        ("commander + eldar + ultramarines", "Keep one chapter"),
        ("commander + blades + suspensors", "no one chapter"),
        ("commander + ultramarines + blades", "The Blood Angels do"),
        ("commander + fire + move it", "2 orders, and it has earned 1"),
        ("commander + 2 targeters + blades + melta bomb + bionic arm", "5 equipment cards"),
    ],
)
def test_a_bad_squad_is_refused(typed, problem):
    with pytest.raises(InputError, match=problem):
        squad_of(typed, any_squad=True)


@pytest.mark.parametrize("settings", [{**OPEN, "players": 5}, {"dungeon": True, "players": 3}])
@pytest.mark.parametrize(
    "squad", ["commander + 11 marines", "commander + 2 dreadnoughts + 3 marines"]
)
def test_the_fullest_squads_fit_their_docks(settings, squad):
    battle = Battle(**settings, any_squad=True, squad=squad)
    areas = battle.table.chart.area_of
    filled = [areas[n] for n, who in enumerate(battle.table.occupant) if who >= 0]
    assert len(filled) == 12 * settings["players"]
    assert min(filled) == battle.table.chart.areas


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"players": 4}, "add --set mode=open-battle"),
        ({**OPEN, "players": 1}, "add --set mode=solo"),
        ({"overwatch_arc": 100}, "90, 180 or 360"),
        ({"chaos_ship": True, "blip_source": "cards"}, "blip_source=dice"),
        ({"campaign": True, "rank": 5}, "lower one"),
        ({"chapters": "space wolves"}, "Choose from: Blood Angels"),
        ({"d10": "0 0 3 4 5"}, "ten numbers"),
        ({"d10": "0 0 0 0 0 0 0 3 4 6"}, "from 0 to 5"),
        ({"melta_dice": "5R"}, "up to 4 of each"),
        ({"excluded": "dreadnought"}, "Set primary to another"),
        ({"primary": "gretchin", "chaos_ship": True}, "none could be dealt"),
        ({"extra_aliens": "6 orks"}, "the most is 5"),
        ({**OPEN, "extra_blips": "21 orks"}, "up to 20"),
        ({"blip_count": 17}, "only 16"),
        ({"blip_count": 25, "blip_source": "dice"}, "only 24"),
        (NO_DREADNOUGHT, "none could be dealt"),
        ({"deck.6_orks": 1}, "Use 1 to 5"),
        ({"deck.5_gretchen": 1}, "Did you mean 'Gretchin'"),
        ({"deck.5_orks": -1}, "whole number from 0"),
        ({"deck.5_orks": 27}, "the most is 40"),
        ({"d100.ork": 26}, "the most is 100"),
        ({"pile.ork": 57}, "the most is 80"),
        ({"pile.genestealer": 1}, "Unknown entry of pile"),
        ({"event.frenzy": 34}, "the most is 60"),
        (only_events(), "needs a card"),
        ({"figure.ork": 2}, "a figure and a column"),
        ({"figure.ork.move": 13}, "from 1 to 12"),
        ({"figure.ork.shoot": "2W; 2W; 2W; 2W"}, "up to 3 guns"),
        ({"figure.orc.move": 3}, "Unknown figure 'orc'"),
        ({"figure.marine.points": 8}, "add --set points=46"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cure(settings, problem):
    with pytest.raises(InputError, match=problem):
        GAME.configure(settings)


def test_the_missions_target_may_be_one_of_the_extra_aliens():
    battle = Battle(**NO_DREADNOUGHT, extra_aliens="dreadnought")
    assert battle.table.rules.extra_aliens.kinds[0] == battle.table.rules.primary == D


def test_a_card_is_known_by_its_aliens_and_a_new_name_adds_one():
    battle = Battle(**{"deck.2_orks_gretchin": 3, "deck.Ork + 2 androids": 2})
    faces = [sorted(face) for face in battle.dealt() + battle.reserve() if face]
    assert (len(faces), faces.count([G, O, O]), faces.count([O, A, A])) == (20, 3, 2)


def test_the_d100_the_pile_and_the_events_can_be_changed():
    d100 = Battle(blip_source="dice", **{"d100.orks": 4}).table.rules.solo.d100
    assert (d100.count(O), d100.count(G)) == (4, 42)
    blips = [kind for pile in Battle(**OPEN, **{"pile.ork": 20}).piles() for kind in pile]
    assert (len(blips), blips.count(O)) == (44, 20)
    assert Battle(**{"event.Booby Trap": 5}).table.events_left == 32


def test_a_figures_cell_can_be_set():
    cells = {"figure.orks.armour": 3, "figure.Marine.shoot": "1R+2W"}
    position = Position({(0, 5): MARINE}, {(4, 5): O}, **cells).take((0, 5))
    assert position.shoot((4, 5), "R1 W1 W1")[4, 5].life == 1


def test_a_table_changes_replaces_and_adds_figures(tmp_path):
    text = "Name,Like,Move,Points\nOrk,,5,\nNecron,Android,,12\nTerminator,Marine,4,7\n"
    setup = with_table(tmp_path, text, squad="commander + 3 terminators + plasma")
    rows = [(p.name, p.move, p.points) for p in setup.profiles]
    assert [rows[O], rows[A], rows[-1]] == [("Ork", 5, 3), ("Necron", 4, 12), ("Terminator", 4, 7)]


def test_an_empty_cell_leaves_a_dreadnought_a_vehicle(tmp_path):
    setup = with_table(tmp_path, "name,life,traits\nDreadnought,4,\nOrk,,fearless\n")
    assert setup.profiles[D].traits == ("vehicle",)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("name,move\nNob,5\n", "needs a column like"),
        ("name,move\nOrk,fast\n", "row 2, column 'move'"),
        ("name,like\nNob,Ork\nBoy,Ork\n", "same figure as 'Nob'"),
        ("name,like\nOrk,Android\n", "new name"),
        ("name,colour\nOrk,green\n", "no column of figures"),
        ("name,move,armoru\nOrk,5,3\n", "Did you mean 'armour'"),
        ("name,speed\nOrk,5\n", "Did you mean 'move'"),
        ("name,move\n", "no figures"),
        ("name,like\n" + "".join(f"Veteran {n},Marine\n" for n in range(13)), "limit is 32"),
    ],
)
def test_a_bad_table_is_refused(tmp_path, text, problem):
    with pytest.raises(InputError, match=problem):
        with_table(tmp_path, text)
