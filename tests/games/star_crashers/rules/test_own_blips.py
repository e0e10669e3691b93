"""Blips whose figures a designer has changed, and blips of a designer's own."""

import pytest

from sim import InputError
from sim.inputs.settings import gather_settings
from tests.games.star_crashers.position import configure, deal, off_starbase, play_out, start


@pytest.fixture(params=["changed", "invented"])
def meet(request):
    """Start with a blip of these figures ahead: the stock one changed, or a new one like it."""

    def meet(like, fleet, **figures):
        name = like if request.param == "changed" else "whale"
        settings = {f"blip.{name}.{figure}": value for figure, value in figures.items()}
        model = {} if name == like else {"blip.whale.like": like}
        game, *ships = start(fleet, **settings, **model)
        return game, game.blip(name), *ships

    return meet


def counts(**settings):
    return {kind.name: kind.count for kind in configure(**settings).deck.kinds}


def test_an_ambush(meet):
    game, blip, finder, scout = meet("ambush", "Scout Scout", dice=3, hits=2, pays=4)
    finder.flip(blip, "111 1")
    finder.shoot(blip.enemy, "6 111")
    scout.shoot(blip.enemy, "6 11")
    assert (blip.status, game.credits) == ("done", [8, 0])


@pytest.mark.parametrize("like", ["black_hole", "raystorm"])
def test_a_trap(meet, like):
    game, blip, bomber = meet(like, "Bomber", pays=5)
    bomber.flip(blip)
    bomber.escape(20, "6")
    assert (bomber.at[0], game.credits) == (20 if like == "black_hole" else 1, [5, 0])


def test_an_emissary(meet):
    game, blip, finder, scout = meet("emissary", "Scout Scout", pays=5)
    scout.pick_up(finder.flip(blip))
    scout.put(off_starbase(3)).move(off_starbase(0.5))
    assert game.credits == [5, 0]


def test_a_leviathan(meet):
    game, blip, finder, scout = meet("leviathan", "Scout Scout", dice=2, pays=3)
    finder.flip(blip, "11 1")
    finder.shoot(blip.enemy, "6 11")
    scout.shoot(blip.enemy, "6 1")
    # Two hits, and one credit for its one blip.
    assert game.credits == [7, 0]


def test_meteors(meet):
    game, blip, scout = meet("meteors", "Scout", dice=4, pays=0)
    scout.flip(blip, "1116 5")
    assert (scout.damage, blip.status, game.credits) == (1, "done", [0, 0])


def test_mines(meet):
    game, blip, scout = meet("mines", "Scout", dice=3, pays=2)
    scout.flip(blip, "111 1")
    scout.shoot(blip.enemy, "2 1")
    assert game.credits == [2, 0]


def test_salvage(meet):
    game, blip, freighter = meet("salvage", "Freighter", pays=3)
    freighter.do("salvage", freighter.flip(blip), "561")
    assert game.credits == [6, 0]


def test_a_survivor(meet):
    game, blip, finder, scout = meet("survivor", "Scout Scout", pays=3)
    meteors = game.blip("meteors")
    finder.pick_up(finder.flip(blip), mark=meteors)
    scout.flip(meteors, "11 1")
    assert game.credits == [4, 0]


def test_a_probe(meet):
    game, blip, scout = meet("probe", "Scout", dice=3, pays=2)
    scout.flip(blip)
    scout.flip(game.blip("meteors"), "11 1")
    game.next_round("6 3 116 5")
    assert (scout.damage, game.credits) == (1, [3, 0])


def test_a_comet(meet):
    game, blip, scout = meet("comet", "Scout", dice=2, hits=1, pays=3)
    scout.shoot(scout.flip(blip).enemy.put(5), "6 11")
    assert (blip.status, game.credits) == ("done", [3, 0])


def test_a_derelict_scuttled(meet):
    game, blip, scout = meet("derelict", "Scout", dice=3, hits=1, pays=4)
    scout.shoot(scout.flip(blip).enemy, "6 111")
    assert game.credits == [4, 0]


@pytest.mark.parametrize(("verb", "score"), [("sell", 5), ("pass", 7)])
def test_a_derelict_sold_or_kept(meet, verb, score):
    game, blip, scout = meet("derelict", "Scout", dice=3, sells=5, keeps=7)
    derelict = scout.send_boarders(scout.flip(blip).enemy, "6 111")
    game.next_round("22")
    game.spare.discard()
    derelict.put(off_starbase(3)).do(verb)
    game.end_turn()
    assert game.scores == [score, 0]


