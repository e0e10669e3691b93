"""Effects as designers write them, and their mistakes."""

import re

import pytest

import sim
from sim.games.star_crashers.game import GAME
from sim.inputs.settings import gather_settings
from sim.page.input_files import rules_file
from tests.games.star_crashers.conformance import EXPANSION

MEDIC = """players = 2

[ability.field_medic]
when = "action"
target = "own ship"
within = 1
roll = { dice = 2, needs = 5 }
do = [
  { repair = 1 },
  { credits = 1, on = "you" },
]

[ship.medic]
points = 2
dice = 2
abilities = ["field_medic"]
"""


@pytest.fixture
def read(tmp_path):
    def configured(text, *changes):
        (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return GAME.configure(gather_settings(path, changes))

    return configured


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        (
            '[\n  { repair = 1 },\n  { credits = 1, on = "you" },\n]',
            '"Repair 1; credits +1 on you"',
        ),
        (
            '[\n  { repair = 1 },\n  { credits = 1, on = "you" },\n]',
            '{ repair = 1, credits = 1, on = "you" }',
        ),
        ('{ credits = 1, on = "you" }', '{ on = "you", credits = 1 }'),
        ("{ repair = 1 }", '"repair 1 hit"'),
        ('"own ship"', "“Any own-ship”"),
        ("[ability.field_medic]", "[Ability.Field Medic]"),
        ('["field_medic"]', '"Field medic"'),
        ("roll = { dice = 2, needs = 5 }", "roll = 2"),
        ("within = 1", 'within = "1,0"'),
        ('when = "action"\n', ""),
    ],
)
def test_other_ways_to_write_it_give_the_same_effect(read, usual, other):
    assert usual in MEDIC
    assert read(MEDIC.replace(usual, other)).engine_rules == read(MEDIC).engine_rules


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ('"action"', '"acton"', 4, "Did you mean 'action'?"),
        ('"own ship"', '"onw ship"', 5, "Did you mean 'own ship'?"),
        ("within =", "witin =", 6, "Did you mean 'within'?"),
        ("within = 1", "within = -1", 6, "Use a number from 0 to 100"),
        ("needs = 5", "neds = 5", 7, "Did you mean 'roll.needs'?"),
        ("needs = 5", "needs = 7", 7, "No die of 6 sides shows 7"),
        ("repair = 1", "repar = 1", 9, "Did you mean 'repair'?"),
        ("credits = 1", "credtis = 1", 10, "Did you mean 'credits'?"),
        ('"you"', '"yuo"', 10, "Did you mean 'you'?"),
        ("credits = 1", "push = 1", 10, "you is a player, not a ship"),
        ("do = [", "doo = [", 8, "Did you mean 'do'?"),
        ('["field_medic"]', '["feild_medic"]', 16, "Did you mean 'field_medic'?"),
        ("[ability.", "[abilty.", 3, "Did you mean 'ability.field_medic.when'?"),
        ('"action"', '"always"', 7, "has no price, uses or roll"),
        ("points = 2\n", "", 13, "Unknown ship 'medic'"),
    ],
)
def test_a_mistake_gets_its_file_its_line_and_the_nearest_word(
    tmp_path, right, wrong, line, message
):
    (path := tmp_path / "mine.toml").write_text(MEDIC.replace(right, wrong), encoding="utf-8")
    with pytest.raises(sim.InputError, match=re.escape(message)) as error:
        sim.rules(rules=path)
    assert str(error.value).startswith(f"{path}, line {line}: ")


