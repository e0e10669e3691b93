"""All the effects of one set of rules, and the ships and blips that have them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sim.inputs.errors import InputError, blamed_on
from sim.kit.domains import text
from sim.kit.parameters import Parameter

from ..blip_kinds import BlipKind
from ..deck import Deck
from ..effect_language.checks import check_definitions, check_holders
from ..effect_language.definitions import Definition, names_under, read_definitions
from ..effect_language.names import Names, entries, named
from ..effect_language.tokens import Token, read_tokens
from ..effect_language.vocabulary import ABILITY, BLIP, DO, RULE
from ..rules.effect_records import Deed, When, Who
from ..rules.pieces import Encounter
from ..ships import ShipType

TARGETS = (
    *(Encounter.AMBUSH, Encounter.PRISONERS, Encounter.MINES, Encounter.LEVIATHAN),
    *(Encounter.COMET, Encounter.DERELICT, Encounter.CREATURE, Encounter.WRECK),
)
"""Those that leave a ship or an enemy on the table."""
BRING_A_PIECE = (
    *(Encounter.BLANK, Encounter.CREATURE, Encounter.AMBUSH, Encounter.LEVIATHAN, Encounter.MINES),
    *(Encounter.PROBE, Encounter.COMET, Encounter.DERELICT),
)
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
        return {s.name for effect in self.definitions for s in effect.steps if s.deed == deed}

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
    definitions = [replace(each, held_by=held_by) for each in read_definitions(settings, names)]
    blanks = [name for name, kind in kinds.items() if kind.encounter == Encounter.BLANK]
    check_definitions(definitions, names, blanks, die_sides)
    check_holders(definitions, tokens)
    for effect in definitions:
        _check_only(effect, kinds)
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
        _check_bearer(kinds[name], effects)
    return Effects(
        definitions, of_ships, {name: each for name, each in of_blips.items() if each}, tokens
    )


def _check_only(effect: Definition, kinds: Mapping[str, BlipKind]) -> None:
    wanted, is_sort = effect.filter("only"), Who.OWN_SHIP <= effect.target < Who.BLIP
    for name in wanted.blips if is_sort and not wanted.all_but else ():
        if kinds[name].encounter not in TARGETS:
            with blamed_on(f"{effect.prefix}.only"):
                raise InputError(
                    f"'{name}' is neither a ship nor an enemy, so it is never a target of that "
                    "sort. "
                    'To be near one, use target = "blip".'
                )


def _check_bearer(kind: BlipKind, effects: Sequence[Definition]) -> None:
    for effect in effects if kind.encounter not in BRING_A_PIECE else ():
        with blamed_on(f"{BLIP}.{kind.name}.{DO if effect.heading == BLIP else 'abilities'}"):
            raise InputError(
                "Only a new blip, or one that brings an enemy, can have effects. Write a house "
                f'rule, with when = "{When.RESOLVED.name.lower()}" and about = "{kind.name}", '
                'or give ships an action with target = "blip" and only.'
            )
