"""Configuring: from a user's settings to checked options."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from sim.engine.rolls import DiceReading, HitsReading
from sim.inputs.errors import InputError, blamed_on, unknown
from sim.kit.checking import checked_options
from sim.kit.parameters import HOUSE_RULE, Change

from .deck import Deck, build_deck, is_deck_key
from .effect_language.definitions import is_effect_key
from .effect_language.vocabulary import ABILITY, RULE, TOKEN
from .options import LOWEST_FACES, MAX_BLIPS, MAX_SEATS, Options
from .rules.layout import blips_that_fit, scenery_that_fits
from .scenarios import SCENARIOS
from .ships import SHIP_TABLE

BY_NAME = ("trailer-first", "snake")
"""These, and tie-breaks, are tried only when named: every usual alternative lengthens a report."""


def plain_options(settings: Mapping[str, object]) -> Options:
    """Those that are set, or that the scenario sets. None is yet worked out from the others."""
    plain = {
        key: value
        for key, value in settings.items()
        if not (value is None or is_deck_key(key) or is_effect_key(key) or SHIP_TABLE.is_key(key))
    }
    for key in plain:
        if key not in Options.declared():
            deck_keys = (rule.key for rule in build_deck({}).listed())
            with blamed_on(key, named=False):
                raise unknown("option", key, [*Options.declared(), *deck_keys, *_as_effect(key)])
    scenario = SCENARIOS[checked_options(Options, plain).scenario]
    return checked_options(Options, {**scenario.defaults, **plain})


def _as_effect(key: str) -> list[str]:
    """The key under each heading of effects, in case its own is a slip for one."""
    rest = key.partition(".")[2]
    return [f"{heading}.{rest}" for heading in (ABILITY, RULE, TOKEN)] if "." in rest else []


def read_settings(settings: Mapping[str, object], fleets_named: int) -> tuple[Options, Deck]:
    given = [key for key, value in settings.items() if value is not None]
    options = _with_derived(plain_options(settings), given, fleets_named)
    of_deck = {key: value for key, value in settings.items() if is_deck_key(key)}
    deck = build_deck(of_deck, options.advanced_blips)
    _check_together(options, deck)
    _check_table(options)
    return options, deck


def scenario_budget(options: Options, scenario: object, currency: Fraction) -> dict[str, object]:
    """The usual budget has to be typed in another currency, yet should follow the scenario."""
    was, now = (
        plain_options({"scenario": each}).points[0] for each in (options.scenario, scenario)
    )
    if was == now or {round(Fraction(budget) / currency) for budget in options.points} != {was}:
        return {}
    return {"points": ",".join(f"{budget * now / was:.2f}" for budget in options.points)}


def alternatives(options: Options) -> list[Change]:
    """Starting credits rise with the seat: by one a seat, or by one for every other seat."""
    seats = range(options.players)
    ramps = dict.fromkeys([tuple((seat + 1) // 2 for seat in seats), tuple(seats)])
    head_starts = [
        Change("seat_credits", ",".join(map(str, ramp)), HOUSE_RULE)
        for ramp in ramps
        if ramp != options.seat_credits
    ]
    usual = (c for c in options.alternatives() if c.key != "tie_break" and c.value not in BY_NAME)
    return [*usual, *head_starts]


def _with_derived(options: Options, given: Collection[str], fleets_named: int) -> Options:
    """Fill in the options whose defaults follow from others."""
    players, budgets = options.players, len(options.points)
    if "players" not in given:
        hints = (MAX_SEATS * options.teams, budgets, fleets_named, len(options.seat_credits))
        players = next((n for n in hints if 2 <= n <= MAX_SEATS), players)
    one_a_team = options.teams and budgets == 2
    if budgets not in (1, players) and not one_a_team:
        raise InputError(
            f"points lists {budgets} budgets for {players} players. Give one, or one each."
        )
    by_rulebook = max(1, int(sum(options.points) * players / budgets * 2 + 1) // 2)
    by_rulebook += SCENARIOS[options.scenario].extra_blips * players
    blip_count = options.blip_count if "blip_count" in given else by_rulebook
    if blip_count > MAX_BLIPS:
        raise InputError(
            f"These points call for {blip_count} blips, and the limit is {MAX_BLIPS}. "
            "Lower points, or set blip_count."
        )
    return replace(options, players=players, blip_count=blip_count, **_lowest_faces(options, given))


def _lowest_faces(options: Options, given: Collection[str]) -> dict[str, Any]:
    for key in LOWEST_FACES:
        if key in given and getattr(options, key) > options.die_sides:
            raise InputError(
                f"{key} is {getattr(options, key)}, which no die of {options.die_sides} sides "
                "shows. Lower it, or raise die_sides."
            )
    return {key: min(getattr(options, key), options.die_sides) for key in LOWEST_FACES}


def _check_together(options: Options, deck: Deck) -> None:
    players, points = options.players, options.points
    if options.teams and players != MAX_SEATS:
        raise InputError(f"teams needs four players, two a side, not {players}. Set players=4.")
    if options.teams and options.team_fleets == "shared" and points[:2] != points[-2:]:
        raise InputError(
            "Partners who share a fleet share its budget. In points, give seats 1 and 3 the same, "
            "and seats 2 and 4."
        )
    if len(options.seat_credits) not in (0, players):
        raise InputError(
            f"seat_credits lists {len(options.seat_credits)} seats for {players} players. "
            "Give one number for each."
        )
    needed = SCENARIOS[options.scenario].needs
    if needed and not deck.kinds[deck.index(needed)].count:
        raise InputError(
            f"scenario={options.scenario} changes only the {needed} blips, and this deck has none. "
            f"Add some with deck.{needed}, or drop the scenario."
        )
    if options.rounds_to_play > options.round_cap:
        raise InputError(
            "rounds_to_play is beyond round_cap, so no game gets there. Raise round_cap."
        )
    if options.dice == DiceReading.SUM and options.hits == HitsReading.PER_DIE:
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
