"""What differs in the input of two results?"""

import hashlib
import shlex
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from sim.commands.runs import Run
from sim.inputs.settings import name_meant, normal_key

RULE, SHIP, FLEETS, BOT, STUDY = "rule", "ship", "fleets", "bot", "study"
SEED, GAMES, ENGINE = "seed", "games", "engine"
CHANCE = (SEED, GAMES)
"""These change the noise, and not what is measured."""
ABSENT = "–"
_HOW_LONG = ("plays", "precision", "budget", "quick")
_SHOWN_OTHERWISE = ("game", "set", "rules", "ships", "settings", "fleets", "fleet", "bot", "seed")


def input_changes(old: Run, new: Run) -> list[dict[str, Any]]:
    """`follows` marks a rule that neither side set, as the blip count follows the players."""
    before, after = dict(_inputs(old)), dict(_inputs(new))
    typed = [key for run in (old, new) for key in run.meta["input"]["settings"]]
    changes = [
        {"kind": kind, "name": name, "old": was, "new": now}
        | {"follows": kind == RULE and not any(_spells(key, name) for key in typed)}
        for kind, name in before | after
        if (was := before.get((kind, name), ABSENT)) != (now := after.get((kind, name), ABSENT))
    ]
    return [change for change in changes if not _says_nothing_new(change, changes)]


def _spells(typed: str, key: str) -> bool:
    words, parts = typed.split("."), key.split(".")
    return len(words) == len(parts) and all(map(name_meant, words, ([part] for part in parts)))


def _says_nothing_new(change: Mapping[str, Any], changes: list[dict[str, Any]]) -> bool:
    """Such as the dice of a ship that was added, or the whole deck when one count was set."""
    whole, name = change["name"].rpartition(".")[0], change["name"]
    others = [other for other in changes if other["kind"] == change["kind"]]
    if change["kind"] in (SHIP, BOT):
        if name.endswith(".details"):
            return ABSENT in (change["old"], change["new"])
        return any(other["name"] == whole for other in others)
    parts = [other for other in others if other["name"].startswith(f"{name}.")]
    return bool(change["follows"] and parts)


def _inputs(run: Run) -> Iterator[tuple[tuple[str, str], object]]:
    meta, asked = run.meta, run.meta["input"]
    for key, value in run.rules.items():
        yield (RULE, key), value
    for ship in meta["ships"]:
        (_, name), *figures = ship.items()
        yield (SHIP, name), "present"
        yield from (((SHIP, f"{name}.{column}"), cell) for column, cell in figures if cell != "")
    if fleets := asked["fleets"] or asked.get("fleet"):
        # Budgets, bots and fixed seats go by the order typed. Otherwise it is of no account.
        ordered = asked["fixed_seats"] or len(asked["bot"]) > 1 or _is_handicap(run)
        names = [normal_key(fleet).replace("_", " ") for fleet in fleets]
        yield (FLEETS, FLEETS), " | ".join(names if ordered else sorted(names))
    yield (BOT, "bots"), ", ".join(meta["bot_details"])
    for name, details in meta["bot_details"].items():
        yield (BOT, f"{name}.details"), _digest(details)
    yield (STUDY, "command"), meta["command"]
    # What variants and sweep were given by position is recorded only in the command.
    given = [*takewhile(lambda word: word != "--game", shlex.split(meta["reproduce"])[2:])]
    are_fleets = asked["fleets"] and not asked.get("fleet")
    if not are_fleets and (tried := " ".join(given)):
        yield (STUDY, "list of settings"), tried
    if meta["command"] == "variants":  # its files may have been edited under the same names
        for file in (name for name in meta.get("read", {}) if name in given):
            yield (STUDY, f"file {file}"), _digest(meta["read"][file])
    for key, value in asked.items():
        if key not in _SHOWN_OTHERWISE and value not in (None, False, []):
            yield (GAMES if key in _HOW_LONG else STUDY, key), value
    yield (SEED, SEED), meta["seed"]
    yield (ENGINE, ENGINE), f"{meta['engine']} of blipsim {meta['version']}"


def _digest(contents: object) -> str:
    return hashlib.sha256(repr(contents).encode()).hexdigest()[:8]


def _is_handicap(run: Run) -> bool:
    points = run.rules.get("points")
    return isinstance(points, list) or "," in str(points)
