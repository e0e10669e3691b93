"""The types of blip, their figures and their mix: the options `deck` and `blip.<name>.…`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from sim.core.contract import Rule
from sim.core.errors import InputError, unknown
from sim.core.settings import normal_key
from sim.games.star_crashers.rules.pieces import BlipType, Encounter, Role, Ship

MAX_COPIES = 10_000
FIGURE_LIMITS = {"dice": (1, 12), "hits": (1, 100), "pays": (0, 100)}


@dataclass(frozen=True)
class BlipKind:
    name: str
    encounter: Encounter
    count: int
    pays_for: str
    figures: Mapping[str, int] = field(default_factory=dict)


STOCK = (
    BlipKind("ambush", Encounter.AMBUSH, 6, "each hit", {"dice": 2, "hits": 2, "pays": 1}),
    BlipKind("black_hole", Encounter.BLACK_HOLE, 3, "escaping", {"pays": 2}),
    BlipKind("emissary", Encounter.EMISSARY, 3, "delivery", {"pays": 1}),
    BlipKind("leviathan", Encounter.LEVIATHAN, 3, "each hit", {"dice": 3, "hits": 3, "pays": 1}),
    BlipKind("meteors", Encounter.METEORS, 3, "meeting them", {"dice": 2, "pays": 1}),
    BlipKind("mines", Encounter.MINES, 3, "destroying them", {"dice": 2, "hits": 1, "pays": 1}),
    BlipKind("raystorm", Encounter.RAYSTORM, 3, "escape or rescue", {"pays": 2}),
    BlipKind("salvage", Encounter.SALVAGE, 6, "each success", {"pays": 1}),
    BlipKind("survivor", Encounter.SURVIVOR, 3, "its marker", {"pays": 1}),
)
GALLEON = BlipKind("galleon", Encounter.AMBUSH, 0, "", {"dice": 4, "hits": 4})
"""Never dealt, but its figures are options like those of any blip."""


@dataclass(frozen=True)
class Deck:
    kinds: Sequence[BlipKind]
    galleon: BlipKind

    def blip_types(self, blip_count: int) -> list[BlipType]:
        """The engine's types. A deck too small for the table is doubled until it is not."""
        copies = 1
        while copies * sum(kind.count for kind in self.kinds) < blip_count:
            copies *= 2
        return [
            BlipType(kind.encounter, kind.count * copies, kind.figures["pays"], _enemy(kind))
            for kind in self.kinds
        ]

    def listed(self) -> Iterator[Rule]:
        usual = {kind.name: kind for kind in (*STOCK, GALLEON)}
        meaning = "The whole mix of blips, drawn without replacement and doubled if too small"
        allowed = "counts of blips, such as '6 ambush, 3 mines'"
        yield Rule("deck", _mix(self.kinds), _mix(STOCK), allowed, meaning, "assumed", "deck")
        for kind in self.kinds:
            allowed, meaning = _allowed(0, MAX_COPIES), "Copies in the deck"
            default = usual[kind.name].count
            yield Rule(
                f"deck.{kind.name}", kind.count, default, allowed, meaning, "assumed", "deck"
            )
        for kind in (*self.kinds, self.galleon):
            for figure, value in kind.figures.items():
                yield _figure_rule(kind, figure, value, usual[kind.name].figures[figure])


def is_deck_key(key: str) -> bool:
    return key.partition(".")[0] in ("deck", "blip")


def build_deck(settings: Mapping[str, object]) -> Deck:
    kinds = {kind.name: kind for kind in (*STOCK, GALLEON)}
    figures: dict[str, dict[str, int]] = {name: {} for name in kinds}
    dealt = [kind.name for kind in STOCK]
    counts = {name: kinds[name].count for name in dealt}
    if "deck" in settings:
        counts = dict.fromkeys(dealt, 0) | _parse_mix(settings["deck"], dealt)
    for key, value in settings.items():
        match key.split("."):
            case ["deck"]:
                pass
            case ["deck", name]:
                counts[_named(name, dealt)] = _whole(key, value, 0, MAX_COPIES)
            case ["blip", name, figure] if figure in kinds[_named(name, list(kinds))].figures:
                figures[_named(name, list(kinds))][figure] = _whole(
                    key, value, *FIGURE_LIMITS[figure]
                )
            case _:
                raise unknown("option", key, (rule.key for rule in Deck(STOCK, GALLEON).listed()))
    if not any(counts.values()):
        raise InputError("The deck is empty. Give it at least one blip, such as deck='21 meteors'.")
    *changed, galleon = (
        _with_figures(replace(kind, count=counts.get(name, 0)), figures[name])
        for name, kind in kinds.items()
    )
    return Deck(changed, galleon)


