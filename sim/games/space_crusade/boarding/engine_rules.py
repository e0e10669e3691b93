"""The engine's record of the rules, made from a user's settings if they can be played."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields

from sim.inputs.errors import InputError, unknown

from .. import profiles as table
from ..decks import CHAOS_D100, D100, DECK, EVENT, PILE, SPECIAL, card_aliens, read_aliens
from ..dice import read_handful
from ..kinds import ALIEN_KINDS, COMMANDERS, GREEN, HEAVIES, Kind, Weapon, word
from ..options.all_modes import Options
from ..options.common import OPEN_BATTLE
from ..options.solo import AREAS, LARGEST_GROUP
from ..setups import Settings
from .mustering import places_of, read_chapters
from .rules import cards, rulebook
from .rules.rulebook import GUN, NOTHING, REROLL, Face, Rules

EVERY_ALIEN = (1 << ALIEN_KINDS) - 1
REINFORCING = {
    "all": EVERY_ALIEN,
    "none": 0,
    "green": GREEN,
    "no-dreadnought": EVERY_ALIEN ^ 1 << Kind.DREADNOUGHT,
}
D100_READINGS = {
    "reroll": REROLL,
    "nothing": NOTHING,
    **{word(kind).replace(" ", "-"): int(kind) for kind in Kind},
}
FOR_SALE = {
    "dearest": (Kind.MARINE_DREADNOUGHT, Kind.TARANTULA, Kind.ASSAULT_CANNON, Kind.MARINE),
    "heavies": (Kind.ASSAULT_CANNON, Kind.MARINE),
    "marines": (Kind.MARINE,),
}
USUAL_PLAYERS, MOST_EXTRA_BLIPS = 3, 20


def deck_in_use(options: Options) -> str:
    if options.mode == OPEN_BATTLE:
        return PILE
    return DECK if options.blip_source == "cards" else CHAOS_D100 if options.chaos_ship else D100


def engine_rules(settings: Settings) -> Rules:
    options, profiles = settings.options, settings.profiles
    is_open = options.mode == OPEN_BATTLE
    allowed = EVERY_ALIEN & ~_set_of(read_aliens("excluded", options.excluded, profiles))
    dungeon = options.dungeon and not is_open
    rules = options.as_record(
        Rules,
        is_open_battle=is_open,
        dungeon=dungeon,
        chapters=read_chapters(options),
        profiles=list(map(_profile, profiles)),
        currency=float(table.currency_of(profiles)),
        primary=NOTHING if dungeon else _target("primary", options.primary, profiles, allowed),
        secondary=_target("secondary", options.secondary, profiles, allowed),
        extra_aliens=_extra_aliens(options, profiles, allowed),
        allowed=allowed,
        reinforcing=allowed & REINFORCING[options.reinforcements],
        effects=_effects(options),
        series=_campaign(options),
        **_events(settings.decks[EVENT]),
    )
    if is_open:
        rules.open_battle = _open_battle(settings, rules)
    else:
        rules.solo = _solo(settings, rules)
    _switch_off(rules.solo if is_open else rules.open_battle)
    return rules


def _switch_off(other_mode: rulebook.Solo | rulebook.OpenBattle) -> None:
    """Rules that both modes share read its options without asking which mode is played."""
    for key in other_mode.declared():
        if isinstance(default := getattr(other_mode, key), int | float):
            setattr(other_mode, key, type(default)(0))


def _set_of(kinds: Iterable[int]) -> int:
    return sum(1 << kind for kind in set(kinds))


def _face(kinds: Sequence[Kind]) -> Face:
    return Face(len(kinds), [*map(int, kinds), *[0] * (LARGEST_GROUP - len(kinds))])


def _profile(profile: table.Profile) -> rulebook.Profile:
    guns = [gun.weapon * GUN + gun.dice for gun in profile.guns]
    held = rulebook.Profile(
        like=int(profile.like),
        move=profile.move,
        armour=profile.armour,
        life=profile.life,
        melee=profile.melee,
        points=profile.points,
        places=places_of(profile),
        width=1 + (table.VEHICLE in profile.traits),
        gun_count=len(guns),
        is_commander=profile.like in COMMANDERS,
        is_heavy=profile.like in HEAVIES or any(g.weapon != Weapon.BOLTER for g in profile.guns),
    )
    held.guns[: len(guns)] = guns
    return held


def _target(key: str, typed: str, profiles: Sequence[table.Profile], allowed: int) -> int:
    if typed.strip().casefold() == "none":
        return NOTHING
    if (kind := table.find_alien(typed, profiles)) is None:
        raise unknown(f"alien for {key}", typed, [*table.alien_names(profiles), "none"])
    if not allowed >> kind & 1:
        raise InputError(
            f"The {key} mission is to kill a {word(kind)}, but that is excluded. "
            f"Set {key} to another alien, or to none."
        )
    return int(kind)


def _extra_aliens(options: Options, profiles: Sequence[table.Profile], allowed: int) -> Face:
    kinds = read_aliens("extra_aliens", options.extra_aliens, profiles)
    if len(kinds) > LARGEST_GROUP:
        raise InputError(f"extra_aliens has {len(kinds)} aliens, and the most is {LARGEST_GROUP}.")
    return _face([kind for kind in kinds if allowed >> kind & 1])


def _effects(options: Options) -> rulebook.Effects:
    typed = (getattr(options, field.name) for field in fields(rulebook.Effects))
    return rulebook.Effects(*(read_handful(dice) or 0 for dice in typed))


def _events(copies: Mapping[str, int]) -> dict[str, object]:
    events = [cards.EVENTS.index(name) for name, count in copies.items() for _ in range(count)]
    if not events:
        raise InputError("The event deck is the game's clock, so it needs a card. Put some back.")
    return {"event_count": len(events), "events": events}


def _campaign(options: Options) -> rulebook.Campaign:
    for_sale = [int(kind) for kind in FOR_SALE[options.shopping]] if options.extras else []
    return options.as_record(
        rulebook.Campaign,
        for_sale_count=len(for_sale),
        for_sale=for_sale,
        repays=options.lost_extras == "repay",
        eldar_edge_earns_two=options.eldar_band_edge == "two",
    )


def _required(rules: Rules, kinds: Iterable[int], deck: str) -> int:
    """Genestealers come by event, whatever is dealt."""
    if rules.primary in (NOTHING, Kind.GENESTEALER):
        return NOTHING
    if rules.primary in kinds and rules.blip_count:
        return rules.primary
    if rules.primary in rules.extra_aliens.kinds[: rules.extra_aliens.count]:
        return NOTHING
    raise InputError(
        f"The primary mission is to kill a {word(Kind(rules.primary))}, but none could be dealt "
        f"from {deck}. Put one in, or set primary to another alien or to none."
    )


def _solo(settings: Settings, rules: Rules) -> rulebook.Solo:
    options, name = settings.options, deck_in_use(settings.options)
    entries, deck, d100 = settings.decks[name], [], []
    if name == DECK:
        deck = [card_aliens(n, settings.profiles) for n, c in entries.items() for _ in range(c)]
        rules.required = _required(rules, [kind for card in deck for kind in card], name)
    else:
        d100 = _d100(entries, options, name)
        rules.required = _required(rules, d100, name)
    if rules.blip_count > (most := min(AREAS, len(deck) if name == DECK else AREAS)):
        raise InputError(
            f"blip_count is {rules.blip_count}, but the {AREAS} areas can take only {most} "
            f"{options.blip_source} here. Lower it."
        )
    return options.as_record(
        rulebook.Solo,
        by_dice=name != DECK,
        deck_size=len(deck),
        deck=list(map(_face, deck)),
        redeals=rules.required != NOTHING and options.absent_target != "play-on",
        keeps_sizes=options.absent_target == "same-sizes",
        d10=list(map(int, options.d10.split())),
        d100=d100,
        false_alarm_cards=options.false_alarm_cards * options.false_alarms,
    )


def _d100(numbers: Mapping[str, int], options: Options, name: str) -> list[int]:
    """In the order printed. Both tables have their gap after the androids."""
    rows: list[int] = []
    for entry, count in numbers.items():
        reading = options.d100_special if entry == SPECIAL else entry.replace("_", "-")
        rows += [D100_READINGS[reading]] * count
        if entry == word(Kind.ANDROID):
            rows += [D100_READINGS[options.d100_gap]] * (100 - sum(numbers.values()))
    if set(rows) == {REROLL}:
        raise InputError(f"Every number of {name} would be rolled again. Give an alien some.")
    return rows


def _open_battle(settings: Settings, rules: Rules) -> rulebook.OpenBattle:
    options, entries = settings.options, settings.decks[PILE]
    pile = [int(Kind[name.upper()]) for name, count in entries.items() for _ in range(count)]
    if not pile:
        raise InputError(f"The {PILE} has no blips. Put some in, as with --set {PILE}.ork=8.")
    rules.required = _required(rules, pile, f"the {PILE}")
    each = read_aliens("extra_blips", options.extra_blips, settings.profiles)
    if len(each) > MOST_EXTRA_BLIPS or Kind.GENESTEALER in each:
        raise InputError(f"extra_blips takes up to {MOST_EXTRA_BLIPS} aliens, and no genestealer.")
    more = each * max(0, options.players - USUAL_PLAYERS)
    return options.as_record(
        rulebook.OpenBattle,
        pile_size=len(pile),
        pile=pile,
        more_blips=[more.count(Kind(kind)) for kind in range(ALIEN_KINDS)],
        dummy_blips=(options.players + 1) * options.dummies,
        cache_blips=(options.players - 1) * options.equipment_blips,
        tokens=options.reinforcement_tokens + len(more),
    )
