"""A ship's abilities in words, as the rulebook's table and our sheet give them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz

from sim.inputs.rows import Row
from sim.inputs.settings import normal_key
from sim.inputs.text import fold

from .options import Options
from .scenarios import ban_on

COLUMN = "abilities"
ROLLS = {
    "shoot": "shooting|shoots?|attacking|attacks?|firing",
    "defend": "(?:defending|defends?|defen[cs]e)(?: against shots)?",
    "ram": "ramming|rams?",
    "repair": "repairing|repairs?",
    "escape": "escaping|escapes?",
}
REPLACED = (*ROLLS, "rerolls", "scan")
"""The columns that words stand in for. The rulebook gives `trans` a column of its own."""
LONGEST = 600
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905

_ROLL = "|".join(ROLLS.values())
_PARTS = {
    "N": rf"(?P<count>\d\d?|an?|{'|'.join(NUMBERS)})",
    "HITS": r"(?P<count>\d{1,3})",
    # A dash that stands apart from its number may be a bullet, or part a roll from its dice.
    "SIGN": r"(?P<sign>\+ ?|-)",
    "STICKS": r"(?P<sticks>\d\d?(?:\.\d\d?)?)(?: sticks?)?",
    "DICE": r"(?: die| dice| ?d6)",
    "WHEN": r"(?: when| while| to| for| on| in|:)?",
    "ROLLS": rf"(?P<rolls>(?:{_ROLL})(?: rolls?)?"
    rf"(?:(?: ?[,/&] ?|,? and |,? or )(?:when )?(?:{_ROLL})(?: rolls?)?)*)",
}
_BETWEEN = re.compile(r"(?:[ .,;/•]|-(?= \D)|and )*")


class Statement(NamedTuple):
    """One thing that a phrase says: what a column holds, or else a fact of its own."""

    about: str
    value: int | str = ""


TOTAL, REROLL, RAM_WITH_SHOTS, BANNED = "total ", "reroll ", "ram with shots", "banned"
Meaning = Callable[[re.Match[str]], list[Statement]]


def _count(found: re.Match[str]) -> int:
    word = found["count"]
    return int(word) if word.isdecimal() else NUMBERS.index(word) if word in NUMBERS else 1


def _rolls(found: re.Match[str]) -> list[str]:
    return [roll for roll, words in ROLLS.items() if re.search(rf"\b(?:{words})\b", found["rolls"])]


def _bonus(found: re.Match[str]) -> list[Statement]:
    sign = -1 if found["sign"] in ("-", "fewer", "less") else 1
    return [Statement(roll, sign * _count(found)) for roll in _rolls(found)]


def _total(found: re.Match[str]) -> list[Statement]:
    return [Statement(TOTAL + roll, _count(found)) for roll in _rolls(found)]


_PHRASES: Mapping[str, Meaning] = {
    r"(?:gets |rolls )?{SIGN}{N}{DICE}?{WHEN} {ROLLS}": _bonus,
    r"(?:gets |rolls )?{N} (?P<sign>extra|more|fewer|less){DICE}{WHEN} {ROLLS}": _bonus,
    r"{ROLLS}(?::| with)? {SIGN}{N}{DICE}?": _bonus,
    r"{ROLLS} with {N} (?P<sign>extra|more|fewer|less){DICE}": _bonus,
    r"(?:rolls )?(?:only )?{N}{DICE}{WHEN} {ROLLS}": _total,
    r"{ROLLS} with (?:only )?{N}{DICE}": _total,
    r"rams with {N}{DICE}, counting its shooting dice": lambda f: [
        Statement(RAM_WITH_SHOTS, _count(f))
    ],
    r"(?:cannot|can't|may not) (?:shoot|attack)|unarmed": lambda _: [Statement(TOTAL + "shoot", 0)],
    r"(?:may |can )?re-?rolls?(?: (?:one|1|a) die)?{WHEN} {ROLLS}": lambda found: [
        Statement(REROLL + roll) for roll in _rolls(found)
    ],
    r"(?:may |can )?scans?(?: a face-down blip within a stick)?": lambda _: [
        Statement("scan", "yes")
    ],
    r"small|(?:small: )?(?:can|may) be (?:carried|transported)": lambda _: [
        Statement("trans", "*")
    ],
    r"(?:(?:can|may) )?(?:carry|carries|transports?) {N}(?:(?: small)? ships?)?": lambda found: [
        Statement("trans", _count(found))
    ],
    r"(?:moves|speed:?) {STICKS}": lambda found: [Statement("speed", found["sticks"])],
    r"(?:short range is|range:?) {STICKS}": lambda found: [Statement("range", found["sticks"])],
    r"(?:has )?{N} actions?": lambda found: [Statement("actions", _count(found))],
    r"takes {HITS} hits? to cripple": lambda found: [Statement("hull", _count(found))],
    r"hull:? {HITS}": lambda found: [Statement("hull", _count(found))],
    r"at most {N} in a fleet": lambda found: [Statement("limit", _count(found))],
    r"neither carries nor is carried": lambda _: [Statement("trans", 0)],
    r"has no price, so cannot be bought": lambda _: [Statement("points", "none")],
    r"banned from starting fleets": lambda _: [Statement(BANNED)],
    r"no(?: special)? abilities": lambda _: [],
}
_PATTERNS = {re.compile(phrase.format_map(_PARTS)): mean for phrase, mean in _PHRASES.items()}
_DOING = ("shooting", "attacking", "defending", "ramming", "repairing", "escaping")
EXAMPLES = (
    *(f"+1 die when {doing}" for doing in _DOING),
    *(f"Only 1 die when {doing}" for doing in _DOING),
    *(f"{roll.capitalize()}s with 2 dice" for roll in ROLLS),
    *(f"Reroll {doing}" for doing in _DOING),
    *("Cannot shoot", "May scan", "Can be carried", "Carries 2 small ships", "None"),
    *("Moves 1.5 sticks", "Short range is 2 sticks", "Has 3 actions", "Takes 3 hits to cripple"),
    "At most 1 in a fleet",
)


def statements_in(
    row: Row, name: str, options: Options, own: Collection[str] = ()
) -> list[Statement]:
    """All that the row's words say. They are refused if any is unknown or untrue of these rules.

    `own` has the names of the designer's abilities.
    """
    text = "" if row.is_none(COLUMN) else fold(row.text(COLUMN))
    if len(text) > LONGEST:
        raise row.bad(COLUMN, f"abilities in up to {LONGEST} letters")
    if (said := _read(text, frozenset(own))) is None:
        raise _unknown_phrase(row, frozenset(own))
    if "against shots" in text and options.bonus_against_rams:
        raise row.error(
            COLUMN,
            "under these rules a ship defends against rams as it does against shots. Take out "
            "'against shots', or set bonus_against_rams=false for every ship.",
        )
    if Statement(BANNED) in said and not ban_on(name, options):
        raise row.error(
            COLUMN,
            f"these rules do not ban {name}: only a scenario does. Set the scenario, or take the "
            "words out and give the ship 'none' for its points.",
        )
    return [each for each in said if each.about != BANNED]


def as_cells(said: list[Statement], dice: int, row: Row) -> dict[str, str]:
    """The cells that the words stand for, in a ship with these base dice."""
    cells: dict[str, int | str] = {}
    # A ram that counts the shooting dice needs those to be known first.
    for about, value in sorted(said, key=lambda each: each.about == RAM_WITH_SHOTS):
        if about == RAM_WITH_SHOTS:
            about, value = "ram", int(value) - dice - max(0, int(cells.get("shoot", 0)))
        elif about.startswith(TOTAL):
            about, value = about.removeprefix(TOTAL), int(value) - dice
        if (
            not about.startswith(REROLL)
            and about != COLUMN
            and cells.setdefault(about, value) != value
        ):
            raise row.error(COLUMN, f"it gives '{about}' twice, and the two differ. Keep one.")
    if rerolls := [roll for roll in ROLLS if Statement(REROLL + roll) in said]:
        cells["rerolls"] = " ".join(rerolls)
    if own := [str(value) for about, value in said if about == COLUMN]:
        cells[COLUMN] = ", ".join(own)
    return {column: str(value) for column, value in cells.items()}


@cache
def _read(text: str, own: frozenset[str]) -> list[Statement] | None:
    """Phrases may have nothing between them, where they stood on separate lines of a cell."""
    gap = _BETWEEN.match(text)
    if not (text := text[gap.end() if gap else 0 :]):
        return []
    for end in reversed([word.end() for word in re.finditer(r"\w+|\W", text)]):
        for said in _meanings(text[:end], own):
            if (rest := _read(text[end:], own)) is not None:
                return said + rest
    return None


def _meanings(phrase: str, own: frozenset[str]) -> Iterator[list[Statement]]:
    if own and normal_key(phrase) in own:
        yield [Statement(COLUMN, normal_key(phrase))]
    for pattern, meaning in _PATTERNS.items():
        if found := pattern.fullmatch(phrase):
            yield meaning(found)


def _likeness(phrase: str, example: str) -> float:
    """The first word tells the kind of phrase, so it counts for much."""
    return fuzz.ratio(phrase, example) + fuzz.ratio(phrase.split()[0], example.split()[0]) / 2


def _unknown_phrase(row: Row, own: frozenset[str]) -> Exception:
    text = row.text(COLUMN)
    phrases = (phrase.strip() for phrase in re.split(r"\.(?!\d)|;", text))
    phrase = next((each for each in phrases if _read(fold(each), own) is None), text)
    nearest = max(
        [*EXAMPLES, *sorted(own)], key=lambda example: _likeness(fold(phrase), fold(example))
    )
    return row.error(
        COLUMN,
        f"'{phrase[:80]}' is no ability that we can play. The nearest is '{nearest}'. "
        "Reword it, define it under [ability.NAME] in a rules file, or move it to a column headed "
        "'notes'.",
    )
