"""The odds command."""

import re

import pandas as pd

from sim import dice
from sim.commands.game_studies import names_of
from sim.commands.request import Request
from sim.engine.rolls import FACES
from sim.experiment.context import rule_value
from sim.inputs.errors import InputError
from sim.inputs.text import fold
from sim.page.result import Result
from sim.page.sections import Chapter, Section, View

CAPTION = "The exact chances that the attacker wins, ties and loses"


def answer(request: Request, attack: int | str, defence: int | str, reroll: str) -> Result:
    request.options["reroll"] = reroll
    reading = rule_value(request.setup, "dice")
    if reading is None:
        raise request.refusal(
            f"{request.game.title} has no opposed rolls, so it has no odds to give."
        )
    (attack, defence), sides = _pools(attack, defence, rule_value(request.setup, "die_sides"))
    request.arguments = [n if sides == FACES else f"{n}d{sides}" for n in (attack, defence)]
    exact = dice.odds(attack, defence, reroll=reroll, dice=reading, sides=sides)
    fractions = {"win": exact.win, "tie": exact.tie, "lose": exact.lose}
    roll = {"attack": attack, "defence": defence, "reroll": reroll, "dice": reading}
    roll |= {} if sides == FACES else {"sides": sides}
    chances = {f"{name}_chance": float(fraction) for name, fraction in fractions.items()}
    row = roll | {name: str(fraction) for name, fraction in fractions.items()} | chances
    headings = {"attack": "Attacker's dice", "defence": "Defender's dice", "dice": "Rule"}
    rule = {"dice": {reading: names_of(request.game).clause(f"dice={reading}")}}
    views = (
        View("odds", (*roll, *fractions), CAPTION, headings=headings, names=rule),
        View("odds", tuple(chances), styles=dict.fromkeys(chances, "percent")),
    )
    chapter = Chapter(Section("Odds", views=views), {"odds": pd.DataFrame([row])})
    return request.answer("exact odds", [chapter])


def _pools(attack: int | str, defence: int | str, usual: int | None) -> tuple[list[int], int]:
    """The dice of each side, and the sides of a die. A bare number is of the game's own dice."""
    counts, sides = [], set()
    for what, typed in {"attack": attack, "defence": defence}.items():
        found = re.fullmatch(r"(-?\d{1,9})(?:\.0)?|(\d{0,9}) ?d ?(\d{1,9})", fold(str(typed)))
        if not found:
            raise InputError(f"{what} must be a whole number of dice, as 2 or 2d8, not {typed!r}.")
        counts.append(int(found[1] or found[2] or 1))
        sides.add(int(found[3] or usual or FACES))
    if len(sides) > 1:
        most = max(sides)
        raise InputError(
            f"Both sides roll the same kind of die, but these have {min(sides)} and {most} sides. "
            f"Write both alike, as in: odds {counts[0]}d{most} {counts[1]}d{most}"
        )
    return counts, sides.pop()
