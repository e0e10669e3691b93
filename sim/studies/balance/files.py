"""The files that hold a patched game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from sim.inputs.errors import InputError
from sim.kit.contract import Game, Setup
from sim.kit.parameters import Parameter
from sim.page.input_files import RULES_FILE, SHIPS_FILE, rules_file, ships_file


class PatchedFiles(NamedTuple):
    texts: dict[str, str]
    options: str
    """Those that give the game back."""


def patched_files(patched: Setup, game: Game, remark: str) -> PatchedFiles:
    """The rules file gives the whole game, if settings can say all that.

    If not, it leaves the units to their table, since its settings would win over any edit there.
    """
    settings, options = {**patched.settings, **_own_figures(patched, game)}, f"--rules {RULES_FILE}"
    if not _gives(game, settings, patched):
        units = {each.key.rpartition(".")[0] for each in _figures(patched)}
        settings = {key: x for key, x in settings.items() if key.rpartition(".")[0] not in units}
        options += f" --ships {SHIPS_FILE}"
    table = {SHIPS_FILE: ships_file(patched)} if game.takes_table else {}
    return PatchedFiles({RULES_FILE: rules_file(settings, remark)} | table, options)


def _own_figures(patched: Setup, game: Game) -> dict[str, object]:
    """Whatever a table of the user's changed or added. A new unit need not say what all have."""
    stock = {each.key: each.value for each in _figures(game.configure({}))}

    def is_usual(figure: Parameter) -> bool:
        if figure.key in stock:
            return stock[figure.key] == figure.value
        column = f".{figure.key.rpartition('.')[2]}"
        return all(value == figure.value for key, value in stock.items() if key.endswith(column))

    return {each.key: each.value for each in _figures(patched) if not is_usual(each)}


def _figures(setup: Setup) -> Sequence[Parameter]:
    return setup.parameters[len(setup.rules) :]


def _gives(game: Game, settings: Mapping[str, object], patched: Setup) -> bool:
    with suppress(InputError):
        return game.configure(settings).unit_table == patched.unit_table
    return False
