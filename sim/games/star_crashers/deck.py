"""The types of blip, their figures and their mix: the options `deck` and `blip.<name>.…`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sim.games.star_crashers.blip_kinds import (
    ADVANCED,
    ADVANCED_COPIES,
    BASIC,
    FIGURE_LIMITS,
    GALLEON,
    OF_SCENARIOS,
    BlipKind,
)
from sim.games.star_crashers.rules.state import MAX_BLIP_TYPES, Source
from sim.inputs.errors import InputError, unknown
from sim.inputs.settings import name_meant, normal_key
from sim.kit.parameters import Parameter

MAX_COPIES = 10_000
DEALT = (*BASIC, *ADVANCED)
STOCK = {kind.name: kind for kind in (*DEALT, *OF_SCENARIOS, GALLEON)}
MAX_OWN_BLIPS = MAX_BLIP_TYPES - len(DEALT) - len(OF_SCENARIOS)


@dataclass(frozen=True)
class Deck:
    kinds: Sequence[BlipKind]
    galleon: BlipKind

    def index(self, name: str) -> int:
        return [kind.name for kind in self.kinds].index(name)

    @property
    def mix(self) -> dict[str, int]:
        return {kind.name: kind.count for kind in filter(_is_dealt, self.kinds)}

    def copies_for(self, blip_count: int) -> int:
        """A deck too small for the table is doubled until it is not."""
        copies = 1
        while copies * sum(kind.count for kind in self.kinds) < blip_count:
            copies *= 2
        return copies

    def listed(self) -> Iterator[Parameter]:
        meaning = "The whole mix of blips, drawn without replacement and doubled if too small"
        allowed = "counts of blips, such as '6 ambush, 3 mines'"
        yield Parameter("deck", _mix(self.kinds), _mix(BASIC), allowed, meaning, "assumed", "deck")
        for kind in filter(_is_dealt, self.kinds):
            key, usual = f"deck.{kind.name}", 0 if kind.like else STOCK[kind.name].count
            allowed = _allowed(0, MAX_COPIES)
            yield Parameter(
                key, kind.count, usual, allowed, "Copies in the deck", "assumed", "deck"
            )
        for kind in (*self.kinds, self.galleon):
            yield from _figure_rules(kind)


def is_deck_key(key: str) -> bool:
    return key.partition(".")[0] in ("deck", "blip")


def is_count_key(key: str) -> bool:
    return key.partition(".")[0] == "deck" or (is_deck_key(key) and key.endswith(".count"))


def build_deck(settings: Mapping[str, object], advanced_blips: bool = False) -> Deck:
    kinds = STOCK | _own_kinds(settings)
    dealt = [name for name, kind in kinds.items() if _is_dealt(kind)]
    counts = {name: kinds[name].count for name in dealt}
    if "deck" in settings:
        counts = dict.fromkeys(dealt, 0) | _parse_mix(settings["deck"], dealt)
    for kind in ADVANCED if advanced_blips else ():
        counts[kind.name] = counts[kind.name] or ADVANCED_COPIES
    figures: dict[str, dict[str, int]] = {name: {} for name in kinds}
    for key, value in settings.items():
        match key.split("."):
            case ["deck"] | ["blip", _, "like"]:
                pass
            case ["deck", name] | ["blip", name, "count"]:
                counts[_named(name, dealt)] = _whole(key, value, 0, MAX_COPIES)
            case ["blip", word, figure] if (
                figure in kinds[name := _named(word, list(kinds))].figures
            ):
                figures[name][figure] = _whole(key, value, *FIGURE_LIMITS[figure])
            case _:
                raise unknown("option", key, (rule.key for rule in _deck(kinds).listed()))
    if not any(counts.values()):
        raise InputError("The deck is empty. Give it at least one blip, such as deck='21 meteors'.")
    return _deck(
        {
            name: replace(kind, count=counts.get(name, 0)).with_figures(figures[name])
            for name, kind in kinds.items()
        }
    )


def _deck(kinds: Mapping[str, BlipKind]) -> Deck:
    return Deck([kind for name, kind in kinds.items() if name != GALLEON.name], kinds[GALLEON.name])


def _is_dealt(kind: BlipKind) -> bool:
    return bool(kind.like) or any(kind.name == dealt.name for dealt in DEALT)


def _own_kinds(settings: Mapping[str, object]) -> dict[str, BlipKind]:
    """A designer's blips: each starts as a copy of the stock blip that it is like."""
    own = {}
    for key, like in sorted(settings.items()):
        if found := re.fullmatch(r"blip\.([^.]*)\.like", key):
            name = found[1]
            if name in STOCK or name.upper() in Source.__members__:
                raise InputError(f"{key}: the game already uses the name '{name}'. Choose another.")
            if not re.fullmatch(r"[^\W\d]\w*", name):
                raise InputError(
                    f"{key}: name a blip with letters, digits and spaces, a letter first."
                )
            model = STOCK[_named(str(like), [kind.name for kind in DEALT])]
            own[name] = replace(model, name=name, count=ADVANCED_COPIES, like=model.name)
    if len(own) > MAX_OWN_BLIPS:
        raise InputError(f"There are {len(own)} new kinds of blip. The limit is {MAX_OWN_BLIPS}.")
    return own


