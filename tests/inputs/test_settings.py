import pytest

from sim import InputError
from sim.inputs.settings import gather_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_becomes_dotted_keys_under_the_typed_changes(tmp_path, encoding):
    path = tmp_path / "rules.toml"
    path.write_bytes("# café\r\nplayers = 2\r\nStick = 6\r\n[deck]\r\nmines = 1".encode(encoding))
    gathered = gather_settings(path, ["players = 4", "Deck.Black-Hole='2'"])
    assert gathered == {"players": "4", "stick": 6, "deck.mines": 1, "deck.black_hole": "2"}


def test_setting_the_whole_deck_drops_the_files_counts(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text("deck.ambush = 9")
    assert gather_settings(path, "deck=21 meteors") == {"deck": "21 meteors"}


@pytest.mark.parametrize(
    ("text", "message"),
    [("players = two", "not valid TOML.*line 1"), ("stick = 1\nSTICK = 2", "twice in .*rules")],
)
def test_a_bad_rules_file_is_explained(tmp_path, text, message):
    path = tmp_path / "rules.toml"
    path.write_text(text)
    with pytest.raises(InputError, match=message):
        gather_settings(path, None)


def test_a_missing_file_or_value_is_explained(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read .*nope\.toml"):
        gather_settings(tmp_path / "nope.toml", None)
    with pytest.raises(InputError, match="KEY=VALUE"):
        gather_settings(None, ["galleon_of_death"])


def test_keys_and_values_are_read_as_pasted():
    typed = ["deck.Be\u0302te\xa0= “2”", "Ship.=1+1.points=2", "deck=a=b"]
    assert gather_settings(None, typed) == {
        "deck.bête": "2",
        "ship.=1+1.points": "2",
        "deck": "a=b",
    }


def test_an_empty_heading_is_judged_as_a_key_unless_it_is_ours(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text("[deck]\n[blip.mines]\n[goodwill]")
    assert gather_settings(path, None) == {"goodwill": {}}
