"""Notes: all that a change alters. It can bring others, and its effect is that of them all."""

from collections.abc import Iterable

from sim.kit.contract import Setup
from sim.kit.parameters import Change, Parameter
from sim.page.cells import as_typed
from sim.page.wording import listed, sentences, some_of
from sim.studies.variants.versions import Version

MOST_LISTED = 12
WHOLE_DECK = "deck"
"""It only repeats the counts of its parts."""


def differs(setup: Setup, baseline: Setup) -> bool:
    is_same = _values(setup.rules) == _values(baseline.rules)
    return not is_same or setup.unit_table != baseline.unit_table


def note_on(change: Change, setup: Setup, baseline: Setup) -> str:
    if not differs(setup, baseline):
        return "The rules already have it."
    if isinstance(change, Version):
        return _of_file(setup, baseline)
    before, after = _values(baseline.rules), _values(setup.rules)
    others = (key for key in after if before.get(key) != after[key])
    brings = [f"{key}={after[key]}" for key in others if key not in (change.key, WHOLE_DECK)]
    return f"It also sets {listed(brings)}." if brings else ""


def _of_file(setup: Setup, baseline: Setup) -> str:
    """With what it leaves out, which goes back to the rulebook's."""
    before, after = _values(baseline.parameters), _values(setup.parameters)
    changed = (key for key in after if before.get(key, after[key]) != after[key])
    lists = {
        "It sets": [f"{key}={as_typed(after[key])}" for key in changed if key != WHOLE_DECK],
        "It adds": _only_in(setup, baseline),
        "It drops": _only_in(baseline, setup),
    }
    return sentences(*(f"{verb} {some_of(x, MOST_LISTED)}." for verb, x in lists.items() if x))


def _only_in(setup: Setup, other: Setup) -> list[str]:
    """Units and effects, by name."""
    theirs = _named(other)
    return [name for name in _named(setup) if name not in theirs]


def _named(setup: Setup) -> dict[str, None]:
    headings = (".".join(rule.key.split(".")[:2]) for rule in setup.rules)
    return dict.fromkeys([*(unit.name for unit in setup.units), *headings])


def _values(parameters: Iterable[Parameter]) -> dict[str, object]:
    return {each.key: each.value for each in parameters}