def _parse_mix(mix: object, names: Sequence[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for part in filter(str.strip, re.split(r"[,;+]|\band\b", str(mix).casefold())):
        found = re.fullmatch(r"\s*(\d{1,9})?\s*(?:[x×]\s|[x×](?<=\d.))?\s*(\D.*?)\s*", part)
        if not isinstance(mix, str) or found is None:
            raise InputError(f"deck cannot be '{mix}'. Use counts of blips: '6 ambush, 3 mines'.")
        name = _named(found[2], names)
        counts[name] = _whole(
            f"deck.{name}", counts.get(name, 0) + int(found[1] or 1), 0, MAX_COPIES
        )
    return counts


def _named(word: str, names: Sequence[str]) -> str:
    """The blip that a word means, singular or plural."""
    if name := name_meant(word, names):
        return name
    key = normal_key(word)
    raise InputError(
        f"{unknown('blip', word, names)} A new blip needs a model: blip.{key}.like=mines, say."
    )


def _whole(key: str, value: object, low: int, high: int) -> int:
    found = re.fullmatch(r"\+?(\d{1,9})(\.0*)?", str(value).strip())
    if found is None or not low <= int(found[1]) <= high:
        raise InputError(f"{key} cannot be '{value}'. Use {_allowed(low, high)}.")
    return int(found[1])


def _allowed(low: int, high: int) -> str:
    return f"a whole number from {low} to {high}"


def _mix(kinds: Sequence[BlipKind]) -> str:
    return ", ".join(f"{kind.count} {kind.name}" for kind in kinds if kind.count)


def _figure_rules(kind: BlipKind) -> Iterator[Parameter]:
    prefix, usual = f"blip.{kind.name}", STOCK[kind.like or kind.name].figures
    if kind.like:
        meaning = "The blip whose rules it follows"
        yield Parameter(
            f"{prefix}.like", kind.like, "", "a blip of the deck", meaning, "assumed", "blip"
        )
    meanings = {
        "dice": "Its dice",
        "hits": "Hits that beat it" + (". Left unset, its dice" if kind.hits_follow_dice else ""),
        "pays": f"Credits for {kind.pays_for}",
        "sells": "Credits for selling it",
        "keeps": "Credits for holding it at the end",
    }
    for figure, value in kind.figures.items():
        ours = kind.like or (
            figure == "hits" and kind.name in ("ambush", "leviathan", "comet", "galleon")
        )
        allowed, source = _allowed(*FIGURE_LIMITS[figure]), _source(bool(ours))
        yield Parameter(
            f"{prefix}.{figure}", value, usual[figure], allowed, meanings[figure], source, "blip"
        )


def _source(ours: bool) -> Literal["text", "assumed"]:
    return "assumed" if ours else "text"
