"""What is dealt or rolled for: blip cards, the D100 tables, the pile of blips and the events."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from sim.inputs.errors import InputError, unknown
from sim.inputs.files import read_toml
from sim.inputs.fleet_names import Nouns, read_fleet
from sim.inputs.settings import name_meant
from sim.inputs.text import fold
from sim.kit.checking import checked_value
from sim.kit.domains import whole
from sim.kit.parameters import Parameter

from .kinds import BLIP_KINDS, Kind, word
from .options.boarding import MOST_BLIPS
from .options.solo import LARGEST_GROUP
from .profiles import Profile, alien_names, find_alien

DECK, D100, CHAOS_D100, PILE, EVENT = "deck", "d100", "chaos_d100", "pile", "event"
STOCK: Mapping[str, Mapping[str, int]] = {
    table: dict(entries)
    for table, entries in read_toml(Path(__file__).with_name("decks.toml")).items()
    if isinstance(entries, dict)
}
MOST = {DECK: 40, D100: 100, CHAOS_D100: 100, PILE: MOST_BLIPS, EVENT: 60}
"""In the whole of each table."""
_MEANINGS = {
    DECK: "Solo: copies of the blip card",
    D100: "Solo dice: numbers of the D100 for",
    CHAOS_D100: "Chaos ship: numbers of the D100 for",
    PILE: "Open battle: blips of",
    EVENT: "Copies of the event",
}
SPECIAL = "special"

Decks = dict[str, dict[str, int]]


def is_deck_key(key: str) -> bool:
    return key.partition(".")[0] in STOCK


def read_decks(settings: Mapping[str, object], profiles: Sequence[Profile]) -> Decks:
    decks = {table: dict(entries) for table, entries in STOCK.items()}
    for key in filter(is_deck_key, settings):
        table, _, typed = key.partition(".")
        if not typed:
            raise InputError(f"'{key}' needs an entry, as in {table}.{next(iter(STOCK[table]))}=2.")
        count = checked_value(key, settings[key], whole(0, MOST[table]))
        decks[table][_entry(table, typed, decks[table], profiles)] = count
    for table, entries in decks.items():
        if (total := sum(entries.values())) > MOST[table]:
            raise InputError(
                f"The entries of {table} add up to {total}, and the most is {MOST[table]}. "
                "Lower some of them."
            )
    return decks


def listed(decks: Decks) -> Iterator[Parameter]:
    for table, entries in decks.items():
        domain = whole(0, MOST[table], wording=f"a whole number, up to {MOST[table]} in all")
        for name, count in entries.items():
            meaning = f"{_MEANINGS[table]} {name.replace('_', ' ')}"
            usual = STOCK[table].get(name, 0)
            yield Parameter(f"{table}.{name}", count, usual, domain, meaning, "text", table)


def read_aliens(key: str, text: str, profiles: Sequence[Profile]) -> list[Kind]:
    """One entry for each figure of a text such as "3 orks + android"."""
    if fold(text) in ("", "none"):
        return []
    names = alien_names(profiles)
    try:
        counts = read_fleet(text.replace("_", " "), list(names), Nouns("list", "alien"))
    except InputError as error:
        raise InputError(f"{key}: {error}") from None
    if sum(counts) > MOST_BLIPS:
        raise InputError(f"{key} has {sum(counts)} aliens, and the most is {MOST_BLIPS}.")
    return [kind for kind, count in zip(names.values(), counts, strict=True) for _ in range(count)]


def card_aliens(name: str, profiles: Sequence[Profile]) -> list[Kind]:
    """A key cannot hold commas, so each name of an alien ends an item."""
    names = sorted(map(fold, alien_names(profiles)), key=len, reverse=True)
    plurals = "|".join(re.sub("y$", "(?:y|ie)", re.escape(name)) for name in names)
    text = re.sub(rf"\b((?:{plurals})(?:e?s)?) ", r"\1, ", name.replace("_", " "))
    aliens = read_aliens(f"{DECK}.{name}", text, profiles)
    if not 0 < len(aliens) <= LARGEST_GROUP:
        raise InputError(f"{DECK}.{name} has {len(aliens)} aliens. Use 1 to {LARGEST_GROUP}.")
    return aliens


def _entry(table: str, typed: str, entries: Mapping[str, int], profiles: Sequence[Profile]) -> str:
    if name := name_meant(typed, entries):
        return name
    if table == DECK:
        aliens = sorted(card_aliens(typed, profiles))
        return next((n for n in entries if sorted(card_aliens(n, profiles)) == aliens), typed)
    kind = find_alien(typed, profiles)
    if table != EVENT and kind is not None and kind < BLIP_KINDS:
        return word(kind).replace(" ", "_")
    raise unknown(f"entry of {table}", typed, entries)
