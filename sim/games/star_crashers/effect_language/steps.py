"""An effect's steps, read from words such as "attack 3, discard, credits 1 per success on you"."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from sim.engine.rolls import MOST_SIDES
from sim.inputs.errors import InputError, unknown
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.text import fold
from sim.kit.checking import checked_value
from sim.kit.domains import Domain, whole

from ..rules.effect_records import Deed, Destination, Lasts, Shows, Times, Who
from .names import ANY_BLIP, NICKNAMES, Names, is_none, spelt, who_is
from .vocabulary import ABILITY_NAME, BLIP_NAME, MODIFIERS, PLACE, SHIP_NAME, TOKEN_DEEDS, VERBS

DEEDS = {deed.name.lower(): deed for deed in Deed}
ELSEWHERE = (Who.SELF, Who.THAT_SHIP, Who.OTHER_SHIP, Who.MARKED_SHIP, Who.YOU)
"""Whom a step can be `on`, besides the target."""
_FILLERS = (
    "a",
    "an",
    "the",
    "to",
    "and",
    "then",
    "true",
    "stick",
    "sticks",
    "hit",
    "hits",
    "token",
    "tokens",
)
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")
LONGEST_NAME = 12
"""In words."""


@dataclass(frozen=True)
class Step:
    deed: Deed
    amount: int | Decimal | None = None
    name: str = ""
    on: Who = Who.TARGET
    times: Times = Times.ONCE
    lasts: Lasts | None = None
    faces: tuple[int, int] | None = None
    shows: Shows = Shows.BEST
    counted: str = ""
    per: int = 1
    """What `times` counts, and how many of it make one time."""

    def __str__(self) -> str:
        low, high = self.faces or (0, 0)
        faces = f"{low}-{high}" if low < high else str(low)
        shown = {Shows.BEST: faces, Shows.DOUBLES: "doubles"}.get(
            self.shows, f"{spelt(self.shows)} {faces}"
        )
        whose = "their " if self.times == Times.THEIR_COUNT else ""
        counted = f"{f'{self.per} ' if self.per > 1 else ''}{whose}{self.counted}"
        parts = {
            self.deed.name.lower(): True,
            f"{float(self.amount or 0):g}": self.amount is not None,
            self.name: self.name,
            f"per {counted or spelt(self.times)}": self.times != Times.ONCE,
            f"on {spelt(self.on)}": self.on != _usually_on(self.deed),
            f"for {spelt(self.lasts or Lasts.ROUND)}": self.lasts is not None,
            f"if {shown}": self.faces,
        }
        return " ".join(words for words, applies in parts.items() if applies)

    def with_amount(self, typed: object) -> "Step":
        domain = VERBS[self.deed].takes
        assert isinstance(domain, Domain)
        return replace(self, amount=checked_value(self.deed.name.lower(), typed, domain))


def _usually_on(deed: Deed) -> Who:
    return Who.SELF if deed in (Deed.DISCARD, Deed.END) else Who.TARGET


def read_steps(typed: object, names: Names) -> tuple[Step, ...]:
    text = "" if is_none(typed) else fold(str(typed)).replace("=", " ").replace(":", " ")
    parts = re.split(r"[;]|,(?!\d)", re.sub(r"(?<=\d) ?(?:-|to) ?(?=\d)", "-", text))
    return tuple(step for part in parts for step in _steps(deque(part.split()), names))


def tokens_added(typed: object) -> list[str]:
    return re.findall(r"\badd[ =:]+(?:\+?\d+ )?(?!an? )([^\W\d]\w*)", fold(str(typed)))


def numbered(steps: Sequence[Step]) -> dict[str, int]:
    """The place of each step that has a number, by its key: damage, damage_2 and so on."""
    keys: dict[str, int] = {}
    for place, step in enumerate(steps):
        before = sum(each.deed == step.deed for each in steps[:place])
        if step.amount is not None:
            keys[step.deed.name.lower() + (f"_{before + 1}" if before else "")] = place
    return keys


def _steps(words: deque[str], names: Names) -> Iterator[Step]:
    """Modifiers belong to the verb before them, or to the first if they come before any."""
    step, modifiers = None, dict[str, object]()
    while words:
        if words[0] in _FILLERS:
            words.popleft()
        elif words[0] in MODIFIERS:
            modifiers |= _modifier(words.popleft(), words, names)
        else:
            if step:
                yield replace(step, **modifiers)  # type: ignore[arg-type]
                modifiers = {}
            step = _verb(words, names)
    if step:
        yield replace(step, **modifiers)  # type: ignore[arg-type]
    elif modifiers:
        raise InputError("A step has no verb. Put 'on', 'per', 'for' and 'if' with their verb.")


def _take(words: deque[str], choices: Mapping[str, object]) -> str | None:
    """The choice that the most of the next words spell, if any does."""
    for count in range(min(len(words), LONGEST_NAME), 0, -1):
        if name := name_meant(" ".join([*words][:count]), choices):
            for _ in range(count):
                words.popleft()
            return name
    return None


def _must_take(what: str, words: deque[str], choices: Mapping[str, object]) -> str:
    while (name := _take(words, choices)) is None and words and words[0] in _FILLERS:
        words.popleft()
    if name is None and not choices:
        raise InputError(f"No {what} is defined, so a step cannot name one.")
    if name is None:
        raise unknown(what, words[0] if words else "", choices)
    return name


def _verb(words: deque[str], names: Names) -> Step:
    step = Step(DEEDS[_must_take("verb", words, DEEDS)])
    takes = VERBS[step.deed].takes
    if step.deed in TOKEN_DEEDS:
        return _with_tokens(step, words, names)
    if isinstance(takes, Domain):
        if not words:
            raise InputError(f"'{step}' needs a number, as in '{step} 1'.")
        return replace(step.with_amount(words.popleft()), on=_usually_on(step.deed))
    if takes is None:
        if words and _NUMBER.fullmatch(words[0]) and words.popleft() != "1":
            raise InputError(f"'{step}' takes no number. Write it alone, or {step} = true.")
        return replace(step, on=_usually_on(step.deed))
    if takes == PLACE and (not words or words[0] in MODIFIERS):
        return replace(step, name=Destination.RANDOM.name.lower())
    choices = {
        SHIP_NAME: names.ships,
        BLIP_NAME: [*names.dealt, *NICKNAMES, ANY_BLIP],
        ABILITY_NAME: names.abilities,
        PLACE: [place.name.lower() for place in Destination],
    }[takes]
    name = _must_take(takes.lower(), words, dict.fromkeys(choices))
    return replace(step, name=NICKNAMES.get(name, name) if takes == BLIP_NAME else name)


def _with_tokens(step: Step, words: deque[str], names: Names) -> Step:
    """The number may come before the name, after it or not at all."""

    def number() -> str | None:
        return words.popleft() if words and _NUMBER.fullmatch(words[0]) else None

    before = None if step.deed == Deed.CLEAR else number()
    step = replace(
        step, name=_must_take("token that a step adds", words, dict.fromkeys(names.tokens))
    )
    return step if step.deed == Deed.CLEAR else step.with_amount(before or number() or 1)


def _per(words: deque[str], names: Names) -> dict[str, object]:
    their = _take(words, {"their": None})
    per = checked_value("per", words.popleft(), whole(1, 99)) if words and words[0].isdigit() else 1
    their = _take(words, {"their": None, "of_their": None}) or their
    times = {} if their or per > 1 else {"success": Times.SUCCESS, "target": Times.TARGET}
    word = _must_take("word after 'per'", words, {**times, **names.countable})
    if word in times:
        return {"times": times[word]}
    counts = Times.THEIR_COUNT if their else Times.COUNT
    return {"times": counts, "counted": names.countable[word], "per": per}


def _faces(words: deque[str]) -> dict[str, object]:
    shows = Shows[(_take(words, dict.fromkeys(("any", "no", "doubles"))) or "best").upper()]
    if shows == Shows.DOUBLES:
        return {"faces": (1, MOST_SIDES), "shows": shows}
    found = re.fullmatch(r"(\d\d?)(?:-(\d\d?))?", words.popleft() if words else "")
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
        raise InputError(
            "In a step, 'if' takes faces of the die, as in 'if 1-2' or 'if any 6'. For any other "
            "condition, write a second effect with the key 'if'."
        )
    return {"faces": (int(found[1]), int(found[2] or found[1])), "shows": shows}


def _modifier(word: str, words: deque[str], names: Names) -> dict[str, object]:
    if word == "per":
        return _per(words, names)
    if word == "if":
        return _faces(words)
    if word == "for":
        spans = {span.name.lower(): span for span in Lasts}
        return {"lasts": spans[_must_take("word after 'for'", words, spans)]}
    first = words.popleft() if words else ""
    if words and (first == "the" or words[0] in ("ship", "blip")):
        first = f"{first} {words.popleft()}"
    return {
        "on": Who.TARGET if normal_key(first).endswith("target") else who_is(first, ELSEWHERE)[0]
    }
