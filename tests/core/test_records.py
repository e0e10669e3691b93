from dataclasses import dataclass

import pytest

from sim.core.records import copy_into, part, python_only, record_type, slots, to_records


@dataclass
class Inner:
    weight: float = 0.0
    marks: list[int] = slots(int, 2)


@dataclass
class Outer:
    first: Inner = part(Inner)
    rest: list[Inner] = slots(Inner, 3)
    ready: bool = False
    watcher: object = python_only()


def test_a_record_holds_what_its_dataclass_holds():
    outer = Outer(ready=True)
    outer.rest[2].marks[1] = 7
    (record,) = to_records(Outer, [outer])
    assert record.dtype.names == ("first", "rest", "ready")
    assert record["rest"]["marks"].tolist() == [[0, 0], [0, 0], [0, 7]]


def test_copying_shares_nothing():
    source, target = Outer(Inner(1.5, [1, 2])), Outer()
    copy_into(target, source)
    assert target == source
    source.first.marks[0] = source.rest[0].weight = 9
    assert target == Outer(Inner(1.5, [1, 2]))


def test_a_field_may_not_take_one_of_numpys_names():
    @dataclass
    class Clash:
        base: int = 0

    with pytest.raises(TypeError, match=r"Clash\.base"):
        record_type(Clash)
