"""The notation of the card table's `effects` column, such as `boost fighter +5; use recon`."""

import re
from dataclasses import dataclass

from sim.inputs.rows import Row
from sim.inputs.text import fold

from .rules.state import GAMILONS, MAX_BONUSES, STAR_FORCE

COLUMN = "effects"
TAG = r"[^\W_][\w-]*"
BONUSES = ("boost", "with", "against")
PARTNERED = ("boost", "with", "needs", "joins")
"""These look for other cards of the same side."""
MAX_AMOUNT = 99
_TAGS = rf"(?P<words>{TAG}(?:/{TAG})*)"
_AMOUNT = r" \+ ?(?P<amount>[1-9][0-9]?)"
_FORMS = {
    **{verb: (_TAGS + _AMOUNT, f"{verb} TAG +N") for verb in BONUSES},
    "at": ("(?P<words>space|planet)" + _AMOUNT, "at space +N, or at planet +N"),
    **{verb: (_TAGS, f"{verb} TAG") for verb in ("needs", "joins", "negate", "negate-all")},
    "use": (
        r"(?P<words>repair|move|recon|storm|sabotage|draw(?= ))(?:(?<=draw) (?P<amount>[1-9]))?",
        "use and one of repair, move, recon, storm, sabotage or draw N (up to 9)",
    ),
}
_ONLY_FOR = {
    "negate": STAR_FORCE,
    "use repair": STAR_FORCE,
    "use move": STAR_FORCE,
    "use storm": GAMILONS,
    "use sabotage": GAMILONS,
}
_AT_MOST = {
    BONUSES: MAX_BONUSES,
    ("negate", "negate-all"): 1,
    ("needs",): 1,
    ("joins",): 1,
    ("use",): 1,
}


@dataclass(frozen=True)
class Effect:
    """One thing that a card does, such as `boost fighter +5`."""

    verb: str
    words: tuple[str, ...]
    """Tags, any of which will do; or the place; or the ability."""
    amount: int = 0

    @property
    def tags(self) -> tuple[str, ...]:
        return () if self.verb in ("at", "use") else self.words

    def __str__(self) -> str:
        amount = f" {'+' if self.verb != 'use' else ''}{self.amount}" if self.amount else ""
        return f"{self.verb} {'/'.join(self.words)}{amount}"


def read_effects(row: Row, seat: int) -> tuple[Effect, ...]:
    if row.is_none(COLUMN):
        return ()
    parts = (part.strip() for part in fold(row.text(COLUMN)).split(";"))
    effects = tuple(_effect(row, part, seat) for part in parts if part not in ("", "-"))
    for verbs, most in _AT_MOST.items():
        if sum(effect.verb in verbs for effect in effects) > most:
            raise row.error(COLUMN, f"a card has room for {most} of {'/'.join(verbs)}. Drop some.")
    return effects


def _effect(row: Row, text: str, seat: int) -> Effect:
    verb, _, rest = re.sub(" ?/ ?", "/", text).partition(" ")
    if verb not in _FORMS:
        cure = f"Start each with one of {', '.join(_FORMS)}, and put ; between them."
        raise row.error(COLUMN, f"'{text[:80]}' is no effect. {cure}")
    pattern, form = _FORMS[verb]
    if not (found := re.fullmatch(pattern, rest)):
        limit = f", with N from 1 to {MAX_AMOUNT}" if "+N" in form else ""
        raise row.error(COLUMN, f"'{text[:80]}' cannot be read. Write {form}{limit}.")
    if _ONLY_FOR.get(text if verb == "use" else verb, seat) != seat:
        cure = "Use negate-all." if verb == "negate" else "Drop it, or change the card's side."
        raise row.error(COLUMN, f"'{text}' works only for the other side. {cure}")
    return Effect(verb, tuple(found["words"].split("/")), int(found.groupdict().get("amount") or 0))
