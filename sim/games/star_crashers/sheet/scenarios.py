"""Each scenario's own rules. Its blips are in the blip table, and its ending in the set-up."""

from collections.abc import Callable

from sim.page.wording import sentences

from ..game import StarCrashersSetup
from ..rules.pieces import Encounter
from ..rules.scenarios.graveyard import RESISTANCE
from ..rules.scenarios.hostile_takeover import FIRST_HIT_BONUS
from .blips import boarding, pirate_habits
from .box import has_avast_there, kind_named, kinds_of
from .words import Line, faces_from, figure, strength


def scenario_rules(setup: StarCrashersSetup) -> list[Line]:
    rules = RULES[setup.options.scenario](setup)
    return [Line(topic, rule, "scenario") for topic, rule in rules.items() if rule]


def stray_pirate(setup: StarCrashersSetup) -> str:
    """How a pirate behaves that has no ambush blip of its own."""
    if setup.mix["ambush"] and setup.options.scenario != "prison-break":
        return "Otherwise it is like the pirate of an Ambush."
    return pirate_habits(kind_named(setup, "ambush"), setup)


def _prison_break(_: StarCrashersSetup) -> dict[str, str]:
    return {"Prison Break": "Prisoners take the place of the Ambush blips: see the blip table."}


def _graveyard(setup: StarCrashersSetup) -> dict[str, str]:
    pays = figure(kind_named(setup, "station"), "pays")
    return {
        "Spaceship Graveyard": "The starbase is dead, and neither repairs nor takes deliveries. "
        f"To restart it, {boarding(RESISTANCE)} If you win, earn {pays}, and it works for everyone."
    }


def _hostile_takeover(setup: StarCrashersSetup) -> dict[str, str]:
    station = kind_named(setup, "station")
    ammunition = (
        "Keep each blip that you salvage. After rolling an attack on the starbase, you may "
        "discard them one at a time, to roll one more die for each."
    )
    return {
        "Hostile Takeover": f"Pirates hold the starbase ({strength(station)}), and it serves no "
        f"player. Each hit on it pays {figure(station, 'pays')}, and the first earns "
        f"{FIRST_HIT_BONUS} more. Each enemy turn it fires one shot for each player, losing dice "
        "to range and damage; while a comet is out, it fires only at that. A pirate that runs "
        "there leaves its loot and is fully repaired.",
        "Subdued starbase": "Once crippled it stays subdued, and takes deliveries. Each hit "
        "repaired on it pays 1 credit and 1 of any loot there, and the last takes all the loot. "
        "It repairs ships only when whole.",
        "Ammunition": ammunition if kinds_of(setup, Encounter.SALVAGE) else "",
    }


def _nebula(setup: StarCrashersSetup) -> dict[str, str]:
    face = faces_from(setup.options.avast_on, setup.options.die_sides)
    avast_there = sentences(
        "Each enemy turn begins with a roll for every face-down blip, furthest from the starbase "
        f"first, of as many dice as the round's number. On any {face} a pirate "
        f"({strength(kind_named(setup, 'ambush'))}) appears there and flips it, for nobody's gain. "
        "Of the blips that it flips, only meteors and monsters attack it, and none traps it.",
        stray_pirate(setup),
    )
    return {
        "Nebula of Blood": "The starbase takes deliveries, but repairs nothing. Once every blip "
        "is face up, a ship that is still crippled at the end of its player's turn is lost. Ships "
        "on the table at the end earn nothing.",
        "Avast There": avast_there if has_avast_there(setup) else "",
        "Hiding": "A ship beside scenery or the starbase that has not attacked this round may "
        "hide from a pirate that comes for it within a stick. Roll its dice, once for each pirate "
        "and enemy turn: with no 1, the pirate picks another target.",
    }


RULES: dict[str, Callable[[StarCrashersSetup], dict[str, str]]] = {
    "none": lambda _: {},
    "prison-break": _prison_break,
    "graveyard": _graveyard,
    "hostile-takeover": _hostile_takeover,
    "nebula": _nebula,
}