def _with_figures(kind: BlipKind, changes: Mapping[str, int]) -> BlipKind:
    figures = {**kind.figures, **changes}
    if "hits" not in changes and _hits_follow_dice(kind):
        figures["hits"] = figures["dice"]
    return replace(kind, figures=figures)


def _hits_follow_dice(kind: BlipKind) -> bool:
    return "hits" in kind.figures and kind.encounter != Encounter.MINES


def _enemy(kind: BlipKind) -> Ship:
    dice, hits = kind.figures.get("dice", 1), kind.figures.get("hits", 1)
    pays = kind.figures["pays"]
    if kind.encounter == Encounter.AMBUSH:
        return Ship(role=Role.PIRATE, dice=dice, hull=hits, bounty=pays)
    if kind.encounter == Encounter.LEVIATHAN:
        return Ship(role=Role.LEVIATHAN, dice=dice, hull=hits, bounty=pays, prize=1)
    if kind.encounter == Encounter.MINES:
        # Their dice are for attacking: they defend with one.
        return Ship(role=Role.MINES, dice=1, shoot=dice - 1, hull=hits, prize=pays)
    return Ship(role=Role.HAZARD, dice=dice)


def _parse_mix(mix: object, names: Sequence[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for part in filter(str.strip, re.split(r"[,;+]|\band\b", str(mix).casefold())):
        found = re.fullmatch(r"\s*(\d+)?\s*(?:[x×]\s|[x×](?<=\d.))?\s*(\D.*?)\s*", part)
        if not isinstance(mix, str) or found is None:
            raise InputError(f"deck cannot be '{mix}'. Use counts of blips: '6 ambush, 3 mines'.")
        name = _named(found[2], names)
        counts[name] = _whole(
            f"deck.{name}", counts.get(name, 0) + int(found[1] or 1), 0, MAX_COPIES
        )
    return counts


def _named(word: str, names: Sequence[str]) -> str:
    """The blip that a word means, singular or plural."""
    key = normal_key(word)
    spellings = (
        key,
        key + "s",
        key.removesuffix("s"),
        key.removesuffix("es"),
        re.sub("ies$", "y", key),
    )
    for spelling in spellings:
        if spelling in names:
            return spelling
    raise unknown("blip", word, names)


def _whole(key: str, value: object, low: int, high: int) -> int:
    found = re.fullmatch(r"\+?(\d{1,9})(\.0*)?", str(value).strip())
    if found is None or not low <= int(found[1]) <= high:
        raise InputError(f"{key} cannot be '{value}'. Use {_allowed(low, high)}.")
    return int(found[1])


def _allowed(low: int, high: int) -> str:
    return f"a whole number from {low} to {high}"


def _mix(kinds: Sequence[BlipKind]) -> str:
    return ", ".join(f"{kind.count} {kind.name}" for kind in kinds if kind.count)


def _figure_rule(kind: BlipKind, figure: str, value: int, default: int) -> Rule:
    derived = figure == "hits" and _hits_follow_dice(kind)
    meaning = {
        "dice": "Its dice",
        "hits": "Hits that destroy it" + (". Left unset, its dice" if derived else ""),
        "pays": f"Credits for {kind.pays_for}",
    }[figure]
    key, allowed = f"blip.{kind.name}.{figure}", _allowed(*FIGURE_LIMITS[figure])
    return Rule(key, value, default, allowed, meaning, "assumed" if derived else "text", "blip")
