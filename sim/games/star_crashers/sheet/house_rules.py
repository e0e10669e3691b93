"""Whatever is not the rulebook's basic game, as sentences that a player can follow."""

import math
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from typing import cast

from sim.engine.rolls import FACES
from sim.kit.contract import Setup
from sim.kit.parameters import Parameter
from sim.page.wording import counted, listed, sentences

from ..blip_kinds import ADVANCED
from ..deck import build_deck
from ..effect_language.vocabulary import RULE
from ..expansion.wording import title_of
from ..game import StarCrashersSetup
from ..options import LOWEST_FACES, Options, TieBreak, TurnOrder
from ..rules.pieces import Encounter
from ..scenarios import SCENARIOS
from ..words import either
from .box import AMBUSHES, box, changed_figures, figure_counts, has_avast_there, kinds_of
from .readings import IDLE, READINGS, changed_readings
from .scenarios import scenario_rules, stray_pirate
from .set_up import budgets
from .ships import difference
from .words import Line, a_face, figures, inches, option_line, strength, title

WORDED_ELSEWHERE = ("players", "table_length", "table_width", "scenery", "scenario")
SEATS = ("first", "second", "third", "fourth")
TURN_ORDERS = {
    TurnOrder.FIXED: "",
    TurnOrder.ROTATING: "After each enemy turn the Lead marker passes one seat clockwise, and its "
    "new holder starts the round.",
    TurnOrder.ALTERNATE_SHIPS: "Going clockwise, each player takes the actions of one ship, and "
    "round again until every ship has acted. Then the enemies act.",
    TurnOrder.TRAILER_FIRST: "From the second round, the player with the fewest credits starts, "
    "and play goes clockwise. Of players who tie for that, the earliest seat starts.",
    TurnOrder.SNAKE: "Every second round runs backwards, from the last player to the first.",
}
TIE_BREAKS = {
    TieBreak.SHARED: "",
    TieBreak.LATER_SEAT: "Of sides with equal credits, the one seated later wins.",
    TieBreak.FEWEST_HITS: "Of sides with equal credits, the one whose ships took the fewest hits "
    "in the game wins. Keep a count.",
    TieBreak.MOST_FLIPS: "Of sides with equal credits, the one that flipped the most blips wins. "
    "Keep a count.",
}


def house_rules(setup: StarCrashersSetup) -> list[Line]:
    worded = (Line(topic, words(setup), keys) for keys, (topic, words) in RULES.items())
    return [
        *scenario_rules(setup),
        *(line for line in worded if line.rule),
        *(Line(title_of(e), setup.in_words(e), e.prefix) for e in setup.effects.under(RULE)),
        *map(option_line, _changed_without_words(setup)),
        *changed_readings(setup),
        *_changed_blips(setup),
    ]


def rule_in_words(setup: Setup, key: str) -> str:
    lines = house_rules(cast(StarCrashersSetup, setup))
    return sentences(*(line.rule for line in lines if key in line.option.split()))


def _changed_without_words(setup: StarCrashersSetup) -> list[Parameter]:
    worded = {*" ".join(RULES).split(), *READINGS, *WORDED_ELSEWHERE}
    return [o for o in setup.options.listed() if o.key not in worded and o.value != o.default]


def _handicap(setup: StarCrashersSetup) -> str:
    return budgets(setup) if len(set(setup.budgets)) > 1 else ""


def _blip_count(setup: StarCrashersSetup) -> str:
    options = setup.options
    extra = SCENARIOS[options.scenario].extra_blips * options.players
    usual = max(1, math.floor(sum(setup.budgets) + Fraction(1, 2))) + extra
    words = f"Lay {counted(options.blip_count, 'blip')}, not the rulebook's {usual:,}."
    return words if options.blip_count != usual else ""


def _stick(setup: StarCrashersSetup) -> str:
    stick, usual = setup.options.stick, Options().stick
    return f"Measure with a stick of {inches(stick)}, not {usual:g}." if stick != usual else ""


def _galleon(setup: StarCrashersSetup) -> str:
    if not (options := setup.options).galleon_of_death:
        return ""
    occasions = [f"{title(kind)} blip" for kind in kinds_of(setup, *AMBUSHES)]
    occasions += ["pirate of Avast There"] if has_avast_there(setup) else []
    return sentences(
        f"Roll a die for each {either(*occasions or ['Ambush blip'])}, except a blip that brings "
        f"back a monster. On {a_face(options.galleon_on, options.die_sides)} the Galleon "
        f"({strength(setup.deck.galleon)}) comes instead, once a game.",
        _galleon_habits(setup) if occasions else IDLE,
    )


def _galleon_habits(setup: StarCrashersSetup) -> str:
    if setup.options.scenario != "prison-break":
        return "It acts and pays like the pirate that it replaces."
    own_pirates = kinds_of(setup, Encounter.AMBUSH)
    return sentences(
        f"It shoots at the finder. {stray_pirate(setup)}",
        "In place of another pirate, it pays what that one would." if own_pirates else "",
    )


