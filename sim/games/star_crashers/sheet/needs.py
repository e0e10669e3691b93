"""What else it takes to play, and how many blips for each number of players."""

from contextlib import suppress
from typing import cast

from sim.engine.rolls import FACES
from sim.inputs.errors import InputError
from sim.page.wording import counted, opening, sentences

from ..effect_language.names import spelt
from ..effect_language.tokens import Token
from ..game import StarCrashersSetup
from ..options import MAX_SEATS
from ..rules.pieces import A_STICK, Encounter
from .box import box, deck, has_galleon, kinds_of
from .words import Line, inches


def needs(setup: StarCrashersSetup) -> list[Line]:
    options = setup.options
    scenery = (
        f", and {counted(options.scenery, 'round thing')} for scenery" if options.scenery else ""
    )
    return [
        Line("Dice", _dice(setup)),
        Line("Stick", sentences(f"A stick or string of {inches(options.stick)}.", _marks(setup))),
        Line("Table", f"Something round for the starbase{scenery}."),
        Line("Counters", "Those that follow, cut out. An enemy's own blip stands for it."),
        *(
            Line(f"{opening(spelt(token.name))} tokens", _token(token))
            for token in setup.effects.tokens
        ),
    ]


def _token(token: Token) -> str:
    kept = {
        "piece": "Each ship or blip keeps its own",
        "player": "Each player keeps their own",
        "all": "They go in one shared pile",
    }
    most = f", {token.most} at most" if token.most < Token.most else ""
    return f"Beads or coins. {kept[token.held_by]}{most}."


def _dice(setup: StarCrashersSetup) -> str:
    """Enough for the two largest pools to be rolled against each other."""
    ships, sides = [ship.figures for ship in setup.ships], setup.options.die_sides
    kinds = [kind for kind, _ in box(setup)] + ([setup.deck.galleon] if has_galleon(setup) else [])
    pools = [s.dice + max(0, s.shoot, s.defend, s.ram, s.repair, s.escape) for s in ships]
    most = max(pools) + max([*pools, *(kind.figures.get("dice", 0) for kind in kinds)])
    looked_up = sides != FACES and kinds_of(setup, Encounter.PROBE, Encounter.WRECK)
    return f"About {most} dice of {sides} sides{', and one of 6' if looked_up else ''}."


def _marks(setup: StarCrashersSetup) -> str:
    lengths = [
        n / A_STICK for ship in setup.ships for n in (ship.figures.speed, ship.figures.range)
    ]
    lengths += [kind.figures.get("speed", 1) for kind, _ in box(setup)]
    lengths += [effect["within"] or 0 for effect in setup.effects.definitions]
    return (
        "Mark it in quarters: some distances are part of a stick."
        if any(n % 1 for n in lengths)
        else ""
    )


def blip_counts(setup: StarCrashersSetup) -> list[dict[str, object]]:
    """A row for each number of players that these rules allow."""
    found: list[dict[str, object]] = []
    for players in range(2, MAX_SEATS + 1):
        with suppress(InputError):
            seated = cast(StarCrashersSetup, setup.changed({"players": players}))
            counts = {"blips": seated.options.blip_count, "deck": sum(deck(seated).values())}
            found.append({"players": players, **counts})
    return found
