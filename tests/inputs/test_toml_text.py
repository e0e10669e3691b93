from pathlib import Path

import pytest

from sim import InputError
from sim.inputs.toml_text import parse_toml


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("dice = “sum”", {"dice": "sum"}),
        ("dice = „sum“", {"dice": "sum"}),
        ('dice = "sum”', {"dice": "sum"}),
        ("dice = ‘sum’ # it’s “new”", {"dice": "sum"}),
        ("fleets = [“2 King’s Men”, ‘a King’s #1’]", {"fleets": ["2 King’s Men", "a King’s #1"]}),
        ("\xa0players\xa0=\u202f2\u200b", {"players": 2}),
        ("teams = TRUE\ngoodwill = False", {"teams": True, "goodwill": False}),
        ("cluster = –0.5\nrisk = −1", {"cluster": -0.5, "risk": -1}),
        ("[deck]\nblack\xa0hole = 2", {"deck": {"black hole": 2}}),
        ("[ship.Éclair Noir]\ndice = 2", {"ship": {"Éclair Noir": {"dice": 2}}}),
        ("deck.Be\u0302te = 2", {"deck": {"Be\u0302te": 2}}),
        (
            'a = True\nb = "“True”\xa0–1"\nc = """\nTrue"""',
            {"a": True, "b": "“True”\xa0–1", "c": "True"},
        ),
    ],
)
def test_what_has_one_meaning_is_read(text, meant):
    assert parse_toml(text, Path("my.toml")) == meant


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("teams = True\npoints = 7,5", r"line 2.*points = 7,5\. .*\(7\.5\).*\(\[7, 5\]\)"),
        ("plays = 10,000", "no thousands mark"),
        ("dice = sum\n", "line 1.*dice = sum.*words in quotes"),
        ("players = 2\nplayers = 3\n", "line 2.*each setting once"),
        (r'like = "bots\my.toml"', "with / between"),
        ("points = " + "[" * 5000, "not valid TOML"),
        ("players = " + "9" * 5000, "not valid TOML"),
    ],
    ids=lambda text: text[:20],
)
def test_the_rest_is_refused_with_the_line(text, message):
    with pytest.raises(InputError, match=rf"^my\.toml.*{message}"):
        parse_toml(text, Path("my.toml"))
