"""What each action does to the project's files. No game is played."""

import base64
import shutil
from pathlib import Path

import pytest

import sim
from sim.api.serve.actions import act
from sim.api.serve.jobs import Card, Patch
from sim.api.serve.project import Project
from sim.api.serve.runs import EDITS, JOBS, LIVE
from sim.api.serve.showing.page import regions
from sim.kit.catalogue import game_names
from tests.api.serve.server import ROOT

DRAFT = Path("versions/star-crashers/draft")
MEDIC = {"heading": "ability", "name": "Field medic", "target": "own ship", "do": "repair 1"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setattr("sim.api.serve.runs.Run.start", lambda *_, **__: None)


class Designer:
    def __init__(self, game=None):
        self.project = Project(game)

    def __getattr__(self, action):
        return lambda **sent: act(self.project, action, sent)

    @property
    def bench(self):
        self.project.look_at_the_files()
        return self.project.bench

    @property
    def values(self):
        return self.bench.draft.values

    @property
    def shown(self):
        self.project.look_at_the_files()
        return regions(self.project, [EDITS, LIVE, JOBS])["html"]

    def uploads(self, files):
        self.upload(files={n: base64.b64encode(x).decode() for n, x in files.items()})


@pytest.fixture
def designer():
    return Designer()


def on_disk():
    return {file: file.read_bytes() for file in Path("versions").rglob("*.*")}


def test_the_commands_read_what_was_edited(designer):
    designer.cell(unit="Bomber", column="shoot", value="0")
    designer.rule(key="deck.mines", value="5")
    designer.rule(key="dice", value="sum")
    read = sim.rules(rules=DRAFT / "rules.toml", ships=DRAFT / "ships.csv").meta
    assert read["input"]["settings"] == {"deck.mines": 5, "dice": "sum"}
    assert read["read"][f"{DRAFT.as_posix()}/ships.csv"] == ["Bomber: shoot +1 → 0."]


@pytest.mark.parametrize(
    ("action", "sent", "words"),
    [
        ("cell", {"unit": "Scout", "column": "dice", "value": "x"}, "^Scout's dice: found 'x'"),
        ("cell", {"unit": "Scout", "column": "type", "value": "Spy"}, "keeps its row and its name"),
        ("rule", {"key": "players", "value": "9"}, "from 2 to 4"),
        ("rule", {"key": "teams", "value": "maybe"}, "true or false"),
        ("add_unit", {"fields": {"name": "scout", "model": "Scout"}}, "already a ship"),
        ("add_effect", {"fields": MEDIC | {"do": "repare 1"}}, "Did you mean 'repair'"),
        ("paste", {"unit": "Carrier", "column": "dice", "text": "1\n2\n"}, "too long"),
        ("paste", {"unit": "Scout", "column": "limit", "text": "1\t2\t3"}, "too wide"),
        ("paste", {"unit": "Scout", "column": "points", "text": "1\t1\n1\tx"}, "Grappler"),
        ("save", {"fields": {"name": "Original"}}, "already a version"),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(designer, action, sent, words):
    before = on_disk()
    with pytest.raises(sim.InputError, match=words):
        getattr(designer, action)(**sent)
    assert on_disk() == before
    assert not designer.bench.notes.undo


def test_undo_and_redo_survive_a_restart(designer):
    before = on_disk()
    designer.rule(key="scenery", value="2")
    designer.rule(key="scenery", value="3")
    designer.cell(unit="Scout", column="dice", value="2")
    after, again = on_disk(), Designer()
    again.undo()
    assert (again.values["scenery"], again.values["ship.scout.dice"]) == (3, 1)
    again.undo()
    assert on_disk() == before
    again.redo()
    again.redo()
    assert on_disk() == after


def test_a_rule_that_is_put_back_leaves_the_file(designer):
    before = on_disk()
    for value in ("true", "false"):
        designer.rule(key="goodwill", value=value)
    assert on_disk() == before


def test_an_edit_keeps_the_comments_and_the_edits_made_outside(designer):
    text = '# Mine\nscenery = 2 # fewer rocks\ndeck = "9 mines, 9 salvage"\n'
    (DRAFT / "rules.toml").write_text(text)
    designer.rule(key="scenery", value="4")
    designer.rule(key="deck.mines", value="5")
    assert (DRAFT / "rules.toml").read_text() == text.replace("2", "4") + '"deck.mines" = 5\n'
    assert designer.values["deck"] == "5 mines, 9 salvage"


def test_the_last_edit_wins_over_another_spelling_and_no_note_is_lost(designer):
    text = "[deck]\nmines = 1 # few\n\n[blip.mines]\ncount = 2\n"
    (DRAFT / "rules.toml").write_text(text)
    designer.rule(key="deck.mines", value="5")
    assert designer.values["deck.mines"] == 5
    assert (DRAFT / "rules-before.toml").read_text() == text


def test_a_table_with_notes_is_kept_before_it_is_written_over(designer):
    (DRAFT / "ships.csv").write_text(text := "type,dice,notes\nScout,2,my favourite\n")
    designer.cell(unit="Bomber", column="dice", value="2")
    assert designer.values["ship.scout.dice"] == 2
    assert (DRAFT / "ships-before.csv").read_text() == text
    assert "ships-before.csv" in designer.shown["top"]


def test_no_setting_hides_an_edit(designer):
    with (DRAFT / "experiment.toml").open("a") as file:
        file.write("[set]\nscenery = 1\nstick = 7\nship.scout.dice = 3\nship.scout.ram = 1\n")
    designer.cell(unit="Scout", column="dice", value="2")
    designer.rule(key="scenery", value="4")
    keys = ("ship.scout.dice", "ship.scout.ram", "scenery", "stick")
    assert [designer.values[key] for key in keys] == [2, 1, 4, 7]


def test_a_file_that_is_broken_outside_is_named_and_not_written_over(designer):
    (DRAFT / "rules.toml").write_text(broken := "scenery = 2\nplayrs = 2\n")
    assert "rules.toml, line 2" in designer.shown["top"]
    assert designer.bench.live is None
    with pytest.raises(sim.InputError, match="Mend this first"):
        designer.rule(key="stick", value="7")
    designer.undo()
    assert designer.values["scenery"] == 6
    designer.redo()
    assert (DRAFT / "rules.toml").read_text() == broken


@pytest.mark.parametrize(
    ("unit", "column", "text"),
    [
        ("Fighter", "ram", "My ships\t\nName\tCost\tDice\r\nCorvette\t2,5\t2\r\nscouts\t1\t2\r\n"),
        ("Fighter", "type", "Scout\t1\t2\nCorvette\t2.5\t2\n"),
        ("Scout", "dice", "ship,dice,points\nScout,2,1\nCorvette,2,2.5\n"),
        ("Scout", "dice", "ship\tdice\tpoints\rScout\t2\t1\rCorvette\t2\t2.5\r"),
    ],
)
def test_a_paste_goes_by_its_names(designer, unit, column, text):
    designer.cell(unit="Bomber", column="ram", value="2")
    designer.paste(unit=unit, column=column, text=text)
    keys = ("scout.dice", "scout.escape", "corvette.points", "bomber.ram", "fighter.dice")
    assert [designer.values[f"ship.{key}"] for key in keys] == [2, 1, 2.5, 2, 1]


def test_a_paste_without_names_goes_by_place_and_an_empty_row_keeps_its_own(designer):
    designer.paste(unit="Bomber", column="ram", text="1\t2\n\t\n3\t4\n")
    keys = ("bomber.ram", "bomber.repair", "scout.ram", "grappler.ram", "grappler.repair")
    assert [designer.values[f"ship.{key}"] for key in keys] == [1, 2, 0, 3, 4]


def test_a_new_ship_has_no_cost_and_its_name_stays_text(designer):
    designer.add_unit(fields={"name": (name := '=<b>"Jo\'s"</b>'), "model": "Cruiser"})
    unit = designer.bench.draft.setup.units[-1]
    assert (unit.name, unit.cost) == (name, None)
    assert "\n=" not in (DRAFT / "ships.csv").read_text(encoding="utf-8")
    assert not any('<b>"' in html or "<b>&#34;" in html for html in designer.shown.values())
    designer.remove_unit(unit=name)
    assert designer.bench.draft.plays_like(designer.bench.pinned.setup)


def test_an_effect_is_read_back_added_changed_and_removed(designer):
    before, form = on_disk(), MEDIC | {"holder": "ship.freighter.abilities"}
    designer.keep(form="effect", fields=form)
    assert "repair 1 hit on any one other ship of yours" in designer.shown["effects"]
    designer.add_effect(fields=form)
    assert designer.values["ship.freighter.abilities"] == "field_medic"
    designer.rule(key="ability.field_medic.within", value="2")
    assert "within 2 sticks" in designer.shown["effects"]
    designer.remove_effect(prefix="ability.field_medic")
    assert {f: x.strip() for f, x in on_disk().items()} == {f: x.strip() for f, x in before.items()}


def test_a_new_blip_joins_the_mix_and_leaves_it(designer):
    designer.add_effect(fields={"heading": "blip", "name": "cache", "do": "credits 2"})
    designer.rule(key="deck.cache", value="7")
    assert designer.bench.draft.setup.mix["cache"] == 7
    designer.remove_effect(prefix="blip.cache")
    assert designer.bench.draft.plays_like(designer.bench.pinned.setup)


def test_uploads_are_read_together_as_people_save_them(designer):
    rules = b'# Mine\n[ability.mend]\ndo = "repair 1"\n'
    table = "Ship;Cost;Dice;Abilities;Notes\r\nNavío;2,5;2;mend;new\r\n".encode("cp1252")
    designer.uploads({"C:\\games\\mine.toml": rules, "../ships.csv": table})
    assert designer.bench.draft.setup.unit_table[-1]["type"] == "Navío"
    assert (DRAFT / "rules.toml").read_bytes() == rules
    assert "ships.csv: Added Navío" in designer.shown["top"]


def test_a_whole_expansion_can_be_uploaded_and_edited(designer):
    file = ROOT / "experiments/expansions/deep-space.toml"
    designer.uploads({file.name: file.read_bytes()})
    before = designer.values
    designer.cell(unit="Scout", column="dice", value="2")
    designer.rule(key="scenery", value="2")
    assert designer.values == before | {"ship.scout.dice": 2, "scenery": 2}


def test_versions_are_saved_pinned_opened_and_put_aside(designer):
    designer.rule(key="scenery", value="2")
    designer.save(fields={"name": "few rocks"})
    designer.pin(value="few rocks")
    assert "--against" not in designer.bench.live.question.command
    designer.open(name="original")
    assert '--against "versions/star-crashers/few rocks/rules.toml"' in (
        designer.bench.live.question.command
    )
    assert "<td>6</td><td>2</td><td>6</td>" in designer.shown["versions"]
    designer.remove(name="few rocks")
    assert designer.bench.pinned is None
    assert Path(".workbench/star-crashers/removed/few rocks/rules.toml").is_file()


def test_a_patch_goes_onto_the_version_that_it_was_tested_on(designer):
    tested = designer.bench.shelf.frozen(designer.bench.draft)
    patch = Patch("", [], {"ship.bomber.shoot": "0", "turn_order": "rotating"})
    designer.bench.notes.cards["balance"] = Card("asked", tested.digest, patches=[patch])
    designer.rule(key="scenery", value="2")
    designer.apply(job="balance", command="asked", patch=0)
    assert designer.values == tested.values | {"ship.bomber.shoot": 0, "turn_order": "rotating"}
    designer.undo()
    assert designer.values["scenery"] == 2


def test_it_starts_from_the_folders_own_files_and_leaves_them_alone():
    sim.init()
    Path("ships.csv").write_text(table := "type,dice,notes\nScout,2,mine\n")
    with Path("experiment.toml").open("a") as file:
        file.write("scenery = 2\n")
    designer = Designer()
    designer.cell(unit="Bomber", column="dice", value="2")
    assert [designer.values[key] for key in ("ship.scout.dice", "scenery")] == [2, 2]
    assert Path("ships.csv").read_text() == table


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('bot = "mine.py"', "runs no Python"),
        ('bot = "../../../../mine.toml"', "leads out of the project"),
    ],
)
def test_a_version_can_name_no_code_and_no_file_outside(designer, line, words):
    with (DRAFT / "experiment.toml").open("a") as file:
        file.write(f"{line}\n")
    assert words in designer.bench.problem


def test_a_link_out_of_the_folder_is_neither_read_nor_written(designer):
    (outside := Path("../outside.toml").absolute()).write_text("scenery = 1\n")
    (DRAFT / "rules.toml").unlink()
    (DRAFT / "rules.toml").symlink_to(outside)
    assert "leads out of the project" in designer.bench.problem
    with pytest.raises(sim.InputError, match="leads out"):
        designer.open(name="original") or designer.rule(key="stick", value="7")
    assert outside.read_text() == "scenery = 1\n"


def test_a_game_that_only_a_file_names_is_not_run():
    Path("experiment.toml").write_text('study = "report"\ngame = "mine.py"\n')
    Path("mine.py").write_text("open('ran', 'w')")
    with pytest.raises(sim.InputError, match="--game"):
        Designer()
    assert not Path("ran").exists()


@pytest.mark.parametrize("game", game_names())
def test_every_game_gets_the_panels_that_apply_to_it(designer, game):
    designer.game(value=game)
    setup, shown = designer.bench.draft.setup, designer.shown
    assert ("tab-blips" in shown["top"]) == bool(setup.mix) == ("rule-deck." in shown["mix"])
    assert ("tab-units" in shown["top"]) == designer.bench.draft.game.takes_table
    assert ("The best fleet" in shown["live"]) == bool(setup.budgets)
    if "tab-units" in shown["top"]:
        designer.add_unit(fields={"name": "Copy", "model": setup.units[0].name})
        assert "Copy" in [unit.name for unit in designer.bench.draft.setup.units]
    assert Designer().bench.shelf.address == game


def test_an_edit_of_a_designers_code_shows_beside_those_of_the_grid():
    file = Path(shutil.copy(ROOT / "experiments/games/harbour_raid.py", "raid.py"))
    designer, source = Designer("raid.py"), file.read_text()
    designer.cell(unit="Skiff", column="hull", value="2")
    file.write_text(source.replace("hold=5", "hold=3"))
    assert [designer.values[f"boat.{key}"] for key in ("skiff.hull", "clipper.hold")] == [2, 3]
    assert "--game raid.py" in designer.bench.live.question.command
    file.write_text(source + "\n)")
    assert "raid.py" in designer.bench.problem
    file.write_text(source)
    assert designer.values["boat.clipper.hold"] == 5


def test_versions_say_a_choice_in_the_games_own_words(designer):
    designer.rule(key="turn_order", value="trailer-first")
    assert "<td>whoever is last starts the round</td>" in designer.shown["versions"]
