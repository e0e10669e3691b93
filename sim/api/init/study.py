"""The command that writes a first experiment, and the ship table to edit."""

import os
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path

import tomli_w

from sim.api.run.keys import SET, WORKERS, keys, studies
from sim.commands.record import Study
from sim.commands.request import Request
from sim.experiment.needs import ANY_GAME, BOUGHT_ROSTERS, fitting
from sim.inputs.errors import InputError
from sim.kit.catalogue import file_of
from sim.kit.contract import Game, Setup
from sim.kit.parameters import Parameter
from sim.page.folder import writing
from sim.page.input_files import encoded, ships_file

EXPERIMENT_FILE, GAME_FILE = "experiment.toml", "game.py"
NEW_GAME = Path(__file__).with_name(f"{GAME_FILE}.template")
PLAYS = 12_000
WIDTH, MARGIN = 100, 36
STARTER = """\
# An experiment for {title}. Run it with: blipsim run {file}
# A # starts a comment. Take it off a line such as #seed = 0 to use that line.

{game}

# The question to ask:
{studies}
study = "{study}"

{table}# More games give narrower intervals. Without this line, each study plays its usual number.
plays = {plays}

# The same seed gives the same tables.
#seed = 0

# Who plays: {bots}, FILE.toml or FILE.py:FUNCTION.
#bot = "{bot}"

# Every line below this heading changes a rule, so put any other line above it.
# Each is shown at its usual value. Some follow from others until you set them.
[{set}]
{rules}
"""
EDIT_SHIPS = """\
# Edit this table in a spreadsheet. Change a figure, or add a row for a {unit} of your own: leave
# its points empty, and "values" will price it. Paths start from the folder of this file."""
EDIT_ANY = "# Edit this table in a spreadsheet. Paths start from the folder of this file."
EXPLAINED = {"game", "set", "rules", "ships", "bot", "plays", "precision", "seed", "out", *WORKERS}
"""The keys that nearly every study takes, which the list of studies need not repeat."""


def answer(request: Request, folder: str | PathLike[str], new_game: bool) -> Path:
    """The path of the experiment, or of the new game."""
    target = Path(folder).expanduser()
    if new_game and request.given.game is not None:
        raise InputError("--new-game writes a game of its own. Leave out --game.")
    texts = {GAME_FILE: NEW_GAME.read_text("utf-8")} if new_game else _experiment(request, target)
    files = {target / name: text for name, text in texts.items()}
    if taken := [path for path in files if os.path.lexists(path)]:
        raise InputError(
            f"'{taken[0]}' is already there, so nothing was written. "
            "Name another folder, as in: blipsim init my-game"
        )
    try:
        target.mkdir(parents=True, exist_ok=True)
        _write_all(files)
    except OSError as error:
        raise InputError(
            f"Cannot write to '{error.filename}': {error.strerror}. Name another folder."
        ) from error
    return next(iter(files))


def _experiment(request: Request, folder: Path) -> dict[str, str]:
    game, named = request.game, request.game.name
    if address := file_of(request.given.game):
        way = Path(os.path.relpath(address[0], folder)).as_posix()
        named = ":".join(filter(None, [way, address[1]]))
    table = {_table_name(game): ships_file(request.setup)} if game.takes_table else {}
    return {EXPERIMENT_FILE: _starter(game, named, request.setup)} | table


def _table_name(game: Game) -> str:
    return f"{game.words.unit}s.csv"


def _write_all(files: Mapping[Path, str]) -> None:
    """Or none: half a starter would stand in the way of the next try."""
    made = []
    try:
        for path, text in files.items():
            with writing(path), path.open("xb") as file:
                made.append(path)
                file.write(encoded(path.name, text))
    except BaseException:
        for path in made:
            path.unlink()
        raise


def _starter(game: Game, named: str, setup: Setup) -> str:
    playing = (
        study
        for study in studies().values()
        if "plays" in keys(study) and study.needs.is_met(setup)
    )
    editing = fitting({BOUGHT_ROSTERS: EDIT_SHIPS, ANY_GAME: EDIT_ANY}, setup)
    return STARTER.format(
        title=" ".join(game.title.split()),
        file=EXPERIMENT_FILE,
        game=tomli_w.dumps({"game": named}).strip(),
        studies="\n".join(map(_study_line, playing)),
        table=f'{game.words.say(editing)}\nships = "{_table_name(game)}"\n\n'
        if game.takes_table
        else "",
        study="values" if setup.units else "report",
        plays=PLAYS,
        bots=", ".join(game.styles),
        bot=setup.default_bot,
        set=SET,
        rules="\n".join(_rule_lines(setup.rules)),
    )


def _study_line(study: Study) -> str:
    question = study.question[: study.question.rfind("?") + 1] or study.question
    own = [name for name, key in keys(study).items() if name not in EXPLAINED and not key.is_bot]
    takes = f" Its own keys: {', '.join(own)}." if own else ""
    return _hanging(f"#   {study.name:<12}", question + takes, f"#{'':15}")


def _rule_lines(rules: Sequence[Parameter]) -> Iterator[str]:
    # TOML cannot hold both a whole (deck) and its parts (deck.mines). The parts say it all.
    wholes = {rule.key.rpartition(".")[0] for rule in rules}
    for group in dict.fromkeys(rule.group for rule in rules):
        yield f"\n# --- {group.capitalize()} ---"
        yield from (_rule(r) for r in rules if r.group == group and r.key not in wholes)


def _rule(rule: Parameter) -> str:
    value = " ".join(tomli_w.dumps({"value": rule.value}).partition("=")[2].split())
    start, indent = f"#{rule.key} = {value}  ".ljust(MARGIN) + "# ", " " * MARGIN + "# "
    meaning, allowed = f"{rule.meaning.rstrip('.')}.", f"Use {rule.allowed}."
    if len(line := f"{start}{meaning} {allowed}") <= WIDTH:
        return line
    if len(start) > WIDTH // 2:  # a long value leaves no room beside it
        return f"#{rule.key} = {value}\n{_hanging(indent, f'{meaning} {allowed}', indent)}"
    return f"{_hanging(start, meaning, indent)}\n{_hanging(indent, allowed, indent)}"


def _hanging(start: str, text: str, indent: str) -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
    )
