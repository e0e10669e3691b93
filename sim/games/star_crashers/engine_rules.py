"""Checked options, ships and blips, as the record that the engine plays by."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sim.engine.records import copy_into

from .blip_kinds import BlipKind
from .deck import Deck
from .expansion.effects import Effects
from .expansion.for_engine import add_effects
from .options import Options
from .rules.pieces import (
    A_STICK,
    ACTIONS_PER_TURN,
    NOBODY,
    UNLIMITED,
    BlipType,
    Encounter,
    Role,
    Ship,
)
from .rules.state import Rules, Scenario, WreckType
from .scenarios import SCENARIOS, WRECKS
from .ships import ShipType


def engine_rules(
    options: Options, deck: Deck, ships: Sequence[ShipType], effects: Effects
) -> Rules:
    scenario = SCENARIOS[options.scenario]
    rules = options.as_record(
        Rules,
        **_readings(options),
        **scenario.switches,
        scenario=Scenario[options.scenario.upper().replace("-", "_")],
        seat_credits=list(options.seat_credits),
        must_deal=deck.index(scenario.must_deal) if scenario.must_deal else NOBODY,
        pirate_type=deck.index("ambush"),
        station_type=deck.index("station"),
        galleon_dice=deck.galleon.figures["dice"],
        galleon_hits=deck.galleon.figures["hits"],
        model_count=len(ships),
        blip_type_count=len(deck.kinds),
    )
    names = [ship.name for ship in ships]
    rules.wrecks = [WreckType(names.index(name), *figures) for name, *figures in WRECKS]
    for model, ship in enumerate(ships):
        copy_into(rules.models[model], replace(ship.figures, model=model))
    copies = deck.copies_for(options.blip_count)
    for index, kind in enumerate(deck.kinds):
        blip_type = BlipType(
            encounter=kind.encounter,
            in_deck=kind.count * copies,
            treated_as=deck.index(scenario.treats.get(kind.name, kind.name)),
            enemy=replace(
                _enemy(kind, rules),
                blip_type=index,
                speed=round(kind.figures.get("speed", 1) * A_STICK),
                actions=kind.figures.get("actions", ACTIONS_PER_TURN),
            ),
            **{name: kind.figures.get(name, 0) for name in ("pays", "sells", "keeps")},
        )
        copy_into(rules.blip_types[index], blip_type)
    add_effects(rules, effects, names, [kind.name for kind in deck.kinds])
    return rules


def _readings(options: Options) -> dict[str, Any]:
    return {
        "free_starbase_repair": options.starbase_repair == "free",
        "ram_actions": 1 if options.ram_cost == "move" else 2,
        "pirates_shoot_long": options.pirate_range == "long",
        "one_die_floor": options.one_die_shot == "floor",
        "leviathan_escapes_any_ram": options.leviathan_escapes == "any-ram",
        "cripples_get_one_die": options.cripple_repair == "one-die",
        "shared_fleets": options.teams and options.team_fleets == "shared",
        "focused_fire": options.station_fire == "focused",
    }


def _enemy(kind: BlipKind, rules: Rules) -> Ship:
    """The piece that a blip of this kind puts on the table."""
    dice, hits, pays = (kind.figures.get(name, 1) for name in ("dice", "hits", "pays"))
    match kind.encounter:
        case Encounter.AMBUSH:
            return Ship(role=Role.PIRATE, dice=dice, hull=hits, bounty=pays)
        case Encounter.LEVIATHAN:
            return Ship(role=Role.LEVIATHAN, dice=dice, hull=hits, bounty=pays, prize=1)
        case Encounter.MINES:
            # Their dice are for attacking: they defend with one.
            return Ship(role=Role.MINES, dice=1, shoot=dice - 1, hull=hits, prize=pays)
        case Encounter.PROBE:
            return Ship(role=Role.PROBE, dice=dice)
        case Encounter.COMET:
            return Ship(role=Role.COMET, dice=dice, hull=hits, bounty=pays)
        case Encounter.DERELICT:
            return Ship(
                role=Role.DERELICT, dice=dice, hull=hits, berths=1, shoot=1 - dice, prize=pays
            )
        case Encounter.CREATURE:
            return Ship(role=Role.CREATURE, dice=dice, hull=hits, bounty=pays)
        case Encounter.BLANK:
            return Ship(role=Role.FEATURE, hull=UNLIMITED)
        case Encounter.UNKNOWN:
            # Comets can pile any number of hits on a station that is never fought.
            hull = hits if rules.armoured_station else UNLIMITED
            return Ship(role=Role.STATION, dice=dice, hull=hull, bounty=pays)
    return Ship(role=Role.HAZARD, dice=dice)
