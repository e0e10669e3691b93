"""The blip table: how many of each kind, and what it does under the rules in force."""

from collections.abc import Callable

from sim.engine.rolls import FACES
from sim.page.sheet import DIFFERS
from sim.page.wording import counted, listed, sentences

from ..blip_kinds import BlipKind
from ..deck import STOCK
from ..effect_language.vocabulary import BLIP
from ..expansion.for_engine import needs_work
from ..expansion.wording import in_words, title_of
from ..game import StarCrashersSetup
from ..rules.blips.ambush import FULL_HOLD
from ..rules.blips.derelict import CURSE_DICE
from ..rules.blips.exits import FOR_EACH_SHIP
from ..rules.effect_records import When, Who
from ..rules.pieces import Encounter
from ..scenarios import SCENARIOS, WRECKS
from ..words import dice_count, either, sticks
from .box import AMBUSHES, box, changed_figures, figure_counts, kinds_of
from .words import a_face, a_move, faces_from, figure, figures, how_many, strength, title


def blip_rows(setup: StarCrashersSetup) -> list[dict[str, object]]:
    return [
        {
            "blip": kind.name,
            "name": title(kind),
            "count": count,
            "effect": _effect(kind, setup),
            DIFFERS: _difference(kind, setup),
        }
        for kind, count in box(setup)
    ]


def pirate_habits(kind: BlipKind, setup: StarCrashersSetup) -> str:
    hideout = "the nearest edge, and is gone"
    if setup.options.scenario == "hostile-takeover":
        hideout = "the starbase while pirates hold that, and otherwise for the nearest edge"
    return (
        f"Each enemy turn it has {how_many(kind.figures['actions'], 'action')} to close on the "
        f"nearest ship{_pace(kind)} and shoot, ramming once "
        "if damaged. It robs a cripple instead, a credit an action, unless the owner has none. "
        f"With {FULL_HOLD} credits it runs, {a_move(kind)} a turn, for {hideout}. "
        f"Each hit on it pays {figure(kind, 'pays')}, and the last wins its loot."
    )


def boarding(resistance: int) -> str:
    return (
        "spend an action beside it and pick a party of up to your ship's dice. Roll those, with "
        f"any extra repair dice and shooting reroll, against {dice_count(resistance)}. If you "
        "lose, take a hit for each of the party."
    )


def _effect(kind: BlipKind, setup: StarCrashersSetup) -> str:
    own = (
        f"{'' if effect.heading == BLIP else f'{title_of(effect)}: '}"
        + in_words(effect, setup.options, on_blip=True)
        for effect in setup.effects.of_blips.get(kind.name, ())
    )
    if kind.encounter == Encounter.BLANK:
        return sentences(*own, _blank(kind, setup))
    words = FIXED_EFFECTS.get(kind.encounter)
    usual = (
        words.format_map(_fields(kind, setup)) if words else EFFECTS[kind.encounter](kind, setup)
    )
    return sentences(usual, *own)


def _fields(kind: BlipKind, setup: StarCrashersSetup) -> dict[str, str]:
    options, sides = setup.options, setup.options.die_sides
    fields = {name: figure(kind, name) for name in kind.figures} | {
        "escapes": a_face(options.escape_on, sides),
        "repairs": a_face(options.repair_on, sides),
        "successes": faces_from(options.repair_on, sides),
        "die": "die" if sides == FACES else "six-sided die",
    }
    if "speed" in kind.figures:
        moves, speed = kind.figures["actions"], kind.figures["speed"]
        far = "a stick" if moves * speed == 1 else sticks(moves * speed)
        fields |= {"moves": f"{how_many(moves, 'move')} of {a_move(kind)}", "drift": far}
    return fields


def _pace(kind: BlipKind) -> str:
    return "" if kind.figures["speed"] == 1 else f" ({a_move(kind)} a move)"


