from dataclasses import dataclass

import numpy as np
import pytest

from sim.engine.records import (
    copy_into,
    part,
    python_only,
    record_type,
    slots,
    to_records,
    write_record,
)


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


def filled():
    rest = [Inner(n + 0.5, [n + 1, n + 2]) for n in range(3)]
    return Outer(Inner(9.5, [8, 7]), rest, ready=True, watcher=print)


def test_writing_a_record_gives_what_converting_gives():
    records = np.zeros(2, record_type(Outer))
    write_record(records[1], filled(), {})
    assert (records == to_records(Outer, [Outer(), filled()])).all()


@pytest.mark.parametrize("used", [0, 2, 3])
def test_writing_leaves_unused_slots_of_records_alone(used):
    old, expected = Outer(rest=[Inner(4.0, [4, 4])] * 3), filled()
    expected.rest[used:] = old.rest[used:]
    records = to_records(Outer, [old])
    write_record(records[0], filled(), {"rest": used, "marks": 1})
    assert (records == to_records(Outer, [expected])).all()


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
