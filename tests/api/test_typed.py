import numpy as np
import pytest

from sim.commands import typed
from sim.inputs.errors import InputError


@pytest.mark.parametrize(
    ("entry", "given", "meant"),
    [
        (typed.axis, {"blip_count": np.arange(10, 14, 2)}, ["blip_count=10,12"]),
        (typed.axis, [{"points": [(7, 5), (6, 6)]}, "dice=sum"], ["points=7,5;6,6;", "dice=sum"]),
        (typed.bound, {"ambush": (2, 8), "mines": range(3)}, ["ambush=2..8", "mines=0..2"]),
        (typed.target, {"hits": "<=3", "rounds": 7.5}, ["hits<=3", "rounds=7.5"]),
        (typed.change, {"dice": ["sum", "highest"]}, ["dice=sum", "dice=highest"]),
        (typed.change, {"seat_credits": [0, 1], "teams": True}, ["seat_credits=0,1", "teams=true"]),
    ],
)
def test_python_values_mean_what_they_look_like(entry, given, meant):
    assert typed.texts(given, entry) == meant


def test_a_list_is_no_target():
    with pytest.raises(InputError, match="one figure"):
        typed.texts({"rounds": [7, 8]}, typed.target)
