import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim.inputs.errors import InputError
from sim.inputs.fleet_names import Namer, read_fleet, read_partners
from sim.inputs.stated_costs import Prices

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
        ("carrier, 3 Figters", "Unknown unit 'Figters'. Did you mean 'Fighter'?"),
        ("2 zeppelins", "Choose from: Fighter, Bomber"),
        ("", "has no units"),
        ("0 scouts", "has no units"),
        ("-1 scouts", "whole units"),
        ("1.5 scouts", "whole units"),
        ("scout 3", "could be a count or a cost"),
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


PRICES = Prices([1, 1, 1, 2, 3], [7])
LISTED = {"Carrier": 1, "Scout": 2, "Cruiser": 1}


def priced(text):
    counts = read_fleet(text, STOCK, prices=PRICES)
    return {name: n for name, n in zip(STOCK, counts, strict=True) if n}


@pytest.mark.parametrize(
    "text",
    [
        "Carrier\nScout\nScout\nCruiser\n",
        "Carrier,\r\n\r\n  2 scouts,\r\nand a cruiser.",
        "- Carrier\n- 2 Scouts\n- Cruiser",
        "-Carrier\n-2 Scouts\n-Cruiser",
        "• Carrier\n\t◦ Scout x2\n* Cruiser",
        "1. Carrier\n2. Scout\n3. Scout\n4. Cruiser",
        "1) Carrier\n2) 2 Scouts\n3) Cruiser",
        "1. Carrier\n1. Scout (x2)\n1. Cruiser",
        "1 Carrier\n2 Scouts\n1 Cruiser",
        "x1 Carrier\nScout 2x\nCruiser",
        "1x Carrier [3pts]\n2x Scout [2pts]\n1x Cruiser [2pts]",
        "Carrier (3 points)\n2 Scouts (1 pt each)\nCruiser – 2 pts",
        "1 Carrier\t3\n2 Scouts\t2\n1 Cruiser\t2\nTotal\t7",
        "Carrier: 3pts\n2 Scouts @ 1p\nCruiser ..... 2,0 pts\n-----\n7/7 pts",
        "Carrier [3pts] 2x Scout [2pts] Cruiser [2pts]",
        "carrier, 2 scouts, cruiser (7 pts)",
        "carrier, 2 scouts, cruiser, total: 7",
        "Carrier [3]\n2x Scout [2]\nCruiser [2]",
        "Night Watch\n=====\n**Carrier** (3 pts)\n2 Scouts\nCruiser",
        "Name: Night Watch\nPoints: 7\nCarrier\n2 Scouts\nCruiser",
        "carrier 2 scouts 1 cruiser",
        "Night Watch: carrier, 2 scouts, cruiser",
        "Night Watch\n- Carrier\n- 2 Scouts\n- Cruiser\nTotal: 4 ships, 7 points",
        "Night Watch [7pts]\nCarrier\n2 Scouts\nCruiser",
        "1st Fleet\n- Carrier\n- 2 Scouts\n- Cruiser",
        "My fleet\nCarrier\n2 Scouts\nCruiser\n7 points total",
        "# Carrier group\n\n1. Carrier\n2. Cruiser\n\n## Scouts\n1. Scout\n2. Scout",
        "++ Fleet 2 (7 Pts) ++\nCapital [5pts]:\nCarrier\nCruiser\nLight: 2 scouts\n**Total: 7**",
        "Total: 7 pts\nCarrier\nCruiser\nSubtotal: 5\n2 Scouts\nSubtotal: 2",
    ],
)
def test_an_army_list_is_read(text):
    assert priced(text) == LISTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Bomber 3\nScout 2\nCruiser", "'Bomber 3' .* could be a count or a cost"),
        ("Cruiser (2)\nScout", "could be a count or a cost"),
        ("Scouts: 3\nCruiser: 1", "could be a count or a cost"),
        ("Bomber 3 Scout 2 Cruiser", "The 3 after 'Bomber' .* before it or the one after"),
        ("Bombers 3 Scouts 2 Cruiser", "The 3 after 'Bombers'"),
        ("Cruiser 2 Scouts 2 Bomber", "The 2 after '2 Scouts'"),
        ("Bomber 3x Scout", "The 3 after 'Bomber'"),
        ("2 Cruisers 4 Scout", "The 4 after '2 Cruisers'"),
        ("Cruiser\n2\nScout", "Cannot read '2'"),
        ("Scout [3pts]\nCruiser", "'Scout .3pts.' .* these rules make it 1"),
        ("2x Cruiser [5pts]", "these rules make it 4.*--ships"),
        ("Carrier\nScout\nTotal: 7 pts", "these rules make it 4"),
        ("Carrier\nScout\nTotal: 5 ships", "does not agree with its 2 units"),
        ("Night Watch (14 pts)\nCarrier\nScout", "these rules make it 4"),
        ("1 Carrier\n2 Scout\n3 Bomber", "could be a count or a place in a list"),
        ("2. Scout\n3. Bomber", "could be a count or a place in a list"),
        ("Zeppelin\nScout", "Unknown unit 'Zeppelin'.* end it with ':'"),
        ("Zeppelin [2pts]\nScout [1pt]", "Unknown unit 'Zeppelin'"),
        ("Fleet Tender\nScout", "Unknown unit 'Fleet Tender'"),
        ("Ships: Zeppelin\nScout", "Unknown unit"),
        ("- Scout\n- Zeppelin", "Unknown unit 'Zeppelin'"),
        ("Carier\n- 3 Scouts", "Did you mean 'Carrier'"),
        ("Carrier:\n- 3 Scouts", "could be a heading"),
        ("carrier and escort: 4 scouts", "Unknown unit 'escort|Cannot read"),
        ("2 zeppelins:\n- Scout", "could be a heading"),
        ("Zeppelin\n- 3 Scouts", "Unknown unit 'Zeppelin'.* end it with ':'.*--ships"),
        ("Zeppelin (2 pts)\n- 2 Scouts (2 pts)", "Unknown unit 'Zeppelin'.* end it with ':'"),
        ("Zeppelin\n- 3 Scouts\nSubtotal: 3", "Unknown unit 'Zeppelin'"),
        ("Zeppelin\n- 3 Scouts\nTotal: 5 pts", "these rules make it 3"),
        ("Carrier group\n- Carrier", "end it with ':'"),
        ("Scouts\n- 3x Scout", "does not say how many"),
        ("## Carrier\n1x Carrier", "could be a heading"),
        ("Night Watch:", "has no units"),
    ],
)
def test_a_list_that_could_mean_two_things_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        priced(text)


def test_a_ship_under_another_is_one_more_ship():
    assert priced("Carrier\n  - 3 Scouts") == {"Carrier": 1, "Scout": 3}


def test_a_cost_is_refused_where_nothing_has_one():
    with pytest.raises(InputError, match="give it no cost"):
        read_fleet("2 scouts [2pts]", STOCK)


def test_each_partner_may_have_a_list():
    text = "- Carrier\n- Scout\nTotal 4\n&\n- 2 Cruisers\nTotal 4"
    partners = read_partners(text, STOCK, prices=PRICES)
    assert [counts for _, counts in partners] == [(0, 0, 1, 0, 1), (0, 0, 0, 2, 0)]


@pytest.mark.parametrize("mark", ["", "- ", "1. "])
def test_a_designers_own_names_may_each_have_a_line(mark):
    assert read("\n".join(mark + name for name in OWN), STOCK + OWN) == dict.fromkeys(OWN, 1)