def _blank(kind: BlipKind, setup: StarCrashersSetup) -> str:
    effects, pays = setup.effects.of_blips.get(kind.name, ()), kind.figures["pays"]
    if needs_work(effects):
        return f"Whoever removes it earns {figure(kind, 'pays')}." if pays else ""
    stays = any(effect.when != When.FLIPPED or effect.by != Who.SELF for effect in effects)
    return sentences(
        f"The finder earns {figure(kind, 'pays')}." if pays else "",
        "It stays on the table, and need not be dealt with." if stays else "Then discard it.",
    )


def _difference(kind: BlipKind, setup: StarCrashersSetup) -> str:
    if kind.encounter >= Encounter.BLANK:
        return "New blip." if setup.mix[kind.name] else "New blip, which is laid and never dealt."
    if kind.like:
        return f"New blip, modelled on {title(STOCK[kind.like])}."
    treats = SCENARIOS[setup.options.scenario].treats
    replaced = [name for name in treats if treats[name] == kind.name and setup.mix[name]]
    changed = [name for name in changed_figures(kind) if figure_counts(setup, kind, name)]
    return sentences(
        *(f"Takes the place of {title(STOCK[name])}." for name in replaced),
        f"Normally it {figures(STOCK[kind.name], changed)}." if changed else "",
        "It has new effects." if kind.name in setup.effects.of_blips else "",
    )


def _ambush(kind: BlipKind, setup: StarCrashersSetup) -> str:
    return f"A pirate ({strength(kind)}) shoots at the finder. {pirate_habits(kind, setup)}"


def _emissary(kind: BlipKind, setup: StarCrashersSetup) -> str:
    where = {
        "graveyard": "the starbase, once that is working,",
        "hostile-takeover": "the starbase, once that is subdued,",
        "nebula": "the starbase, or out by an escape route,",
    }.get(setup.options.scenario, "the starbase")
    return (
        f"Spend an action beside it to take it aboard. Bring it to {where} for "
        f"{figure(kind, 'pays')}. A ship that is crippled drops it."
    )


def _leviathan(kind: BlipKind, setup: StarCrashersSetup) -> str:
    ram = "any ram" if setup.options.leviathan_escapes == "any-ram" else "an enemy-turn ram"
    lures = either(*map(title, [*kinds_of(setup, *AMBUSHES), kind]))
    return (
        f"A monster ({strength(kind)}) rams the finder. Each enemy turn it makes up to "
        f"{how_many(kind.figures['actions'], 'move')}{_pace(kind)} "
        f"to ram the nearest ship, even a pirate. If it wins or ties {ram}, set it aside with its "
        f"damage: the next {lures} blip brings it back instead. Another of its own blips also "
        f"moves it there. Each hit on it pays {figure(kind, 'pays')}, and the last earns 1 more "
        "for each blip that it has appeared on."
    )


def _comet(kind: BlipKind, setup: StarCrashersSetup) -> str:
    strike = (
        "the starbase takes a hit for each player, and each player loses a credit. The starbase "
        "repairs no ships while damaged, and each hit repaired on it pays 1 credit"
    )
    if setup.options.scenario == "hostile-takeover":
        strike = "the starbase takes 1 hit, which pays the comet's finder if pirates hold it"
    return (
        f"A comet ({strength(kind)}) starts at the nearest corner. At once, and each enemy turn, "
        f"it flies {a_move(kind)} towards the starbase, ramming ships and pushing everything "
        "aside. Each "
        f"hit on it pays {figure(kind, 'pays')}. If it arrives it breaks up: {strike}. With a "
        "comet already out, this blip adds a die and a hit to that one."
    )


def _derelict(kind: BlipKind, setup: StarCrashersSetup) -> str:
    if setup.options.scenario == "nebula":
        worth = f"Sell it at the starbase or an escape route for {figure(kind, 'sells')}."
    else:
        worth = (
            f"Sell it at the starbase for {figure(kind, 'sells')}, or hold it at the end for "
            f"{figure(kind, 'keeps')}."
        )
    return (
        f"An abandoned ship ({strength(kind)}). Attack to scuttle it for {figure(kind, 'pays')}. "
        f"To board it, {boarding(kind.figures['dice'])} If you win, it is yours from next turn, "
        f"damage and all. It shoots with 1 die and carries 1 small ship. {worth} Each enemy turn "
        f"roll {dice_count(CURSE_DICE)} for it: on any 1 it is abandoned again."
    )


