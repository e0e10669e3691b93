"""What figures and units are called, in the sentences and on the table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from sim.inputs.fleet_names import plural


class Names:
    """The names in one skirmish. A unit is its seat and a letter, as in 2B."""

    def __init__(self, roster: Sequence[Mapping[str, Any]]) -> None:
        self.roster = roster
        self.tags: dict[int, str] = {}
        for seat in (0, 1):
            units = dict.fromkeys(figure["unit"] for figure in roster if figure["seat"] == seat)
            self.tags |= {unit: f"{seat + 1}{ascii_uppercase[n]}" for n, unit in enumerate(units)}

    def _members(self, unit: int) -> Counter[str]:
        return Counter(each["name"].lower() for each in self.roster if each["unit"] == unit)

    def unit(self, unit: int) -> str:
        name, count = self._members(unit).most_common(1)[0]
        return f"{self.tags[unit]} ({plural(name) if count > 1 else name})"

    def members(self, unit: int) -> str:
        counts = self._members(unit).items()
        return ", ".join(f"{n} {plural(name)}" if n > 1 else name for name, n in counts)

    def figure(self, index: int) -> str:
        each = self.roster[index]
        title = "chief" if each["chief"] else "officer" if each["officer"] else each["name"].lower()
        return f"{self.tags[each['unit']]}'s {title}"
