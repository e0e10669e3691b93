"""From a parameter to a knob: the printable values that `balance` may give it."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from sim.inputs.errors import InputError
from sim.kit.parameters import Parameter
from sim.optimize.space import Knob
from sim.page.cells import as_typed

UNSET = "none"
LEAST_REACH, SEAT_REACH = 3, 4
"""Unless a range is given, a number moves by up to half, or this much; and one for each seat."""
STEPS_IN_ALL = 4
"""A large number's step is this part of it, so that 21 to 24 is no greater edit than 1 to 2."""
FURTHER_STEP = 0.2
"""What a step beyond the first adds to the size of an edit. It is still one line to print."""
LIMITS = 6
"""The values tried for a number that is not set, such as the most in a fleet."""
MOST_TRIED = 20_000
"""Of one knob's values. The search forecasts each of them at every move."""
COARSE_VALUES = 100
"""About so many are tried for a number with more whole values in reach than that."""

Values = Sequence[float] | None
"""Those that the user named."""


def number_knob(parameter: Parameter, now: float, named: Values, reach: int = 0) -> Knob:
    """In whole numbers, which reach at least as far as the printed one."""
    reach = reach or max(LEAST_REACH, math.ceil(abs(now) / 2))
    printed = parameter.default if isinstance(parameter.default, int | float) else now
    tried = _between(now - reach, now + reach, printed) if named is None else named
    values = [value for value in tried if parameter.domain.is_within(value)]
    values = [now, *(value for value in values if value != now)]
    return _knob(parameter.key, values, (np.array([values]).T - now) / _step(now))


def unset_knob(parameter: Parameter, named: Values) -> Knob:
    """A limit that is not set yet. The lower it is, the more it does."""
    values = range(1, LIMITS + 1) if named is None else named
    values = [value for value in values if parameter.domain.is_within(value)]
    steps = [[0.0], *([2 / (1 + value)] for value in values)]
    return _knob(parameter.key, [UNSET, *values], np.array(steps))


def choice_knob(parameter: Parameter, named: Sequence[object] | None) -> Knob:
    others = [each for each in named or parameter.domain.choices if each != parameter.value]
    return _knob(parameter.key, [parameter.value, *others], _one_each(len(others)))


def words_knob(parameter: Parameter) -> Knob:
    """For a list of words, such as the rolls that may be rerolled: one more, or one fewer."""
    assert parameter.domain.item is not None
    words, now = parameter.domain.item.choices, words_in(parameter.value)
    lists = (" ".join(w for w in words if (w in now) != (w == turned)) for turned in words)
    values = [parameter.value, *(each or UNSET for each in lists)]
    return _knob(parameter.key, values, _one_each(len(words)))


def seats_knob(parameter: Parameter, groups: Sequence[int], named: Values) -> Knob:
    """For a number that each seat or player has. Those of one of the `groups` have the same."""
    item, typed = parameter.domain.item, [float(n) for n in entries_of(parameter.value)]
    assert item is not None
    now = np.resize(typed or [0.0], len(groups))
    own = now[[groups.index(group) for group in range(max(groups) + 1)]]
    near = (range(math.ceil(n - SEAT_REACH), math.floor(n + SEAT_REACH) + 1) for n in own)
    ranges = [[v for v in named or each if item.is_within(v)] for each in near]
    if (count := math.prod(map(len, ranges))) <= MOST_TRIED:
        tried: Iterator[tuple[float, ...]] = product(*ranges)
    elif named:
        raise _too_many(parameter.key, count, len(ranges))
    else:
        tried = _one_at_a_time(own.tolist(), ranges)
    # What every seat gets alike is no head start, so where there is none, one seat keeps none.
    lists = [each for each in tried if each != tuple(own) and (typed or 0 in each)]
    values = [_written([each[group] for group in groups]) for each in lists]
    steps = (np.array([own, *lists]) - own) / _step(own.mean())
    return _knob(parameter.key, [parameter.value, *values], steps)


def entries_of(value: object) -> list[str]:
    return [word for word in re.split(r"[\s,]+", as_typed(value)) if word not in ("", UNSET)]


def words_in(value: object) -> frozenset[str]:
    return frozenset(entries_of(value))


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def only(knob: Knob, kept: Sequence[bool]) -> Knob:
    """With those of its values alone."""
    places = np.flatnonzero(kept).tolist()
    steps = knob.steps[places]
    values = [knob.values[place] for place in places]
    return replace(knob, values=values, steps=steps[:, steps.any(axis=0)], sizes=knob.sizes[places])


def _between(low: float, high: float, printed: float) -> Sequence[float]:
    """The whole numbers; or where those are too many, some round ones and the printed one."""
    whole = range(math.ceil(min(low, printed)), math.floor(max(high, printed)) + 1)
    if len(whole) <= MOST_TRIED:
        return whole
    step = 10 ** round(math.log10(len(whole) / COARSE_VALUES))
    return sorted({*whole[-whole.start % step :: step], printed})


def _one_at_a_time(
    entries: Sequence[float], ranges: Sequence[Sequence[float]]
) -> Iterator[tuple[float, ...]]:
    for place, values in enumerate(ranges):
        yield from ((*entries[:place], value, *entries[place + 1 :]) for value in values)


def _too_many(key: str, combinations: int, entries: int) -> InputError:
    most = math.floor(MOST_TRIED ** (1 / entries))
    return InputError(
        f"'{key}' holds {entries} numbers, so these values make {combinations:,} combinations, and "
        f"the most is {MOST_TRIED:,}. Name at most {most} values: narrow the range, or give it a "
        f"step, as in {key}=LO..HI:STEP."
    )


def _knob(key: str, values: Sequence[object], steps: np.ndarray) -> Knob:
    """The first value is the one in force."""
    sizes = 1 + FURTHER_STEP * np.maximum(0, np.sqrt(np.square(steps).sum(axis=1)) - 1)
    sizes[0] = 0
    plain = [int(v) if isinstance(v, float) and v.is_integer() else v for v in values]
    return Knob(key, plain, steps.astype(np.float64), sizes)


def _step(now: float) -> float:
    return max(1.0, abs(now) / STEPS_IN_ALL)


def _one_each(count: int) -> np.ndarray:
    return np.eye(count + 1)[:, 1:]


def _written(numbers: Sequence[float]) -> object:
    return numbers[0] if len(set(numbers)) == 1 else ",".join(f"{each:g}" for each in numbers)
