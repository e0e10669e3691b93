"""The card table: both printed decks, and a designer's changes on top."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from sim.inputs.errors import unknown
from sim.inputs.rows import Row
from sim.inputs.settings import name_meant
from sim.inputs.tables import read_table
from sim.inputs.text import fold
from sim.inputs.unit_tables import Loaded, read_units
from sim.kit.domains import choice, text, whole
from sim.kit.unit_figures import Figure, FigureTable, columns_of

from .effects import MAX_AMOUNT, TAG, Effect, read_effects
from .rules.state import MAX_DECK, MAX_KINDS, MAX_TAGS

STOCK_FILE = Path(__file__).with_name("cards.csv")
SIDES = ("Star Force", "Gamilons")
TYPES = {
    "A": (),
    "S": ("space",),
    "P": ("planet",),
    "AU": ("unique",),
    "SU": ("space", "unique", "space-unique"),
    "PU": ("planet", "unique", "planet-unique"),
    "H": ("hero",),
    "L": ("leader",),
}
"""Each with the tags that it brings."""
TYPE_WORDS = {"any": "A", "space": "S", "planet": "P", "hero": "H", "leader": "L"}
TYPE_TAGS = tuple(dict.fromkeys(tag for tags in TYPES.values() for tag in tags))
MAX_NAME = 80
FIGURES = {
    "name": Figure("Its name", headings=("card", "card name", "title")),
    "side": Figure("Whose deck it is in", choice(*SIDES), hints=("deck", "player")),
    "type": Figure(
        "Any place, Space or Planet, with U if it is Unique; or Hero, or Leader",
        choice(*TYPES, wording=f"one of {', '.join(TYPES)}"),
    ),
    "force": Figure(
        "What it adds to an encounter. With none, it cannot fight",
        whole(0, MAX_AMOUNT, may_be_unset=True),
        hints=("points", "cost", "strength", "power"),
    ),
    "copies": Figure(
        "Copies in the deck", whole(0, MAX_DECK), ("count", "quantity", "qty"), hints=("number",)
    ),
    "tags": Figure(
        "What the effects of cards know it by",
        text("words of letters, digits and hyphens, with spaces between them"),
    ),
    "effects": Figure(
        "What it does besides adding its Force",
        text("none, or effects with ; between them, such as 'boost fighter +5; use recon'"),
        ("ability", "abilities"),
        hints=("text",),
    ),
}


def short_name(name: str) -> str:
    """Without its job or gloss: Sandor, for "Sandor, Chief Mechanic"."""
    return re.split(r"[,:(]", name)[0].strip() or name


CARD_TABLE: "FigureTable[CardType]" = FigureTable(
    "card",
    columns_of(FIGURES, "force"),
    MAX_NAME,
    blank_is_none=("force", "tags", "effects"),
    figures=FIGURES,
    example_setting="card.blaster.force=6",
    short_name=short_name,
)


@dataclass(frozen=True)
class CardType:
    """One row of the card table."""

    name: str
    seat: int
    code: str
    force: int | None
    """None for a card that cannot fight."""
    copies: int
    tags: tuple[str, ...]
    effects: tuple[Effect, ...]
    row: Row = field(compare=False)
    """Where it was last written, for an error that only the whole table shows."""

    @property
    def all_tags(self) -> tuple[str, ...]:
        return (*TYPES[self.code], *self.tags)

    def as_row(self) -> dict[str, str]:
        return {
            "name": self.name,
            "side": SIDES[self.seat],
            "type": self.code,
            "force": "" if self.force is None else str(self.force),
            "copies": str(self.copies),
            "tags": " ".join(self.tags),
            "effects": "; ".join(map(str, self.effects)),
        }


@cache
def stock_cards() -> tuple[CardType, ...]:
    return tuple(map(_card, read_table(STOCK_FILE, CARD_TABLE.columns).rows))


def load_cards(path: Path | None) -> Loaded[CardType]:
    """The stock cards, with the file's rows added, or replacing those of the same name."""
    stock = stock_cards()
    if path is None:
        return Loaded(CARD_TABLE, stock, stock)
    known = {name: card.as_row() for name, card in CARD_TABLE.by_name(stock).items()}
    rows, unread = read_units(Path(path), CARD_TABLE, known)
    cards = {card.name: card for card in stock}
    for row, before in rows:
        name = row.text("name")
        if before is None and not {"side", "type", "force"} <= row.cells.keys():
            problem = unknown("card", name, (card.name for card in stock))
            raise row.error("name", f"{problem} A new card needs columns side, type and force.")
        cards[name] = _card(row)
        if len(cards) > MAX_KINDS:
            limit = f"The limit is {MAX_KINDS} names, with the {len(stock)} printed ones"
            raise row.error("name", f"'{name}' is one too many. {limit}. Take some out.")
    return Loaded(CARD_TABLE, stock, tuple(cards.values()), unread)