def _wreck(_: BlipKind, setup: StarCrashersSetup) -> str:
    die = "die" if setup.options.die_sides == FACES else "six-sided die"
    hulls = {ship.name: ship.figures.hull for ship in setup.ships}
    lowest, found = 1, []
    for name, highest, repairs in WRECKS:
        faces = f"{lowest} to {highest}" if lowest < highest else f"{highest}"
        found.append(f"{faces} a {name} ({counted(min(repairs, hulls[name]), 'hit')})")
        lowest = highest + 1
    return (
        f"A fully damaged warship. Roll a {die} for its type and the repairs that it needs: "
        f"{listed(found)}. Once those are made, an action beside it wakes it, and it joins the "
        "finder's fleet from their next turn (the waker's, if a pirate found it)."
    )


def _exit(kind: BlipKind, _: StarCrashersSetup) -> str:
    return (
        f"The finder earns {figure(kind, 'pays')}, and it stays on the table. With a move into "
        f"it a ship leaves for good, and earns {counted(FOR_EACH_SHIP, 'credit')} for itself and "
        "for each ship aboard."
    )


FIXED_EFFECTS = {
    Encounter.BLACK_HOLE: "Traps the finder, and any ship that chooses to fly in. Spend an action "
    "to roll for escape: on {escapes}, earn {pays} and come out anywhere. Others inside are "
    "freed on the "
    "spot.",
    Encounter.CREATURE: "An enemy ({dice}, {hits}) that does only what follows. Each hit on it "
    "pays {pays}.",
    Encounter.METEORS: "One shot of {dice} at the finder, who earns {pays} whatever the roll.",
    Encounter.MINES: "A minefield ({dice}, {hits}) shoots at the finder. Each enemy turn it drifts "
    "{drift} towards the nearest uncrippled ship, and shoots on contact. It defends with 1 die, "
    "and a better roll than an attacker's within a stick does that ship a hit. Destroying it pays "
    "{pays}.",
    Encounter.RAYSTORM: "Traps the finder, who escapes with an action and {escapes}. A ship "
    "beside it "
    "may spend an action to free it with {repairs} on its repair dice. Whoever succeeds ends the "
    "storm and earns {pays}.",
    Encounter.SALVAGE: "Any ship beside it may spend an action to roll its repair dice. Each "
    "{successes} pays {pays}, and one is enough to use it up.",
    Encounter.SURVIVOR: "Spend an action beside it. Peek at any face-down blip and tuck this "
    "counter under it: whoever deals with that blip earns {pays} more.",
    Encounter.PROBE: "Cannot be harmed, and need not be dealt with. A blip dealt with within a "
    "stick of it pays {pays} more. Each enemy turn it makes {moves}, each towards the "
    "hour that is twice a {die} roll, and is lost if it leaves the table. Then it shoots {dice} at "
    "every ship within a stick; its hits on enemies pay the nearest player. It replaces any probe "
    "already out.",
    Encounter.PRISONERS: "They roll {dice} against the finder's defence. Unless they win, earn "
    "{pays}. If they win, the ship drops its cargo and is theirs: each enemy turn it spends two "
    "actions going for the nearest player's ship, and rams if that rolls more dice. Crippling it "
    "pays {pays} for each of its dice, and returns it to its owner.",
}
"""Those that no option changes. The fields are the blip's figures."""
EFFECTS: dict[Encounter, Callable[[BlipKind, StarCrashersSetup], str]] = {
    Encounter.AMBUSH: _ambush,
    Encounter.EMISSARY: _emissary,
    Encounter.LEVIATHAN: _leviathan,
    Encounter.COMET: _comet,
    Encounter.DERELICT: _derelict,
    Encounter.WRECK: _wreck,
    Encounter.EXIT: _exit,
}