def test_a_mistake_in_an_experiment_file_gets_its_line_too(tmp_path):
    path = tmp_path / "trial.toml"
    path.write_text('study = "values"\n[set.rule.toll]\nwhen = "moved"\ndo = "credtis 1"\n')
    with pytest.raises(sim.InputError, match=r"trial.toml, line 4: .* Did you mean 'credits'"):
        sim.run(path)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ({"rule.x.do": "credits 1"}, "needs to say when"),
        ({"rule.x": {"when": "enemy_turn", "do": "credits 1"}}, "no player's"),
        ({"rule.x": {"when": "turn_start", "do": "damage 1"}}, "no ship of its own"),
        ({"rule.x": {"when": "moved", "do": "push 1"}}, "towards or away from"),
        ({"rule.mines": {"when": "moved", "do": "credits 1"}}, "already uses the name"),
        ({"blip.x": {"when": "moved", "do": "credits 1"}}, "Say whose deed counts"),
        ({"blip.salvage.do": "credits 1"}, "Write a house rule"),
        ({"blip.x": {"do": "attack 1", "speed": 2}}, "has no speed"),
        ({"ability.x.do": "add ore, credits 1 per oer"}, "Did you mean 'ore'?"),
        ({"rule.x": {"when": "always", "if": "damaged", "do": "dice -1"}}, "No ship sets this"),
        ({"ability.x": {"target": "enemy", "only": "raystorm", "do": "fire"}}, "never a target"),
        ({"ability.x.do": "add ore on you"}, 'held_by = "player"'),
        ({"ability.x": {"when": "attacking", "do": "push 1"}}, "before a roll"),
        ({"ability.x": {"do": "credits 1", "target": "enemy"}}, "Add 'on you'"),
        ({"ability.x": {"do": "credits 1", "within": 1}}, "nothing to measure to"),
        ({"ability.x.do": "credits 1 per success"}, "there is no roll"),
        ({"ability.x.do": "repair"}, "needs a number"),
        ({"ability.x.do": "lay kraken"}, "Unknown blip 'kraken'"),
        ({"ability.x": {"do": "damage 1", "when": "always"}}, "can only use"),
        ({"ability.x": {"do": "repair 1", "only": "small or damaged"}}, "joined by 'or'"),
        ({"ability.x.within": 1}, "It does nothing"),
        ({f"ability.a{n}.do": "repair 1" for n in range(25)}, "The limit is 24"),
        ({"ability.x.do": ", ".join(["repair 1"] * 97)}, "The limit is 96"),
    ],
)
def test_what_could_not_work_as_meant_is_refused(effect, message):
    with pytest.raises(sim.InputError, match=re.escape(message)):
        GAME.configure(effect)


def test_a_steps_number_is_a_parameter_and_setting_it_keeps_the_order(read):
    key = "ability.field_medic.do.repair"
    setup = read(MEDIC, f"{key}=3")
    values = {each.key: each.value for each in setup.parameters}
    assert (values[key], values["ability.field_medic.do"]) == (3, "repair 3, credits 1 on you")
    replaced = setup.changed({"ability.field_medic.do": "shield 1"})
    assert replaced.settings["ability.field_medic.do"] == "shield 1"


def test_a_rules_file_that_we_write_gives_the_same_game(read):
    setup = read(EXPANSION.read_text(encoding="utf-8"), "blip.toll.do.steal=2")
    assert read(rules_file(setup.settings, "")).engine_rules == setup.engine_rules


def test_a_ships_file_can_name_them_among_other_abilities(tmp_path):
    (ships := tmp_path / "ships.csv").write_text(
        "type,points,dice,abilities,speed,limit\n"
        "Nurse,2,2,Field medic. +1 die when defending. Has 3 actions,1.5 sticks,1\n"
    )
    setup = GAME.configure({"ability.field_medic.do": "repair 1"}, ships)
    assert {column: cell for column, cell in setup.unit_table[-1].items() if cell} == {
        "type": "Nurse",
        "points": "2",
        "dice": "2",
        "trans": "0",
        "defend": "1",
        "speed": "1.5",
        "actions": "3",
        "limit": "1",
        "abilities": "field_medic",
    }


def test_the_example_reads_back_in_plain_english():
    lines = next(iter(sim.rules(rules=EXPANSION).meta["read"].values()))
    assert {
        "Added Corvette: points 2, dice 2, berths 0, speed 1.5.",
        "Command: Each other ship of yours within 1 stick rolls 1 die more in every roll.",
        "Sentry mine: As each enemy turn starts, attack the nearest enemy within 2 sticks with "
        "3 dice.",
        "Wormhole: When it is flipped, the finder jumps to a random spot on the table.",
    } <= set(lines)


TAG = '[ability.tag]\ntarget = "ship"\ndo = "mark"'


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (
            'when = "moved"\ntarget = "marked ship"\nonly = "crippled"\ndo = "add ore on self"',
            "if the marked ship is crippled, this ship gets 1 Ore token.",
        ),
        (
            'when = "moved"\ntarget = "enemy"\nwithin = 1\ndo = "end 2"',
            "if there is any enemy within 1 stick, the game ends after 2 more rounds.",
        ),
        (
            'when = "defended"\nby = "rival ship"\nroll = "defend"\ndo = "credits 1 on you"',
            "roll that ship's defence dice.",
        ),
        (
            'target = "enemy"\nroll = { dice = 2, against = "target" }\ndo = "damage 1"',
            "roll 2 dice against the defence of any one enemy.",
        ),
        (
            'when = "missed"\ntarget = "own ship"\nroll = "that roll"\ndo = "shield 1"',
            "the nearest other ship of yours gets a shield",
        ),
    ],
)
def test_reading_back_leaves_out_no_party(read, effect, words):
    setup = read(f'[ship.scout]\nabilities = ["test", "tag"]\n[ability.test]\n{effect}\n{TAG}')
    assert any(words in setup.in_words(each) for each in setup.effects.definitions)
