"""Squads as people type them, checked against the rules."""

import re
from collections.abc import Sequence
from fractions import Fraction

from sim.inputs.errors import InputError, unknown
from sim.inputs.fleet_names import Nouns, read_fleet
from sim.inputs.settings import name_meant
from sim.kit.parts import Unit

from ..kinds import ALIEN_KINDS, COMMANDERS, HEAVIES, Kind
from ..options.all_modes import Options
from ..profiles import VEHICLE, Profile
from .rules import cards
from .rules.rulebook import MOST_VEHICLES, VESSEL_PLACES

SQUAD_SIZE = 5
ORDERS = tuple(name + (" order" if name == "Heavy Weapon" else "") for name in cards.ORDERS)
"""Typed alone, a heavy weapon is a figure."""
CARDS = (*cards.CHAPTERS, *cards.GEAR[: cards.EQUIPMENT_CARDS], *ORDERS)
ANY_HEAVY = ("Heavy", "Heavy marine", "Heavy weapon", "Heavy weapon marine")
OTHER_NAMES = {
    "Bolter": Kind.MARINE,
    "Bolter marine": Kind.MARINE,
    "Cannon": Kind.ASSAULT_CANNON,
    "Missile": Kind.MISSILE_LAUNCHER,
    "Plasma": Kind.PLASMA_GUN,
    "Dreadnought": Kind.MARINE_DREADNOUGHT,
}
_NOUNS = Nouns("squad", "figure")
_ANY = "Or allow any squad, with --set any_squad=true."


def units_of(profiles: Sequence[Profile]) -> list[Unit]:
    """The marines' figures, and then the cards that a squad may name, which cost nothing."""
    figures = (each.as_unit(1 + (each.like in COMMANDERS)) for each in profiles[ALIEN_KINDS:])
    return [*figures, *(Unit(name, Fraction(0), Fraction(0), 0) for name in CARDS)]


def places_of(profile: Profile) -> int:
    """A vehicle needs its four squares of the dock, whatever its profile says."""
    return max(profile.places, 4 * (VEHICLE in profile.traits))


def read_chapters(options: Options) -> list[int]:
    """By seat."""
    chapters = []
    for typed in re.split("[+,;]", options.chapters):
        if (name := name_meant(typed.strip(), cards.CHAPTERS)) is None:
            raise unknown("chapter", typed.strip(), cards.CHAPTERS)
        chapters.append(cards.CHAPTERS.index(name))
    return [chapters[seat % len(chapters)] for seat in range(options.players)]


def muster(typed: str, profiles: Sequence[Profile], options: Options) -> tuple[int, ...]:
    """A squad that names cards and no chapter is given the first chapter that has them all."""
    marines = profiles[ALIEN_KINDS:]
    counts = _read(typed, marines)
    _check_figures(typed, dict(zip(marines, counts, strict=False)), options)
    named = dict(zip(CARDS, counts[len(marines) :], strict=True))
    chapters = [chapter for chapter in cards.CHAPTERS if named.pop(chapter)]
    if len(chapters) > 1:
        raise InputError(f"The squad '{typed}' names {' and '.join(chapters)}. Keep one chapter.")
    if held := {name: count for name, count in named.items() if count}:
        _check_cards(typed, held, options)
        chapters = _chapters_with(typed, held, chapters, options)
    place = len(marines)
    counts[place : place + len(cards.CHAPTERS)] = (name in chapters for name in cards.CHAPTERS)
    return tuple(map(int, counts))


def _read(typed: str, marines: Sequence[Profile]) -> list[int]:
    """Heavy marines of no named weapon take those that the squad has fewest of."""
    names = [*(profile.name for profile in marines), *CARDS]
    others = [name for name in (*OTHER_NAMES, *ANY_HEAVY) if not name_meant(name, names)]
    counts = list(read_fleet(typed, [*names, *others], _NOUNS))
    for name, count in zip(others, counts[len(names) :], strict=True):
        for _ in range(min(count, VESSEL_PLACES + 1)):
            fewest = min(HEAVIES, key=lambda kind: counts[kind - ALIEN_KINDS])
            counts[OTHER_NAMES.get(name, fewest) - ALIEN_KINDS] += 1
    return counts[: len(names)]


def _check_figures(typed: str, figures: dict[Profile, int], options: Options) -> None:
    def many(*kinds: Kind) -> int:
        return sum(count for profile, count in figures.items() if profile.like in kinds)

    def refuse(problem: str) -> InputError:
        return InputError(f"The squad '{typed}' {problem}")

    if many(*COMMANDERS) != 1:
        raise refuse("needs exactly one commander, axe commander or glove commander.")
    if (places := sum(places_of(p) * count for p, count in figures.items())) > VESSEL_PLACES:
        raise refuse(f"needs {places} places, and the vessel has {VESSEL_PLACES}. Take some out.")
    if sum(count for p, count in figures.items() if VEHICLE in p.traits) > MOST_VEHICLES:
        raise refuse(f"has more vehicles than the {MOST_VEHICLES} that fit in a dock.")
    if options.any_squad:
        return
    troopers = many(Kind.MARINE), many(*HEAVIES)
    if sum(figures.values()) != SQUAD_SIZE or sum(troopers) != SQUAD_SIZE - 1 or 0 in troopers:
        raise refuse(
            "must be a commander and four troopers, with at least one marine and one heavy "
            f"weapon. Change it. {_ANY}"
        )
    if (cost := sum(p.points * count for p, count in figures.items())) > options.points:
        raise refuse(
            f"costs {cost} points, over the {options.points} allowed. Take cheaper figures, or "
            f"add --set points={cost}."
        )


def _check_cards(typed: str, held: dict[str, int], options: Options) -> None:
    orders = sum(count for name, count in held.items() if name in ORDERS)
    equipment = sum(held.values()) - orders
    limits = {
        "orders": (orders, cards.ORDERS_BY_RANK[options.rank], "rank"),
        "equipment cards": (equipment, cards.FIRST_KIT + options.badges, "badges"),
    }
    for what, (count, most, key) in limits.items():
        if count > most:
            raise InputError(
                f"The squad '{typed}' names {count} {what}, and it has earned {most}. Take some "
                f"out, or raise {key} with --set."
            )


def _chapters_with(
    typed: str, held: dict[str, int], named: list[str], options: Options
) -> list[str]:
    """None, if it names none and whichever its seat gives it will do."""
    fitting = []
    for chapter, kit, orders in zip(cards.CHAPTERS, cards.KITS, cards.ORDER_SETS, strict=True):
        own = [*(cards.GEAR[card] for card in kit), *(ORDERS[order] for order in orders)]
        if all(own.count(name) >= count for name, count in held.items()):
            fitting.append(chapter)
    if not named and all(cards.CHAPTERS[each] in fitting for each in read_chapters(options)):
        return []
    if found := [chapter for chapter in named or fitting if chapter in fitting]:
        return found[:1]
    whose = f"the {named[0]} do not have" if named else "no one chapter has"
    cure = f"The {fitting[0]} do." if fitting else "Each has two targeters, and one of its others."
    raise InputError(f"The squad '{typed}' names cards that {whose}. {cure}")
