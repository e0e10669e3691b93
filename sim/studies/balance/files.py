"""The files that hold a patched game."""

from contextlib import suppress

from sim.inputs.errors import InputError
from sim.kit.contract import Game, Setup
from sim.page.input_files import RULES_FILE, SHIPS_FILE, rules_file, ships_file


def patched_files(patched: Setup, game: Game, remark: str) -> dict[str, str]:
    files = {RULES_FILE: rules_file(_standing_alone(patched, game), remark)}
    return files | ({SHIPS_FILE: ships_file(patched)} if game.takes_table else {})


def _standing_alone(patched: Setup, game: Game) -> Setup:
    """With whatever a table of the user's changed or added, as settings.

    The rules file then gives the whole game by itself, if the game lets settings say all that.
    """
    stock = {each.key: each.value for each in game.configure({}).parameters}
    figures = patched.parameters[len(patched.rules) :]
    own = {each.key: each.value for each in figures if stock.get(each.key) != each.value}
    with suppress(InputError):
        return patched.changed(own)
    return patched
