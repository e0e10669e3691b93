"""Our readings, where the text is silent: a sentence for each value of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sim.experiment.context import rule_value
from sim.kit.parameters import READING
from sim.page.wording import counted, sentences

from ..game import StarCrashersSetup
from ..options import MAX_BLIPS, Options
from ..rules.effect_records import LONGEST_CHAIN
from ..rules.pieces import Encounter
from ..rules.state import ADJACENT
from ..rules.variants import LOOT_PER_CRIPPLING, PAYMENTS_PER_DIE
from .box import has_pirates, kinds_of
from .words import Line, faces_from, inches, option_line

IDLE = "(This does not come up in this game.)"
FIXED = (
    Line(
        "Damage",
        "A ship with as many hits as dice is crippled, not destroyed. It has one action a turn, "
        "flips no blips, and meets shots with one die. Damage takes dice from enemies' shots and "
        "defence as from ships', but never their last.",
    ),
    Line(
        "Rerolls",
        "A ship uses its reroll on its lowest die, when the roll is going against it. The attacker "
        "goes first, and the new roll stands.",
    ),
    Line(
        "Distance",
        f"Beside means within {inches(ADJACENT)}. Scenery and the starbase block moves and shots; "
        "ships and blips do not.",
    ),
    Line(
        "Enemies",
        "One that attacks as it is flipped still acts that round. They ignore trapped and carried "
        "ships, and go in this order: probe, comet, starbase, monsters, pirates, mines. A "
        "monster that is set aside does not hold up the end.",
    ),
    Line(
        "Deck and table",
        "Our copy gives no mix of blips, size of table or amount of scenery. Use those above.",
    ),
)


@dataclass(frozen=True)
class Reading:
    """One point that the text leaves open, and how the sheet words our answer."""

    topic: str
    words: Mapping[object, str] | Callable[[StarCrashersSetup], str]
    """By value, or else worked out."""
    comes_up: Callable[[StarCrashersSetup], object] = lambda _: True


def usual_readings(setup: StarCrashersSetup) -> list[Line]:
    usual = [key for key in READINGS if not _is_changed(key, setup.options)]
    unworded = (o for o in setup.options.listed() if o.group == READING and o.key not in READINGS)
    return [
        *FIXED,
        *(_line(key, setup) for key in usual if READINGS[key].comes_up(setup)),
        *(option_line(option) for option in unworded if option.value == option.default),
    ]


def effect_readings(setup: StarCrashersSetup) -> list[Line]:
    rule = (
        "One that is set off waits until that action, or that enemy's turn, is over. Several go "
        "off in turn: abilities, then blips, then house rules, each by the alphabet. A chain of "
        f"effects that set each other off stops after {LONGEST_CHAIN}. They need no line of sight, "
        "and two of one kind add up. A push stops at scenery and at the edge."
    )
    return [Line("New effects", rule)] if setup.effects.definitions else []


def changed_readings(setup: StarCrashersSetup) -> list[Line]:
    return [_line(key, setup) for key in READINGS if _is_changed(key, setup.options)]


def _is_changed(key: str, options: Options) -> bool:
    return bool(getattr(options, key) != getattr(Options(), key))


def _line(key: str, setup: StarCrashersSetup) -> Line:
    reading = READINGS[key]
    words = reading.words
    rule = words(setup) if callable(words) else words[rule_value(setup, key)]
    rule = rule.format(successes=faces_from(setup.options.repair_on, setup.options.die_sides))
    return Line(reading.topic, sentences(rule, "" if reading.comes_up(setup) else IDLE), key)


def _in(scenario: str) -> Callable[[StarCrashersSetup], bool]:
    return lambda setup: setup.options.scenario == scenario


def _caps(setup: StarCrashersSetup) -> str:
    """Those that the game has need of."""
    options = setup.options
    return sentences(
        f"A ship earns its repairers at most {PAYMENTS_PER_DIE} credits a game for each of its "
        "dice."
        if options.goodwill
        else "",
        f"Players may take at most {LOOT_PER_CRIPPLING} credits from a ship each time that it is "
        "crippled."
        if options.adversity
        else "",
        "A pirate that is repaired pays for no more hits than it started with."
        if options.scenario == "hostile-takeover"
        else "",
    )


def _loop_caps(setup: StarCrashersSetup) -> str:
    if setup.options.loop_caps:
        return _caps(setup)
    return "There is no limit on credits from Goodwill, from looting or from hits on one pirate."


def _pirate_models(setup: StarCrashersSetup) -> str:
    if not setup.options.pirate_models:
        return "Do not roll for Avast There: pirates come only from blips."
    return (
        f"Stop rolling for Avast There with {counted(setup.options.pirate_models, 'pirate')} on "
        f"the table{', not counting the Galleon' if setup.options.galleon_of_death else ''}."
    )


def _wreck_models(setup: StarCrashersSetup) -> str:
    if setup.options.wreck_models == MAX_BLIPS:
        return "A player may find any number of wrecks of one type."
    return (
        f"A player may gain {counted(setup.options.wreck_models, 'wreck')} of each type. After "
        "that take the next type down, or failing that up. With none left, the wreck goes to the "
        "next player clockwise who has room, or is discarded."
    )


READINGS = {
    "dice": Reading(
        "Comparing dice",
        {
            "highest": "Each side counts only its best die. A tie does no damage.",
            "next-highest": "Compare best dice, then the next best to break a tie, and so on. Any "
            "die beats none. A full tie does no damage.",
            "sum": "Each side adds up its dice, and the higher total wins. A tie does no damage.",
        },
    ),
    "hits": Reading(
        "Hits",
        {
            "one": "An attack that wins does one hit.",
            "per-die": "An attack that wins does a hit for each die above the defender's best, "
            "and at least one.",
        },
    ),
    "crippled_moves": Reading(
        "Cripples",
        {
            True: "A crippled ship may repair itself, try to escape, or move.",
            False: "A crippled ship cannot move. It may only repair itself or try to escape.",
        },
    ),
    "cripple_repair": Reading(
        "Repairing a cripple",
        {
            "one-die": "A repair roll mends only one hit of a crippled ship.",
            "per-success": "Each {successes} mends a hit, even on a crippled ship.",
        },
    ),
    "starbase_repair": Reading(
        "Starbase",
        {
            "action": "A ship beside it may spend an action to mend all its damage.",
            "free": "A ship beside it, unless carried, mends one hit free as its player's turn "
            "ends. The starbase gives no other repairs.",
        },
        lambda setup: setup.options.scenario != "nebula",
    ),
    "ram_cost": Reading(
        "Ramming",
        {
            "move": "A ram is part of its move, and takes no second action.",
            "move-and-attack": "A ram takes both actions, one to move and one to strike. That goes "
            "for enemies too.",
        },
    ),
    "bonus_against_rams": Reading(
        "Being rammed",
        {
            True: "A ship's defence dice and defence reroll count against rams too.",
            False: "A rammed ship rolls just its base dice, with no reroll.",
        },
    ),
    "bomber_rams": Reading(
        "Extra shooting dice",
        {
            True: "A ship adds them to its rams too. The ship table includes them.",
            False: "They do not count in a ram.",
        },
    ),
    "one_die_shot": Reading(
        "Damaged guns",
        {
            "reduced": "Damage can take a ship's last shooting die, and then it cannot shoot.",
            "floor": "Damage never takes a ship's last shooting die, until it is crippled.",
        },
    ),
    "start_aboard": Reading(
        "Transports",
        {
            True: "Small ships start aboard their own fleet's transports, while there is room.",
            False: "No ship starts aboard a transport.",
        },
    ),
    "pirate_range": Reading(
        "Enemy range",
        {
            "short": "Enemy ships shoot only within one stick.",
            "long": "Enemy ships shoot at long range as players do, losing a die for each stick "
            "after the first.",
        },
        lambda setup: has_pirates(setup) or kinds_of(setup, Encounter.PRISONERS),
    ),
    "leviathan_escapes": Reading(
        "Monsters",
        {
            "enemy-turn": "A monster stays on the table after ramming its finder.",
            "any-ram": "A monster that wins or ties its ram on the finder is set aside at once.",
        },
        lambda setup: kinds_of(setup, Encounter.LEVIATHAN),
    ),
    "loop_caps": Reading("Limits on credits", _loop_caps, _caps),
    "team_fleets": Reading(
        "Partners' fleets",
        {
            "separate": "Each partner buys and moves a fleet of their own.",
            "shared": "Partners buy one fleet and deal its ships out between them in turn, in the "
            "order of the ship table. Each moves their own share.",
        },
        lambda setup: setup.options.teams,
    ),
    "station_fire": Reading(
        "Starbase fire",
        {
            "spread": "It fires once at each ship that it can hit, nearest first, before it fires "
            "at any again.",
            "focused": "It fires every shot at the nearest ship that it can hit.",
        },
        _in("hostile-takeover"),
    ),
    "nebula_bans_cruisers": Reading(
        "Cruisers",
        {
            True: "The Nebula bans a Destroyer, which we take to mean the Cruiser.",
            False: "Fleets may start with Cruisers in the Nebula.",
        },
        _in("nebula"),
    ),
    "pirate_models": Reading("Pirates at once", _pirate_models, _in("nebula")),
    "wreck_models": Reading("Wrecks", _wreck_models, lambda s: kinds_of(s, Encounter.WRECK)),
    "round_cap": Reading(
        "Time limit",
        lambda setup: f"Stop after round {setup.options.round_cap:,}, and score as things stand.",
    ),
    "seconds_per_action": Reading(
        "Pace",
        lambda setup: (
            f"Playing times allow {counted(setup.options.seconds_per_action, 'second')} an action."
        ),
    ),
}
