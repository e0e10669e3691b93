"""The blip table: how many of each kind, and what it does under the rules in force."""

from collections.abc import Callable

from sim.page.sheet import DIFFERS
from sim.page.wording import counted, listed, sentences

from ..blip_kinds import BlipKind
from ..deck import STOCK
from ..game import StarCrashersSetup
from ..replay.phrases import dice_count
from ..rules.blips.ambush import FULL_HOLD
from ..rules.blips.derelict import CURSE_DICE
from ..rules.blips.exits import FOR_EACH_SHIP
from ..rules.pieces import Encounter
from ..scenarios import SCENARIOS, WRECKS
from .box import AMBUSHES, box, changed_figures, figure_counts, kinds_of
from .words import either, figure, figures, strength, title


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
        "Each enemy turn it has two actions to close on the nearest ship and shoot, ramming once "
        "if damaged. It robs a cripple instead, a credit an action, unless the owner has none. "
        f"With {FULL_HOLD} credits it runs, a stick a turn, for {hideout}. "
        f"Each hit on it pays {figure(kind, 'pays')}, and the last wins its loot."
    )


def boarding(resistance: int) -> str:
    return (
        "spend an action beside it and pick a party of up to your ship's dice. Roll those, with "
        f"any extra repair dice and shooting reroll, against {dice_count(resistance)}. If you "
        "lose, take a hit for each of the party."
    )


def _effect(kind: BlipKind, setup: StarCrashersSetup) -> str:
    if words := FIXED_EFFECTS.get(kind.encounter):
        return words.format_map({name: figure(kind, name) for name in kind.figures})
    return EFFECTS[kind.encounter](kind, setup)


def _difference(kind: BlipKind, setup: StarCrashersSetup) -> str:
    if kind.like:
        return f"New blip, modelled on {title(STOCK[kind.like])}."
    treats = SCENARIOS[setup.options.scenario].treats
    replaced = [name for name in treats if treats[name] == kind.name and setup.mix[name]]
    changed = [name for name in changed_figures(kind) if figure_counts(setup, kind, name)]
    return sentences(
        *(f"Takes the place of {title(STOCK[name])}." for name in replaced),
        f"Normally it {figures(STOCK[kind.name], changed)}." if changed else "",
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
        f"A monster ({strength(kind)}) rams the finder. Each enemy turn it makes up to two moves "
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
        "it flies a stick towards the starbase, ramming ships and pushing everything aside. Each "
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
    hulls = {ship.name: ship.figures.hull for ship in setup.ships}
    lowest, found = 1, []
    for name, highest, repairs in WRECKS:
        faces = f"{lowest} to {highest}" if lowest < highest else f"{highest}"
        found.append(f"{faces} a {name} ({counted(min(repairs, hulls[name]), 'hit')})")
        lowest = highest + 1
    return (
        "A fully damaged warship. Roll a die for its type and the repairs that it needs: "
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
    "to roll for escape: on a 6, earn {pays} and come out anywhere. Others inside are freed on the "
    "spot.",
    Encounter.METEORS: "One shot of {dice} at the finder, who earns {pays} whatever the roll.",
    Encounter.MINES: "A minefield ({dice}, {hits}) shoots at the finder. Each enemy turn it drifts "
    "a stick towards the nearest uncrippled ship, and shoots on contact. It defends with 1 die, "
    "and a better roll than an attacker's within a stick does that ship a hit. Destroying it pays "
    "{pays}.",
    Encounter.RAYSTORM: "Traps the finder, who escapes with an action and a 6. A ship beside it "
    "may spend an action to free it with a 5 or 6 on its repair dice. Whoever succeeds ends the "
    "storm and earns {pays}.",
    Encounter.SALVAGE: "Any ship beside it may spend an action to roll its repair dice. Each 5 or "
    "6 pays {pays}, and one is enough to use it up.",
    Encounter.SURVIVOR: "Spend an action beside it. Peek at any face-down blip and tuck this "
    "counter under it: whoever deals with that blip earns {pays} more.",
    Encounter.PROBE: "Cannot be harmed, and need not be dealt with. A blip dealt with within a "
    "stick of it pays {pays} more. Each enemy turn it makes two moves of a stick, each towards the "
    "hour that is twice a die roll, and is lost if it leaves the table. Then it shoots {dice} at "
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