def test_an_enemy_with_more_hits_than_dice_fights_on_with_one():
    game, scout = start("Scout", **{"blip.ambush.hits": 4})
    scout.shoot(game.enemy("ambush", damage=2), "6 5")
    game.next_round("11 1 6 5")
    assert (scout.damage, game.credits) == (1, [1, 0])


def test_the_prisoners_figures_are_options():
    figures = {"blip.prisoners.dice": 3, "blip.prisoners.pays": 2}
    game, freighter, scout = start("Freighter Scout", scenario="prison-break", **figures)
    freighter.flip(game.blip("ambush"), "111 11")
    freighter.put(damage=1).flip(game.blip("ambush"), "116 1")
    scout.shoot(freighter, "6 1")
    assert game.credits == [2 + 4, 0]


def test_the_station_s_figures_are_options():
    figures = {"blip.station.dice": 1, "blip.station.pays": 3}
    game, scout = start("Scout", scenario="hostile-takeover", **figures)
    scout.put(off_starbase(3)).shoot(game.station, "6 1")
    assert (game.station.role, game.credits) == ("station", [3 + 1, 0])


def test_the_galleon_s_figures_are_options():
    figures = {"blip.galleon.dice": 5, "blip.galleon.hits": 1}
    game, scout = start("Scout", galleon_of_death=True, **figures)
    galleon = scout.flip(game.blip("ambush"), "6 11111 1").enemy
    assert not scout.shoot(galleon, "6 11111").on_table


def test_a_new_blip_copies_the_rulebook_s_figures_and_leaves_its_model_alone():
    settings = {"blip.whale.like": "meteors", "blip.whale.pays": 4, "blip.meteors.dice": 3}
    game, scout = start("Scout", **settings)
    scout.flip(game.blip("whale"), "11 1")
    scout.flip(game.blip("meteors"), "111 1")
    assert game.credits == [5, 0]


def test_a_new_leviathan_is_a_creature_apart():
    game, scout = start("Scout", **{"blip.whale.like": "leviathan"})
    game.enemy("leviathan", 30)
    scout.flip(game.blip("whale"), "111 1")
    assert len(game.on_table("leviathan")) == 2


def test_a_scenario_replaces_only_the_stock_blip():
    settings = {"blip.hulk.like": "salvage", "deck": "1 hulk, 1 salvage", "blip_count": 2}
    game = deal("Scout", "Scout", scenario="graveyard", **settings)
    assert sorted(blip.kind for blip in game.blips) == ["derelict", "hulk"]


@pytest.mark.parametrize(
    ("settings", "copies"),
    [({}, 3), ({"deck.whale": 5}, 5), ({"deck": "2 whales"}, 2), ({"deck": "9 mines"}, 0)],
)
def test_a_new_blip_has_three_copies_unless_the_deck_says_otherwise(settings, copies):
    assert counts(**{"blip.whale.like": "mines"}, **settings)["whale"] == copies


@pytest.mark.parametrize(
    ("settings", "copies"),
    [({}, [3, 3, 3]), ({"deck": "5 comet"}, [3, 5, 3]), ({"deck.probe": 0}, [0, 3, 3])],
)
def test_advanced_blips_adds_three_of_each_kind_that_the_deck_lacks(settings, copies):
    found = counts(advanced_blips=True, **settings)
    assert [found[name] for name in ("probe", "comet", "derelict")] == copies


def test_a_rules_file_invents_a_blip_that_is_played_and_credited_under_its_own_name(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text('deck = "4 whales"\n[blip.whale]\nlike = "mines"\ndice = 3\npays = 2\n')
    settings = gather_settings(rules, ["blip_count=4"])
    outcomes = play_out("Battleship", "Battleship", games=2, **settings)
    assert outcomes.seats["credits_whale"].sum(axis=1).tolist() == [8, 8]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"blip.whale.dice": 3}, "A new blip needs a model"),
        ({"blip.whale.like": "kraken"}, "kraken"),
        ({"blip.whale.like": "station"}, "station"),
        ({"blip.mines.like": "ambush"}, "already uses the name"),
        ({"blip.goodwill.like": "ambush"}, "already uses the name"),
        ({"blip.9.like": "ambush"}, "a letter first"),
        ({"blip.whale.like": "salvage", "blip.whale.dice": 2}, "like salvage has no dice"),
        ({"blip.whale.like": "mines", "blip.whale.dice": 0}, "from 1 to 12"),
        ({f"blip.whale{n}.like": "mines" for n in range(17)}, "The limit is 16"),
    ],
)
def test_a_blip_that_cannot_be_made_is_refused_with_the_reason(settings, reason):
    with pytest.raises(InputError, match=reason):
        configure(**settings)
