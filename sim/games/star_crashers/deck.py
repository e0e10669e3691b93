"""The types of blip, their figures and their mix: the options `deck` and `blip.<name>.…`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sim.inputs.errors import InputError, blamed_on, unknown
from sim.inputs.settings import name_meant, normal_key
from sim.kit.checking import checked_value
from sim.kit.domains import choice, text, whole
from sim.kit.parameters import Origin, Parameter

from .blip_kinds import (
    ADVANCED,
    ADVANCED_COPIES,
    BASIC,
    BLANK,
    CREATURE,
    FIGURES,
    GALLEON,
    OF_SCENARIOS,
    BlipKind,
)
from .effect_language.definitions import is_effect_key
from .effect_language.vocabulary import KEYS
from .rules.state import MAX_BLIP_TYPES, Source

DEALT = (*BASIC, *ADVANCED)
STOCK = {kind.name: kind for kind in (*DEALT, *OF_SCENARIOS, GALLEON)}
USUAL = STOCK | {BLANK.name: BLANK, CREATURE.name: CREATURE}
"""By name, all that a blip can be like."""
MAX_OWN_BLIPS = MAX_BLIP_TYPES - len(DEALT) - len(OF_SCENARIOS)
HITS_ASSUMED = ("ambush", "leviathan", "comet", "galleon")
MIX, COPIES = text("counts of blips, such as '6 ambush, 3 mines'"), whole(0, 10_000)
MODELS = choice(
    *(kind.name for kind in (*DEALT, BLANK, CREATURE)),
    wording="a blip of the deck, blank or creature",
)


@dataclass(frozen=True)
class Deck:
    """Every type of blip under one set of rules, with its count and figures."""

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
        yield Parameter("deck", _mix(self.kinds), _mix(BASIC), MIX, meaning, "assumed", "deck")
        for kind in filter(_is_dealt, self.kinds):
            key, usual = f"deck.{kind.name}", 0 if kind.like else STOCK[kind.name].count
            yield Parameter(key, kind.count, usual, COPIES, "Copies in the deck", "assumed", "deck")
        for kind in (*self.kinds, self.galleon):
            yield from _figure_parameters(kind)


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
    figures: dict[str, dict[str, object]] = {name: {} for name in kinds}
    for key, value in settings.items():
        with blamed_on(key, named=False):
            match key.split("."):
                case ["deck"] | ["blip", _, "like" | "abilities"]:
                    pass
                case ["blip", *_] if is_effect_key(key):
                    pass
                case ["deck", name] | ["blip", name, "count"]:
                    counts[_named(name, dealt)] = checked_value(key, value, COPIES)
                case ["blip", word, figure] if (
                    figure in kinds[name := _named(word, list(kinds))].figures
                ):
                    figures[name][figure] = checked_value(key, value, FIGURES[figure][1])
                case _:
                    raise _unknown_key(key, _deck(kinds))
    if not any(counts.values()):
        raise InputError("The deck is empty. Give it at least one blip, such as deck='21 meteors'.")
    return _deck(
        {
            name: replace(kind, count=counts.get(name, 0)).with_figures(figures[name])
            for name, kind in kinds.items()
        }
    )


def _unknown_key(key: str, deck: Deck) -> InputError:
    """A blip of the designer's own may have been meant to have an effect."""
    prefix, _, last = key.rpartition(".")
    own = [f"blip.{kind.name}" for kind in deck.kinds if kind.like]
    if prefix in own and last not in FIGURES:
        return InputError(
            f"{key}: {unknown('key', last, [*FIGURES, 'like', 'count', 'abilities', *KEYS])}"
        )
    if prefix in own:
        like = deck.kinds[deck.index(prefix.removeprefix("blip."))].like
        return InputError(
            f"{key}: a blip like {like} has no {last}. Make it like one that has, such as ambush."
        )
    return unknown("option", key, (rule.key for rule in deck.listed()))


def _deck(kinds: Mapping[str, BlipKind]) -> Deck:
    return Deck([kind for name, kind in kinds.items() if name != GALLEON.name], kinds[GALLEON.name])


def _is_dealt(kind: BlipKind) -> bool:
    return bool(kind.like) or any(kind.name == dealt.name for dealt in DEALT)


def _plain_model(name: str, settings: Mapping[str, object]) -> str:
    is_fought = any(f"blip.{name}.{figure}" in settings for figure in ("dice", "hits"))
    return CREATURE.name if is_fought else BLANK.name


def _own_kinds(settings: Mapping[str, object]) -> dict[str, BlipKind]:
    """A designer's blips: each starts as a copy of the stock blip that it is like."""
    own = {}
    with_effects = (re.fullmatch(r"blip\.([^.]*)\.(do|when|abilities)", key) for key in settings)
    blanks = {found[1] for found in with_effects if found and not name_meant(found[1], STOCK)}
    likes = {**{f"blip.{name}.like": _plain_model(name, settings) for name in blanks}, **settings}
    for key, like in sorted(likes.items()):
        if found := re.fullmatch(r"blip\.([^.]*)\.like", key):
            name = found[1]
            if name in STOCK or name.upper() in Source.__members__:
                raise InputError(f"{key}: the game already uses the name '{name}'. Choose another.")
            if not re.fullmatch(r"[^\W\d]\w*", name):
                raise InputError(
                    f"{key}: name a blip with letters, digits and spaces, a letter first."
                )
            model = USUAL[_named(str(like), MODELS.choices)]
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
        counts[name] = checked_value(
            f"deck.{name}", counts.get(name, 0) + int(found[1] or 1), COPIES
        )
    return counts


def _named(word: str, names: Sequence[str]) -> str:
    """The blip that a word means, singular or plural."""
    if name := name_meant(word, names):
        return name
    key = normal_key(word)
    raise InputError(
        f"{unknown('blip', word, names)} A new blip needs a model, as in blip.{key}.like=mines, or "
        "an effect of its own."
    )


def _mix(kinds: Sequence[BlipKind]) -> str:
    return ", ".join(f"{kind.count} {kind.name}" for kind in kinds if kind.count)


def _figure_parameters(kind: BlipKind) -> Iterator[Parameter]:
    prefix, usual = f"blip.{kind.name}", USUAL[kind.like or kind.name].figures
    if kind.like:
        meaning = "The blip whose rules it follows"
        yield Parameter(f"{prefix}.like", kind.like, "", MODELS, meaning, "assumed", "blip")
    for name, value in kind.figures.items():
        meaning, domain = FIGURES[name]
        meaning = meaning.format(pays_for=kind.pays_for)
        if name == "hits" and kind.hits_follow_dice:
            meaning, domain = f"{meaning}. Left unset, its dice", replace(domain, may_be_unset=True)
        is_ours = kind.like or (name == "hits" and kind.name in HITS_ASSUMED)
        source: Origin = "assumed" if is_ours else "text"
        yield Parameter(f"{prefix}.{name}", value, usual[name], domain, meaning, source, "blip")
