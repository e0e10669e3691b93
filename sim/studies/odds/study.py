"""The odds command."""

import pandas as pd

from sim import dice
from sim.commands.request import Request
from sim.experiment.context import rule_value
from sim.page.result import Result
from sim.page.sections import Chapter, Section, View


def answer(request: Request, attack: int, defence: int, reroll: str) -> Result:
    request.options["reroll"] = reroll
    reading = rule_value(request.setup, "dice")
    if reading is None:
        raise request.refusal(
            f"{request.game.title} has no opposed rolls, so it has no odds to give."
        )
    exact = dice.odds(attack, defence, reroll=reroll, dice=reading)
    fractions = {"win": exact.win, "tie": exact.tie, "lose": exact.lose}
    roll = {"attack": attack, "defence": defence, "reroll": reroll, "dice": reading}
    chances = {f"{name}_chance": float(fraction) for name, fraction in fractions.items()}
    row = roll | {name: str(fraction) for name, fraction in fractions.items()} | chances
    views = (
        View("odds", (*roll, *fractions)),
        View("odds", tuple(chances), styles=dict.fromkeys(chances, "percent")),
    )
    chapter = Chapter(Section("Odds", views=views), {"odds": pd.DataFrame([row])})
    return request.answer("exact odds", [chapter])
