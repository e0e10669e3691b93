import json
import shlex

import pytest

import sim
from sim.cli import main
from sim.commands.request import Given, Request
from sim.inputs.errors import InputError
from sim.kit.fleets import legal_fleets

LIST = "- 2x Bomber [2pts]\n- Cruiser\n- Scout\n"


def test_a_list_that_begins_with_a_dash_is_a_fleet_and_is_named_on_one_line(capsys, tmp_path):
    def run(arguments):
        with pytest.raises(SystemExit) as exit:
            main([*arguments, "--jobs", "1", "--json", "--out", str(tmp_path / "out")])
        assert not exit.value.code
        return json.loads(capsys.readouterr().out)["tables"]["fleets"]

    first = run(["compare", LIST, "5 fighters", "-n", "100"])
    assert {row["fleet"] for row in first} == {"Cruiser, 2 Bombers, Scout", "5 fighters"}
    again = sim.load(tmp_path / "out").meta["reproduce"]
    assert "\n" not in again
    assert run(shlex.split(again)[1:]) == first


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        ("teams=true", "Red:\n- Carrier\n- Scout\n&\nBlue:\n- 2 Cruisers"),
        (None, "Night Watch:\n1. Carrier\n2. Scout"),
        (None, "1st Fleet\n- 7 Scouts"),
    ],
)
def test_the_name_reads_back_as_the_same_fleet(rules, text):
    request = naming([text, "scout"], set=rules)
    typed, named = legal_fleets([text, request.fleets[0]], request.setup)
    assert "\n" not in named.name
    assert (typed.counts, len(typed.partners)) == (named.counts, len(named.partners))


def test_a_cost_is_held_against_the_designers_own_prices(tmp_path):
    (tmp_path / "ships.csv").write_text("name,points\nCruiser,2.5\n")
    fleets = ["2x Cruiser [5pts]\nScout", "scout"]
    request = naming(fleets, ships=tmp_path / "ships.csv")
    assert request.fleets[0] == "2 Cruisers, Scout"
    with pytest.raises(InputError, match="these rules make it 4"):
        naming(fleets)


def naming(fleets, **options):
    request = Request("compare", Given(**options))
    request.name_fleets(fleets)
    return request
