"""All the effects of one set of rules, and the ships and blips that have them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sim.inputs.errors import blamed_on
from sim.kit.domains import text
from sim.kit.parameters import Parameter

from ..deck import Deck
from ..effect_language.checks import check_definitions
from ..effect_language.checks.pieces import check_bearer
from ..effect_language.definitions import Definition, names_under, read_definitions
from ..effect_language.names import ANY_BLIP, Names, entries, named
from ..effect_language.tokens import Token, read_tokens
from ..effect_language.vocabulary import ABILITY, BLIP, RULE
from ..rules.effect_records import Deed
from ..ships import ShipType

ABILITY_LIST = text("names of abilities")


@dataclass(frozen=True)
class Effects:
    definitions: Sequence[Definition]
    """In the engine's order, which is that in which they go off: by heading, then by name."""
    of_ships: Mapping[str, Sequence[Definition]]
    of_blips: Mapping[str, Sequence[Definition]]
    """Both by name, for those that have any."""
    tokens: Sequence[Token]

    @property
    def token_names(self) -> list[str]:
        return [token.name for token in self.tokens]

    def index(self, name: str) -> int:
        return [effect.name for effect in self.definitions].index(name)

    def bits(self, effects: Sequence[Definition]) -> int:
        return sum(1 << self.index(effect.name) for effect in effects)

    def under(self, heading: str) -> list[Definition]:
        return [effect for effect in self.definitions if effect.heading == heading]

    def ships_with(self, effect: Definition) -> list[str]:
        return [name for name, effects in self.of_ships.items() if effect in effects]

    def is_of_blips(self, effect: Definition) -> bool:
        """Whether only blips have it."""
        on_blips = any(effect in effects for effects in self.of_blips.values())
        return on_blips and not self.ships_with(effect)

    def named_in(self, deed: Deed) -> set[str]:
        """What any step lays, launches or gains."""
        named = {s.name for effect in self.definitions for s in effect.steps if s.deed == deed}
        return named - {ANY_BLIP} if deed == Deed.LAY else named

    def is_in_play(self, effect: Definition) -> bool:
        """Whether anything has it, or can gain it."""
        had = effect.heading == RULE or self.is_of_blips(effect) or self.ships_with(effect)
        return bool(had) or effect.name in self.named_in(Deed.GAIN)

    def listed(self) -> Iterator[Parameter]:
        for name, effects in self.of_blips.items():
            if names := ", ".join(each.name for each in effects if each.heading == ABILITY):
                key, meaning = f"{BLIP}.{name}.abilities", "The abilities that it has"
                yield Parameter(key, names, names, ABILITY_LIST, meaning, "assumed", "effect")
        for effect in self.definitions:
            yield from effect.listed()
        for token in self.tokens:
            yield from token.listed()


def read_effects(
    settings: Mapping[str, object], ships: Sequence[ShipType], deck: Deck, die_sides: int
) -> Effects:
    kinds = {kind.name: kind for kind in deck.kinds}
    abilities = names_under(ABILITY, settings)
    tokens = read_tokens(settings)
    names = Names(
        [ship.name for ship in ships],
        list(kinds),
        list(deck.mix),
        abilities,
        [token.name for token in tokens],
    )
    held_by = {token.name: token.held_by for token in tokens}
    definitions = [replace(each, tokens=held_by) for each in read_definitions(settings, names)]
    check_definitions(definitions, kinds, die_sides)
    by_name = {effect.name: effect for effect in definitions}
    of_ships = {s.name: [by_name[name] for name in s.abilities] for s in ships if s.abilities}
    of_blips = {effect.name: [effect] for effect in definitions if effect.heading == BLIP}
    for key, typed in settings.items():
        if key.startswith(f"{BLIP}.") and key.endswith(".abilities"):
            with blamed_on(key):
                kind = named(BLIP, key.split(".")[1], kinds)
                listed = dict.fromkeys(named(ABILITY, each, abilities) for each in entries(typed))
                of_blips[kind] = [*of_blips.get(kind, []), *(by_name[name] for name in listed)]
    for name, effects in of_blips.items():
        check_bearer(kinds[name], effects)
    return Effects(
        definitions, of_ships, {name: each for name, each in of_blips.items() if each}, tokens
    )