def edited(cards: Sequence[CardType], settings: Mapping[str, object]) -> list[CardType]:
    """The cards with each `card.NAME.COLUMN` setting in place of that cell, checked as a whole."""
    changed = CARD_TABLE.edited(cards, settings, _card)
    _check_decks(changed)
    _check_tags(changed)
    _check_companions(changed)
    return changed


def tags_of(cards: Sequence[CardType]) -> list[str]:
    return list(dict.fromkeys([*TYPE_TAGS, *(tag for card in cards for tag in card.tags)]))


def _card(row: Row) -> CardType:
    seat = _seat(row)
    typed = fold(row.text("type"))
    if (code := TYPE_WORDS.get(typed, typed.upper())) not in TYPES:
        raise CARD_TABLE.bad(row, "type")
    force = CARD_TABLE.read(row, "force") if fold(row.text("force")).strip("-") else None
    effects = read_effects(row, seat)
    return CardType(row.text("name"), seat, code, force, _copies(row), _tags(row), effects, row)


def _copies(row: Row) -> int:
    """A dash is as good as an empty cell here, since no copies are written as 0."""
    if fold(row.text("copies")) not in ("", "-"):
        return int(CARD_TABLE.read(row, "copies"))
    return next((card.copies for card in stock_cards() if card.name == row.text("name")), 1)


def _seat(row: Row) -> int:
    side = name_meant(fold(row.text("side")).removeprefix("the "), SIDES)
    if side is None:
        raise CARD_TABLE.bad(row, "side")
    return SIDES.index(side)


def _tags(row: Row) -> tuple[str, ...]:
    typed = "" if row.is_none("tags") else fold(row.text("tags"))
    tags = [tag for tag in re.split(r"[\s,;]+", typed) if tag not in ("", "-")]
    if not all(re.fullmatch(TAG, tag) for tag in tags):
        raise CARD_TABLE.bad(row, "tags")
    if reserved := [tag for tag in tags if tag in TYPE_TAGS]:
        raise row.error("tags", f"'{reserved[0]}' comes from a card's type. Set that instead.")
    return tuple(dict.fromkeys(tags))


def _check_decks(cards: Sequence[CardType]) -> None:
    for seat, side in enumerate(SIDES):
        deck = [card for card in cards if card.seat == seat]
        if (size := sum(card.copies for card in deck)) > MAX_DECK:
            problem = f"the deck of the {side} has {size} cards, and the limit is {MAX_DECK}."
            most = max(deck, key=lambda card: card.copies)
            raise most.row.error("copies", f"{problem} Lower some copies.")


def _check_tags(cards: Sequence[CardType]) -> None:
    tags = tags_of(cards)
    if len(tags) > MAX_TAGS:
        last = next(card for card in cards if tags[-1] in card.tags)
        raise last.row.error("tags", f"there are {len(tags)} tags, and the limit is {MAX_TAGS}.")
    for card in cards:
        for tag in (tag for effect in card.effects for tag in effect.tags if tag not in tags):
            problem = unknown("tag", tag, tags)
            raise card.row.error("effects", f"{card.name} names a tag that no card has. {problem}")


def _check_companions(cards: Sequence[CardType]) -> None:
    """Cards that joined each other in a ring would all escape the limits, with none to lead."""
    partners = {
        card: [c for c in cards if c.seat == card.seat and set(effect.tags) & set(c.all_tags)]
        for card in cards
        for effect in card.effects
        if effect.verb == "joins"
    }
    try:
        TopologicalSorter(partners).prepare()
    except CycleError as error:
        ring: list[CardType] = error.args[1][::-1]
        blamed = next((card for card in ring if card not in stock_cards()), ring[0])
        names = " joins ".join(card.name for card in ring)
        raise blamed.row.error("effects", f"{names}, which is a ring. Drop one joins.") from None
