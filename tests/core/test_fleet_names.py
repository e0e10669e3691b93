import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim.core.errors import InputError
from sim.core.fleet_names import Namer, read_fleet

STOCK = ["Fighter", "Bomber", "Scout", "Cruiser", "Carrier"]
OWN = [
    "007", "NA", "Search and Rescue", "X-Wing", "Mk 2", "Ferry", "Fighters", "=1+1", "A Wing",
    "Éclair", "Heavy Cruiser", "Nemesis", "Fox", "3 Kings", "Big, Bad", "R&D", "<b>X</b>",
    "$x_1$", "[bold]Y", "@Home", "-Z", "+1", "King's Own", "'Tis", "Mk. II.", "№ 5",
]  # fmt: skip


def read(text, names):
    return {name: n for name, n in zip(names, read_fleet(text, names), strict=True) if n}


@pytest.mark.parametrize(
    ("text", "fleet"),
    [
        ("carrier, 3 fighters, bomber", {"Carrier": 1, "Fighter": 3, "Bomber": 1}),
        ("2x Cruiser + 3 scouts", {"Cruiser": 2, "Scout": 3}),
        ("a carrier and four fighters", {"Carrier": 1, "Fighter": 4}),
        ("  A CARRIER,  with 2 × Scouts; ", {"Carrier": 1, "Scout": 2}),
        ("fighter x3, fighter, and 2bombers", {"Fighter": 4, "Bomber": 2}),
        ("2 cruisers 3 scouts", {"Cruiser": 2, "Scout": 3}),
        ("seventeen scouts+0 bombers", {"Scout": 17}),
        ("'carrier, 2 scouts'", {"Carrier": 1, "Scout": 2}),
        ("“2\xa0scouts\u200b and a bomber.”", {"Scout": 2, "Bomber": 1}),
    ],
)
def test_fleets_are_read_as_people_say_them(text, fleet):
    assert read(text, STOCK) == fleet


@pytest.mark.parametrize(
    ("text", "fleet"),
    [
        ("2 007, na", {"007": 2, "NA": 1}),
        ("search and rescue and 2 x-wings", {"Search and Rescue": 1, "X-Wing": 2}),
        ("3x x-wing, two ferries, 2 foxes", {"X-Wing": 3, "Ferry": 2, "Fox": 2}),
        ("a wing, heavy cruiser, cruiser", {"A Wing": 1, "Heavy Cruiser": 1, "Cruiser": 1}),
        ("2 fighters, 3 fighter", {"Fighters": 2, "Fighter": 3}),
        ("E\u0301CLAIR + =1+1", {"Éclair": 1, "=1+1": 1}),
        ("2 <B>x</B>, $x_1$ x3, 2 =1+1", {"<b>X</b>": 2, "$x_1$": 3, "=1+1": 2}),
        ("king’s own, 2 X–Wings, ’tis", {"King's Own": 1, "X-Wing": 2, "'Tis": 1}),
    ],
)
def test_a_designers_own_names_are_read_whole(text, fleet):
    assert read(text, STOCK + OWN) == fleet


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("carrier, 3 Figters", "Unknown ship 'Figters'. Did you mean 'Fighter'?"),
        ("2 zeppelins", "Choose from: Fighter, Bomber"),
        ("", "has no ships"),
        ("0 scouts", "has no ships"),
        ("-1 scouts", "whole ships"),
        ("1.5 scouts", "whole ships"),
        ("scout 3", "Cannot read '3'"),
        ("scout bomber", "commas between"),
        ("scout & bomber", "Cannot read '&'"),
        ("9" * 5000 + " scouts", "Cannot read"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_is_named(text, message):
    with pytest.raises(InputError) as error:
        read_fleet(text, STOCK)
    assert message in str(error.value)


@settings(derandomize=True, deadline=None)
@given(st.tuples(*[st.sampled_from([0, 0, 1, 2, 3, 12])] * len(STOCK + OWN)).filter(any))
def test_every_name_reads_back(counts):
    names = STOCK + OWN
    assert read_fleet(Namer(names, range(len(names)))(counts), names) == counts
