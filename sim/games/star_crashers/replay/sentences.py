"""The sentence for each kind of event."""

from collections.abc import Callable

from sim.page.wording import counted, sentences

from . import actions, contests, credits, effects, happenings, turns
from .beats import Beat
from .phrases import blip_name, name

WORDING: dict[str, Callable[[Beat], str]] = {
    "set-up": turns.set_up,
    "turn": turns.turn,
    "turn-over": lambda beat: "",
    "enemy-turn": turns.enemy_turn,
    "end": turns.end,
    "action": actions.action,
    "shot": contests.shot,
    "ram": contests.ram,
    "boarding": contests.boarding,
    "ammunition": contests.ammunition,
    "roll": contests.roll,
    "die": contests.die,
    "avast": contests.avast,
    "hide": contests.hide,
    "curse": contests.curse,
    "credits": credits.credits,
    "effect": effects.effect,
    "effect-roll": effects.roll,
    "effect-over": lambda beat: "",
    "altered": effects.altered,
    "tokens": effects.tokens,
    "guard": lambda beat: f"{name(beat)} takes the shot in place of {name(beat, 'target')}.",
    "laid": effects.laid,
    "remembers": effects.remembers,
    "blip-moved": effects.blip_moved,
    "last-round": effects.last_round,
    "shielded": lambda beat: (
        f"The shield of {name(beat)} stops {counted(beat.event['hits'], 'hit')}."
    ),
    "leg": happenings.leg,
    "place": happenings.place,
    "flip": happenings.flip,
    "appear": happenings.appear,
    "galleon": happenings.galleon,
    "grow": happenings.grow,
    "damage": happenings.damage,
    "repaired": happenings.repaired,
    "status": happenings.status,
    "leave": happenings.leave,
    "role": happenings.role,
    "scan": happenings.scan,
    "board": lambda beat: f"{name(beat)} goes aboard {name(beat, 'transport')}.",
    "deploy": lambda beat: f"{name(beat)} deploys from {name(beat, 'transport')}.",
    "trapped": lambda beat: f"{name(beat)} is trapped in {blip_name(beat.blip())}.",
    "freed": lambda beat: f"{name(beat)} is free.",
    "mark": lambda beat: f"The Survivor's marker goes under {blip_name(beat.blip())}.",
    "loot": lambda beat: f"{name(beat)} loots {name(beat, 'target')}.",
    "push-scenery": lambda beat: "The comet pushes a piece of scenery out of its way.",
    "strike": lambda beat: f"{name(beat)} strikes the starbase.",
    "bank": lambda beat: (
        f"{name(beat)} leaves {counted(beat.event['amount'], 'credit')} of loot at the starbase."
    ),
    "salvaged-ammunition": lambda beat: (
        f"Seat {beat.event['seat'] + 1} keeps the blip as ammunition."
    ),
}


def sentence(beat: Beat) -> str:
    """Empty for a beat that needs no line of its own."""
    words = sentences(WORDING[beat.event["event"]](beat), *effects.boosts(beat))
    # Only our own words gain a capital: a ship's name stays as its designer typed it.
    ours = words.startswith(("the starbase", "blip "))
    return words[0].upper() + words[1:] if ours else words
