"""From an experiment file to a study and its options. The manual gives the format."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim.api.run.keys import SET, STUDY, accepts, keys, spellings, studies, wanted
from sim.commands.options import REQUIRED, Option, is_version
from sim.commands.record import Study
from sim.inputs.errors import InputError, unknown
from sim.inputs.files import read_text, read_toml
from sim.inputs.settings import flatten, normal_key
from sim.inputs.toml_text import parse_toml
from sim.inputs.user_files import split_address
from sim.kit.catalogue import DEFAULT_GAME, file_of, find_game
from sim.page.wording import some_of

OTHER_WORDS = {"n": "plays", "games": "plays"}
"""What people call a key, where the nearest spelling would mislead."""
BACKSLASHES = str.maketrans({"\\": "/", "\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t"})
r"""In double quotes, TOML reads the \n of "data\new.csv" as a line break."""


@dataclass(frozen=True)
class ExperimentFile:
    study: Study
    options: Mapping[str, Any]
    """By the function's own names. Tables are flat, and paths start from the working directory."""


def read_experiment(path: Path) -> ExperimentFile:
    lines = _lines(path)
    try:
        study = _study(lines)
        _check_headings(lines, study)
        return ExperimentFile(study, _options(lines, study, path.parent))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _lines(path: Path) -> dict[str, Any]:
    try:
        return read_toml(path)
    except InputError:
        # A path pasted from Windows into double quotes is seldom valid TOML, but it is clear.
        if "\\" in (text := read_text(path)):
            return parse_toml(text.replace("\\", "/"), path)
        raise


def _study(lines: Mapping[str, object]) -> Study:
    known = studies()
    names = [value for word, value in lines.items() if normal_key(word) == STUDY]
    if len(names) > 1:
        raise InputError(f"'{STUDY}' is given twice. An experiment has one study.")
    if not names:
        for heading, word in _under_headings(lines):
            if normal_key(word) == STUDY:
                raise _slipped(word, heading)
        raise InputError(
            f'It names no study. Start it with a line such as {STUDY} = "compare", choosing from: '
            f"{', '.join(known)}. If it is a file of rules, give it to a command with --rules."
        )
    if not isinstance(names[0], str):
        raise InputError(f"'{STUDY}' is {_shown(names[0])}, but must be one name in quotes.")
    if normal_key(names[0]) not in known:
        raise unknown(STUDY, names[0], known)
    return known[normal_key(names[0])]


def _check_headings(lines: Mapping[str, object], study: Study) -> None:
    """In TOML every line below a [heading] belongs to it, even after an empty line."""
    below = list(_under_headings(lines))
    # The designer's own blips have headings, and may be named like any of our keys.
    headed = {normal_key(part) for heading, _ in below for part in heading.split(".")[1:]}
    ours = spellings(study).keys() - headed
    is_own = any(normal_key(word) == "game" and file_of(value) for word, value in lines.items())
    for heading, word in () if is_own else below:  # its options can have any names
        if normal_key(word) in ours and normal_key(word) not in _rule_words(lines):
            raise _slipped(word, heading)


def _under_headings(table: Mapping[str, object], heading: str = "") -> Iterator[tuple[str, str]]:
    for word, value in table.items():
        if isinstance(value, dict):
            yield from _under_headings(value, f"{heading}.{word}" if heading else word)
        elif heading:
            yield heading, word


def _slipped(word: str, heading: str) -> InputError:
    return InputError(
        f"'{word}' comes after the heading [{heading}], so it counts as part of that table. "
        "Move it above the first heading."
    )


def _options(lines: Mapping[str, object], study: Study, folder: Path) -> dict[str, object]:
    options: dict[str, object] = {}
    typed_as: dict[str, str] = {}
    for word, value in lines.items():
        if normal_key(word) == STUDY:
            continue
        if (key := spellings(study).get(normal_key(word))) is None:
            raise _not_taken(word, study, lines)
        if key.name in options:
            raise InputError(f"'{typed_as[key.name]}' and '{word}' are the same key. Keep one.")
        options[key.name], typed_as[key.name] = _value(word, key, value, folder), word
    for name, key in keys(study).items():
        if key.default is REQUIRED and name not in options:
            raise InputError(f"The study {study.name} needs '{name}'. Add a line {name} = …")
    if {"plays", "precision"} <= options.keys():
        raise InputError("'plays' and 'precision' both say how long to play. Keep one.")
    return options


def _not_taken(word: str, study: Study, lines: Mapping[str, object]) -> InputError:
    name = normal_key(word)
    if name in _rule_words(lines):
        heading = f"{SET}.{word}" if isinstance(lines[word], dict) else SET
        return InputError(
            f"'{word}' is one of the game's rules. Put it under a heading [{heading}], at the end."
        )
    if OTHER_WORDS.get(name) in keys(study):
        return InputError(f"Unknown key '{word}'. Did you mean '{OTHER_WORDS[name]}'?")
    if takers := [other.name for other in studies().values() if name in spellings(other)]:
        return InputError(
            f"The study {study.name} does not take '{word}', which is for {some_of(takers)}. "
            f"Choose from: {', '.join(keys(study))}."
        )
    return unknown("key", word, keys(study))


def _rule_words(lines: Mapping[str, object]) -> set[str]:
    """The words that the game's own options start with."""
    named = (value for word, value in lines.items() if normal_key(word) == "game")
    if file_of(name := str(next(named, DEFAULT_GAME))):
        return set()  # it may not be run until the user agrees
    return {rule.key.partition(".")[0] for rule in find_game(name).configure({}).rules}


def _value(word: str, key: Option, value: object, folder: Path) -> object:
    if not accepts(key, value):
        raise InputError(f"'{word}' is {_shown(value)}, but must be {wanted(key)}.")
    if isinstance(value, dict):
        return flatten(value)
    if isinstance(value, list):
        return [_value(word, key, each, folder) for each in value]
    if not isinstance(value, str):
        return value
    if not value.strip():
        raise InputError(f"'{word}' has empty quotes. Fill them in, or take them out.")
    return _text(key, value, folder)


def _text(key: Option, text: str, folder: Path) -> object:
    path = text.translate(BACKSLASHES).strip()
    is_bot_file = key.is_bot and (split_address(path) or path.casefold().endswith(".toml"))
    is_game_file = key.is_game and file_of(path)
    if not (
        key.is_path or is_bot_file or is_game_file or (key.takes_versions and is_version(path))
    ):
        return text.strip()
    if re.search(r"[\x00-\x1f]", path):
        raise InputError(f"{text!r} is not a path. Write it with / between its folders.")
    return folder / Path(path).expanduser()


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()
