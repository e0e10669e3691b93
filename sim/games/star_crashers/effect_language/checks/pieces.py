"""Checks of an effect against the tokens and blips that it names, and the blips that have it."""

from collections.abc import Mapping, Sequence

from sim.inputs.errors import InputError, blamed_on

from ...blip_kinds import BlipKind
from ...rules.effect_records import Times, Trait, When, Who
from ...rules.pieces import Encounter
from ..definitions import Definition
from ..vocabulary import BLIP, DO, RULE, TOKEN_DEEDS

TARGETS = (
    *(Encounter.AMBUSH, Encounter.PRISONERS, Encounter.MINES, Encounter.LEVIATHAN),
    *(Encounter.COMET, Encounter.DERELICT, Encounter.CREATURE, Encounter.WRECK),
)
"""Those that leave a ship or an enemy on the table."""
BRING_A_PIECE = (
    *(Encounter.BLANK, Encounter.CREATURE, Encounter.AMBUSH, Encounter.LEVIATHAN, Encounter.MINES),
    *(Encounter.PROBE, Encounter.COMET, Encounter.DERELICT),
)


def check_holders(effect: Definition) -> None:
    """Of the tokens that it gives, and of all that it counts."""
    _check_asks_of_no_ship(effect)
    for step in effect.steps:
        who = effect.meant_by(step)
        of_players = [step.name] if step.deed in TOKEN_DEEDS and who >= Who.YOU else []
        if step.times == Times.THEIR_COUNT and effect.target >= Who.YOU:
            of_players.append(step.counted)
        for name in (name for name in of_players if effect.held_by(name) == "piece"):
            fix = (
                f'Add [token.{name}] with held_by = "player".'
                if name in effect.tokens
                else "Target ships."
            )
            with blamed_on(f"{effect.prefix}.{DO}"):
                raise InputError(f"In '{step}': pieces hold {name}, and this is a player. {fix}")


def _check_asks_of_no_ship(effect: Definition) -> None:
    """A house rule that no ship sets off can ask only of the game, or of a player if it has one."""
    if effect.heading != RULE or effect.is_ship_event or effect.when == When.ACTION:
        return
    holders = {"all", "player"} if effect.is_for_each_player else {"all"}
    known = {Trait.OUT_OF_BLIPS, *((Trait.LEADING, Trait.TRAILING) * effect.is_for_each_player)}
    for key in ("if", "while"):
        wanted = effect.filter(key)
        asked = {effect.held_by(name) for name, _ in (*wanted.fewest, *wanted.below)}
        unknown = {*wanted.traits, *wanted.without} - known
        is_measured = wanted.within is not None or wanted.beyond is not None
        if unknown or asked - holders or wanted.ships or wanted.blips or is_measured:
            with blamed_on(f"{effect.prefix}.{key}"):
                raise InputError(
                    "No ship sets this rule off, so there is none to ask that of. To pick among "
                    "ships, use target = \"all ships\" and 'only'. For a count that the whole "
                    'table shares, give the token held_by = "all".'
                )


def check_only(effect: Definition, kinds: Mapping[str, BlipKind]) -> None:
    wanted, is_sort = effect.filter("only"), Who.OWN_SHIP <= effect.target < Who.BLIP
    for name in wanted.blips if is_sort and not wanted.all_but else ():
        if kinds[name].encounter not in TARGETS:
            with blamed_on(f"{effect.prefix}.only"):
                raise InputError(
                    f"'{name}' is neither a ship nor an enemy, so it is never a target of that "
                    "sort. "
                    'To be near one, use target = "blip".'
                )


def check_bearer(kind: BlipKind, effects: Sequence[Definition]) -> None:
    for effect in effects if kind.encounter not in BRING_A_PIECE else ():
        with blamed_on(f"{BLIP}.{kind.name}.{DO if effect.heading == BLIP else 'abilities'}"):
            raise InputError(
                "Only a new blip, or one that brings an enemy, can have effects. Write a house "
                f'rule, with when = "{When.RESOLVED.name.lower()}" and about = "{kind.name}", '
                'or give ships an action with target = "blip" and only.'
            )
