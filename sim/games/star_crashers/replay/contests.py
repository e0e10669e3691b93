"""Wording for every roll of the dice."""

from collections.abc import Sequence

from sim.engine import rolls
from sim.page.story import dice

from .beats import Beat
from .phrases import blip_name, gap, inches, name, name_of, thrown

VERDICTS = {1: "The attack wins.", 0: "A tie.", -1: "The defence wins."}
BOARDING_VERDICTS = {1: "The boarders win.", 0: "A tie.", -1: "The boarders are contaminated."}
HARM = ("damage", "leave")


def shot(beat: Beat) -> str:
    return f"{_assault(beat)}: {_opposed(beat, 'shoot', True)}. {_verdict(beat)}"


def _assault(beat: Beat) -> str:
    attacker, target = beat.piece(), name(beat, "target")
    is_by_effect = beat.board.effect and attacker.role not in ("fleet", "pirate")
    if is_by_effect or attacker.role in ("hazard", "mines"):
        return f"{target} is attacked by {name(beat)}"
    away = inches(gap(beat.board, attacker, beat.piece("target")))
    deed = "pulses" if attacker.role == "probe" else "shoots"
    return f"{name(beat)} {deed} at {target} from {away}"


def ram(beat: Beat) -> str:
    rolled = _opposed(beat, "ram", beat.board.options["bonus_against_rams"])
    return f"{name(beat)} rams {name(beat, 'target')}: {rolled}. {_verdict(beat)}"


def boarding(beat: Beat) -> str:
    return (
        f"{name(beat)} boards {name(beat, 'target')} with a party of {beat.board.action['extra']}: "
        f"{_opposed(beat, 'shoot', False)}. {BOARDING_VERDICTS[beat.event['result']['lead']]}"
    )


def ammunition(beat: Beat) -> str:
    event = beat.event
    return (
        f"{name(beat)} spends salvaged ammunition on one more die: {dice([event['face']])}. "
        f"{VERDICTS[event['lead']]}"
    )


def roll(beat: Beat) -> str:
    first, stood, needed = beat.event["roll"]["thrown"], beat.event["dice"], beat.event["needed"]
    use = "escape" if beat.board.action["verb"] == "escape" else "repair"
    rerolled = first != stood or (use in beat.piece().rerolls and min(first) < needed)
    successes = sum(face >= needed for face in stood)
    outcome = {0: "No luck", 1: "1 success"}.get(successes, f"{successes} successes")
    least = f"{needed}+" if needed < beat.board.options["die_sides"] else needed
    return (
        f"{name(beat)} rolls to {_purpose(beat)}, needing {least}: "
        f"{thrown(first, stood, rerolled)}. {outcome}."
    )


def die(beat: Beat) -> str:
    face = beat.event["face"]
    rolled, is_galleon = dice([face]), face >= beat.board.options["galleon_on"]
    return {
        "galleon": f"Is it the Galleon? {rolled}: {'yes' if is_galleon else 'no'}.",
        "probe": f"The probe rolls {rolled} for its heading: {2 * face} o'clock.",
        "wreck": f"The roll for the type of wreck is {rolled}.",
    }[beat.event["purpose"]]


def avast(beat: Beat) -> str:
    faces = beat.event["dice"]
    needed = beat.board.options["avast_on"]
    higher = " or more" if needed < beat.board.options["die_sides"] else ""
    outcome = "A pirate!" if max(faces) >= needed else f"No {needed}{higher}."
    return f"Avast There, at {blip_name(beat.blip())}: {dice(faces)}. {outcome}"


def hide(beat: Beat) -> str:
    faces = beat.event["dice"]
    outcome = "A 1: it is seen." if 1 in faces else "No 1: it stays hidden."
    return f"{name(beat)} tries to hide from {name(beat, 'pirate')}: {dice(faces)}. {outcome}"


def curse(beat: Beat) -> str:
    faces = beat.event["dice"]
    outcome = "A 1: the curse strikes." if 1 in faces else "No 1: the crew is safe."
    return f"{name(beat)} rolls against its curse: {dice(faces)}. {outcome}"


def _purpose(beat: Beat) -> str:
    board, action = beat.board, beat.board.action
    if action["verb"] == "repair":
        patient = board.pieces[action["target"]]
        return f"repair {'itself' if patient is beat.piece() else name_of(board, patient)}"
    trap = beat.piece().trap
    blip = board.blips[action["blip"] if trap is None or action["verb"] != "escape" else trap]
    deed = {"escape": "escape from", "rescue": "rescue ships from", "salvage": "salvage"}
    return f"{deed[action['verb']]} {blip_name(blip)}"


def _verdict(beat: Beat) -> str:
    lead, target = beat.event["result"]["lead"], beat.piece("target")
    if lead > 0 and target.damage >= target.hull and beat.following["event"] not in HARM:
        return "The attack wins, but a cripple takes no more hits."
    return VERDICTS[lead]


def _opposed(beat: Beat, use: str, defender_may_reroll: bool) -> str:
    """A reroll can come up the same, so the dice that stood do not show whether there was one."""
    attack, defence, stood = (beat.event[part] for part in ("attack", "defence", "result"))
    pools = (attack["thrown"], attack["rerolled"], defence["thrown"])
    attacker, defender = rolls.rerolls_taken(*(_score(beat, pool) for pool in pools))
    # An effect can lend a reroll to a ship that has none.
    attacker &= use in beat.piece().rerolls or attack["thrown"] != attack["rerolled"]
    is_lent = defence["thrown"] != defence["rerolled"]
    defender &= is_lent or (defender_may_reroll and "defend" in beat.piece("target").rerolls)
    return (
        f"{thrown(attack['thrown'], stood['attack'], bool(attacker))} against "
        f"{thrown(defence['thrown'], stood['defence'], bool(defender))}"
    )


def _score(beat: Beat, faces: Sequence[int]) -> int:
    reading = rolls.DiceReading[beat.board.options["dice"].upper().replace("-", "_")]
    sides = beat.board.options["die_sides"]
    return rolls.score(sum(rolls.one_die(face, sides) for face in faces), reading, sides)
