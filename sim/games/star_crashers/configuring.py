"""From a user's settings to checked options, and from those to the engine's `Rules`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sim.core.errors import InputError, unknown
from sim.core.records import copy_into
from sim.core.rolls import DiceReading, HitsReading
from sim.games.star_crashers.deck import Deck, build_deck, is_deck_key
from sim.games.star_crashers.options import Options
from sim.games.star_crashers.rules.layout import blips_that_fit, scenery_that_fits
from sim.games.star_crashers.rules.state import MAX_BLIPS, MAX_SEATS, Rules
from sim.games.star_crashers.ships import ShipType


def read_settings(settings: Mapping[str, object], fleets_named: int) -> tuple[Options, Deck]:
    deck = build_deck({key: value for key, value in settings.items() if is_deck_key(key)})
    plain = {key: value for key, value in settings.items() if not is_deck_key(key)}
    for key in plain:
        if key not in Options.model_fields:
            raise unknown("option", key, [*Options.model_fields, *(r.key for r in deck.listed())])
    options = _with_derived(Options.checked(plain), fleets_named)
    _check_together(options)
    _check_table(options)
    return options, deck


def _with_derived(options: Options, fleets_named: int) -> Options:
    """Fill in the options whose defaults follow from others."""
    given, budgets = options.model_fields_set, len(options.points)
    players = options.players
    if "players" not in given:
        players = next((n for n in (budgets, fleets_named) if 2 <= n <= MAX_SEATS), players)
    if budgets not in (1, players):
        raise InputError(
            f"points lists {budgets} budgets for {players} players. Give one, or one each."
        )
    by_rulebook = max(1, int(sum(options.points) * players / budgets * 2 + 1) // 2)
    blip_count = options.blip_count if "blip_count" in given else by_rulebook
    if blip_count > MAX_BLIPS:
        raise InputError(
            f"These points call for {blip_count} blips, and the limit is {MAX_BLIPS}. "
            "Lower points, or set blip_count."
        )
    return options.model_copy(update={"players": players, "blip_count": blip_count})


def _check_together(options: Options) -> None:
    if options.dice == "sum" and options.hits == "per-die":
        raise InputError(
            "hits=per-die compares single dice, so it cannot go with dice=sum. Change one."
        )


def _check_table(options: Options) -> None:
    size = options.table_length, options.table_width
    table = "A table of {:g} by {:g} inches".format(*size)
    room = blips_that_fit(*size, options.stick, options.scenery)
    if options.blip_count > room:
        raise InputError(
            f"{table} is too small for {options.blip_count} blips: clear of scenery and a stick "
            f"from the starbase, it is sure to have room for {room}. "
            "Raise table_length or table_width, or lower blip_count or scenery."
        )
    if options.scenery > (room := scenery_that_fits(*size)):
        raise InputError(
            f"{table} is too small for {options.scenery} pieces of scenery: it is sure to have "
            f"room for {room}. Raise table_length or table_width, or lower scenery."
        )


def engine_rules(options: Options, deck: Deck, ships: Sequence[ShipType]) -> Rules:
    shared: dict[str, Any] = {name: value for name, value in options if name in Rules.__slots__}
    shared["dice"] = DiceReading[options.dice.upper().replace("-", "_")]
    shared["hits"] = HitsReading[options.hits.upper().replace("-", "_")]
    rules = Rules(
        **shared,
        free_starbase_repair=options.starbase_repair == "free",
        ram_actions=1 if options.ram_cost == "move" else 2,
        pirates_shoot_long=options.pirate_range == "long",
        one_die_floor=options.one_die_shot == "floor",
        leviathan_escapes_any_ram=options.leviathan_escapes == "any-ram",
        galleon_dice=deck.galleon.figures["dice"],
        galleon_hits=deck.galleon.figures["hits"],
        model_count=len(ships),
        blip_type_count=len(deck.kinds),
    )
    for model, ship in enumerate(ships):
        copy_into(rules.models[model], replace(ship.figures, model=model))
    for index, blip_type in enumerate(deck.blip_types(options.blip_count)):
        copy_into(rules.blip_types[index], blip_type)
    return rules