def _goodwill(setup: StarCrashersSetup) -> str:
    culprit = "you or your partner" if setup.options.teams else "you"
    return (
        f"Each action that mends an opponent's ship earns you 1 credit, unless {culprit} did any "
        "of its damage."
        if setup.options.goodwill
        else ""
    )


def _adversity(setup: StarCrashersSetup) -> str:
    return (
        "You may shoot and ram opponents' ships, though hits on them pay nothing. An action "
        "beside an opponent's crippled ship takes 1 credit from its owner."
        if setup.options.adversity
        else ""
    )


def _teams(setup: StarCrashersSetup) -> str:
    return (
        "The first and third players are partners, against the second and fourth. Partners may "
        "carry each other's ships, keep what they scan secret, and add their credits together "
        "only at the end."
        if setup.options.teams
        else ""
    )


def _advanced_blips(setup: StarCrashersSetup) -> str:
    if not setup.options.advanced_blips:
        return ""
    if names := [title(kind) for kind in ADVANCED if setup.mix[kind.name]]:
        return f"Play with the {listed(names)} blips. The blip table includes them."
    return f"Play with those in the blip table. {IDLE}"


def _seat_credits(setup: StarCrashersSetup) -> str:
    credits = setup.options.seat_credits
    if not credits:
        return ""
    others = (f"the {seat} {count}" for seat, count in zip(SEATS[1:], credits[1:], strict=False))
    return listed([f"The first player starts with {counted(credits[0], 'credit')}", *others]) + "."


def _dice(setup: StarCrashersSetup) -> str:
    options, usual, sides = setup.options, Options(), setup.options.die_sides
    deeds = ("repairs", "escapes", "brings the Galleon", "brings a pirate in Avast There")
    faces = (
        f"A die {deed} on {a_face(getattr(options, key), sides)}."
        for key, deed in zip(LOWEST_FACES, deeds, strict=True)
        if getattr(options, key) != getattr(usual, key) or (sides != FACES and deed in deeds[:2])
    )
    return sentences(f"Use dice of {sides} sides." if sides != FACES else "", *faces)


def _short_first_turns(setup: StarCrashersSetup) -> str:
    seats = SEATS[: min(setup.options.short_first_turns, setup.seats)]
    players = f"the {listed(seats)} player{'s' if len(seats) > 1 else ''}" if seats else ""
    return players and f"In the first round, each ship of {players} has one action fewer."


def _credits_to_win(setup: StarCrashersSetup) -> str:
    goal, side = setup.options.credits_to_win, "team" if setup.options.teams else "player"
    return (
        f"The game also ends after any turn that leaves a {side} with {counted(goal, 'credit')} "
        "or more."
        if goal
        else ""
    )


def _rounds_to_play(setup: StarCrashersSetup) -> str:
    rounds = setup.options.rounds_to_play
    return (
        f"The game ends after the enemy turn of round {rounds:,}, if not before." if rounds else ""
    )


def _ships(setup: StarCrashersSetup) -> str:
    changed = [ship.name for ship in setup.ships if difference(ship, setup.options)]
    return f"Use this sheet's figures for {listed(changed)}." if changed else ""


def _deck(setup: StarCrashersSetup) -> str:
    if setup.mix == build_deck({}, setup.options.advanced_blips).mix:
        return ""
    own = [title(kind) for kind, count in box(setup) if kind.like and count]
    return sentences(
        "Draw from the mix in the blip table, and no other.",
        f"It adds {listed(own)}." if own else "",
    )


def _changed_blips(setup: StarCrashersSetup) -> list[Line]:
    lines = []
    stock = (kind for kind in (*setup.deck.kinds, setup.deck.galleon) if not kind.like)
    for kind, counts in product(stock, (True, False)):
        names = [n for n in changed_figures(kind) if figure_counts(setup, kind, n) == counts]
        if names:
            rule = sentences(f"It {figures(kind, names)}.", "" if counts else IDLE)
            lines.append(Line(title(kind), rule, " ".join(f"blip.{kind.name}.{n}" for n in names)))
    return lines


RULES: dict[str, tuple[str, Callable[[StarCrashersSetup], str]]] = {
    "points": ("Handicap", _handicap),
    "blip_count": ("Number of blips", _blip_count),
    "stick": ("Stick", _stick),
    "teams": ("Teams", _teams),
    "turn_order": ("Turn order", lambda setup: TURN_ORDERS[setup.options.turn_order]),
    "seat_credits": ("Starting credits", _seat_credits),
    "short_first_turns": ("First turns", _short_first_turns),
    "credits_to_win": ("Winning score", _credits_to_win),
    "rounds_to_play": ("Last round", _rounds_to_play),
    "tie_break": ("Ties", lambda setup: TIE_BREAKS[setup.options.tie_break]),
    "die_sides repair_on escape_on galleon_on avast_on": ("Dice", _dice),
    "galleon_of_death": ("Galleon of Death", _galleon),
    "goodwill": ("Goodwill", _goodwill),
    "adversity": ("Adversity", _adversity),
    "advanced_blips": ("Advanced blips", _advanced_blips),
    "ship": ("Ships", _ships),
    "deck": ("Deck", _deck),
}
"""By its options: its topic, and its sentence, which is empty where the rulebook holds."""
