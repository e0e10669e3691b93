"""Writing changed rules into a version's files, with the designer's comments left in place."""

import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import tomli_w
import tomlkit
from tomlkit.exceptions import TOMLKitError

from sim.api.init.study import EXPERIMENT_FILE
from sim.api.run.keys import RULES, SET
from sim.api.serve.versions import Files, Version, values_of
from sim.inputs.errors import InputError
from sim.inputs.settings import STEPS, flatten, normal_key
from sim.kit.contract import Game, Setup
from sim.kit.unit_figures import FigureTable
from sim.page.cells import as_typed
from sim.page.input_files import RULES_FILE, SHIPS_FILE, encoded, table_file

Table = MutableMapping[str, Any]


@dataclass(frozen=True)
class Edited:
    """What an edit comes to."""

    files: Files
    label: str
    """What it did, to follow "Undo"."""
    notes: list[str] = field(default_factory=list)
    """For the designer to check, such as what was not read."""


def unit_kind(game: Game) -> FigureTable[Any] | None:
    kind = game.load_units({}, None).kind if game.takes_table else None
    return kind if isinstance(kind, FigureTable) else None


def with_settings(version: Version, changes: Mapping[str, object]) -> Files:
    """None unsets one."""
    patched, kind = version.setup.changed(changes), unit_kind(version.game)
    has_figures = bool(kind and any(map(kind.is_key, changes)))
    table = table_of(version.game, patched) if has_figures else version.files.get(SHIPS_FILE)
    return with_files(version, patched, table, whole_table=has_figures)


def with_files(version: Version, setup: Setup, table: bytes | None, *, whole_table: bool) -> Files:
    """With that setup's rules. A whole table takes over from any settings of units' figures."""
    kind, checked = unit_kind(version.game), values_of(setup)
    settings = {
        key: _plain(checked[key] if value == as_typed(checked.get(key, "")) != "" else value)
        for key, value in setup.settings.items()
        if not (whole_table and kind and kind.is_key(key))
    }
    return gathered(version, _rules(version, settings), table)


def gathered(version: Version, rules: bytes, table: bytes | None) -> Files:
    """The experiment keeps no rules of its own, which would win over these."""
    keys = {RULES: RULES_FILE, "ships": table and SHIPS_FILE, SET: None}
    files = {EXPERIMENT_FILE: experiment_with(version, keys), RULES_FILE: rules}
    return files | ({SHIPS_FILE: table} if table else {})


def experiment_with(version: Version, keys: Mapping[str, object]) -> bytes:
    if (document := _parsed(version.files[EXPERIMENT_FILE])) is None:
        raise InputError(f"Save {EXPERIMENT_FILE} as plain TOML in UTF-8, or it cannot be edited.")
    for key, value in keys.items():
        if value is None:
            document.pop(key, None)
        elif document.get(key) != value:
            document[key] = value
    return tomlkit.dumps(document).encode()


def table_of(game: Game, setup: Setup) -> bytes | None:
    return table_with(game, [*map(dict, setup.unit_table)])


def table_with(game: Game, rows: list[dict[str, str]]) -> bytes | None:
    """Of a designer's own game it has only what is changed, so as to hide no edit of the code."""
    if game.description:
        stock = [unit.as_row() for unit in game.load_units({}, None).stock]
        rows = [row for row in rows if row not in stock]
    return encoded(SHIPS_FILE, table_file(rows)) if rows else None


def is_kept_whole(version: Version, files: Files) -> dict[str, bool]:
    """By name, whether each file still has all the notes that the designer wrote in it."""
    remarks = (line.partition(b"#")[2] for line in version.files.get(RULES_FILE, b"").splitlines())
    kept = {RULES_FILE: all(remark.strip() in files.get(RULES_FILE, b"") for remark in remarks)}
    if (table := version.options.get("ships")) and files.get(SHIPS_FILE) != version.files[
        SHIPS_FILE
    ]:
        kept[SHIPS_FILE] = not version.game.load_units(version.setup.settings, table).unread
    return kept


def _rules(version: Version, settings: Mapping[str, object]) -> bytes:
    """Where two spellings set one option the later wins, and only a flat list keeps that order."""
    if (document := _parsed(version.files.get(RULES_FILE, b""))) is not None:
        with suppress(InputError, TOMLKitError, tomllib.TOMLDecodeError):
            _rewrite(document, settings, version)
            if _agree(version, flatten(tomllib.loads(text := tomlkit.dumps(document))), settings):
                return text.encode()
    return tomli_w.dumps(settings).encode()


def _agree(version: Version, written: Mapping[str, object], meant: Mapping[str, object]) -> bool:
    """Under the stock table, since the new one is not yet written."""
    if written.keys() != meant.keys():
        return False
    with suppress(InputError):
        setups = [version.game.configure(each) for each in (written, meant)]
        return values_of(setups[0]) == values_of(setups[1])
    return True


def _rewrite(document: Table, settings: Mapping[str, object], version: Version) -> None:
    was, is_overridden = version.setup.settings, SET in version.options
    found = {key: (table, name) for key, table, name in _leaves(document, "")}
    for key, (table, name) in found.items():
        if key not in settings:
            del table[name]
        elif is_overridden or as_typed(was.get(key)) != as_typed(settings[key]):
            table[name] = settings[key]
    _drop_empty(document)
    for key in (key for key in settings if key not in found):
        _add(document, key, settings[key])


def _leaves(table: Table, prefix: str) -> Iterator[tuple[str, Table, str]]:
    for name, value in table.items():
        key = normal_key(prefix + name)
        if isinstance(value, Mapping) and not STEPS.fullmatch(key):
            yield from _leaves(table[name], f"{key}.")
        else:
            yield key, table, name


def _drop_empty(table: Table) -> None:
    for name in [name for name, value in table.items() if isinstance(value, Mapping)]:
        _drop_empty(table[name])
        if not table[name]:
            del table[name]


def _add(table: Table, key: str, value: object) -> None:
    """A part of a whole that is set, as deck.mines is of deck, gets its key in quotes."""
    head, _, rest = key.partition(".")
    if not rest or not isinstance(table.get(head, {}), Mapping):
        table[key] = value
    elif head in table:
        _add(table[head], rest, value)
    else:
        _add(inner := tomlkit.table(), rest, value)
        table[head] = inner


def _parsed(content: bytes) -> Any:
    with suppress(UnicodeDecodeError, TOMLKitError):
        return tomlkit.parse(content.decode("utf-8-sig"))
    return None


def _plain(value: object) -> object:
    return value if isinstance(value, int | float) else as_typed(value)
